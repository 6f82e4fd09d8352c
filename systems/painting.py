"""Painting on arrays of palette indices, such as a `Canvas`'s: pictures and lines of text."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.assets.fonts import FontChain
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
    paragraph, baseline, x = font.shape(text), math.ceil(font.faces[0].baseline), 0.0
    for span in paragraph.spans(0, len(paragraph)):
        for coverage, left, top in span.face.coverages("".join(span.cells), span.script, span.rtl):
            fill_mask(mask, coverage >= _HALF_COVERED, round(x + left), baseline + top, True)
        x += span.width
    return mask


def _rect_of(slices: tuple[slice, slice]) -> Rect:
    rows, columns = slices
    return Rect(columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start)
