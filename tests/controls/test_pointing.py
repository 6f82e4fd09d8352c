import pygame
import pytest

from ecs_hud import Clicked, Hud, HudError, ValueChanged
from ecs_hud.components import (
    Anchor,
    Bind,
    Button,
    ClickThrough,
    Clip,
    Extent,
    Layer,
    Panel,
    Slider,
    Text,
    Toggle,
    Transform,
    Visibility,
)
from ecs_hud.systems import pointed_at
from ecs_hud.testing import click, drag, point_at, tap
from tests.controls.support import DOWN, MOVE, UP, click_at, key, menu, mouse, pad, reported, send


def test_a_click_on_a_button_is_the_huds_and_any_other_is_the_games():
    hud = menu()
    hud.resize((2560, 1080))
    assert click_at(hud, (150, 60)) == [True, True]
    assert click_at(hud, (470, 60)) == [False, False]
    assert (reported(hud), hud.focus) == ([Clicked("resume")], None)


def test_a_click_that_a_control_takes_gives_the_game_no_action():
    hud = menu()
    hud.controls.bind("fire", "mouse_left")
    mouse(hud, DOWN, (10, 10))
    assert "fire" not in hud.frame.input.held
    mouse(hud, UP, (10, 10))
    mouse(hud, DOWN, (300, 10))
    assert hud.frame.input.held == {"fire"}


def test_a_press_that_ends_or_begins_elsewhere_is_no_click():
    hud = menu()
    assert [mouse(hud, DOWN, (10, 10)), mouse(hud, UP, (10, 60))] == [True, True]
    assert [mouse(hud, DOWN, (300, 10)), mouse(hud, UP, (10, 10))] == [False, False]
    mouse(hud, DOWN, (10, 10))
    send(hud, pygame.Event(pygame.WINDOWFOCUSLOST))
    assert reported(hud) == []


def test_quick_clicks_within_one_frame_each_count_where_they_were():
    hud = menu()
    send(hud, *(pygame.Event(k, pos=(9, y), button=1) for y in (9, 109, 9) for k in (DOWN, UP)))
    assert [event.name for event in reported(hud)] == ["resume", "quit", "resume"]


def test_a_disabled_button_swallows_its_click_and_a_hidden_one_does_not():
    hud = menu()
    hud["resume"][Button].enabled = False
    hud.world.add_component(hud["quit"], Visibility(False))
    assert click_at(hud, (9, 9)) + click_at(hud, (9, 109)) == [True, True, False, False]
    assert reported(hud) == []


def test_a_button_that_is_deleted_while_held_reports_nothing():
    hud = menu()
    mouse(hud, DOWN, (9, 9))
    hud.remove("resume")
    mouse(hud, UP, (9, 9))
    assert reported(hud) == []


def test_controls_work_during_a_pause():
    hud = menu()
    hud.paused = True
    click(hud, "quit")
    assert reported(hud) == [Clicked("quit")]


@pytest.mark.parametrize(
    ("cover", "clicked"),
    [
        (lambda: [Panel((50, 30))], []),
        (lambda: [Panel((50, 30)), Button()], ["cover"]),
        (lambda: [Panel((50, 30)), Button(), Layer(-1)], ["resume"]),
        (lambda: [Panel((50, 30)), ClickThrough()], ["resume"]),
        (lambda: [Text("WWWW")], ["resume"]),
        (lambda: [Extent(50, 30)], ["resume"]),
    ],
)
def test_pointing_follows_the_drawn_order(cover, clicked):
    hud = menu()
    hud.spawn("cover", Anchor(), *cover())
    assert click_at(hud, (9, 9)) == [bool(clicked)] * 2
    assert [event.name for event in reported(hud)] == clicked


def test_a_click_on_a_child_is_one_on_its_control():
    hud = menu()
    hud.spawn("badge", Anchor(95, 0, parent="quit"), Panel((20, 20)))
    click_at(hud, (110, 110))
    assert reported(hud) == [Clicked("quit")]


def test_pointing_follows_clips_and_rotation(hud):
    hud.spawn("clipped", Anchor(), Extent(100, 20), Clip(0, 0, 50, 20), Button())
    hud.spawn("turned", Anchor(200, 200), Extent(100, 20), Transform(90), Button(look=False))
    taken = [click_at(hud, at)[0] for at in [(40, 9), (60, 9), (250, 170), (210, 210)]]
    assert taken == [True, False, True, False]
    assert [event.name for event in reported(hud)] == ["clipped", "turned"]


def test_a_system_can_ask_what_the_pointer_is_on_with_no_control(hud):
    seen = []
    hud.spawn("map", Anchor(to="top_right"), Panel((40, 40)))
    hud.systems.add(lambda world, frame: seen.append(pointed_at(world, frame)))
    hud.resize((2000, 480))
    mouse(hud, MOVE, (1990, 9))
    mouse(hud, MOVE, (1310, 9))
    assert seen == [hud["map"], None]


def test_a_host_with_no_events_clicks_by_virtual_position_on_a_wide_screen():
    hud = menu()
    hud.resize((2560, 1080))
    hud.hover((10, 60))
    tap(hud, "ui_click")
    assert reported(hud) == [Clicked("options")]


def test_a_toggle_flips_and_reports(hud):
    hud.spawn("music", Toggle())
    click(hud, "music")
    click(hud, "music")
    assert reported(hud) == [ValueChanged("music", True), ValueChanged("music", False)]


def test_a_bound_toggle_shows_what_the_host_decides(hud):
    options = {"music": False}
    hud.bind("options", options)
    toggle = hud.spawn("music", Toggle(), Bind({"toggle.on": "options.music"}))[Toggle]
    click(hud, "music")
    assert (reported(hud), toggle.on) == ([ValueChanged("music", True)], True)
    hud.step()
    assert not toggle.on
    options["music"] = True
    hud.step()
    assert (reported(hud), toggle.on) == ([], True)


def test_a_slider_follows_a_drag_out_of_its_box_and_reports_each_change_once(hud):
    slider = hud.spawn("volume", Anchor(100, 0), Extent(100, 10), Slider(0, 0, 1, 0.1))[Slider]
    path = [
        (DOWN, (131, 5)),
        (MOVE, (132, 5)),
        (MOVE, (170, 90)),
        (MOVE, (600, 90)),
        (UP, (600, 90)),
    ]
    assert all(mouse(hud, kind, position) for kind, position in path)
    assert not mouse(hud, MOVE, (150, 5))
    assert ([event.value for event in reported(hud)], slider.value) == ([0.3, 0.7, 1], 1)


def test_a_held_slider_is_not_reported_again_when_the_host_refuses_its_value(hud):
    hud.bind("options", {"volume": 0})
    hud.spawn("volume", Extent(100, 10), Slider(), Bind({"slider.value": "options.volume"}))
    mouse(hud, DOWN, (40, 5))
    hud.step()
    mouse(hud, UP, (40, 5))
    assert reported(hud) == [ValueChanged("volume", 40)]


def test_an_upright_slider_runs_upward(hud):
    slider = hud.spawn("zoom", Extent(10, 100), Slider(step=5))[Slider]
    drag(hud, "zoom", (5, 20))
    hud.focus = "zoom"
    key(hud, "up")
    assert slider.value == 85


def test_bindings_read_the_state_of_their_nearest_control():
    hud = menu()
    words = "f'{int(self.hovered)}{int(self.pressed)}{int(self.focused)}'"
    text = hud.spawn("label", Anchor(parent="quit"), Text(), Bind({"text.text": words}))[Text]
    seen = []
    for kind, y in [(MOVE, 9), (MOVE, 130), (DOWN, 130), (MOVE, 9), (UP, 9)]:
        mouse(hud, kind, (90, y))
        seen.append(text.text)
    hud.focus = "quit"
    hud.step()
    assert [*seen, text.text] == ["000", "100", "110", "000", "000", "001"]


def test_an_element_with_no_control_can_read_that_it_is_hovered():
    hud = Hud()
    hud.spawn("map", Panel((9, 9)), Bind({"panel.color": "'red' if self.hovered else 'blue'"}))
    hud.step()
    point_at(hud, "map")
    assert hud["map"][Panel].color == "red"
    assert click_at(hud, (4, 4)) == [False, False]


def test_a_placeholder_that_a_binding_replaces_is_no_fault():
    hud = menu()
    mouse(hud, MOVE, (9, 9))
    hud.bind("theme", {"font": "pixel"})
    hud.spawn("late", Text("a", font="unset"), Bind({"text.font": "theme.font"}))
    hud.step()
    assert hud.explain("late") == "shown"


def test_the_mouse_cannot_be_sent_to_what_is_hidden():
    hud = menu()
    hud.world.add_component(hud["quit"], Visibility(False, "the game is saving"))
    with pytest.raises(HudError, match=r"'quit'.*the game is saving"):
        click(hud, "quit")


def test_each_half_of_a_split_screen_has_its_own_pad_and_clicks():
    window, left, right = pygame.Surface((1280, 360)), menu(), menu()
    for number, hud in enumerate([left, right]):
        hud.controls.devices, hud.focus = ["mouse", number], "resume"
        hud.draw(window.subsurface(640 * number, 0, 640, 360))
        pad(hud, "dpad_down")
        click_at(hud, (650, 110))
    assert (left.focus, reported(left)) == ("options", [])
    assert (right.focus, reported(right)) == ("resume", [Clicked("quit")])
