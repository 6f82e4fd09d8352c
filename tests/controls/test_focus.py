import pygame
import pytest

from ecs_hud import Announcement, Cancelled, Clicked, Hud, HudError, ValueChanged
from ecs_hud.components import (
    Anchor,
    Bind,
    Button,
    Computed,
    Extent,
    Modal,
    Panel,
    Repeat,
    Scroll,
    Slider,
    Stack,
    Text,
    Toggle,
    Visibility,
)
from ecs_hud.testing import click, tap
from tests.controls.support import (
    DOWN,
    MOVE,
    UP,
    add_dialog,
    add_list,
    click_at,
    key,
    key_events,
    menu,
    mouse,
    pad,
    reported,
    send,
    wheel,
)
from tests.support import events


def walk(hud, *keys):
    """The focus after each key."""
    return [(key(hud, name), hud.focus)[1] for name in keys]


def test_focus_moves_by_direction_and_accepts():
    hud = menu()
    hud.focus = "resume"
    assert walk(hud, "up", "down", "down", "down", "right", "up", "return") == [
        "resume", "options", "quit", "quit", "quit", "options", "options",
    ]  # fmt: skip
    assert reported(hud) == [Clicked("options")]


def test_a_pad_works_a_menu():
    hud = menu()
    hud.focus = "resume"
    assert [pad(hud, name) for name in ("dpad_down", "a", "y", "b", "a")] == [
        True, True, False, True, False,
    ]  # fmt: skip
    assert (reported(hud), hud.focus) == ([Clicked("options")], None)


def test_the_game_keeps_its_keys_while_nothing_has_focus():
    hud = menu()
    names = "down", "tab", "return", "space", "escape", "backspace"
    assert not any(key(hud, name) for name in names)
    hud.focus = "resume"
    assert [key(hud, name) for name in ("w", "backspace", "down")] == [False, False, True]


def test_a_key_of_the_programs_choice_enters_the_controls():
    hud = menu()
    hud.controls.bind("ui_next", "pad_back")
    hud.controls.unbind("ui_down")
    hud.controls.bind("ui_down", "s")
    pad(hud, "back")
    assert walk(hud, "down", "s") == ["resume", "options"]


def test_focus_keeps_to_rows_and_columns_in_a_grid(hud):
    hud.spawn("grid", Stack(columns=3, gap=2))
    for name in "abcdefgh":
        hud.spawn(name, Anchor(parent="grid"), Extent(20, 20), Button())
    hud.focus = "a"
    assert walk(hud, "right", "down", "right", "right", "down", "left", "up") == list("beffhgd")


def test_tab_goes_round_and_passes_over_what_is_hidden_or_disabled():
    hud = menu()
    hud.spawn("help", Anchor(0, 150), Button())
    hud.spawn("about", Anchor(0, 200), Button())
    hud["options"][Button].enabled = False
    hud.world.add_component(hud["quit"], Visibility(False))
    hud.focus = "resume"
    assert walk(hud, "down", "tab", "tab") == ["help", "about", "resume"]
    key(hud, "tab", pygame.KMOD_LSHIFT)
    assert hud.focus == "about"


@pytest.mark.parametrize("fps", [30, 144])
def test_a_held_key_repeats_in_real_time_after_a_delay(hud, fps):
    slider = hud.spawn("volume", Slider(step=1))[Slider]
    hud.focus, hud.paused = "volume", True
    hud.handle_event(key_events("right")[0])
    seen = []
    for seconds in 0.3, 0.7:
        for _ in range(round(seconds * fps)):
            hud.update(1 / fps)
        seen.append(slider.value)
    assert seen == [1, 9]  # The press; then 0.4, 0.48 ... 0.96 seconds after it.


def test_keys_work_a_toggle_and_hold_a_slider_to_its_range(hud):
    hud.spawn("volume", Slider(0.9, 0, 1))
    hud.spawn("music", Anchor(0, 50), Toggle())
    hud.focus = "volume"
    walk(hud, "right", "right", "right", "down", "space")
    assert reported(hud) == [
        ValueChanged("volume", 0.95),
        ValueChanged("volume", 1),
        ValueChanged("music", True),
    ]


def test_the_focus_is_announced_once_with_its_caption_and_value(hud):
    hud.spawn("start", Anchor(), Stack(), Button())
    hud.spawn("caption", Anchor(parent="start"), Text("New game", announce=False))
    hud.spawn("music", Anchor(0, 50), Toggle(label="Music"))
    hud.focus = "start"
    hud.step()
    walk(hud, "left", "down", "return")
    assert events(hud, Announcement) == [
        Announcement("start", "New game"),
        Announcement("music", "Music: off"),
        Announcement("music", "Music: on"),
    ]


def test_what_is_hidden_gives_the_keys_back_to_the_game():
    hud = menu()
    hud.focus = "quit"
    hud.world.add_component(hud["quit"], Visibility(False))
    assert (key(hud, "up"), hud.focus) == (False, None)


def test_focus_can_be_given_in_the_frame_in_which_a_binding_shows_the_control(hud):
    game = {"open": False}
    hud.bind("game", game)
    hud.spawn("ok", Button(), Visibility(), Bind({"visibility.shown": "game.open"}))
    hud.step()
    game["open"], hud.focus = True, "ok"
    hud.step()
    assert hud.focus == "ok"


def test_only_a_control_can_be_given_the_focus():
    hud = menu()
    hud.spawn("title", Text("Paused"))
    with pytest.raises(HudError, match="Did you mean 'quit'"):
        hud.focus = "qiut"
    with pytest.raises(HudError, match="Give it a control"):
        hud.focus = "title"


def test_a_modal_group_takes_the_focus_keeps_it_and_gives_it_back():
    hud = menu()
    dialog = add_dialog(hud)
    hud.focus = "quit"
    hud.step()
    dialog.shown = True
    assert walk(hud, "up", "tab", "tab", "escape") == [
        "sure_yes",
        "sure_no",
        "sure_yes",
        "sure_yes",
    ]
    assert click_at(hud, (9, 9)) == [True, True]
    click(hud, "sure_no")
    assert reported(hud) == [Cancelled("sure"), Clicked("sure_no")]
    dialog.shown = False
    hud.step()
    assert hud.focus == "quit"


def test_modal_groups_stack_in_the_order_in_which_they_open():
    hud = menu()
    upper, lower = add_dialog(hud, "upper", 250), add_dialog(hud, "lower")
    lower.shown = True
    key(hud, "right")
    seen = [hud.focus]
    for dialog, shown in [(upper, True), (upper, False), (lower, False)]:
        dialog.shown = shown
        hud.step()
        seen.append(hud.focus)
    assert seen == ["lower_no", "upper_yes", "lower_no", None]


def test_a_group_that_replaces_another_gives_back_the_first_focus():
    hud = menu()
    first, second = add_dialog(hud, "first"), add_dialog(hud, "second")
    hud.focus = "quit"
    seen = []
    for first.shown, second.shown in [(True, False), (False, True), (False, False)]:
        hud.step()
        seen.append(hud.focus)
    assert seen == ["first_yes", "second_yes", "quit"]


def test_in_a_modal_group_the_focus_passes_to_the_nearest_when_its_control_goes(hud):
    add_dialog(hud).shown = True
    for name in "later", "never":
        hud.spawn(name, Anchor(parent="sure"), Extent(50, 20), Button())
    hud.focus = "never"
    hud.step()
    hud.remove("never")
    hud.step()
    assert hud.focus == "later"


@pytest.mark.parametrize("pauses", [True, False])
def test_a_modal_group_can_stop_game_time(hud, pauses):
    add_dialog(hud, pauses=pauses).shown = True
    ticks = []
    hud.systems.add(lambda world, frame: ticks.append(frame.ticks))
    hud.step(60)
    assert (hud.play_stopped, ticks) == (pauses, [0 if pauses else 60])


def offset(hud):
    return hud["list"][Computed].scroll[1]


def test_the_wheel_scrolls_the_box_under_it_and_is_the_games_elsewhere(hud):
    add_list(hud)
    assert (wheel(hud, (250, 9), -2), offset(hud)) == (True, 64)
    assert (wheel(hud, (250, 9), -9), offset(hud)) == (True, 140)
    assert (wheel(hud, (9, 9), 1), offset(hud)) == (False, 140)
    hud["list"][Scroll].enabled = False
    assert (wheel(hud, (250, 9), 1), offset(hud)) == (False, 140)


def test_a_drag_scrolls_a_list_and_clicks_nothing(hud):
    add_list(hud)
    for kind, y in [(DOWN, 50), (MOVE, 40), (MOVE, 20), (UP, 20)]:
        mouse(hud, kind, (250, y))
    assert (offset(hud), reported(hud)) == (30, [])
    for kind, y in [(DOWN, 15), (MOVE, 17), (UP, 17)]:
        mouse(hud, kind, (250, y))
    assert (offset(hud), reported(hud)) == (30, [Clicked("row2")])


def test_the_focus_scrolls_its_row_into_view_and_leaves_a_list_only_at_its_end(hud):
    add_list(hud).spawn("back", Anchor(200, 61), Extent(100, 20), Button())
    hud.focus = "row2"
    assert (walk(hud, "down", "down"), offset(hud)) == (["row3", "row4"], 40)
    hud.focus = "row8"
    assert (walk(hud, "down", "down", "up"), offset(hud)) == (["row9", "back", "row9"], 140)


def test_a_pad_scrolls_a_box_that_holds_no_control(hud):
    add_list(hud, Panel).spawn("back", Anchor(200, 61), Extent(100, 20), Button())
    hud.focus = "back"
    pad(hud, "dpad_up")
    pad(hud, "dpad_down")
    assert (hud.focus, offset(hud)) == ("list", 32)


def test_the_actions_are_known_to_a_strict_hud():
    hud = menu()
    hud.controls.strict, hud.focus = True, "resume"
    tap(hud, "ui_down")
    assert (send(hud, *key_events("down")), hud.focus) == (True, "quit")


def bound_dialog(game):
    hud = Hud()
    hud.bind("game", game)
    add_dialog(hud, pauses=True).shown = True
    hud.world.add_component(hud["sure"], Bind({"visibility.shown": "game.asks"}))
    return hud


def test_a_bound_group_takes_nothing_before_its_binding_has_run():
    hud = bound_dialog({"asks": False})
    assert (hud.play_stopped, key(hud, "escape"), reported(hud)) == (False, False, [])


def test_a_saved_focus_outlasts_the_binding_that_opens_its_group():
    hud, later = bound_dialog({"asks": True}), bound_dialog(game := {"asks": False})
    hud.step()
    key(hud, "right")
    later.step()
    game["asks"] = True
    later.restore(hud.snapshot())
    later.step()
    assert later.focus == "sure_no"


@pytest.mark.parametrize("is_modal", [False, True])
def test_a_group_hands_the_focus_to_its_first_usable_control(hud, is_modal):
    dialog = add_dialog(hud)
    hud.spawn("list", Anchor(parent="sure"), Stack(), Repeat("range(3)", "row"))
    hud.add_template("row", {"it": [Button(), Bind({"button.enabled": "item > 0"})]})
    dialog.shown, hud["sure"][Modal].enabled, hud.focus = True, is_modal, "list"
    hud.step()
    assert hud.focus == "list/1/it"


def test_a_stick_that_trembles_at_its_threshold_moves_the_focus_once(hud):
    add_list(hud).focus = "row0"
    for value in 0.51, 0.49, 0.52, 0.45, 0.55, 0.1, 0.9:
        send(hud, pygame.Event(pygame.JOYAXISMOTION, instance_id=0, axis=1, value=value))
    assert hud.focus == "row2"
