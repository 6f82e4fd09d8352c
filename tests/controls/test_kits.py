"""The kits' buttons are the core's, and keep their games' ways."""

import numpy as np
import pygame

from ecs_hud import Announcement
from ecs_hud.components import Anchor, Button, Extent, Panel
from ecs_hud.kits.adventure import AnswerChosen, ItemHeld, SceneClicked
from ecs_hud.kits.blupi import ActionChosen, ButtonClicked, CellClicked
from ecs_hud.testing import click, picture, replay, shown
from tests.controls.support import DOWN, UP, click_at, mouse, pad, reported, send
from tests.kits.adventure.games import hud_of
from tests.kits.blupi.support import meadow
from tests.support import events


def test_blupis_button_is_pressed_and_reported_as_the_game_does():
    hud = meadow()
    mouse(hud, DOWN, (20, 440))
    assert shown(hud)["stop_plate"].frame == 1
    mouse(hud, UP, (60, 440))
    assert click_at(hud, (60, 440)) == [True, True]
    assert [one for one in hud.take_events() if type(one) is not Announcement] == [
        ButtonClicked("settings")
    ]


def test_a_pad_works_blupis_buttons_and_menu_and_passes_over_the_disabled():
    hud = meadow()
    hud.disabled_buttons, hud.focus = ("settings",), "stop/button"
    hud.step()
    pad(hud, "dpad_right")
    assert shown(hud)["save_plate"].frame == 2
    pad(hud, "a")
    hud.open_menu(["go", "stop", "eat"], (444, 255), disabled=["stop"])
    hud.focus = "menu/button_1"
    hud.step()
    pad(hud, "dpad_down")
    assert shown(hud)["menu_label"].text == "Eat"
    pad(hud, "a")
    assert events(hud, ButtonClicked | ActionChosen) == [
        ButtonClicked("save"),
        ActionChosen("eat", hud.cell_at((444, 255))),
    ]


def test_a_press_on_any_other_button_only_closes_blupis_menu():
    hud = meadow()
    hud.disabled_buttons = ("settings",)
    for position in (20, 440), (60, 440):
        hud.open_menu(["go"], (444, 255))
        hud.step()
        click_at(hud, position)
        assert ("menu" in shown(hud), events(hud, ButtonClicked)) == (False, [])


def test_the_hosts_button_covers_blupis_map_and_its_plain_panel_does_not():
    hud = meadow()
    hud.spawn("mine", Anchor(200, 100), Extent(40, 40), Button())
    hud.spawn("veil", Anchor(300, 100), Panel((40, 40)))
    click(hud, "mine")
    click(hud, "veil")
    assert [one.position for one in events(hud, CellClicked)] == [(320, 120)]


def test_the_release_chooses_an_answer_wherever_the_press_was():
    hud = hud_of()
    hud.ask(["Yes", "No"])
    hud.step()
    mouse(hud, DOWN, (85, 15))
    mouse(hud, UP, (125, 45))
    assert events(hud, AnswerChosen | SceneClicked) == [AnswerChosen(1, "No")]


def test_a_pad_chooses_an_answer_and_a_recording_replays_it(tmp_path):
    hud, later = hud_of(), hud_of()
    with hud.record(tmp_path / "talk.rec"):
        hud.ask(["NULL", "Yes", "No"])
        hud.focus = "choice_1"
        hud.step()
        before = picture(hud)
        pad(hud, "dpad_down")
        assert not np.array_equal(picture(hud), before)
        pad(hud, "a")
    list(replay(tmp_path / "talk.rec", later))
    assert events(hud, AnswerChosen) == events(later, AnswerChosen) == [AnswerChosen(2, "No")]
    assert hud.focus is None


def test_a_pad_chooses_from_the_inventory():
    hud = hud_of()
    hud.add_item("key")
    hud.add_item("coin")
    hud.press("inventory")
    hud.focus = "choice_1"
    hud.step()
    pad(hud, "dpad_down")
    hud.release("inventory")
    hud.step()
    assert events(hud, ItemHeld) == [ItemHeld("coin")]


def test_a_button_holds_its_own_action_and_lets_go_if_it_goes(hud):
    hud.spawn("fire", Extent(40, 40), Button("shoot"))
    seen = []

    def watch(world, frame):
        seen.append(("shoot" in frame.input.held, frame.input.presses("shoot")))

    hud.systems.add(watch)
    save = hud.snapshot()
    for ending in lambda: None, lambda: hud.restore(save), lambda: hud.remove("fire"):
        mouse(hud, DOWN, (5, 5))
        ending()
        hud.step()
        mouse(hud, UP, (99, 99))
    down, held, up = (True, 1), (True, 0), (False, 0)
    assert (seen, reported(hud)) == ([down, held, up, down, up, up, down, up, up], [])


def test_a_press_on_the_map_counts_in_the_frame_in_which_a_button_is_let_go():
    hud = meadow()
    mouse(hud, DOWN, (20, 440))
    send(hud, *(pygame.Event(kind, pos=(320, 120), button=1) for kind in (UP, DOWN)))
    mouse(hud, UP, (320, 120))
    assert [one.position for one in events(hud, CellClicked)] == [(320, 120)]
