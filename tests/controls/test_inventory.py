"""Drag and drop and tooltips, on repeated copies from a layout."""

import numpy as np
import pytest

from ecs_hud import Clicked, Dropped, Hud
from ecs_hud.components import (
    Anchor,
    Button,
    Draggable,
    DropTarget,
    Extent,
    Layer,
    Panel,
    Slider,
    TextField,
    Toggle,
    Tooltip,
)
from ecs_hud.testing import click, drag, picture, point_at, replay, shown, type_into
from tests.controls.support import DOWN, MOVE, UP, add_dialog, key, mouse, pad, reported

LAYOUT = """version = 2
[elements.bag]
stack = {gap = 10}
repeat = {over = "bag", template = "slot"}

[templates.slot.box]
extent = {width = 40, height = 40}
button = {}
draggable = {kind = "item"}
drop_target = {}
tooltip = {}
bind."tooltip.text" = "item"
bind."draggable.enabled" = "item != ''"

[templates.slot.icon]
anchor = {to = "center"}
panel = {size = [20, 20]}
bind."panel.color" = "item or 'black'"

[elements.hand]
anchor = {x = 300}
extent = {width = 40, height = 40}
drop_target = {accepts = ["weapon"]}
"""
MOVED = Dropped("bag/0/box", "bag/2/box", key=0, group="bag", target_key=2, target_group="bag")


@pytest.fixture
def make(tmp_path):
    def make():
        (tmp_path / "hud.toml").write_text(LAYOUT, "utf-8")
        hud = Hud.from_layout(tmp_path / "hud.toml")
        hud.bind("bag", ["red", "blue", ""])
        hud.step()
        return hud

    return make


def test_a_click_on_a_copy_reports_its_key(make):
    click(hud := make(), "bag/1/icon")
    assert reported(hud) == [Clicked("bag/1/box", key=1, group="bag")]


def test_a_drag_reports_both_keys_and_no_click(make):
    drag(hud := make(), "bag/0/box", "bag/2/box")
    assert reported(hud) == [MOVED]


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("bag/0/box", "hand"),
        ("bag/0/box", (500, 300)),
        ("bag/0/box", (30, 30)),
        ("bag/2/box", (9, 9)),
    ],
)
def test_a_drag_of_nothing_or_to_no_taker_reports_nothing(make, start, end):
    drag(hud := make(), start, end)
    assert reported(hud) == []


def test_a_ghost_follows_the_pointer_and_is_never_saved(make):
    hud = make()
    before = picture(hud)
    mouse(hud, DOWN, (20, 20))
    mouse(hud, MOVE, (400, 300))
    red, green, blue = picture(hud)[300, 400]
    assert (red > 200, green < 30, blue < 30) == (True,) * 3
    assert "hud_dragged" not in str(hud.snapshot())
    assert key(hud, "escape")
    mouse(hud, UP, (120, 20))
    mouse(hud, MOVE, (400, 300))
    assert (reported(hud), np.array_equal(picture(hud), before)) == ([], True)


def test_a_pad_carries_an_item_only_to_what_takes_it(make):
    hud = make()
    hud.focus = "bag/0/box"
    for button in "x", "dpad_right", "dpad_right", "dpad_right", "a":
        assert pad(hud, button)
    assert reported(hud) == [MOVED]


def test_an_item_that_lies_on_a_slot_does_not_hide_it(hud):
    hud.spawn("slot", Anchor(200, 0), Panel((40, 40)), DropTarget())
    hud.spawn("shield", Anchor(200, 0), Panel((40, 40)), Draggable())
    hud.spawn("sword", Anchor(), Panel((40, 40)), Draggable())
    drag(hud, "sword", "shield")
    assert reported(hud) == [Dropped("sword", "slot")]


def note(hud):
    return shown(hud).get("hud_tooltip")


def test_a_tooltip_shows_after_a_rest_of_the_pointer_or_the_focus(make):
    point_at(hud := make(), "bag/1/icon")
    hud.step(20)
    assert note(hud) is None
    hud.step(5)
    assert note(hud).text == "blue"
    hud.focus = "bag/0/box"
    hud.step()
    assert note(hud) is None
    hud.step(25)
    assert note(hud).text == "red"
    hud.remove("bag")
    hud.step()
    assert note(hud) is None


@pytest.mark.parametrize("corner", ["top_left", "top_right", "bottom_left", "bottom_right"])
def test_a_tooltip_stays_on_screen_and_off_its_owner(hud, corner):
    hud.spawn("gem", Anchor(to=corner), Panel((20, 20)), Tooltip("A flawless gem. " * 6, delay=0))
    hud.resize((1920, 800))
    point_at(hud, "gem")
    box = hud.rect_of("hud_tooltip")
    assert 0 <= box.x < box.right <= 1920
    assert 0 <= box.y < box.bottom <= 800
    assert box.clipped(hud.rect_of("gem")).empty


def test_a_tooltip_and_what_is_carried_show_on_the_output_of_the_focus(hud):
    side = hud.add_output("side", (200, 100))
    hud.spawn("bag", Anchor(), Layer(output="side"))
    hud.spawn("gem", Anchor(parent="bag"), Panel((20, 20)), Draggable(), Tooltip("Gem", delay=0))
    hud.focus = "gem"
    hud.step()
    assert "Gem" in [entry.text for entry in side.display_list]
    hud.press("ui_accept")
    hud.step()
    assert "hud_dragged/0" in [entry.name for entry in side.display_list]
    assert hud.display_list == []


def test_a_tooltip_can_have_an_outline(hud):
    tooltip = Tooltip("Gem", delay=0, background="#001020", outline="#c08040")
    hud.spawn("gem", Anchor(50, 50), Panel((20, 20)), tooltip)
    point_at(hud, "gem")
    x, y, _, _ = hud.rect_of("hud_tooltip")
    assert picture(hud)[y : y + 2, x + 3, :3].tolist() == [[192, 128, 64], [0, 16, 32]]


def test_a_tooltip_wraps_to_a_narrow_screen():
    hud = Hud((160, 120))
    hud.spawn("gem", Panel((20, 20)), Tooltip("A flawless gem. " * 3, delay=0))
    point_at(hud, "gem")
    assert hud.rect_of("hud_tooltip").right <= 160


def test_a_load_in_the_middle_of_a_drag_drops_nothing(make):
    hud = make()
    mouse(hud, DOWN, (20, 20))
    mouse(hud, MOVE, (120, 20))
    hud.restore(hud.snapshot())
    hud.step()
    mouse(hud, UP, (120, 20))
    assert (reported(hud), "hud_dragged" in hud) == ([], False)


def test_a_recording_replays_every_kind_of_input(make, tmp_path):
    hud = make()
    hud.spawn("name", Anchor(0, 100), TextField())
    hud.spawn("volume", Anchor(0, 150), Slider())
    hud.resize((1000, 480))
    point_at(hud, "bag/0/box")
    pictures, step = [], hud.step
    hud.step = lambda ticks=1: (step(ticks), pictures.append(picture(hud, (1000, 480))))
    with hud.record(tmp_path / "play.hudrec"):
        hud.step(30)
        drag(hud, "bag/0/box", "bag/2/box")
        type_into(hud, "name", "Ada")
        key(hud, "backspace")
        pad(hud, "dpad_down")
        pad(hud, "dpad_right")
        hud.focus = "bag/1/box"
        pad(hud, "a")
    later = Hud()
    replayed = [picture(later, frame.size) for frame in replay(tmp_path / "play.hudrec", later)]
    assert np.array_equal(replayed, pictures)
    happened = reported(hud)
    assert (reported(later), len(happened)) == (happened, 5)


def test_a_save_holds_values_the_focus_and_the_open_groups():
    def make():
        hud = Hud()
        hud.spawn("music", Extent(40, 20), Toggle())
        hud.spawn("quit", Anchor(0, 50), Button())
        return hud, add_dialog(hud)

    (hud, dialog), (later, later_dialog) = make(), make()
    click(hud, "music")
    hud.focus = "quit"
    hud.step()
    dialog.shown = True
    key(hud, "right")
    later.restore(hud.snapshot())
    later.step()
    assert (later["music"][Toggle].on, later.focus) == (True, "sure_no")
    assert np.array_equal(picture(later)[100:], picture(hud)[100:])
    later_dialog.shown = False
    later.step()
    assert later.focus == "quit"
