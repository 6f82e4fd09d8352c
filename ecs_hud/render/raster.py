"""Rasterises a picture's primitives into an RGBA array."""

import contextlib
import functools
import math
import sys

import numpy as np

from ecs_hud.assets.image import Image, Pixels
from ecs_hud.color import WHITE, Rgba
from ecs_hud.draw.primitives import Contour, Fill, Picture, Primitive, Quad, Run
from ecs_hud.geometry import Point, Rect
from ecs_hud.render.blend import Words, as_bytes, as_words, lay_over, multiply
from ecs_hud.render.figures import coverage
from ecs_hud.render.spans import Edges, Span, unscaled_span
from ecs_hud.render.text import render_within

_LARGEST_GLYPH_BYTES = 4096
_LARGEST_FIGURE_KEPT = 1 << 17


def rasterise(picture: Picture, columns: Span, rows: Span) -> Pixels:
    """The part of a picture that two spans show, with straight alpha."""
    pixels = np.zeros((len(rows), len(columns), 4), np.uint8)
    is_blank = True
    for primitive in picture.primitives:
        at = primitive.box.x - picture.box.x, primitive.box.y - picture.box.y
        across, down = (
            columns.covered(at[0], primitive.box.width),
            rows.covered(at[1], primitive.box.height),
        )
        below = pixels[down, across]
        if not below.size:
            continue
        if isinstance(primitive, Fill) and (is_blank or primitive.color[3] == 255):
            as_words(below)[:], is_blank = _word(primitive.color), False
            continue
        above = _pixels_of(primitive, at, columns, across, rows, down)
        if is_blank:
            below[:], is_blank = above, False
        else:
            lay_over(below, above)
    return pixels


def rasterise_unscaled(picture: Picture) -> Pixels:
    """A whole picture at one pixel for each virtual one. The array may be the art's own."""
    first = picture.primitives[0]
    if len(picture.primitives) == 1 and isinstance(first, Quad) and not any(first.flip):
        art = _art(first.image, first.crop, first.tint, first.silhouette)
        if art.shape[1::-1] == first.box[2:]:
            return art
    return rasterise(picture, unscaled_span(picture.box.width), unscaled_span(picture.box.height))


def _pixels_of(
    primitive: Primitive, at: Point, columns: Span, across: slice, rows: Span, down: slice
) -> Pixels:
    shape = down.stop - down.start, across.stop - across.start
    if isinstance(primitive, Fill):
        return _in_color(np.full(shape, 255, np.uint8), primitive.color)
    if isinstance(primitive, Quad):
        art = _art(primitive.image, primitive.crop, primitive.tint, primitive.silhouette)
        art = art[:: -1 if primitive.flip[1] else 1, :: -1 if primitive.flip[0] else 1]
        if (
            art.shape[:2] == shape == (primitive.box.height, primitive.box.width)
            and columns.scale == rows.scale == 1
        ):
            return art
        if primitive.image.smooth:
            xs = columns.edges(across, at[0], primitive.box.width, art.shape[1])
            return _filtered(
                art, shape, xs, rows.edges(down, at[1], primitive.box.height, len(art))
            )
        chosen_columns = columns.sample(across, at[0], primitive.box.width, art.shape[1])
        chosen_rows = rows.sample(down, at[1], primitive.box.height, art.shape[0])
        return as_bytes(as_words(art).take(chosen_columns, axis=1).take(chosen_rows, axis=0))
    if isinstance(primitive, Run):
        box = primitive.box.moved(-at[0], -at[1])
        words = render_within([primitive], box, columns.part(across), rows.part(down))
        return as_bytes(words).take((2, 1, 0, 3), axis=2)
    assert isinstance(primitive, Contour)
    place = at, columns, (across.start, across.stop), rows, (down.start, down.stop)
    if shape[0] * shape[1] <= _LARGEST_FIGURE_KEPT:
        with contextlib.suppress(TypeError):  # A figure may hold a list, which is no key.
            return _known_figure(primitive, *place)
    return _figure(primitive, *place)


def _filtered(art: Pixels, shape: Point, xs: Edges, ys: Edges) -> Pixels:
    """The art between these edges, at a new size. They may lie a little outside it."""
    if xs == (0, shape[1]) == (0, art.shape[1]) and ys == (0, shape[0]) == (0, len(art)):
        return art
    from PIL import Image as Pillow

    rim = math.ceil(max(0, -xs[0], -ys[0], xs[1] - art.shape[1], ys[1] - len(art)))
    padded = Pillow.fromarray(np.pad(art, ((rim, rim), (rim, rim), (0, 0)), "edge"))
    box = xs[0] + rim, ys[0] + rim, xs[1] + rim, ys[1] + rim
    return np.array(padded.resize(shape[::-1], Pillow.Resampling.BICUBIC, box))


def _figure(
    contour: Contour, at: Point, columns: Span, across: Point, rows: Span, down: Point
) -> Pixels:
    # The pixels' centres, in the element's own virtual coordinates.
    xs = columns.centers[slice(*across)] / columns.denominator + (contour.box.x - at[0])
    ys = rows.centers[slice(*down)] / rows.denominator + (contour.box.y - at[1])
    return _in_color(coverage(contour.figure, xs, ys, rows.scale, contour.smooth), contour.color)


# What stays the same in a changing picture, as a gauge's track does, is always among the latest.
_known_figure = functools.lru_cache(maxsize=16)(_figure)


def _art(image: Image, crop: Rect, tint: Rgba, silhouette: bool) -> Pixels:
    if tint == WHITE and not silhouette:
        return image.cut(crop)
    recolor = _recolored_glyph if image.pixels.nbytes <= _LARGEST_GLYPH_BYTES else _recolored
    return recolor(image, crop, tint, silhouette)


def _recolored(image: Image, crop: Rect, tint: Rgba, silhouette: bool) -> Pixels:
    art = image.cut(crop)
    return _in_color(art[..., 3], tint) if silhouette else multiply(art, tint)


_recolored_glyph = functools.lru_cache(maxsize=1024)(_recolored)


def _in_color(covered: Pixels, color: Rgba) -> Pixels:
    return as_bytes(_shades(color).take(covered))


@functools.lru_cache(maxsize=256)
def _shades(color: Rgba) -> Words:
    """A colour at each coverage."""
    shades = as_bytes(np.full(256, _word(color), np.uint32))
    shades[..., 3] = multiply(np.arange(256, dtype=np.uint8), color[3])
    return as_words(shades)


def _word(color: Rgba) -> int:
    return int.from_bytes(bytes(color), sys.byteorder)
