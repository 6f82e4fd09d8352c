import copy
import functools
import operator
from dataclasses import replace

import numpy as np
import pytest

from ecs_hud import HudError
from ecs_hud.kits.adventure import AdventureHud, Figure, Zone
from ecs_hud.testing import picture, replay, tap


def played():
    hud = AdventureHud()
    hud.dismiss()
    hud.step(13)
    hud.take("key")
    hud.set_zone("door", open=True)
    hud.put(Figure("geranium"), (270, 100))
    hud.held = "key"
    hud.step(2)
    hud.say("Awk!", "parrot_face")
    return hud


def test_a_save_keeps_patches_puts_and_inventory_and_plays_on_alike(tmp_path):
    hud, loaded = played(), AdventureHud()
    hud.save(tmp_path / "save.toml")
    loaded.load(tmp_path / "save.toml")
    assert (loaded.items, loaded.held, loaded.zone("door").open) == (("key",), "key", True)
    hud.take_events()
    for act in (
        lambda one: one.step(5),
        lambda one: tap(one, "click"),
        lambda one: one.set_zone("key", removed=False),
        lambda one: one.set_zone("door", removed=True),
        lambda one: one.enter("observatory"),
        lambda one: one.enter("parlour"),
    ):
        for one in (hud, loaded):
            act(one)
            one.step(3)
        assert np.array_equal(picture(hud), picture(loaded))
        assert hud.take_events() == loaded.take_events()


def test_loading_returns_from_another_location():
    hud = played()
    hud.step()
    data, before = hud.snapshot(), picture(hud)
    hud.enter("observatory")
    hud.step()
    hud.restore(data)
    assert np.array_equal(picture(hud), before)
    assert "cat" not in hud


def test_a_save_follows_a_location_that_was_edited_since():
    data, game = played().snapshot(), AdventureHud().game
    old = game.locations["parlour"]
    zones = {**old.zones, "rug": Zone((80, 150, 240, 190))}
    new = replace(old, background=old.background[::-1], zones=zones, cycles=())
    hud = AdventureHud(replace(game, locations={"parlour": new}))
    hud.restore(data)
    hud.step()
    assert np.array_equal(hud.aux[:20], new.background[:20])
    assert hud.target_at((100, 170)) == "rug"


def test_a_recording_replays_to_the_same_picture(tmp_path):
    hud, fresh = played(), AdventureHud()
    with hud.record(tmp_path / "play.rec"):
        tap(hud, "click")
        hud.take("geranium")
        hud.put("player", (10, 10))
        hud.step(4)
        hud.enter("observatory")
        hud.step()
        tap(hud, "click")
        hud.use_door("cabinet")
        hud.put("player", (10, 10))
        hud.step(9)
    for _ in replay(tmp_path / "play.rec", fresh):
        pass
    assert np.array_equal(picture(fresh), picture(hud))


def places(data, path=()):
    """The way to each value of a snapshot."""
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*path, key)
        if isinstance(value, dict | list):
            yield from places(value, (*path, key))


def damaged(data, path, damage):
    data = copy.deepcopy(data)
    parent = functools.reduce(operator.getitem, path[:-1], data)
    if damage is None:
        del parent[path[-1]]
    else:
        parent[path[-1]] = damage
    return data


@pytest.mark.parametrize("damage", ["nothing", -7, {"$unlike_annotation": [0.5]}, None])
def test_a_damaged_save_is_refused_whole_or_plays(damage):
    hud = played()
    good, refused = hud.snapshot(), 0
    one_of_each = {
        tuple(key for key in path if isinstance(key, str)): path for path in places(good)
    }
    for path in one_of_each.values():
        before = hud.snapshot()
        try:
            hud.restore(damaged(good, path, damage))
        except HudError:
            refused += 1
            assert hud.snapshot() == before
            continue
        tap(hud, "click")
        hud.enter("parlour")
        hud.step()
    assert refused > 5
