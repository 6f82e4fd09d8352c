"""What the release played to make version_1.rec and version_1.json. Never remake them."""

import random
import zlib

from tests.redguard_installs import shipped_install

KEYS = (
    "use", "use", "use", "next_item", "next_item", "map", "quick_sword", "quick_health",
    "inventory", "logbook", "cancel", "confirm", "confirm", "view", "view", "modifier", "erase",
    "up", "down", "right", "home", "end", "page_up", "page_down",
)  # fmt: skip
STATES = {
    "health": (20, 60), "lockout": (0, 0, 1), "on_ledge": (False, False, True),
    "on_rope": (False, True), "torch": ("out", "out", "out", "burning"),
}  # fmt: skip


def install():
    made = shipped_install()
    rules = {
        0: {"flags": 4}, 2: {"flags": 2}, 4: {"drop_use_item_list": 4}, 18: {"flags": 3},
        5: {"flags": 4, "type": 1}, 83: {"bitmap": 0, "flags": 4, "description": "door"},
    }  # fmt: skip
    for item, keys in rules.items():
        made.items[item] = made.items.get(item, {}) | keys | {"player_total": 40}
    return made


def play(hud, seed, frames):
    dice = random.Random(seed)
    for number in range(40):
        hud.strings[f"log{number}"] = f"A {number}"
        hud.add_log(f"log{number}")
    for _ in range(frames):
        for key in dice.sample(KEYS, dice.choice([0, 1, 1, 2, 3])):
            hud.press(key)
        for key in sorted(hud.frame.input.held):
            if dice.random() < 0.75:
                hud.release(key)
        if dice.random() < 0.15:
            name = dice.choice(list(STATES))
            setattr(hud.player, name, dice.choice(STATES[name]))
        if dice.random() < 0.2:
            hud.type_text(dice.choice(["a", "thirteen long "]))
        if dice.random() < 0.05:
            hud.deactivate("gate")
        elif dice.random() < 0.05:
            hud.activate("door", "gate")
        elif dice.random() < 0.08:
            hud.screen = dice.choice([None, None, None, "inventory", "logbook"])
        hud.update(dice.choice([0.017, 0.06, 0.06]))
        yield


def digest(hud):
    listed = [(e.x, e.y, e.width, e.height, e.sheet, e.frame, e.text) for e in hud.display_list]
    return zlib.crc32(repr(listed).encode())
