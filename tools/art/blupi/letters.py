"""The project's alphabet, fitted to the widths that the game gives its glyphs."""

import unicodedata

import numpy as np

from ecs_hud.components.blupi import tables
from tools.art.blupi.brush import INK, Brush
from tools.art.redguard.skeletons import strokes

_CHARACTERS = (
    {code: chr(code) for code in range(33, 127)}
    | {1: "?"}
    | {
        number: char
        for first, run in tables.EXTRA_GLYPHS.items()
        for number, char in enumerate(run, first)
    }
)


def text():
    variants = ("#ffffff", 1.35, INK), ("#ff6050", 1.35, INK), ("#ffffff", 1, None)
    return {
        256 * variant + number: _glyph(char, (16, 16), tables.TEXT_ADVANCES[number], 9, 12.5, *pen)
        for variant, pen in enumerate(variants)
        for number, char in _CHARACTERS.items()
    } | {767: np.zeros((16, 16, 4), np.uint8)}


def little():
    return {
        number: _glyph(char, (16, 12), tables.LITTLE_ADVANCES[number], 6, 8.5, "#ffe048", 0.9, None)
        for number, char in _CHARACTERS.items()
    }


def digits():
    return np.hstack(
        [
            _glyph(str(digit), (width, 52), width - 9, 40, 46, "#f0a830", 8, INK, left=5.5)
            for digit, width in enumerate(tables.DIGIT_WIDTHS)
        ]
    )


def _within_reach(char):
    """The letter without its accent, if the alphabet has only the accents of Latin-1."""
    return char if ord(char) < 256 else unicodedata.normalize("NFD", char)[0]


def _glyph(char, size, advance, cap_height, baseline, color, pen, edge, left=1.5):
    brush = Brush(*size)
    lines = [stroke.points for stroke in strokes(_within_reach(char)) or strokes("?")]
    xs = [x for line in lines for x, _ in line]
    room, wide, scale = max(0, advance - 3), max(xs) - min(xs), cap_height / 12
    squeeze = min(room / wide, scale * 1.1) if wide else 0
    start = left + (room - wide * squeeze) // 2 - min(xs) * squeeze
    for line in lines:
        points = [(start + x * squeeze, baseline - y * scale) for x, y in line]
        brush.line(points * 2 if len(points) == 1 else points, color, pen)
    return brush.finish(edge, hard=False)
