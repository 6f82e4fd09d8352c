"""The FNT files: the alphabet written with each pen, cropped and given its codes."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ecs_hud.formats.redguard.fnt import Fnt, FntGlyph
from tools.art.redguard.canvas import Picture
from tools.art.redguard.lettering import FINE_LINE, GILDED_LINE, fine, gilded
from tools.art.redguard.materials import INK
from tools.art.redguard.palettes import Indexed, nearest, quantise
from tools.art.redguard.skeletons import Stroke, strokes

_FIRST_CODE = 32
_CHARACTERS = bytes(range(_FIRST_CODE, 240)).decode("cp437")
_DISABLED = FntGlyph(False, 0, 0, np.zeros((1, 1), np.uint8))


def hud_font() -> Fnt:
    """REDSEL.FNT."""
    return _font(gilded, GILDED_LINE, space=11)


def logbook_font(ink: str, brightness: float = 1) -> Fnt:
    """A small font that looks like `ink` when it is drawn at that brightness."""
    return _font(lambda letter: fine(letter, ink, brightness), FINE_LINE, space=5)


def paper_font(paper_palette: Indexed) -> Fnt:
    """ARIALVB.FNT, which the game draws in the paper's palette."""
    font = logbook_font(INK)
    match = (nearest(font.palette.astype(float), paper_palette[1:].astype(float)) + 1).astype(
        np.uint8
    )
    match[0] = 0
    glyphs = [replace(glyph, pixels=match[glyph.pixels]) for glyph in font.glyphs]
    return replace(font, palette=paper_palette, glyphs=glyphs)


def _font(pen: Callable[[list[Stroke]], Picture], line_height: int, space: int) -> Fnt:
    pictures = {
        character: pen(letter) for character in _CHARACTERS if (letter := strokes(character))
    }
    palette, indexed = quantise(list(pictures.values()))
    glyphs = dict(zip(pictures, map(_cropped, indexed), strict=True))
    # The game advances a space by its width, the usual one pixel, and the width of "!".
    blank = np.zeros((1, space - 1 - glyphs["!"].pixels.shape[1]), np.uint8)
    glyphs[" "] = FntGlyph(True, 0, 0, blank)
    return Fnt(palette, line_height, _FIRST_CODE, [glyphs.get(c, _DISABLED) for c in _CHARACTERS])


def _cropped(pixels: Indexed) -> FntGlyph:
    rows, columns = np.nonzero(pixels)
    top, left = int(rows.min()), int(columns.min())
    return FntGlyph(True, 0, top, pixels[top : rows.max() + 1, left : columns.max() + 1])
