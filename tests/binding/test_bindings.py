import enum
import sys
from dataclasses import dataclass
from types import SimpleNamespace

import numpy as np
import pygame
import pytest

from ecs_hud import Hud, HudError, HudWarning
from ecs_hud.components import (
    Anchor,
    Bar,
    Bind,
    Camera,
    Number,
    Panel,
    Sprite,
    Stack,
    Text,
    Visibility,
)
from ecs_hud.testing import picture, shown


def number(hud, path, name="number"):
    return hud.spawn(name, Number(), Bind({"number.value": path}))


def texts(hud):
    hud.step()
    return [entry.text for entry in hud.display_list]


def test_attributes_keys_and_indices_are_read_each_frame(hud):
    game = SimpleNamespace(gold=1, bag={"keys": 2, 7: 3}, party=[SimpleNamespace(hp=4)])
    hud.bind("game", game)
    for path in "game.party.0.hp", "game.gold", "game.bag.7", "game.bag.keys":
        number(hud, path, path)
    assert texts(hud) == ["4", "1", "3", "2"]
    game.gold, game.bag, game.party[0].hp = 10, {"keys": 20, 7: 30}, np.float32(40)
    assert texts(hud) == ["40", "10", "30", "20"]
    hud.bind("game", {"gold": 5, "bag": {"keys": 6, "7": 7}, "party": ({"hp": 8},)})
    assert texts(hud) == ["8", "5", "7", "6"]


def test_many_paths_each_reach_their_own_element(hud):
    units = [SimpleNamespace(hp=n) for n in range(50)]
    hud.bind("units", units)
    for n in range(50):
        number(hud, f"units.{n}.hp", f"unit {n}")
    hud.step()
    units.reverse()
    del units[40:]
    assert texts(hud) == texts(hud) == [str(n) for n in range(49, 9, -1)]


def test_a_path_that_leads_to_nothing_hides_its_element_until_it_leads_somewhere(hud):
    game = SimpleNamespace(target=None)
    hud.bind("game", game)
    number(hud, "game.target.hp")
    assert texts(hud) == []
    assert hud.explain("number") == "hidden: its binding 'game.target.hp' has no value"
    for game.target, expected in (SimpleNamespace(hp=5), ["5"]), (None, []), ({"hp": 5}, ["5"]):
        assert texts(hud) == texts(hud) == expected


def test_none_turns_a_flag_off_and_an_object_turns_it_on(hud):
    game = {"target": None}
    hud.bind("game", game)
    hud.spawn("lock", Text("Locked"), Visibility(), Bind({"visibility.shown": "game.target"}))
    assert texts(hud) == []
    game["target"] = object()
    assert texts(hud) == ["Locked"]


def test_a_misspelt_attribute_warns_once_with_the_nearest_name(hud):
    hud.bind("player", SimpleNamespace(health=3))
    number(hud, "player.helth")
    with pytest.warns(HudWarning, match="Did you mean 'health'"):
        hud.step()
    assert texts(hud) == []


@pytest.mark.parametrize(
    ("paths", "message"),
    [
        ({"bar.valu": "game.hp"}, r"Did you mean 'bar\.value'"),
        ({"bar.value": "game.__class__"}, "underscore"),
        ({"bar.value": "game..hp"}, "not a binding path"),
    ],
)
def test_a_bad_binding_is_named_and_can_be_mended(hud, paths, message):
    hud.bind("game", {"hp": 7})
    bar = hud.spawn("bar", Bar(), Bind(paths))
    with pytest.raises(HudError, match=message):
        hud.step()
    bar[Bind].paths = {"bar.value": "game.hp"}
    hud.step()
    assert bar[Bar].value == 7


def test_bindings_follow_new_paths_and_replaced_components(hud):
    hud.bind("game", {"a": 1, "b": 2})
    element = number(hud, "game.a")
    hud.step()
    element[Bind].paths = {"number.value": "game.b"}
    assert texts(hud) == ["2"]
    hud.world.add_component(element, Number(prefix="$"))
    assert texts(hud) == ["$2"]


def test_anything_bound_to_text_is_shown_and_saved_as_text(hud):
    class Weather(str, enum.Enum):  # noqa: UP042
        RAIN = "rain"

    class Quest:
        title = "Find the key"

        def __str__(self):
            return self.title

    game, quest = {}, Quest()
    hud.bind("game", game)
    label = hud.spawn("label", Text(), Bind({"text.text": "game.value"}))
    cases = (1, "1"), (1.0, "1.0"), (True, "True"), (Weather.RAIN, "rain"), (quest, quest.title)
    for game["value"], text in cases:
        assert texts(hud) == [text] == [label[Text].text]
    quest.title = "Open the door"
    assert texts(hud) == ["Open the door"]
    hud.restore(hud.snapshot())


@pytest.mark.parametrize("color", [pygame.Color(255, 0, 0), [255, 0, 0], np.array([255, 0, 0])])
def test_a_value_that_changes_in_place_is_followed(hud, color):
    hud.bind("team", {"color": color})
    hud.spawn("flag", Panel((2, 2)), Bind({"panel.color": "team.color"}))
    hud.step()
    color[2] = 99
    hud.step()
    assert picture(hud)[0, 0].tolist() == [255, 0, 99]


def test_a_value_that_needs_converting_is_put_back_and_followed(hud):
    hud.bind("game", game := {"score": 1, "width": 4.5})
    paths = {"text.text": "game.score", "panel.size": "[game.width, 2]"}
    element = hud.spawn("score", Panel(), Text(), Bind(paths))
    for score, width, expected in [(1, 4.5, ("1", (4, 2)))] * 3 + [(2, 6.5, ("2", (6, 2)))]:
        game.update(score=score, width=width)
        for _ in range(2):
            hud.step()
            assert (element[Text].text, element[Panel].size) == expected
        element[Text].text, element[Panel].size = "mine", (9, 9)


@pytest.mark.parametrize("form", [list, tuple, np.array])
def test_a_field_of_several_tuple_forms_takes_each(hud, form):
    rows = ((1, 0, 0, 0), (0, 2, 0, 0), (0, 0, 3, 0), (0, 0, 0, 1))
    hud.bind("game", {"matrix": form(rows), "padding": form((1, 2, 3, 4))})
    paths = {"camera.matrix": "game.matrix", "stack.padding": "game.padding"}
    both = hud.spawn("both", Camera(), Stack(), Bind(paths))
    hud.step()
    assert (both[Camera].matrix, both[Stack].padding) == (rows, (1, 2, 3, 4))
    hud.bind("game", {"matrix": sum(rows, ()), "padding": (1, 2, 3)})
    with pytest.warns(HudWarning, match="not of 3"):
        hud.step()
    assert both[Camera].matrix == sum(rows, ())


def test_a_tuple_that_fitted_lets_no_other_in_unchanged(hud):
    hud.bind("game", game := {})
    panel = hud.spawn("panel", Panel(), Bind({"panel.size": "game.size"}))[Panel]
    for game["size"], expected in ((4, 5), (4, 5)), ((6, 7), (6, 7)), ((6.5, 8), (6, 8)):
        hud.step()
        assert panel.size == expected


def test_a_custom_component_can_be_bound_and_one_path_can_feed_two_fields(hud):
    @dataclass
    class FuelTank:
        litres: float = 0

    hud.bind("car", {"fuel": 12})
    paths = {"fuel_tank.litres": "car.fuel", "anchor.x": "car.fuel"}
    tank = hud.spawn("tank", FuelTank(), Anchor(), Text("F"), Bind(paths))
    hud.step()
    assert (tank[FuelTank].litres, shown(hud)["tank"].x) == (12, 12)


def test_a_bound_frame_that_the_sheet_lacks_hides_its_element_and_the_game_goes_on(hud):
    hud.assets.add_sheet("icons", [np.zeros((2, 2, 3), np.uint8)])
    hud.bind("game", game := {"icon": 5})
    hud.spawn("icon", Sprite("icons"), Bind({"sprite.frame": "game.icon"}))
    with pytest.warns(HudWarning, match="'icon' cannot be drawn"):
        hud.step()
    assert not hud.display_list
    game["icon"] = 0
    hud.step()
    assert hud.explain("icon") == "shown"


def calls_to_spawn_rebind_and_delete_among(count):
    hud, calls = Hud(), []
    hud.bind("units", [{"hp": 1}] * count)
    for n in range(count):
        number(hud, f"units.{n}.hp", f"unit {n}")
    for _ in range(2):  # The first round fills the caches.
        hud.step()
        calls.clear()
        sys.setprofile(lambda _frame, event, _arg: event == "call" and calls.append(1))
        try:
            new = number(hud, "units.0.hp")
            hud.step()
            new[Bind].paths = {"number.value": "units.1.hp"}
            hud.step()
            hud.remove("number")
            hud.step()
        finally:
            sys.setprofile(None)
    return len(calls)


def test_spawning_rebinding_and_deleting_do_no_work_for_other_elements():
    few, many = map(calls_to_spawn_rebind_and_delete_among, (10, 500))
    assert many < few + 100
