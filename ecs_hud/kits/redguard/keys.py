"""Binds KEYS.INI's scan codes, and the keys that the game fixes, to actions."""

from ecs_hud.formats.redguard.ini import Ini
from ecs_hud.formats.redguard.scan_codes import controls_for
from ecs_hud.input import Controls

#: The keys that have a keyboard slot, a joystick slot and a `user_key_` override.
_SLOTTED = {
    "use": "d", "modifier": "a", "jump": "b", "view": "c",
    "up": "up", "down": "down", "left": "left", "right": "right",
}  # fmt: skip
_SLOT_FORMS = "user_key_{}", "key_{}[0]", "key_{}[1]"
_SINGLE = {
    "prev_item": "prev_key",
    "next_item": "next_key",
    "inventory": "inventory_key",
    "logbook": "log_key",
    "map": "map_key",
    "quick_sword": "quick_sword_key",
    "quick_health": "quick_health_key",
}
INI_KEYS = (
    *(form.format(name) for name in _SLOTTED.values() for form in _SLOT_FORMS),
    *_SINGLE.values(),
)
_FIXED = {
    "walk_mode": 15, "auto_defend": 65, "candle_mode": 66, "cancel": 1, "confirm": 28, "erase": 14,
    "home": 71, "end": 79, "page_up": 73, "page_down": 81, "skip": 0, "any_key": 0,
}  # fmt: skip
_ARROWS = {"up": 72, "down": 80, "left": 75, "right": 77}
_OWNED = (
    "prev_item",
    "next_item",
    "walk_mode",
    "auto_defend",
    "candle_mode",
    "inventory",
    "logbook",
    "map",
    "quick_sword",
    "quick_health",
)
_MOUSE_BUTTONS = {128: 1, 129: 3}


def bind_keys(controls: Controls, ini: Ini) -> dict[int, list[str]]:
    """Bind every action. Returns those on mouse buttons, which act only on release."""

    def code_of(key: str) -> int:
        return ini.integer("input", key, 0)

    codes = [*_FIXED.items()]
    codes += [(action, code_of(key)) for action, key in _SINGLE.items()]
    for action, name in _SLOTTED.items():
        override, keyboard, joystick = (code_of(form.format(name)) for form in _SLOT_FORMS)
        codes += [(action, override or keyboard), (action, joystick)]
    taken = {code for _, code in codes}
    codes += [(action, code) for action, code in _ARROWS.items() if code not in taken]

    on_release: dict[int, list[str]] = {}
    for action, code in codes:
        if code in _MOUSE_BUTTONS:
            on_release.setdefault(_MOUSE_BUTTONS[code], []).append(action)
        bound = () if code in _MOUSE_BUTTONS else controls_for(code)
        controls.bind(action, *bound, owned=action in _OWNED)
    controls.strict = True
    return on_release
