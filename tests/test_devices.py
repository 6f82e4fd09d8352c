import pygame
import pytest
from pygame.event import Event

from ecs_hud import Hud, HudError

DOWN, UP, MOVE = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION
PAD_DOWN, PAD_UP = pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP


def send(hud, *events):
    return [hud.handle_event(event) for event in events]


def stick(pad, value):
    return Event(pygame.JOYAXISMOTION, instance_id=pad, axis=0, value=value)


def button(kind, number, pad=0):
    return Event(kind, instance_id=pad, button=number)


def test_an_idle_pads_drift_does_not_release_another_pad(hud):
    hud.controls.bind("right", "joy_right")
    send(hud, stick(0, 1.0), stick(1, 0.04))
    assert hud.frame.input.held == {"right"}


def test_an_action_on_two_pads_is_held_until_both_let_go(hud):
    hud.controls.bind("jump", "joy_1")
    send(hud, *(button(pygame.JOYBUTTONDOWN, 0, pad) for pad in (0, 1)))
    send(hud, button(pygame.JOYBUTTONUP, 0, 0))
    assert hud.frame.input.held == {"jump"}
    send(hud, Event(pygame.JOYDEVICEREMOVED, instance_id=1))
    assert hud.frame.input.held == set()


@pytest.mark.parametrize(
    ("control", "event"),
    [
        ("pad_a", button(PAD_DOWN, pygame.CONTROLLER_BUTTON_A)),
        ("joy_1", button(PAD_DOWN, pygame.CONTROLLER_BUTTON_A)),
        ("pad_start", button(PAD_DOWN, pygame.CONTROLLER_BUTTON_START)),
        ("pad_rb", button(PAD_DOWN, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)),
        ("joy_up", button(PAD_DOWN, pygame.CONTROLLER_BUTTON_DPAD_UP)),
        ("joy_right", button(PAD_DOWN, pygame.CONTROLLER_BUTTON_DPAD_RIGHT)),
        ("joy_up", Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=1, value=-30000)),
        ("pad_lt", Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=4, value=30000)),
    ],
)
def test_a_controllers_events_give_controls(hud, control, event):
    hud.controls.bind("act", control)
    send(hud, event)
    assert hud.frame.input.held == {"act"}


def test_a_controllers_stick_has_a_dead_zone(hud):
    hud.controls.bind("right", "joy_right")
    send(hud, Event(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=0, value=3000))
    assert hud.frame.input.held == set()


def test_a_controllers_press_counts_once_and_is_owned_in_its_joystick_event_too(hud):
    hud.controls.bind("map", "pad_back", owned=True)
    hud.controls.bind("pause", "joy_7")
    back, raw = pygame.CONTROLLER_BUTTON_BACK, 6
    tap = [
        button(PAD_DOWN, back),
        button(pygame.JOYBUTTONDOWN, raw),
        button(PAD_UP, back),
        button(pygame.JOYBUTTONUP, raw),
    ]
    assert send(hud, *tap, *tap) == [True] * 8
    assert [stroke.action for stroke in hud.frame.input.strokes] == ["map"] * 4


def test_a_press_counts_once_when_its_joystick_event_comes_first(hud):
    hud.controls.bind("map", "joy_1", owned=True)
    kinds = pygame.JOYBUTTONDOWN, PAD_DOWN, pygame.JOYBUTTONUP, PAD_UP
    assert send(hud, *(button(kind, 0) for kind in kinds * 2)) == [True] * 8
    assert (hud.frame.input.presses("map"), hud.frame.input.held) == (2, set())


NOTCH = [Event(DOWN, pos=(5, 5), button=4), Event(UP, pos=(5, 5), button=4)]
WHEEL = [Event(pygame.MOUSEWHEEL, x=0, y=1)]


@pytest.mark.parametrize("owned", [True, False])
@pytest.mark.parametrize("events", [NOTCH + WHEEL, WHEEL + NOTCH, NOTCH, WHEEL])
def test_a_notch_of_the_wheel_counts_once_and_has_one_owner(hud, events, owned):
    hud.controls.bind("zoom", "wheel_up", owned=owned)
    assert set(send(hud, *events, *events)) == {owned}
    assert (hud.frame.input.presses("zoom"), hud.frame.input.held) == (2, set())


def test_the_text_of_an_owned_key_is_owned(hud):
    hud.controls.bind("map", "m", owned=True)
    for key, owned in [("m", True), ("n", False)]:
        events = Event(pygame.KEYDOWN, key=ord(key)), Event(pygame.TEXTINPUT, text=key)
        assert send(hud, *events) == [owned, owned]


def test_the_touch_behind_an_owned_click_is_owned(hud):
    hud.controls.bind("point", "mouse_left", owned=True)
    touch = [
        Event(DOWN, pos=(5, 5), button=1, touch=True),
        Event(pygame.FINGERDOWN),
        Event(UP, pos=(5, 5), button=1, touch=True),
        Event(pygame.FINGERUP),
    ]
    assert send(hud, *touch) == [True] * 4


def test_a_hud_hears_only_its_own_players_devices(hud):
    hud.controls.bind("use", "e", "joy_1", "mouse_left", owned=True)
    hud.controls.devices = [1]
    others = [
        Event(pygame.KEYDOWN, key=pygame.K_e),
        Event(pygame.TEXTINPUT, text="e"),
        Event(DOWN, pos=(5, 5), button=1),
        button(pygame.JOYBUTTONDOWN, 0, pad=0),
    ]
    assert not any(send(hud, *others))
    assert hud.frame.input == Hud().frame.input
    assert send(hud, button(pygame.JOYBUTTONDOWN, 0, pad=1)) == [True]
    hud.controls.devices = ["keyboard"]
    assert hud.frame.input.held == set()


def test_wrong_devices_and_areas_are_refused(hud):
    with pytest.raises(HudError, match="Did you mean 'keyboard'"):
        hud.controls.devices = ["keybord"]
    with pytest.raises(HudError, match="must be a list"):
        hud.controls.devices = "mouse"
    with pytest.raises(HudError, match="size must be two numbers"):
        hud.controls.area = (0, 0)


def test_the_mouse_is_right_on_a_subsurface_and_absent_beside_it(hud):
    hud.controls.bind("use", "mouse_left", owned=True)
    hud.draw(pygame.Surface((640, 240)).subsurface((320, 0, 320, 240)))
    assert send(hud, Event(DOWN, pos=(100, 20), button=1)) == [False]
    assert (hud.frame.input.pointer, hud.frame.input.held) == (None, set())
    assert send(hud, Event(DOWN, pos=(330, 20), button=1)) == [True]
    assert (hud.frame.input.output_pointer, hud.frame.input.pointer) == ((10, 20), (21, 41))


def test_an_area_maps_the_mouses_units_to_output_pixels(hud):
    hud.resize((1280, 960))
    hud.controls.area = (640, 0, 640, 480)
    send(hud, Event(MOVE, pos=(650, 20)))
    assert hud.frame.input.output_pointer == (20, 40)


def test_the_mouse_is_right_in_a_window_with_two_pixels_to_its_unit(hud):
    pygame.display.init()
    window = pygame.Window(size=(320, 240), hidden=True)
    hud.draw(pygame.Surface((640, 480)))
    send(hud, Event(MOVE, pos=(100, 50), window=window))
    window.destroy()
    assert hud.frame.input.output_pointer == (200, 100)


def test_a_prompt_follows_a_new_binding(hud):
    prompts = [hud.controls.prompt("use")]
    hud.controls.bind("use", "e")
    prompts.append(hud.controls.prompt("use"))
    hud.controls.unbind("use")
    assert [*prompts, hud.controls.prompt("use")] == ["", "E", ""]


def test_a_prompt_follows_the_device_that_was_last_pressed(hud):
    hud.controls.bind("use", "e", "joy_3")
    hud.controls.bind("aim", "mouse_right")
    prompts = []
    for event in [
        stick(0, 0.1),
        button(PAD_DOWN, 0),
        Event(MOVE, pos=(1, 1)),
        button(pygame.JOYBUTTONDOWN, 0, pad=1),
        Event(pygame.KEYDOWN, key=pygame.K_w),
    ]:
        send(hud, event)
        prompts.append(hud.controls.prompt("use"))
    assert prompts == ["E", "X", "X", "Button 3", "E"]
    assert [hud.controls.prompt(one) for one in ("aim", "ui_cancel", "fly")] == [
        "Right click",
        "Esc",
        "",
    ]
