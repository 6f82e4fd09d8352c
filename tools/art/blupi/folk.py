"""The character sheet: islanders, a crab, the marks of cells, and cursors."""

import math

import numpy as np

from ecs_hud.components.blupi.tables import CURSORS
from tools.art.blupi.brush import Brush, shade

STANDING, CRAB = 48, 144

_COAT, _SKIN, _HAT = "#4c74d8", "#fcd4a8", "#f0783c"
_GOLD = "#ffe048"
_DIAMOND = [(30, 1.5), (57, 15), (30, 28.5), (3, 15), (30, 1.5)]


def characters():
    icons = {6 * way + step: _islander(way, step) for way in range(8) for step in range(6)}
    icons |= {STANDING + way: _islander(way, 0) for way in range(8)}
    icons |= {CRAB: _crab(), 132: _arrow((30, 52), (0, 1), 34)}
    icons |= {icon: _cursor(name, spot) for name, (icon, spot) in CURSORS.items()}
    halves = [*_marks(), *map(_ring, range(18))]
    return icons | {56 + n: np.vstack(halves[2 * n : 2 * n + 2]) for n in range(13)}


def _islander(way, step):
    angle = math.radians(45 + 45 * way)
    across, toward = math.cos(angle), math.sin(angle)
    stride = 5 * math.sin(step * math.pi / 3)
    top = -abs(stride) / 4
    brush = Brush(60, 60)
    for side in (-1, 1):
        x = 30 + side * (5 * toward + stride * across)
        brush.ball(x, 49 + side * (stride * toward - 4 * across) / 2, 4.5, 3, "#6c4830")
    hands = [(side * (11 * toward - stride * across), -side * 4 * across) for side in (-1, 1)]
    far, near = sorted(hands, key=lambda hand: hand[1])
    brush.ball(30 + far[0], 39 + far[1] + top, 3, 3, _SKIN)
    brush.ball(30, 38 + top, 10, 11, _COAT)
    brush.ball(30 + near[0], 39 + near[1] + top, 3, 3, _SKIN)
    brush.ball(30, 23 + top, 10, 9.5, _SKIN if toward > -0.5 else "#8c5830")
    for turn in (-0.45, 0.45):
        if math.sin(angle + turn) > 0.1:
            brush.oval(30 + 8.5 * math.cos(angle + turn), 24 + toward + top, 1.3, 2, "#22202e")
    brush.oval(30 + across, 17 + top, 14, 4.6, shade(_HAT, 0.8))
    brush.ball(30, 12.5 + top, 8.5, 6, _HAT)
    return brush.finish()


def _crab():
    brush = Brush(60, 60)
    for side in (-1, 1):
        for leg in range(3):
            knee = 30 + side * (18 - leg), 41 + leg * 3
            brush.line([(30, 44), knee, (knee[0] + side * 3, knee[1] + 6)], "#9c3474", 2)
        brush.line([(30, 42), (30 + side * 16, 32)], "#9c3474", 3)
        brush.ball(30 + side * 17, 29, 5, 6, "#c84890")
    brush.ball(30, 42, 13, 9, "#c84890")
    for side in (-1, 1):
        brush.oval(30 + side * 5, 34, 3, 3.4, "#ffffff")
        brush.oval(30 + side * 4.5, 35, 1.3, 1.6, "#22202e")
    return brush.finish()


def _marks():
    """Half icons 112 to 119."""
    slot, disc, diamond, hatched, repeat, target, build, cross = (Brush(60, 30) for _ in range(8))
    slot.line([(1, 1), (59, 1), (59, 29), (1, 29), (1, 1)], _GOLD, 1.2)
    disc.oval(30, 15, 19, 9.5, _GOLD)
    diamond.line(_DIAMOND, _GOLD, 2)
    for n in range(5):
        hatched.line([(30 + 6.75 * n, 1.5 + 3.4 * n), (3 + 6.75 * n, 15 + 3.4 * n)], _GOLD, 2)
    repeat.arc(30, 15, 17, 8.5, 40, 350, "#22202e", 2)
    target.polygon(_DIAMOND, _GOLD)
    build.line(_DIAMOND, "#f04038", 2)
    cross.line([(19, 9.5), (41, 20.5)], "#f04038", 3)
    cross.line([(41, 9.5), (19, 20.5)], "#f04038", 3)
    return [
        one.finish(None) for one in (slot, disc, diamond, hatched, repeat, target, build, cross)
    ]


def _ring(level):
    brush = Brush(60, 30)
    brush.arc(30, 19, 20, 10, 0, 360, "#f04038", 2.5)
    if level:
        brush.arc(30, 19, 20, 10, 90 - level * 180 / 17, 90 + level * 180 / 17, "#70f8f0", 2.5)
    return brush.finish(None)


def _cursor(name, spot):
    way = ("right" in name) - ("left" in name), ("down" in name) - ("up" in name)
    if any(way):
        return _arrow(spot, way, 20)
    if name in ("arrow", "pointer", "fill"):
        return _arrow(spot, (-0.6, 1 if name == "fill" else -1), 19)
    brush = Brush(60, 60)
    brush.arc(*spot, 8, 8, 0, 360 if name == "map" else 270, "#ffffff", 2.5)
    return brush.finish()


def _arrow(tip, way, length):
    unit = complex(*way) / abs(complex(*way)) * length
    half = [-0.62 + 0.36j, -0.56 + 0.11j, -1 + 0.11j]
    points = [complex(*tip) + unit * p for p in (0, *half, *(p.conjugate() for p in half[::-1]))]
    brush = Brush(60, 60)
    brush.polygon([(point.real, point.imag) for point in points], "#ffffff")
    return brush.finish()
