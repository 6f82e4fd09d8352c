"""A HUD in a pyglet window. An arcade window is one too."""

from collections.abc import Callable
from typing import Any

from pyglet.window import key, mouse

from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Point
from ecs_hud.hosts.gl import GlLayer
from ecs_hud.hosts.relay import Relay, viewport_of
from ecs_hud.hud import Hud

__all__ = ["PygletLayer"]

#: Where pyglet's name for a key is not SDL's.
_KEYS = {
    "ENTER": "RETURN", "EQUAL": "EQUALS", "QUOTELEFT": "GRAVE",
    "BRACKETLEFT": "LEFTBRACKET", "BRACKETRIGHT": "RIGHTBRACKET",
    "LWINDOWS": "LGUI", "LCOMMAND": "LGUI", "RWINDOWS": "RGUI", "RCOMMAND": "RGUI",
    "LOPTION": "LALT", "ROPTION": "RALT",
    "NUM_ADD": "KP_PLUS", "NUM_SUBTRACT": "KP_MINUS", "NUM_DECIMAL": "KP_PERIOD",
    "NUM_EQUAL": "KP_EQUALS", "NUM_DELETE": "KP_PERIOD",
    "NUM_INSERT": "KP_0", "NUM_END": "KP_1", "NUM_DOWN": "KP_2", "NUM_PAGE_DOWN": "KP_3",
    "NUM_LEFT": "KP_4", "NUM_BEGIN": "KP_5", "NUM_RIGHT": "KP_6", "NUM_HOME": "KP_7",
    "NUM_UP": "KP_8", "NUM_PAGE_UP": "KP_9",
    # On X11, Shift changes the name, even between a press and its release. These are a US layout's.
    "EXCLAMATION": "1", "AT": "2", "POUND": "3", "DOLLAR": "4", "PERCENT": "5",
    "ASCIICIRCUM": "6", "AMPERSAND": "7", "ASTERISK": "8", "PARENLEFT": "9", "PARENRIGHT": "0",
    "UNDERSCORE": "MINUS", "PLUS": "EQUALS", "BRACELEFT": "LEFTBRACKET", "BAR": "BACKSLASH",
    "BRACERIGHT": "RIGHTBRACKET", "COLON": "SEMICOLON", "DOUBLEQUOTE": "APOSTROPHE",
    "LESS": "COMMA", "GREATER": "PERIOD", "QUESTION": "SLASH", "ASCIITILDE": "GRAVE",
    "user_key(17)": "TAB",
}  # fmt: skip
_BUTTONS = {mouse.LEFT: 1, mouse.MIDDLE: 2, mouse.RIGHT: 3}
_TRIGGERS = {"lefttrigger": "TRIGGERLEFT", "righttrigger": "TRIGGERRIGHT"}


class PygletLayer:
    """Draws a HUD in a pyglet or arcade window, and gives it that window's input.

    The HUD sees each input first. One that is the HUD's alone reaches none of your handlers.
    """

    def __init__(self, hud: Hud, window: Any) -> None:
        if not hasattr(window, "get_framebuffer_size"):
            raise HudError(f"PygletLayer takes a pyglet or arcade window, not {brief(window)}.")
        window.switch_to()
        self._layer = GlLayer(hud)
        self._hud, self._window, self._relay = hud, window, Relay(hud)
        self._taps = [_Tap(window, self._window_event)]
        hud.resize(viewport_of(hud, window.get_framebuffer_size())[0])

    def draw(self) -> None:
        """Draw over the window. Call it last in `on_draw`."""
        self._layer.draw(*viewport_of(self._hud, self._window.get_framebuffer_size()))

    def add_pad(self, controller: Any) -> int:
        """Listen to an open `pyglet.input.Controller`. Returns its number in `controls.devices`."""
        pad = _Pad(self._relay)
        self._taps.append(_Tap(controller, pad.hear))
        return pad.number

    def release(self) -> None:
        """Stop listening, and free what is on the GPU. Call it before the window closes."""
        for tap in self._taps:
            tap.hear = None
        self._hud.controls.release_all()
        self._layer.release()

    def _window_event(self, *event: Any) -> bool:
        relay = self._relay
        match event:
            case "on_key_press" | "on_key_release" as kind, symbol, modifiers:
                name = key.symbol_string(symbol).removeprefix("_")
                name = _KEYS.get(name) or name.replace("NUM_", "KP_")
                shift, alt = modifiers & key.MOD_SHIFT, modifiers & key.MOD_ALT
                return relay.key(name, kind == "on_key_press", bool(shift), bool(alt))
            case "on_text", text:
                return relay.text(text)
            case "on_text_motion" | "on_text_motion_select", *_:  # It goes with its key.
                return relay.text("")
            case "on_mouse_motion" | "on_mouse_drag" | "on_mouse_enter", x, y, *_:
                return relay.move(self._pixel(x, y))
            case "on_mouse_press" | "on_mouse_release" as kind, x, y, button, _:
                is_down = kind == "on_mouse_press"
                return relay.button(_BUTTONS.get(button, 0), is_down, self._pixel(x, y))
            case "on_mouse_scroll", x, y, _, notches:
                relay.move(self._pixel(x, y))
                return relay.wheel(notches)
            case "on_mouse_leave", *_:
                return relay.move(None)
            case "on_deactivate", *_:
                return relay.lose_focus()
        return False

    def _pixel(self, x: float, y: float) -> Point:
        """pyglet counts upward, and on a dense screen it may count in points."""
        width, height = self._window.get_size()
        wide, high = self._window.get_framebuffer_size()
        return int(x * wide // max(1, width)), high - 1 - int(y * high // max(1, height))


class _Tap:
    """Hears a dispatcher's events before its handlers, and keeps back those that it claims.

    A pushed handler would not do: `@window.event` replaces it, and arcade's views go above it.
    """

    def __init__(self, dispatcher: Any, hear: Callable[..., bool]) -> None:
        self.hear: Callable[..., bool] | None = hear
        self._dispatch, dispatcher.dispatch_event = dispatcher.dispatch_event, self

    def __call__(self, *event: Any) -> Any:
        return (self.hear is not None and self.hear(*event)) or self._dispatch(*event)


class _Pad:
    def __init__(self, relay: Relay) -> None:
        self._relay, self.number = relay, relay.new_pad()

    def hear(self, *event: Any) -> bool:
        relay, pad = self._relay, self.number
        match event:
            case "on_button_press" | "on_button_release" as kind, _, name:
                return relay.pad_button(pad, name.upper(), kind == "on_button_press")
            case "on_trigger_motion", _, name, pull:
                return relay.pad_axis(pad, _TRIGGERS[name], pull)
            # pyglet 2.1 gives vectors, where 2.0 gives their parts.
            case ("on_stick_motion", _, "leftstick", (x, y)) | (
                "on_stick_motion", _, "leftstick", x, y
            ):  # fmt: skip
                return relay.pad_axis(pad, "LEFTX", x) | relay.pad_axis(pad, "LEFTY", -y)
            case "on_dpad_motion", _, (x, y):
                return self._dpad(LEFT=x < 0, RIGHT=x > 0, UP=y > 0, DOWN=y < 0)
            case "on_dpad_motion", _, left, right, up, down:
                return self._dpad(LEFT=left, RIGHT=right, UP=up, DOWN=down)
        return False

    def _dpad(self, **sides: bool) -> bool:
        claims = [self._relay.pad_button(self.number, f"DPAD_{s}", on) for s, on in sides.items()]
        return any(claims)
