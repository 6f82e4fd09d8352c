"""The names of keys and buttons, in code and on screen."""

import pygame

BY_SCANCODE = {
    code: name.removeprefix("KSCAN_").lower()
    for name, code in sorted(vars(pygame.constants).items(), key=lambda item: "_KP_" in item[0])
    if name.startswith("KSCAN_") and code and name not in ("KSCAN_LMETA", "KSCAN_RMETA")
}
_KEY_ALIASES = {"apostrophe": "quote", "grave": "backquote"}
BY_KEY = {
    key: name
    for name in BY_SCANCODE.values()
    for spelling in (_KEY_ALIASES.get(name, name).upper(), name)
    if (key := getattr(pygame, f"K_{spelling}", None))
}
#: The keys that type a character, or change which.
TYPING = frozenset(
    name
    for code, name in BY_SCANCODE.items()
    if code <= pygame.KSCAN_0
    or pygame.KSCAN_SPACE <= code <= pygame.KSCAN_SLASH
    or (pygame.KSCAN_KP_DIVIDE <= code <= pygame.KSCAN_NONUSBACKSLASH and name != "kp_enter")
    or name in ("lshift", "rshift", "ralt", "capslock")
)

MOUSE = {1: "mouse_left", 2: "mouse_middle", 3: "mouse_right", 4: "wheel_up", 5: "wheel_down"}
AXES = (("joy_left", "joy_right"), ("joy_up", "joy_down"))
#: In SDL's order for controllers.
PAD_BUTTONS = (
    "pad_a", "pad_b", "pad_x", "pad_y", "pad_back", "pad_guide", "pad_start",
    "pad_ls", "pad_rs", "pad_lb", "pad_rb", "joy_up", "joy_down", "joy_left", "joy_right",
)  # fmt: skip
_PAD_NAMES = {f"joy_{n}": name for n, name in enumerate(PAD_BUTTONS, 1) if name.startswith("pad_")}
TRIGGERS = {
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: "pad_lt",
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "pad_rt",
}
CONTROLS = sorted(
    {*BY_SCANCODE.values(), *MOUSE.values(), *PAD_BUTTONS, *TRIGGERS.values()}
    | {f"joy_{number}" for number in range(1, 33)}
)

#: The stock controls' actions, with their keys. Of two on one key, the first that is of use acts.
UI_BINDINGS = {
    "ui_click": ("mouse_left",),
    "ui_scroll_up": ("wheel_up",),
    "ui_scroll_down": ("wheel_down",),
    "ui_up": ("up", "joy_up"),
    "ui_down": ("down", "joy_down"),
    "ui_left": ("left", "joy_left"),
    "ui_right": ("right", "joy_right"),
    "ui_next": ("tab",),
    "ui_previous": (),
    "ui_grab": ("space", "joy_3"),
    "ui_accept": ("return", "kp_enter", "space", "joy_1"),
    "ui_cancel": ("escape", "joy_2"),
    "ui_erase": ("backspace",),
    "ui_delete": ("delete",),
    "ui_home": ("home",),
    "ui_end": ("end",),
}

_LABELS = {
    "mouse_left": "Left click", "mouse_middle": "Middle click", "mouse_right": "Right click",
    "return": "Enter", "escape": "Esc", "pageup": "Page Up", "pagedown": "Page Down",
    "lctrl": "Ctrl", "lshift": "Shift", "lalt": "Alt", "capslock": "Caps Lock",
    "rctrl": "Right Ctrl", "rshift": "Right Shift", "ralt": "Right Alt",
    "minus": "-", "equals": "=", "leftbracket": "[", "rightbracket": "]", "backslash": "\\",
    "semicolon": ";", "apostrophe": "'", "grave": "`", "comma": ",", "period": ".", "slash": "/",
}  # fmt: skip


def is_on_pad(control: str) -> bool:
    return control.startswith(("joy_", "pad_"))


def on_controller(control: str) -> str:
    """The name that a numbered button has on a controller: "joy_1" is "pad_a"."""
    return _PAD_NAMES.get(control, control)


def label_of(control: str) -> str:
    """What a player would call a control: "E", "Left click", "LB"."""
    family, _, rest = control.partition("_")
    if family == "joy":
        return f"Button {rest}" if rest.isdecimal() else f"D-pad {rest}"
    if family == "pad":
        return rest.upper() if len(rest) <= 2 else rest.capitalize()
    return _LABELS.get(control) or control.replace("kp_", "keypad_").replace("_", " ").capitalize()
