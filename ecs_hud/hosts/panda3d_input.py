"""Reads a Panda3D window's input for a HUD, and takes what is the HUD's out of the event queue."""

from typing import Any

from panda3d import core

from ecs_hud.geometry import Point
from ecs_hud.hosts.relay import Relay
from ecs_hud.hud import Hud

#: Where Panda3D's name for a key is not SDL's.
_KEYS = {
    "enter": "RETURN", "lcontrol": "LCTRL", "rcontrol": "RCTRL", "lmeta": "LGUI", "rmeta": "RGUI",
    "-": "MINUS", "=": "EQUALS", "[": "LEFTBRACKET", "]": "RIGHTBRACKET", "\\": "BACKSLASH",
    ";": "SEMICOLON", "'": "APOSTROPHE", "`": "GRAVE", ",": "COMMA", ".": "PERIOD", "/": "SLASH",
}  # fmt: skip
_BUTTONS = {"mouse1": 1, "mouse2": 2, "mouse3": 3, "wheel_up": 4, "wheel_down": 5}
_PAD_BUTTONS = {
    "face_a": "A", "face_b": "B", "face_x": "X", "face_y": "Y",
    "back": "BACK", "guide": "GUIDE", "start": "START",
    "lstick": "LEFTSTICK", "rstick": "RIGHTSTICK",
    "lshoulder": "LEFTSHOULDER", "rshoulder": "RIGHTSHOULDER",
    "dpad_up": "DPAD_UP", "dpad_down": "DPAD_DOWN",
    "dpad_left": "DPAD_LEFT", "dpad_right": "DPAD_RIGHT",
}  # fmt: skip
_PAD_AXES = {
    "left_x": ("LEFTX", 1), "left_y": ("LEFTY", -1),
    "left_trigger": ("TRIGGERLEFT", 1), "right_trigger": ("TRIGGERRIGHT", 1),
}  # fmt: skip


class PandaInput:
    """Polled between ShowBase's reading of its devices and its handing out of their events."""

    def __init__(self, hud: Hud, base: Any) -> None:
        self._hud, self._base, self._relay = hud, base, Relay(hud)
        self._prefix = f"ecs_hud {id(self)} "
        self._pads: dict[int, tuple[Any, dict[str, float]]] = {}
        self._pointer: Point | None = None
        self._has_focus = False
        #: As of the key that is being heard. Panda3D's own record is as of the frame's last.
        self._held = {"shift": False, "alt": False}
        #: Where on the keyboard each key of the player's layout is.
        self._places: dict[str, str] = {}
        #: An offscreen buffer has no mouse or keyboard.
        self._thrower = None
        if base.mouseWatcherNode is not None and isinstance(base.win, core.GraphicsWindow):
            thrower = core.ButtonThrower("hud")
            thrower.specific_flag = False
            for kind in "button_down", "button_up", "button_repeat", "keystroke":
                setattr(thrower, f"{kind}_event", self._prefix + kind)
            self._thrower = base.mouseWatcher.attach_new_node(thrower)

    def add_pad(self, device: Any) -> int:
        self._pads[pad := self._relay.new_pad()] = device, {}
        return pad

    def release(self) -> None:
        if self._thrower is not None:
            self._thrower.remove_node()
        self._hud.controls.release_all()

    def poll(self, task: Any) -> Any:
        if self._thrower is not None:
            self._follow_window()
        owned = {name for pad in list(self._pads) for name in self._poll_pad(pad)}
        queue, theirs = core.EventQueue.get_global_event_queue(), []
        while not queue.is_queue_empty():
            event = queue.dequeue_event()
            if event.name.startswith(self._prefix):
                owned |= self._hear(event.name.removeprefix(self._prefix), event.get_parameter(0))
            else:
                theirs.append(event)
        for event in theirs:
            if not (owned and self._is_among(event, owned)):
                queue.queue_event(event)
        return task.cont

    def _follow_window(self) -> None:
        window = self._base.win
        has_focus = window.get_properties().foreground
        if has_focus and not self._has_focus:  # The player may have changed the layout meanwhile.
            keys = window.get_keyboard_map()
            rows = range(keys.get_num_buttons())
            self._places = {
                keys.get_mapped_button(n).name: keys.get_raw_button(n).name for n in rows
            }
        elif self._has_focus and not has_focus:
            self._relay.lose_focus()
            self._held = dict.fromkeys(self._held, False)
        self._has_focus = has_focus
        mouse = window.get_pointer(0)
        pointer = (int(mouse.x), int(mouse.y)) if mouse.in_window else None
        if pointer != self._pointer:
            self._pointer = pointer
            self._relay.move(pointer)

    def _hear(self, kind: str, parameter: Any) -> set[str]:
        """Pass on one input. If it is the HUD's, returns how the host's events for it end."""
        if kind == "keystroke":
            text = parameter.get_wstring_value()
            return {f"keystroke {text}"} if self._relay.text(text) else set()
        name, is_down = parameter.get_string_value(), kind != "button_up"
        place = self._places.get(name, name)
        if name in _BUTTONS:
            mouse = self._base.win.get_pointer(0)
            is_owned = self._relay.button(_BUTTONS[name], is_down, (int(mouse.x), int(mouse.y)))
        else:
            key = _KEYS.get(place) or place.removeprefix("arrow_").replace("_", "").upper()
            if name in self._held:
                self._held[name] = is_down
            is_owned = self._relay.key(key, is_down, **self._held)
        suffix = {"button_down": "", "button_up": "-up", "button_repeat": "-repeat"}[kind]
        return {name + suffix, f"raw-{place}{suffix}"} if is_owned else set()

    def _poll_pad(self, pad: int) -> list[str]:
        device, last = self._pads[pad]
        if not device.connected:
            del self._pads[pad]
            self._relay.unplug(pad)
            return []
        owned = []
        for button in device.buttons:
            name, is_down = button.handle.name, button.pressed
            if name in _PAD_BUTTONS and is_down != last.get(name, False):
                last[name] = is_down
                if self._relay.pad_button(pad, _PAD_BUTTONS[name], is_down):
                    owned.append(name if is_down else f"{name}-up")
        for state in device.axes:
            name = state.axis.name
            if name in _PAD_AXES and state.value != last.get(name, 0):
                last[name] = state.value
                axis, sign = _PAD_AXES[name]
                self._relay.pad_axis(pad, axis, sign * state.value)
        return owned

    def _is_among(self, event: Any, owned: set[str]) -> bool:
        """The host's events have prefixes such as "shift-", or name their key in a parameter."""
        name = event.name
        for thrower in (path.node() for path in self._base.buttonThrowers or ()):
            if name == thrower.keystroke_event:
                return f"keystroke {event.get_parameter(0).get_wstring_value()}" in owned
            general = {
                thrower.button_down_event: "",
                thrower.button_up_event: "-up",
                thrower.button_repeat_event: "-repeat",
            }
            if name in general:
                name = event.get_parameter(0).get_string_value() + general[name]
        # A raw key is named by its place, which on another layout is another key's name.
        return name in owned or (
            not name.startswith("raw-") and any(name.endswith(f"-{end}") for end in owned)
        )
