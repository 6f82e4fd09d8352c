"""Latin-1 fonts made from the core's pixel font, and the title slide."""

import unicodedata

import numpy as np

from ecs_hud import Hud
from ecs_hud.systems.painting import text_mask
from tools.art.adventure import paint
from tools.art.adventure.easel import Easel, easel_of
from tools.art.adventure.rooms import HEIGHT, WIDTH, add_lighthouse, night_sea

_FONT = Hud().assets.font("pixel")
#: The dots of each accent, as x and y. They stand above a small letter, or below for a cedilla.
_ACCENTS = {
    "\u0300": (1, 0, 2, 1),
    "\u0301": (3, 0, 2, 1),
    "\u0302": (1, 1, 2, 0, 3, 1),
    "\u0303": (0, 1, 1, 0, 2, 0, 3, 1, 4, 0),
    "\u0308": (1, 1, 3, 1),
    "\u030a": (2, 0, 1, 1, 3, 1),
    "\u0327": (2, 10, 1, 10),
}
_TURNED = {"¡": "!", "¿": "?"}
_SHARP_S = (".##..", "#..#.", "#.#..", "#..#.", "#...#", "#...#", "#.##.")


def _glyph(char: str) -> Easel:
    """In a cell of 8x12, one pixel from its left edge. It is blank if we have no such glyph."""
    glyph = Easel(8, 12)
    base, *accents = unicodedata.normalize("NFD", _TURNED.get(char, char))
    if char == "ß":
        mask = np.array([list(row) for row in _SHARP_S]) == "#"
    elif _FONT.has(base):
        mask = text_mask(_FONT, base)
    else:
        return glyph
    letter = mask[6::-1, 4::-1] if char in _TURNED else mask
    if accents and base == "i":
        letter[:2] = False
    glyph.paste(easel_of(letter * paint.PAPER), 1, 2)
    for accent in accents:
        dots = np.reshape(_ACCENTS[accent], (-1, 2))
        dots += (1, -1 if dots[0, 1] > 1 else int(base.islower()))
        glyph.dots(dots.ravel().tolist(), paint.PAPER)
    return glyph


def balloon_glyphs() -> list[Easel]:
    return [easel_of(_glyph(chr(code)).pixels[:10]) for code in range(32, 256)]


def label_glyphs() -> list[Easel]:
    return [_gilded(_glyph(chr(code)), 6) for code in range(32, 256)]


def _gilded(letters: Easel, from_row: int) -> Easel:
    """Bold where that closes no gap, and gold below."""
    ink = letters.pixels != paint.CLEAR
    letters.fill(np.roll(ink, 1, axis=1) & ~np.roll(ink, -1, axis=1), paint.PAPER)
    letters.fill((letters.pixels == paint.PAPER) & (letters.y >= from_row), paint.GOLD)
    return letters.outlined()


def title() -> Easel:
    slide = night_sea(WIDTH, HEIGHT, 140, (252, 98, 19))
    add_lighthouse(slide, 64, 150, 64)
    for text, scale, top in (("The Keeper's Key", 3, 20), ("Click to begin", 1, 180)):
        mask = np.pad(text_mask(_FONT, text).repeat(scale, 0).repeat(scale, 1), 2)
        letters = easel_of(mask * paint.PAPER)
        letters = _gilded(letters, 14) if scale > 1 else letters.outlined()
        slide.paste(letters, (WIDTH - mask.shape[1]) // 2, top)
    return slide
