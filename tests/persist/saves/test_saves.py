import copy
import enum
import json
import random
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ecs_hud import Entity, Hud, HudError
from ecs_hud.components import (
    TRANSIENT,
    Anchor,
    Bar,
    Bind,
    Clock,
    Fade,
    Line,
    Shape,
    Text,
    Timer,
    Toasts,
    Tween,
    Visibility,
)
from ecs_hud.testing import picture, shown
from tests.formats.damage import mutations, quick, result_or_refusal

FIXTURE = Path(__file__).with_name("version_1.toml")


@dataclass
class Radar:
    target: Entity | None = None
    blips: np.ndarray = field(default_factory=lambda: np.zeros((2, 2), np.int16))
    noise: random.Random = field(default_factory=lambda: random.Random(1))
    sweeps: int = field(default=0, metadata=TRANSIENT)


@dataclass(frozen=True)
class Badge:
    level: int = 0


def make_hud():
    hud = Hud((160, 100))
    hud.spawn("bar", Anchor(4, 4), Bar(10), Tween({"bar.value": 90}, seconds=2))
    hud.spawn("hint", Anchor(4, 20), Text("Žluť"), Timer(1.5), Visibility(), Fade())
    hud.spawn("news", Anchor(4, 40), Toasts(font="pixel"))
    hud.spawn("radar", Radar(), Badge(), Shape((Line((0, 0), (9, 9)),)))
    return hud


def played():
    hud = make_hud()
    hud["news"][Toasts].waiting += ["one", "two"]
    hud.update(0.5)
    radar = hud["radar"][Radar]
    radar.target, radar.blips[1, 0], radar.sweeps = hud.world.spawn("foe", Anchor(7, 7)), -5, 3
    hud.world.add_component(hud["radar"], Badge(2))
    hud.update(0.25)
    return hud


def test_a_load_gives_the_same_later_frames(tmp_path):
    first, second = played(), make_hud()
    first.save(tmp_path / "save é.toml")
    second.load(tmp_path / "save é.toml")

    for _ in range(16):
        assert second.display_list == first.display_list
        assert np.array_equal(picture(second), picture(first))
        first.update(0.25)
        second.update(0.25)
    assert second.snapshot() == first.snapshot()


def assert_stands_as_played(hud):
    radar = hud["radar"][Radar]
    assert radar.target is hud["foe"]
    assert (radar.blips.tolist(), radar.sweeps) == ([[0, 0], [-5, 0]], 0)
    assert radar.noise.random() == random.Random(1).random()
    assert (hud["radar"][Badge], hud["hint"][Timer].left) == (Badge(2), 0.75)
    assert [entry.text for entry in hud.display_list if entry.text] == ["Žluť", "one", "two"]


def test_custom_components_are_restored_in_place_through_json():
    hud = make_hud()
    radar = hud["radar"][Radar]
    radar.sweeps = 9
    hud.restore(json.loads(json.dumps(played().snapshot())))
    assert hud["radar"][Radar] is radar
    assert_stands_as_played(hud)


def test_a_save_of_version_1_loads():
    hud = make_hud()
    hud.load(FIXTURE)
    assert_stands_as_played(hud)


def test_a_save_made_in_another_process_loads(tmp_path):
    code = (
        "import sys; from tests.persist.saves.test_saves import played; played().save(sys.argv[1])"
    )
    root = Path(__file__).parents[3]
    subprocess.run([sys.executable, "-c", code, tmp_path / "a.toml"], cwd=root, check=True)
    hud = make_hud()
    hud.load(tmp_path / "a.toml")
    assert_stands_as_played(hud)


def test_a_load_undoes_what_play_spawned_deleted_and_removed():
    hud = make_hud()
    start = hud.snapshot()
    hud.world.spawn("later", Text("x"))
    hud.world.delete_entity(hud["hint"])
    hud.world.remove_component(hud["bar"], Tween)
    end = hud.snapshot()

    hud.restore(start)
    assert ("later" in hud, "hint" in hud, Tween in hud["bar"]) == (False, True, True)
    assert list(hud.world) == list(make_hud().world)
    hud.restore(end)
    assert ("later" in hud, "hint" in hud, Tween in hud["bar"]) == (True, False, False)


def test_what_a_newer_program_sets_up_outlives_an_older_save():
    save = played().snapshot()
    hud = make_hud()
    hud.spawn("new", Text("new"))
    hud.world.add_component(hud["bar"], Fade())
    hud.world.single(Clock).ticks_per_second = 12
    hud.restore(save)

    assert ("new" in hud, Fade in hud["bar"]) == (True, True)
    assert hud.world.single(Clock).ticks_per_second == 12


def test_unsaved_parts_are_neither_held_nor_touched():
    class Handle:
        saved = False

    hud = Hud()
    hud.spawn("derived", Text("a"), Timer(1), saved=[Timer])
    hud.world.spawn("device", Handle())
    save = hud.snapshot()
    hud["derived"][Text].text, hud["derived"][Timer].left = "b", 0
    hud.restore(save)
    assert (hud["derived"][Text].text, hud["derived"][Timer].left, "device" in hud) == (
        "b",
        1,
        True,
    )


def test_an_element_that_saves_nothing_is_not_listed_deleted_or_brought_back():
    hud = Hud()
    for name in ("first", "derived", "spent"):
        hud.spawn(name, Text(name), saved=name == "first")
    save = hud.snapshot()
    assert [row["name"] for row in save["elements"]] == ["hud_clock", "first"]

    for name in ("first", "spent"):
        hud.world.delete_entity(hud[name])
    hud.world.add_component(hud["derived"], Timer())
    hud.restore(save | {"removed": ["derived"]})
    assert (list(shown(hud)), Timer in hud["derived"]) == (["first", "derived"], False)


def test_a_bound_field_follows_the_host_again_after_a_load():
    hud, player = Hud(), {"health": 1}
    hud.bind("player", player)
    hud.spawn("bar", Bar(), Bind({"bar.value": "player.health"}))
    hud.step()
    save = hud.snapshot()
    player["health"] = 2
    hud.step()
    hud.restore(save)
    hud.step()
    assert shown(hud)["bar"].value == 2


def test_an_unknown_component_asks_to_be_registered():
    first, second = Hud(), Hud()
    first.world.spawn("medal", Badge(1))
    with pytest.raises(HudError, match=r"unknown component 'badge'.*hud\.register"):
        second.restore(first.snapshot())
    second.register(Badge)
    second.restore(first.snapshot())
    assert second["medal"][Badge] == Badge(1)


def test_two_classes_of_one_name_are_refused_when_saving(tmp_path):
    @dataclass
    class Clash:
        save_name: ClassVar[str] = "timer"

    hud = played()
    hud.save(tmp_path / "a.toml")
    good = (tmp_path / "a.toml").read_bytes()
    hud.spawn("egg", Clash())
    with pytest.raises(HudError, match=r"one name.*save_name"):
        hud.save(tmp_path / "a.toml")
    assert (tmp_path / "a.toml").read_bytes() == good


def component(save, element, name):
    row = next(row for row in save["elements"] if row["name"] == element)
    return (row.get("changes", {}) | row.get("components", {}))[name]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda save: save.update(version=3), "version 3, from a newer ecs_hud"),
        (lambda save: save.update(format="other"), "is not an ecs-hud save"),
        (lambda save: save.update(kit="redguard"), "saved by the 'redguard' kit"),
        (lambda save: save["elements"][0].update(without=["clock"]), "must hold one clock"),
        (lambda save: save["elements"].pop(), "cut short"),
        (lambda save: save["elements"][-1].update(name="bar"), "lists an element twice"),
        (lambda save: component(save, "foe", "anchor").update(x="a"), "'foe', anchor.x: expected"),
        (lambda save: component(save, "bar", "tween").update(to={"$unlike_annotation": 3}), "kind"),
        (lambda save: component(save, "hint", "fade").update(level=2), "out of range"),
        (lambda save: component(save, "radar", "radar").update(target={"$entity": []}), "target"),
        (lambda save: component(save, "radar", "radar")["blips"].update(data="AA"), "damaged"),
    ],
)
def test_a_bad_save_is_refused_and_changes_nothing(damage, message):
    hud, save = make_hud(), played().snapshot()
    before = hud.snapshot()
    damage(save)
    with pytest.raises(HudError, match=message):
        hud.restore(save)
    assert hud.snapshot() == before


def test_a_save_cut_at_any_table_is_refused(tmp_path):
    text, hud = FIXTURE.read_text("utf-8"), make_hud()
    before = hud.snapshot()
    for end in (index for index in range(len(text)) if text.startswith("\n[", index)):
        (tmp_path / "cut.toml").write_text(text[:end], "utf-8")
        with pytest.raises(HudError, match=r"cut\.toml"):
            hud.load(tmp_path / "cut.toml")
    assert hud.snapshot() == before


def loads_or_changes_nothing(load, name):
    hud = make_hud()
    before, loaded = hud.snapshot(), False
    with result_or_refusal(name):
        load(hud)
        loaded = True
    if loaded:
        hud.update(1)
        picture(hud)
    else:
        assert hud.snapshot() == before


@quick
@given(st.data())
def test_damaged_bytes_load_or_change_nothing(tmp_path, data):
    (tmp_path / "a.toml").write_bytes(data.draw(mutations(FIXTURE.read_bytes())))
    loads_or_changes_nothing(lambda hud: hud.load(tmp_path / "a.toml"), "a.toml")


def places(data):
    for key in range(len(data)) if isinstance(data, list) else data:
        yield data, key
        if isinstance(data[key], list | dict):
            yield from places(data[key])


ODD = [None, True, -1, 0.5, 1e308, "", "bar", "foe", [], ["bar"], [[]], {}, {"a": 1}, {"$none": 1}]


@quick
@given(st.integers(0, 10_000), st.sampled_from(ODD))
def test_a_snapshot_with_any_value_replaced_loads_or_changes_nothing(index, value):
    save = played().snapshot()
    holder, key = (found := list(places(save)))[index % len(found)]
    holder[key] = copy.deepcopy(value)
    loads_or_changes_nothing(lambda hud: hud.restore(save), "The snapshot")


def test_a_fresh_hud_knows_the_types_that_its_fields_name_or_hold():
    weather = enum.Enum("Weather", "SUN RAIN")
    wind = enum.Enum("Wind", "CALM GALE")

    @dataclass
    class Forecast:
        today: weather | None = None
        week: list = field(default_factory=list)
        gusts: "dict[str, Wind]" = field(default_factory=lambda: {"now": wind.CALM})  # noqa: F821

    played, fresh = Hud(), Hud()
    played.spawn("sky", Forecast(week=[weather.RAIN], gusts={"noon": wind.GALE}))
    fresh.spawn("sky", Forecast())

    fresh.restore(json.loads(json.dumps(played.snapshot())))

    assert fresh["sky"][Forecast] == Forecast(None, [weather.RAIN], {"noon": wind.GALE})


def test_pygames_colours_and_vectors_in_stock_widgets_are_saved_as_tuples():
    played, fresh = Hud(), Hud()
    played.spawn("bar", Bar(size=pygame.Vector2(30, 4), color=pygame.Color("red")))

    fresh.restore(json.loads(json.dumps(played.snapshot())))

    assert (fresh["bar"][Bar].size, fresh["bar"][Bar].color) == ((30, 4), (255, 0, 0, 255))


@pytest.mark.parametrize("start", ["", "red", []])
def test_a_tween_that_could_not_run_is_refused(start):
    save = played().snapshot()
    save["elements"][1]["changes"]["tween"]["start"]["bar.value"] = start
    with pytest.raises(HudError, match=r"element 'bar', tween: 'bar\.value' cannot move from"):
        make_hud().restore(save)


def test_a_queue_lets_go_of_an_element_that_is_no_message():
    hud = make_hud()
    hud["news"][Toasts].showing = ["bar"]
    hud.step()
    assert (hud["news"][Toasts].showing, "bar" in hud) == ([], True)
