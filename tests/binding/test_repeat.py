import random
from collections import deque
from dataclasses import dataclass
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from ecs_hud import Hud, HudError, HudWarning
from ecs_hud.components import (
    Anchor,
    Bind,
    Copy,
    Fade,
    Panel,
    Repeat,
    Text,
    Timer,
    Tween,
)
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.testing import replay

BUFFS = """
[elements.buffs]
anchor = {x = 8, y = 8}
repeat = {over = "game.buffs", each = "buff", key = "buff.id", template = "buff"}

[templates.buff.icon]
panel = {size = [20, 20]}
anchor = {}
fade = {in_seconds = 0.1, out_seconds = 0.1}
bind."anchor.x" = "index * 24"

[templates.buff.left]
anchor = {to = "bottom"}
text = {font = "pixel"}
bind."text.text" = "f'{buff.seconds}s'"
"""


def write(folder, body, name="hud.toml"):
    (folder / name).write_text(f"version = 2\n{body}")
    return folder / name


def run(hud, frames=1):
    for _ in range(frames):
        hud.update(1 / 60)
    return {entry.name: entry.text for entry in hud.display_list if entry.text is not None}


def label(binding):
    return [Text(font="pixel", announce=False), Bind({"text.text": binding})]


def listing(items, binding="item", *more, **options):
    hud = Hud()
    hud.bind("items", items)
    hud.add_template("row", {"it": [*label(binding), *more]})
    hud.spawn("list", Anchor(), Repeat(options.pop("over", "items"), "row", **options))
    return hud


def buffs(tmp_path, *ids):
    hud = Hud.from_layout(write(tmp_path, BUFFS), watch=True)
    game = SimpleNamespace(buffs=[{"id": n, "seconds": n} for n in ids])
    hud.bind("game", game)
    run(hud, 10)
    return hud, game


@pytest.mark.parametrize(
    ("items", "rows"),
    [
        (["a", "b"], {"0": "a", "1": "b"}),
        (deque("ab"), {"0": "a", "1": "b"}),
        ({"x": "a", 7: "b", "_private": "c"}, {"x": "a", "7": "b"}),
        ({"b": 0, "a": 0}.keys(), {"0": "b", "1": "a"}),
        (set("dcba"), {"0": "a", "1": "b", "2": "c", "3": "d"}),
        (np.array([5, 6], np.uint8), {"0": "5", "1": "6"}),
        ("42", {"0": "4", "1": "2"}),
        (None, {}),
    ],
)
def test_each_item_of_a_collection_gets_a_copy_in_order(items, rows):
    expected = [(f"list/{key}/it", text) for key, text in rows.items()]
    assert list(run(listing(items), 2).items()) == expected


def test_a_structured_arrays_rows_are_read_by_field():
    units = np.array([(4, 50), (9, 70)], [("id", "i4"), ("hp", "f4")])
    hud = listing(units, "int(item.hp)", key="item.id")
    run(hud)
    units["hp"] += 1
    assert run(hud) == {"list/4/it": "51", "list/9/it": "71"}


def test_a_groups_sprites_can_be_their_own_keys():
    sprites = [pygame.sprite.Sprite() for _ in range(3)]
    for sprite, name in zip(sprites, "abc", strict=True):
        sprite.name = name
    hud = listing(pygame.sprite.Group(sprites), "item.name", key="item")
    run(hud)
    sprites[0].kill()
    assert run(hud) == {"list/2/it": "b", "list/3/it": "c"}


def test_a_literal_or_a_range_will_do_and_copies_know_their_index():
    assert list(run(listing(0, "f'{index}{item}'", over="['x', 'y']")).values()) == ["0x", "1y"]
    assert list(run(listing(3, over="range(1, items)")).values()) == ["1", "2"]
    assert list(run(listing({"a": 5}, "f'{key}={item}'")).values()) == ["a=5"]


def test_copies_follow_random_edits_and_keep_their_entities_while_their_keys_stay():
    rng, items, entities = random.Random(1), [], {}
    hud = listing(items, "f'{index} {item.n}'", key="item.id")
    for _ in range(60):
        ids = rng.sample(range(8), rng.randrange(8))
        items[:] = [{"id": one, "n": rng.randrange(3)} for one in ids]
        rows = [(f"list/{one['id']}/it", f"{n} {one['n']}") for n, one in enumerate(items)]
        assert list(run(hud).items()) == rows
        now = {name: hud[name] for name, _ in rows}
        assert all(entities[name] is now[name] for name in now.keys() & entities.keys())
        entities = now
    assert len(list(hud.world)) == 2 + len(items)


def test_an_inner_list_reads_the_outer_copys_names(hud):
    hud.bind("teams", teams := {"red": ["Al", "Bo"], "blue": ["Cy"]})
    hud.add_template("player", {"name": label("f'{team_key} {team_index}.{index} {item}'")})
    hud.add_template("team", {"box": [Repeat("team", "player")]})
    hud.spawn("board", Anchor(), Repeat("teams", "team", each="team"))
    assert run(hud) == {
        "board/red/box/0/name": "red 0.0 Al",
        "board/red/box/1/name": "red 0.1 Bo",
        "board/blue/box/0/name": "blue 1.0 Cy",
    }
    del teams["red"]
    assert run(hud) == {"board/blue/box/0/name": "blue 0.0 Cy"}
    hud.world.delete_entity(hud["board"])
    run(hud)
    assert list(hud.world) == ["hud_clock"]


def test_a_copy_fades_out_in_its_place_with_its_last_values_and_can_come_back(tmp_path):
    hud, game = buffs(tmp_path, 7, 9)
    gone, icon = game.buffs.pop(0), hud["buffs/7/icon"]
    gone["seconds"] = 0
    assert list(run(hud, 3).values()) == ["7s", "9s"]
    assert icon[Fade].level == pytest.approx(0.5)
    game.buffs.append(gone)
    assert run(hud, 9) == {"buffs/9/left": "9s", "buffs/7/left": "0s"}
    assert (hud["buffs/7/icon"], icon[Fade].level, icon[Anchor].x) == (icon, 1, 24)
    game.buffs.clear()
    assert run(hud, 8) == {}
    assert list(hud.world) == ["hud_clock", "buffs"]


def test_a_running_timer_does_not_keep_a_copy_whose_item_has_gone():
    hud = listing(items := ["a"], "item", Fade(0.1, 0.1), Timer(100))
    run(hud, 10)
    items.clear()
    assert run(hud, 9) == {}


def test_items_with_one_key_are_all_shown_with_a_warning():
    with pytest.warns(HudWarning, match="two items the same key"):
        assert list(run(listing(["a", "a"], key="item"))) == ["list/a/it", "list/a~2/it"]


def test_a_generator_is_not_used_up():
    lines = iter("ab")
    with pytest.warns(HudWarning, match="needs a collection"):
        assert run(listing(lines)) == {}
    assert list(lines) == ["a", "b"]


def test_a_template_that_repeats_itself_stops_at_the_limits(hud, monkeypatch):
    hud.add_template("node", {"box": [Repeat("[0]", "node")]})
    hud.spawn("tree", Anchor(), Repeat("[0]", "node"))
    with pytest.warns(HudWarning, match="over 8 deep"):
        run(hud)
    assert len(hud.world.get_component(Copy)) == 8
    monkeypatch.setattr("ecs_hud.systems.binding.copies.MAX_COPIED_PARTS", 100)
    hud.add_template("node", {"box": [Repeat("range(50)", "node")]})
    with pytest.warns(HudWarning, match="100 parts"):
        run(hud)
    assert len(hud.world.get_component(Copy)) == 100


def test_copies_are_not_saved_but_made_again_from_the_host(tmp_path):
    hud, game = buffs(tmp_path, 7, 9)
    hud.save(tmp_path / "save.toml")
    assert "buffs/" not in (tmp_path / "save.toml").read_text()
    del game.buffs[0]
    hud.load(tmp_path / "save.toml")
    assert run(hud, 2) == {"buffs/9/left": "9s"}


def test_a_replay_needs_no_game_even_from_the_middle_of_a_fade(tmp_path):
    hud, game = buffs(tmp_path, 7, 9, 3)
    del game.buffs[0]
    run(hud, 2)
    frames = []
    with hud.record(tmp_path / "bug.rec"):
        for n in range(12):
            game.buffs[:] = [*reversed(game.buffs[-2:]), {"id": f"k{n}", "seconds": n}]
            run(hud)
            frames.append(hud.display_list)
    for other in Hud(), hud:
        assert [other.display_list for _ in replay(tmp_path / "bug.rec", other)] == frames
    game.buffs[:] = [{"id": 1, "seconds": 1}]
    assert run(hud, 10) == {"buffs/1/left": "1s"}


def test_a_mod_or_an_edit_changes_every_copy_and_nothing_else_does(tmp_path):
    hud, _ = buffs(tmp_path, 7)
    icon = hud["buffs/7/icon"]
    write(tmp_path, BUFFS.replace("x = 8", "x = 10"))
    assert hud.reload_layouts()
    run(hud)
    assert hud["buffs/7/icon"] is icon
    mod = write(tmp_path, '[templates.buff.left]\nbind."text.text" = "buff.id"', "mod.toml")
    hud.load_layout(mod)
    assert run(hud, 2) == {"buffs/7/left": "7"}
    assert hud["buffs/7/left"][Text].font == "pixel"
    hud.unload_layout(mod)
    assert run(hud, 2) == {"buffs/7/left": "7s"}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('template = "buff"', 'template = "buf"', r"buffs\.repeat\.template.*mean 'buff'"),
        ('"game.buffs"', '"game.buffs["', r"buffs\.repeat: over: .*character"),
        ('each = "buff"', 'each = "a buff"', "cannot name an item"),
        ('"pixel"', '"pixl"', r"templates\.buff\.left\.text\.font.*mean 'pixel'"),
        ('to = "bottom"', 'parent = "icn"', r"left\.anchor\.parent.*mean 'icon'"),
        ('"index * 24"', '"nope(1)"', r"icon\.bind\.anchor\.x.*unknown function"),
        ("[templates.buff.icon]", "[templates.buff]", r"\[templates\.NAME\.PART\]"),
        ("y = 8}", 'y = 8}\nbind."repeat.over" = "x"', "cannot set"),
    ],
)
def test_a_wrong_template_or_repeat_is_refused_with_its_place(tmp_path, old, new, message):
    with pytest.raises(HudError, match=rf"hud\.toml: .*{message}"):
        Hud.from_layout(write(tmp_path, BUFFS.replace(old, new)))


@dataclass
class Marks:
    seen: list


def test_each_copy_has_components_of_its_own():
    hud = listing([1, 2], "item", Marks([]))
    run(hud)
    hud["list/0/it"][Marks].seen.append(1)
    assert hud["list/1/it"][Marks].seen == []


def damage(hud):
    paths = {"text.text": "f'-{amount}'", "anchor.y": "y"}
    hit = [Anchor(), Text(font="pixel"), Bind(paths), Tween({"anchor.y": 0}, 1, "linear")]
    hud.add_template("hit", {"number": hit, "who": label("f'{amount} {game.name} {unit}'")})
    hud.bind("game", {"name": "Al"})
    return hud


def test_a_one_off_copy_is_one_call_whose_values_a_tween_can_move_and_a_save_keeps(hud):
    damage(hud).update(0)
    first = hud.spawn_copy("hit", amount=np.int16(12), y=60, unit="orc")
    hud.spawn_copy("hit", amount=3, y=0, unit="elf")
    texts = run(hud, 30)
    assert list(texts.values()) == ["-12", "12 Al orc", "-3", "3 Al elf"]
    assert (first.name, first[Anchor].y) == ("hit/1/number", pytest.approx(30))
    (loaded := damage(Hud())).restore(hud.snapshot())
    assert run(loaded) == texts
    assert loaded.spawn_copy("hit", amount=1, y=0, unit="").name == "hit/3/number"


def test_a_one_off_copy_follows_an_object_that_it_is_given_and_is_not_saved(hud):
    hud.add_template("tag", {"back": [Panel((9, 9))], "name": label("unit.name")})
    hud.spawn_copy("tag", unit=(unit := SimpleNamespace(name="Al")))
    unit.name = "Bo"
    assert run(hud) == {"tag/1/name": "Bo"}
    hud.restore(hud.snapshot())
    assert list(hud.world) == ["hud_clock"]
    with pytest.raises(HudError, match="Did you mean 'tag'"):
        hud.spawn_copy("tags")


def test_an_edited_field_of_a_template_reaches_its_copies_which_carry_on(tmp_path):
    hud, _ = buffs(tmp_path, 7, 9)
    icon = hud["buffs/9/icon"]
    write(tmp_path, BUFFS.replace("[20, 20]", "[9, 9]").replace("anchor = {}", "anchor.x = 1"))
    assert hud.reload_layouts()
    run(hud)
    assert hud["buffs/9/icon"] is icon
    assert (icon[Panel].size, icon[Anchor].x, icon[Fade].level) == ((9, 9), 24, 1)


def test_a_fixed_list_is_made_once_and_replays(tmp_path):
    hud = listing(game := {"x": 1, "y": 2}, "items[item]", over="['x', 'y']")
    with hud.record(tmp_path / "bug.rec"):
        frames = [run(hud), (game.update(y=3), run(hud))[1]]
    assert frames == [{"list/0/it": "1", "list/1/it": text} for text in "23"]
    bare = Hud()
    assert [run(bare, 0) for _ in replay(tmp_path / "bug.rec", bare)] == frames
    first = hud["list/0/it"]
    hud.restore(hud.snapshot())
    assert (run(hud), hud["list/0/it"]) == (frames[1], first)


def test_a_mod_can_change_all_of_redguards_topics_or_one_and_a_load_undoes_neither(tmp_path):
    hud = RedguardHud()
    mod = "[templates.topic.line]\nanchor.x = 5\n[elements.topic_2]\nanchor.y = 99"
    hud.load_layout(write(tmp_path, mod))
    hud.step()
    hud.restore(hud.snapshot())
    hud.step()
    anchors = [hud[f"topic_{n}"][Anchor] for n in (1, 2, 3)]
    assert [(one.x, one.y) for one in anchors] == [(5, 0), (5, 99), (5, 52)]


def test_parts_beside_the_root_are_the_containers_children_and_move_with_it(hud):
    hud.bind("scores", scores := {"Al": 1, "Bo": 2})
    hud.add_template("row", {"a": label("key"), "b": [Anchor(parent="{repeat}"), *label("item")]})
    hud.spawn("table", Anchor(), Repeat("scores", "row"))
    run(hud)
    scores["Al"] = scores.pop("Al")
    assert list(run(hud).values()) == ["Bo", "2", "Al", "1"]
    assert hud["table/Al/b"][Anchor].parent == "table"


def test_a_copy_that_its_timer_removes_stays_away_while_its_key_stays():
    hud = listing(items := ["a"], "item", Timer(0.1, remove=True), key="item")
    assert list(run(hud).values()) == ["a"]
    run(hud, 10)
    items.append("b")
    assert list(run(hud).values()) == ["b"]
    del items[0]
    run(hud)
    items.append("a")
    assert list(run(hud).values()) == ["b", "a"]


def test_copies_are_drawn_whole_at_their_containers_place_even_if_it_has_no_anchor(hud):
    hud.bind("items", items := ["a", "b"])
    hud.add_template("row", {"back": [Panel((9, 9))], "it": label("item")})
    hud.spawn("list", Repeat("items", "row", key="item"))
    hud.spawn("veil", Panel((9, 9)))
    run(hud)
    items[:] = "cb"
    run(hud)
    names = ["list/c/back", "list/c/it", "list/b/back", "list/b/it", "veil"]
    assert [entry.name for entry in hud.display_list] == names


def test_a_row_follows_its_list_and_its_panel_fits_it(tmp_path):
    (tmp_path / "hud.toml").write_text("""version = 2
    [elements.buffs]
    anchor = {x = 8, y = 8}
    stack = {direction = "right", gap = 4, padding = 2}
    panel = {}
    repeat = {over = "buffs", each = "buff", key = "buff.id", template = "buff"}
    [templates.buff]
    icon.panel.size = [20, 20]
    left = {anchor.to = "bottom", text.font = "pixel", bind."text.text" = "f'{buff.seconds}s'"}""")
    hud = Hud.from_layout(tmp_path / "hud.toml")
    hud.bind("buffs", buffs := [{"id": 7, "seconds": 5}, {"id": 9, "seconds": 8}])
    hud.step()
    first, second = [(10, 10, 20, 20), (14, 22, 12, 8)], [(34, 10, 20, 20), (38, 22, 12, 8)]
    assert [entry.rect for entry in hud.display_list] == [(8, 8, 48, 24), *first, *second]
    kept = hud["buffs/9/icon"]
    del buffs[0]
    hud.step()
    assert [entry.rect for entry in hud.display_list] == [(8, 8, 24, 24), *first]
    assert (hud["buffs/9/icon"], "buffs/7/icon" in hud) == (kept, False)


@pytest.mark.parametrize("key", [None, "item"])
def test_a_list_follows_edits_in_place_and_a_change_of_the_collections_type(key):
    rng, items = random.Random(1), ["b", "a"]
    hud = listing(items, key=key)
    for _ in range(200):
        if rng.random() < 0.3:
            items[:] = rng.sample("abc", rng.randrange(4))
        given = rng.choice([items, items, tuple(items), deque(items), set(items), None])
        hud.bind("items", given)
        expected = sorted(given) if isinstance(given, set) else list(given or ())
        assert list(run(hud).values()) == expected
