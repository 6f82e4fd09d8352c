import pygame
import pytest

from ecs_hud import HudError, Submitted, ValueChanged
from ecs_hud.components import Anchor, Bind, Button, Extent, TextField
from ecs_hud.testing import picture, type_into
from tests.controls.support import click_at, key, key_events, pad, reported, send


def typed(text):
    return pygame.Event(pygame.TEXTINPUT, text=text)


@pytest.fixture
def field(hud):
    field = hud.spawn("name", Extent(200, 24), TextField())[TextField]
    hud.focus = "name"
    return field


def test_typing_and_enter_are_reported(hud, field):
    type_into(hud, "name", "Ada")
    key(hud, "return")
    assert reported(hud) == [ValueChanged("name", "Ada"), Submitted("name", "Ada")]


def test_letters_and_edits_of_one_frame_keep_their_order(hud, field):
    erase, left, home, delete = map(key_events, ("backspace", "left", "home", "delete"))
    send(hud, typed("abx"), *erase, typed("d"), *left, typed("c"), *home, *delete, typed("A"))
    assert field.text == "Abcd"


def test_the_keys_that_type_are_the_fields_alone(hud, field):
    hud.controls.bind("forward", "w")
    hud.controls.bind("screenshot", "f12")
    hud.controls.bind("ui_cancel", "q")
    downs = [key_events(name)[0] for name in ("w", "q", "space", "f12")]
    assert [hud.handle_event(one) for one in (*downs, typed("w"))] == [True] * 3 + [False, True]
    assert hud.frame.input.held == {"screenshot"}


def test_a_click_elsewhere_is_the_games_and_ends_the_typing(hud, field):
    assert click_at(hud, (400, 400)) == [False, False]
    assert (hud.focus, send(hud, typed("w")), field.text) == (None, False, "")


def test_a_click_puts_the_caret_between_two_letters(hud, field):
    field.text = "Adaline"
    click_at(hud, (8 + hud.assets.text_width("default", "Ada"), 10))
    send(hud, typed("-"))
    assert field.text == "Ada-line"


def test_it_takes_one_line_of_whole_characters_up_to_its_length(hud, field):
    field.max_length = 5
    send(hud, typed("a\r\n\tbe\u0301e\u0301"))
    assert field.text == "abe\u0301"
    key(hud, "backspace")
    assert field.text == "ab"


def test_a_long_text_stays_in_the_box_and_shows_the_caret(hud, field):
    send(hud, typed("a" * 200))
    at_end = picture(hud)
    send(hud, typed("b"))
    assert not at_end[:, 200:].any()
    assert (picture(hud) != at_end).any()


def test_a_bound_field_follows_a_host_that_takes_each_change(hud, field):
    player = {"name": ""}
    hud.bind("player", player)
    hud.world.add_component(hud["name"], Bind({"text_field.text": "player.name"}))
    for letter in "Ada":
        send(hud, typed(letter))
        player["name"] = reported(hud)[-1].value.upper()
    hud.step()
    assert field.text == "ADA"


def test_a_pad_leaves_a_field_at_its_end(hud, field):
    hud.spawn("ok", Anchor(210, 0), Button())
    key(hud, "right")
    assert hud.focus == "name"
    pad(hud, "dpad_right")
    assert hud.focus == "ok"


def test_a_disabled_field_takes_no_typing(hud, field):
    field.enabled = False
    with pytest.raises(HudError, match="took no focus"):
        type_into(hud, "name", "Ada")


@pytest.mark.parametrize("by_host", [True, False])
def test_the_key_that_opens_a_field_is_not_typed(hud, by_host):
    field = hud.spawn("chat", TextField())[TextField]
    if not by_host:
        hud.controls.bind("ui_next", "t")
    for _ in range(2):
        down, up = key_events("t")
        if not hud.handle_event(down):
            hud.focus = "chat"
        send(hud, pygame.Event(pygame.TEXTINPUT, text="t"), up)
    assert field.text == "t"
