"""The demo's keys: the install's own, with fallbacks for what it leaves unbound."""

from string import ascii_lowercase

from ecs_hud import Hud

#: Each action that the demo needs, with the key that it gets if it has none.
_FALLBACKS = {
    "up": "w", "left": "a", "down": "s", "right": "d", "use": "e", "modifier": "lshift",
    "prev_item": "comma", "next_item": "period", "inventory": "i", "logbook": "l", "view": "lalt",
    "quick_sword": "q", "quick_health": "h", "skip": "space", "quick_save": "f5",
    "quick_load": "f9", "map": "m", "candle_mode": "f8", "walk_mode": "tab", "auto_defend": "f7",
}  # fmt: skip
_LEGEND = {
    "move": ("up", "left", "down", "right"),
    "run": ("modifier",),
    "use": ("use",),
    "change item": ("prev_item", "next_item"),
    "sword": ("quick_sword",),
    "heal": ("quick_health",),
    "inventory": ("inventory",),
    "logbook": ("logbook",),
    "map": ("map",),
    "examine, or write a note": ("view",),
    "skip a line": ("skip",),
    "walk mode": ("walk_mode",),
    "auto defend": ("auto_defend",),
    "candle mode": ("candle_mode",),
    "save": ("quick_save",),
    "load": ("quick_load",),
}
_CAPS = {
    "lshift": "Shift", "rshift": "Right Shift",
    "lalt": "Alt", "ralt": "Alt", "lctrl": "Ctrl", "rctrl": "Ctrl",
}  # fmt: skip


def bind_fallback_keys(hud: Hud) -> None:
    """Give each action a key that none of the others has."""
    taken = {key for action in _FALLBACKS for key in hud.controls.bound_to(action)}
    for action, usual in _FALLBACKS.items():
        if not _keys_of(hud, action):
            key = next((key for key in (usual, *ascii_lowercase) if key not in taken), usual)
            hud.controls.bind(action, key)
            taken.add(key)


def legend(hud: Hud) -> list[tuple[str, str]]:
    """Pairs of keys and what they do."""
    return [
        (" ".join(_cap(_keys_of(hud, action)[0]) for action in actions), meaning)
        for meaning, actions in _LEGEND.items()
    ]


def _keys_of(hud: Hud, action: str) -> list[str]:
    """An action's keyboard keys, with the keypad's last."""
    keys = [key for key in hud.controls.bound_to(action) if not key.startswith("joy_")]
    return sorted(keys, key=lambda key: key.startswith("kp_"))


def _cap(key: str) -> str:
    return _CAPS.get(key) or key.replace("kp_", "keypad ").capitalize()
