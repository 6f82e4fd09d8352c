import pygame
import pytest

from ecs_hud.formats.redguard.scan_codes import controls_for

# The first and last of each row of the table, and every key of the shipped bindings.
KEYS = {
    1: "escape", 11: "0", 15: "tab", 16: "q", 17: "w", 18: "e", 23: "i", 27: "rightbracket",
    30: "a", 31: "s", 32: "d", 35: "h", 38: "l", 40: "apostrophe", 41: "grave", 42: "lshift",
    43: "backslash", 44: "z", 50: "m", 51: "comma", 52: "period", 54: "rshift", 57: "space",
    58: "capslock", 59: "f1", 65: "f7", 66: "f8", 68: "f10", 70: "scrolllock", 74: "kp_minus",
    76: "kp_5", 78: "kp_plus", 87: "f11", 88: "f12", 128: "mouse_left", 129: "mouse_right",
    132: "joy_1", 135: "joy_4", 136: "joy_left", 137: "joy_right", 138: "joy_up", 139: "joy_down",
}  # fmt: skip


def test_single_keys():
    assert {code: controls_for(code) for code in KEYS} == {c: (name,) for c, name in KEYS.items()}


@pytest.mark.parametrize(
    ("code", "controls"),
    [
        (28, ("return", "kp_enter")),
        (29, ("lctrl", "rctrl")),
        (56, ("lalt", "ralt")),
        (72, ("up", "kp_8")),
        (73, ("pageup", "kp_9")),
        (80, ("down", "kp_2")),
        (83, ("delete", "kp_period")),
    ],
)
def test_keys_that_share_a_code(code, controls):
    assert controls_for(code) == controls


@pytest.mark.parametrize("code", [-1, 0, 84, 130, 131, 140])
def test_unbound_codes_and_mouse_axes_have_no_control(code):
    assert controls_for(code) == ()


def test_every_keyboard_code_names_its_own_pygame_scancodes():
    assert all(controls_for(code) for code in range(1, 84))
    names = [name for code in range(128) for name in controls_for(code)]
    assert len({getattr(pygame, f"KSCAN_{name.upper()}") for name in names}) == len(names)
