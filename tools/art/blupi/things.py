"""Objects. Each stands on a tile whose diamond fills the lower half of its 120x120 icon."""

import math

import numpy as np

from tools.art.blupi.brush import INK, Brush, shade

BUSHES, TREES, ROCKS = (0, 4), (6, 7, 8, 9, 10, 11), (37, 39, 41)
TOWER, PLANKS, STONES, FRUIT, HUT, FLOWERS, FLAG = 27, 36, 44, 60, 61, 81, 124

_LEAVES = "#3c9440", "#4ca058", "#3c7c6c"
_WOOD, _STONE = "#9a683c", "#a4a4b0"
# The middles of the tile's cells.
_BACK, _RIGHT, _LEFT, _FRONT = (60, 76), (88, 90), (32, 90), (60, 104)
_GROVES = (
    [(60, 90)], [_FRONT], [_BACK, _LEFT], [_RIGHT, _FRONT], [_LEFT, _RIGHT, _FRONT],
    [_BACK, _LEFT, _RIGHT],
)  # fmt: skip


def objects(region):
    leaves, plant = _LEAVES[region], (_broadleaf, _palm, _fir)[region]
    painters = {
        TOWER: [(_tower,)],
        PLANKS: [(_planks,)],
        STONES: [(_rock, 54, 106, 7), (_rock, 66, 108, 6), (_rock, 60, 101, 6)],
        FRUIT: [(_fruit,)],
        HUT: [(_hut,)],
        FLOWERS: [(_flower, 30 + 9 * n, 82 + n * 11 % 24, n) for n in range(8)],
        FLAG: [(_flag,)],
        BUSHES[0]: [(_bush, 60, 88, leaves)],
        BUSHES[1]: [(_bush, 60, 104, leaves)],
        ROCKS[0]: [(_rock, 58, 88, 27), (_rock, 88, 96, 15), (_rock, 40, 104, 15)],
        ROCKS[1]: [(_rock, 48, 90, 19), (_rock, 74, 100, 15)],
        ROCKS[2]: [(_rock, 60, 92, 13), (_rock, 44, 98, 7)],
    }
    for icon, grove in zip(TREES, _GROVES, strict=True):
        painters[icon] = [(plant, x, y, leaves) for x, y in grove]
    for step in range(4):
        painters[45 + step], painters[49 + step] = [(_fire, step, 1.7)], [(_fire, step, 1)]
    return {icon: _painted(strokes) for icon, strokes in painters.items()}


def _painted(strokes):
    brush = Brush(120, 120)
    for paint, *arguments in strokes:
        paint(brush, *arguments)
    return brush.finish()


def outline(icon):
    """Only the rim of an icon."""
    solid = np.pad(icon[..., 3] > 0, 1)
    inner = solid[:-2, 1:-1] & solid[2:, 1:-1] & solid[1:-1, :-2] & solid[1:-1, 2:]
    pixels = np.zeros_like(icon)
    pixels[solid[1:-1, 1:-1] & ~inner] = (*shade(INK, 1), 255)
    return pixels


def _broadleaf(brush, x, y, leaves):
    brush.polygon([(x - 6, y), (x - 3, y - 30), (x + 3, y - 30), (x + 6, y), (x, y + 2)], _WOOD)
    brush.polygon([(x + 1, y + 2), (x + 3, y - 30), (x + 6, y)], shade(_WOOD, 0.75))
    for dx, dy, radius in ((0, -53, 16), (-13, -39, 14), (13, -40, 14), (0, -33, 14)):
        brush.ball(x + dx, y + dy, radius, radius * 0.9, shade(leaves, 1 - dx / 130))


def _palm(brush, x, y, leaves):
    brush.line([(x, y - 2), (x + 3, y - 20), (x + 2, y - 38), (x - 1, y - 52)], _WOOD, 6)
    for reach, lift, light in (
        (-16, 13, 0.8),
        (17, 12, 0.75),
        (-27, -6, 1),
        (27, -8, 0.9),
        (-13, -17, 1.15),
        (12, -19, 1.05),
    ):
        tip, middle = (x + reach, y - 52 - lift), (x + reach * 0.6, y - 56 - lift * 0.6)
        frond = [
            (x, y - 52),
            (middle[0], middle[1] - 5),
            tip,
            (middle[0] - reach / 6, middle[1] + 6),
        ]
        brush.polygon(frond, shade(leaves, light))


def _fir(brush, x, y, leaves):
    brush.box(x - 3, y - 14, x + 3, y + 1, _WOOD)
    for foot, reach in ((10, 23), (25, 18), (40, 13)):
        top = x, y - foot - 28
        brush.polygon([(x - reach, y - foot), top, (x, y - foot + 4)], leaves)
        brush.polygon([(x + reach, y - foot), top, (x, y - foot + 4)], shade(leaves, 0.75))
        cap = [
            (x - reach * 0.6, top[1] + 17),
            top,
            (x + reach * 0.6, top[1] + 17),
            (x, top[1] + 14),
        ]
        brush.polygon(cap, "#f4f8fc")


def _bush(brush, x, y, leaves):
    for dx, dy in ((0, -10), (-9, -4), (8, -3)):
        brush.ball(x + dx, y + dy, 9, 7, shade(leaves, 1.15))


def _rock(brush, x, y, size):
    corners = (
        (-1, 0),
        (-0.8, -0.8),
        (-0.15, -1.3),
        (0.7, -0.9),
        (1, -0.05),
        (0.15, 0.4),
        (0.1, -0.55),
    )
    left, shoulder, top, back, right, foot, middle = (
        (x + a * size, y + b * size) for a, b in corners
    )
    brush.polygon([left, shoulder, middle, foot], _STONE)
    brush.polygon([middle, back, right, foot], shade(_STONE, 0.72))
    brush.polygon([shoulder, top, back, middle], shade(_STONE, 1.22))


def _hut(brush):
    brush.block(60, 92, 40, 32, "#ecdcbc")
    brush.polygon([(70, 107), (84, 100), (84, 78), (70, 85)], shade(_WOOD, 0.7))
    brush.polygon([(32, 87), (46, 94), (46, 82), (32, 75)], "#5c9cc8")
    brush.polygon([(12, 59), (60, 20), (60, 83)], "#d05c44")
    brush.polygon([(108, 59), (60, 20), (60, 83)], "#9c4038")
    for share in (0.25, 0.5, 0.75):
        eaves = [
            (60 - 48 * share, 20 + 39 * share),
            (60, 20 + 63 * share),
            (60 + 48 * share, 20 + 39 * share),
        ]
        brush.line(eaves, "#843430", 0.8)


def _tower(brush):
    brush.block(60, 94, 30, 50, "#d8d4cc")
    brush.block(60, 46, 35, 8, "#c8584c")
    brush.block(60, 36, 14, 14, "#ffe488")
    brush.polygon([(41, 23), (60, 3), (79, 23), (60, 31)], "#c8584c")
    brush.polygon([(38, 98), (50, 104), (50, 84), (38, 78)], shade(_WOOD, 0.8))


def _planks(brush):
    for x, y in ((52, 108), (60, 112), (56, 103)):
        brush.line([(x, y), (x + 18, y - 9)], shade(_WOOD, 1 + (108 - y) / 40), 8)
        brush.oval(x, y, 3, 3.4, "#e8c890")


def _fruit(brush):
    for x, y in ((60, 98), (54, 104), (66, 105), (59, 109)):
        brush.ball(x, y, 5, 4.6, "#e84838")
        brush.oval(x, y - 4, 1.8, 1, "#3c9440")


def _flower(brush, x, y, number):
    brush.line([(x, y), (x, y - 9)], "#3c9440", 1.5)
    brush.oval(x, y - 11, 4, 3.4, ("#fcdc48", "#f888b0", "#f8f8f8")[number % 3])
    brush.oval(x, y - 11, 1.3, 1.2, "#d87020")


def _flag(brush):
    brush.line([(58, 104), (58, 48)], "#e8e4dc", 2.5)
    brush.polygon([(59, 48), (86, 57), (59, 67)], "#f0a830")


def _fire(brush, step, size):
    for color, share in (("#e8481c", 1), ("#fc9c28", 0.72), ("#ffec80", 0.42)):
        for tongue in (-1, 1, 0):
            sway = math.sin(step * math.pi / 2 + tongue * 2)
            x, wide = 60 + tongue * 8 * size * share, 8 * size * share
            high = (34 - 11 * abs(tongue) + 4 * sway) * size * share
            brush.oval(x, 92, wide, wide * 0.8, color)
            brush.polygon([(x - wide, 91), (x + sway * 4, 92 - high), (x + wide, 91)], color)
