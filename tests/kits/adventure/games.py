"""Small games of flat colours, and the gestures that play them."""

import numpy as np

from ecs_hud.components import Canvas
from ecs_hud.kits.adventure import AdventureHud, Game, Location, Slide, Style
from ecs_hud.testing import tap

GROUND = 9
PALETTE = np.uint8([(2 * index, 63 - 2 * index, 7 * index % 64) for index in range(32)])
ITEMS = {"key": 5, "coin": 6, "sword": 7}


def flat(color, width, height):
    return np.full((height, width), color, np.uint8)


def room(**fields):
    return Location(**{"background": flat(GROUND, 320, 200), "palette": PALETTE, **fields})


def game_of(style=None, **fields):
    """One location, "hall". Frame n of the icons is colour 20 + n, but for 8 spare columns."""
    style = style or Style()
    sheets = {
        "icons": [np.hstack([flat(20 + n, 24, 24), flat(31, 8, 24)]) for n in range(8)],
        "pointer": [flat(1, 16, 16)],
        "face": [flat(10 + n, 60, 70) for n in range(3)],
        "head": [flat(13, 30, 48)],
        "guard": [flat(14 + n, 60, 70) for n in range(2)],
        "close_up": [flat(16, 100, 61)],
        "label_font": [flat(n % 31 + 1, 8, 8) for n in range(96)],
        "block": [flat(5, 10, 20), flat(6, 10, 20)],
    }
    return Game(
        locations={"hall": room(**fields)},
        sheets=sheets,
        items=ITEMS,
        slides={"menu": Slide(flat(1, *style.size), np.uint8([(0, 0, 0), (63, 32, 1)]))},
        style=style,
    )


def hud_of(style=None, **fields):
    return AdventureHud(game_of(style, **fields))


def point(hud, position):
    hud.hover(position)
    hud.step(0)


def click(hud, position):
    hud.hover(position)
    tap(hud, "click", 0)


def colors(hud):
    """The screen's palette, as channels of 0 to 63."""
    return (hud["front"][Canvas].palette >> 2).tolist()
