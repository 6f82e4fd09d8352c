"""Painting on arrays of palette indices, such as a `Canvas`'s: pictures and lines of text."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.assets.fonts import FontChain, Glyph
from ecs_hud.assets.image import Image, Pixels, virtual_pixels
from ecs_hud.geometry import Rect, overlap

Mask = NDArray[np.bool_]

_HALF_COVERED = 128


def stamp(
    target: NDArray[Any],
    picture: NDArray[Any],
    x: int,
    y: int,
    *,
    transparent: int | None = 0,
    depth: NDArray[Any] | None = None,
    layer: int = 0,
) -> Rect:
    """Copy a picture to (x, y), clipped. Returns the part of `target` that it lies over.

    Args:
        transparent: the index that is skipped; None copies every pixel.
        depth: an array like `target`. Pixels are written only where `layer >= depth`.
    """
    there, part = overlap(target.shape, picture.shape, x, y)
    source = picture[part]
    written: Mask | bool = True if transparent is None else source != transparent
    if depth is not None:
        written = written & (depth[there] <= layer)
    np.copyto(target[there], source, where=written)
    return _rect_of(there)


def fill_mask(target: NDArray[Any], mask: Mask, x: int, y: int, ink: int) -> Rect:
    """Write `ink` wherever a mask placed at (x, y) is set. Clips and returns as `stamp` does."""
    there, part = overlap(target.shape, mask.shape, x, y)
    target[there][mask[part]] = ink
    return _rect_of(there)


def text_mask(font: FontChain, text: str) -> Mask:
    """The pixels that one line of text covers, in a box of its width by the font's line height."""
    mask = np.zeros((font.line_height, math.ceil(font.width(text))), np.bool_)
    pen = 0.0
    for char in text:
        if glyph := font.glyph(char):
            coverage, left, top = _coverage(glyph, char)
            fill_mask(mask, coverage >= _HALF_COVERED, round(pen) + left, top, True)
            pen += glyph.advance
    return mask


def _coverage(glyph: Glyph, char: str) -> tuple[Pixels, int, int]:
    if glyph.art is None:
        return np.zeros((0, 0), np.uint8), 0, 0
    if not isinstance(glyph.art, Image):
        return glyph.art.coverage(char, 1.0, 1.0)
    return virtual_pixels(glyph.art)[..., 3], glyph.box.x, glyph.box.y


def _rect_of(slices: tuple[slice, slice]) -> Rect:
    rows, columns = slices
    return Rect(columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start)
