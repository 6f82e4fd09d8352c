"""Random pairs of releases of one game, each a program, a layout and a mod, with random play.

What is expected is worked out on plain dicts, with none of the library's code.
"""

import copy
import random
import warnings

import pytest
import tomli_w

from ecs_hud import Hud
from ecs_hud.components import Anchor, Bar, Layer, Number

KINDS = {"anchor": Anchor, "bar": Bar, "number": Number, "layer": Layer}
DEFAULTS = {
    "anchor": {"x": 0, "y": 0},
    "bar": {"value": 0, "maximum": 100},
    "number": {"value": 0, "scale": 1},
    "layer": {"order": 0},
}
NAMES = {
    "first": ["compass", "purse", "wind"],
    "layout": ["health", "magic", "arrows", "keys"],
    "last": ["title", "quest"],
    "mod": ["radar", "fps"],
}
SEEDS = range(60)


def some(dice, things, share=0.7):
    things = list(things)
    return [one for one in dice.sample(things, len(things)) if dice.random() < share]


def random_parts(dice, required=()):
    kinds = dict.fromkeys([*some(dice, KINDS, 0.5), *required])
    return {kind: {key: dice.randint(1, 3) for key in some(dice, DEFAULTS[kind])} for kind in kinds}


def random_release(dice, program=None):
    release = {
        source: {name: random_parts(dice, ("anchor", "bar")) for name in some(dice, names)}
        for source, names in NAMES.items()
    } | (program or {})
    release["first"].setdefault("logo", {"bar": {}})
    beneath = [name for source in ("first", "layout", "last") for name in release[source]]
    release["mod"] |= {name: random_parts(dice, ["anchor"]) for name in some(dice, beneath, 0.4)}
    return release


def write_files(release, folder):
    for source in ("layout", "mod"):
        text = tomli_w.dumps({"version": 1, "elements": release[source]})
        (folder / f"{source}.toml").write_text(text, "utf-8")


def start(release, folder):
    write_files(release, folder)
    hud = Hud()
    for source in NAMES:
        if source in ("layout", "mod"):
            hud.load_layout(folder / f"{source}.toml", watch=True)
        else:
            for name, parts in release[source].items():
                hud.spawn(name, *(KINDS[kind](**fields) for kind, fields in parts.items()))
    return hud


def set_up(release):
    state = {}
    for source in NAMES:
        for name, parts in release[source].items():
            for kind, fields in parts.items():
                state.setdefault(name, {}).setdefault(kind, dict(DEFAULTS[kind])).update(fields)
    return state


def state_of(hud):
    return {
        name: {
            kind: {key: getattr(hud[name][KINDS[kind]], key) for key in DEFAULTS[kind]}
            for kind in KINDS
            if KINDS[kind] in hud[name]
        }
        for name in list(hud.world)[1:]
    }


def play(dice, hud):
    """Returns what it did. Its values are ones that no set-up has."""
    assigned, removed, deleted, spawned = {}, set(), set(), {}
    for name, parts in state_of(hud).items():
        if dice.random() < 0.3:
            hud.step()
        for kind, fields in parts.items():
            if dice.random() < 0.08:
                hud.world.remove_component(hud[name], KINDS[kind])
                removed.add((name, kind))
                continue
            for key in some(dice, fields, 0.2):
                assigned[name, kind, key] = dice.randint(10, 90)
                setattr(hud[name][KINDS[kind]], key, assigned[name, kind, key])
        if dice.random() < 0.15:
            hud.remove(name)
            deleted.add(name)
    hud.step()
    for name in some(dice, ["hit", "toast"]):
        hud.spawn(name, Anchor(5), Number(7))
        spawned[name] = {"anchor": {"x": 5, "y": 0}, "number": {"value": 7, "scale": 1}}
    return assigned, removed, deleted, spawned


def with_play(state, assigned, removed, deleted):
    state = copy.deepcopy(state)
    for (name, kind, key), value in assigned.items():
        state.get(name, {}).get(kind, {key: None})[key] = value
    for name, kind in removed:
        state.get(name, {}).pop(kind, None)
    return {name: parts for name, parts in state.items() if name not in deleted}


@pytest.mark.parametrize("seed", SEEDS)
def test_a_load_gives_the_new_set_up_and_the_old_play(tmp_path, seed):
    dice = random.Random(seed)
    old, new = random_release(dice), random_release(dice)
    played = start(old, tmp_path)
    assigned, removed, deleted, spawned = play(dice, played)
    played.save(tmp_path / "save.toml")
    as_saved = with_play(set_up(old), assigned, removed, deleted)
    touched = {name for name, *_ in (*assigned, *removed)}
    expected = with_play(set_up(new), assigned, removed, deleted)
    expected |= {name: as_saved[name] for name in as_saved if name in touched - expected.keys()}

    hud, bare = start(new, tmp_path), Hud()
    if dice.random() < 0.5:
        play(dice, hud)
    with warnings.catch_warnings(record=True, action="always") as caught:
        hud.load(tmp_path / "save.toml")
    bare.load(tmp_path / "save.toml")

    assert list(state_of(hud).items()) == list((expected | spawned).items())
    assert list(state_of(bare).items()) == list((as_saved | spawned).items())
    assert len(caught) <= 1
    assert all(repr(name) in str(caught[0].message) for name in as_saved.keys() - expected.keys())


@pytest.mark.parametrize("seed", SEEDS)
def test_a_reload_gives_what_a_restart_gives(tmp_path, seed):
    dice = random.Random(seed)
    release = random_release(dice)
    program = {source: release[source] for source in ("first", "last")}
    hud = start(release, tmp_path)
    hud.step()
    for _ in range(3):
        release = random_release(dice, program)
        restarted = start(release, tmp_path)
        assert hud.reload_layouts()
        assert list(state_of(hud).items()) == list(set_up(release).items())
        assert hud.display_list == restarted.display_list
        assert hud.snapshot() == restarted.snapshot()

    hud.unload_layout(tmp_path / "mod.toml")
    assert hud.display_list == start(release | {"mod": {}}, tmp_path).display_list


@pytest.mark.parametrize("seed", SEEDS)
def test_play_outlasts_files_that_were_half_written(tmp_path, seed):
    dice = random.Random(seed)
    release = random_release(dice)
    hud = start(release, tmp_path)
    assigned, removed, deleted, spawned = play(dice, hud)
    for source in some(dice, ["layout", "mod"], 0.8):
        lines = (path := tmp_path / f"{source}.toml").read_text("utf-8").splitlines()
        path.write_text("\n".join(lines[: dice.randrange(len(lines))]), "utf-8")
        with warnings.catch_warnings(action="ignore"):
            hud.reload_layouts()
    write_files(release, tmp_path)
    assert hud.reload_layouts()

    expected = with_play(set_up(release), assigned, removed, deleted) | spawned
    assert list(state_of(hud).items()) == list(expected.items())
