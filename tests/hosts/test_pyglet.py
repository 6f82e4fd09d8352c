"""What pyglet's events become. test_windows.py has a real mouse and keyboard."""

import sys

import pytest

from ecs_hud import Hud, HudError
from ecs_hud.components import Anchor, Panel

pyglet = pytest.importorskip("pyglet")
pyglet.options.headless = sys.platform == "linux"


@pytest.fixture
def window(new_context):
    colors = pyglet.gl.Config(red_size=8, green_size=8, blue_size=8)
    window = pyglet.window.Window(200, 100, visible=False, config=colors)
    yield window
    window.close()


@pytest.fixture
def hud():
    return Hud((100, 50))


@pytest.fixture
def layer(hud, window):
    from ecs_hud.hosts.pyglet import PygletLayer

    with pytest.raises(HudError, match="takes a pyglet or arcade window"):
        PygletLayer(window, hud)
    return PygletLayer(hud, window)


@pytest.fixture
def pad():
    class Controller(pyglet.event.EventDispatcher):
        """`pyglet.input` cannot be imported with no display."""

    for name in "button_press", "trigger_motion", "stick_motion", "dpad_motion":
        Controller.register_event_type(f"on_{name}")

    return Controller()


def test_keys_have_the_names_of_their_controls(hud, window, layer):
    names = {
        "A": "a", "_7": "7", "F11": "f11", "ENTER": "return", "ESCAPE": "escape", "LCTRL": "lctrl",
        "EQUAL": "equals", "BRACKETLEFT": "leftbracket", "APOSTROPHE": "apostrophe", "UP": "up",
        "GRAVE": "grave", "PAGEDOWN": "pagedown", "NUM_4": "kp_4", "NUM_LEFT": "kp_4",
        "NUM_ENTER": "kp_enter", "NUM_ADD": "kp_plus", "NUM_PAGE_UP": "kp_9", "SPACE": "space",
        "LWINDOWS": "lsuper", "BACKSPACE": "backspace", "NUM_PAGE_DOWN": "kp_3", "TAB": "tab",
    }  # fmt: skip
    for name, control in names.items():
        hud.controls.bind(control, control)
        window.dispatch_event("on_key_press", getattr(pyglet.window.key, name), 0)
        assert hud.frame.input.held == {control}, name
        window.dispatch_event("on_deactivate")
    window.dispatch_event("on_key_press", pyglet.window.key.user_key(9), 0)
    assert not hud.frame.input.held


def test_enter_is_no_text_and_parts_of_a_notch_add_up(hud, window, layer):
    hud.controls.bind("zoom", "wheel_up")
    for text in "Zo", "\r", "ë":
        window.dispatch_event("on_text", text)
    for _ in range(10):
        window.dispatch_event("on_mouse_scroll", 5, 5, 0, 0.25)
    state = hud.frame.input
    assert (state.typed, sum(stroke.pressed for stroke in state.strokes)) == ("Zoë", 2)


def test_the_mouse_is_right_where_a_point_is_two_pixels(hud, window, layer, monkeypatch):
    monkeypatch.setattr(window, "get_framebuffer_size", lambda: (400, 200))
    window.dispatch_event("on_mouse_motion", 10, 99.5, 0, 0)
    assert hud.frame.input.output_pointer == (20, 0)


def test_a_hud_with_an_area_is_drawn_and_pointed_at_there(hud, window, layer):
    hud.spawn("box", Anchor(), Panel((100, 50), color="#f00"))
    hud.controls.area = 100, 0, 100, 50
    window.clear()
    layer.draw()
    window.dispatch_event("on_mouse_motion", 103, 95, 0, 0)
    assert hud.frame.input.pointer == (3, 4)
    picture = pyglet.image.get_buffer_manager().get_color_buffer().get_image_data()
    reds = bytes(picture.get_data("RGBA", 800))[::4]
    assert reds == bytes(200 * 50) + (bytes(100) + b"\xff" * 100) * 50


@pytest.mark.parametrize(
    ("event", "control"),
    [
        (("on_button_press", "a"), "pad_a"),
        (("on_button_press", "leftshoulder"), "pad_lb"),
        (("on_trigger_motion", "righttrigger", 0.9), "pad_rt"),
        (("on_stick_motion", "leftstick", pyglet.math.Vec2(0.1, 0.9)), "joy_up"),
        (("on_stick_motion", "leftstick", -0.9, 0), "joy_left"),
        (("on_dpad_motion", pyglet.math.Vec2(0, -1)), "joy_down"),
        (("on_dpad_motion", False, True, False, False), "joy_right"),
    ],
)
def test_a_pad_gives_its_controls_and_an_owned_one_is_kept_back(hud, layer, pad, event, control):
    heard = []
    pad.set_handler(event[0], lambda *_: heard.append(control))
    hud.controls.bind("act", control, owned=True)
    hud.controls.devices = [layer.add_pad(pad)]
    pad.dispatch_event(event[0], pad, *event[1:])
    assert (hud.frame.input.held, heard) == ({"act"}, [])

    layer.release()
    pad.dispatch_event(event[0], pad, *event[1:])
    assert (hud.frame.input.held, heard) == (set(), [control])
