"""The two fonts that every HUD starts with."""

import functools

import numpy as np

from ecs_hud.assets.catalog import Assets
from ecs_hud.assets.glyphs import BitmapFont, bitmap_glyph
from ecs_hud.assets.truetype import TrueTypeFont
from ecs_hud.content import CONTENT

_CELL_WIDTH, _CELL_HEIGHT = 6, 8


def add_stock_fonts(assets: Assets) -> None:
    """Add "default", a 16-pixel sans serif, and "pixel", with ASCII in cells of 6x8."""
    assets.add_font("default", TrueTypeFont())
    assets.add_font("pixel", _pixel_font())


@functools.cache
def _pixel_font() -> BitmapFont:
    """Read the font's drawing: blocks of a line of characters over eight rows of `#` and `.`."""
    glyphs = {" ": bitmap_glyph(np.zeros((_CELL_HEIGHT, _CELL_WIDTH, 4), np.uint8), _CELL_WIDTH)}
    for block in (CONTENT / "core" / "pixel_font.txt").read_text("ascii").split("\n\n"):
        chars, *rows = (line.split() for line in block.splitlines())
        for char, drawing in zip(chars, zip(*rows, strict=True), strict=True):
            pixels = np.zeros((_CELL_HEIGHT, _CELL_WIDTH, 4), np.uint8)
            pixels[:, : _CELL_WIDTH - 1][np.array([list(row) for row in drawing]) == "#"] = 255
            glyphs[char] = bitmap_glyph(pixels, _CELL_WIDTH)
    return BitmapFont(glyphs, _CELL_HEIGHT)
