"""Drawing a picture turned and scaled.

It is baked once, as a texture. Each output pixel then takes the texel under its centre, or a blend
of the nearest four, by whole-number arithmetic that a GPU can repeat exactly.
"""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ecs_hud.draw.affine import Affine
from ecs_hud.draw.draw_list import DrawItem
from ecs_hud.draw.primitives import Picture, Quad
from ecs_hud.draw.projection import Axis, Projection
from ecs_hud.geometry import Point, Rect, Size
from ecs_hud.render.bake import Baker
from ecs_hud.render.blend import Words, as_bytes, premultiply, unpremultiply
from ecs_hud.render.spans import Span, Spans

#: Texel coordinates are whole numbers of this many bits after the point.
FRACTION_BITS = 16

_LARGEST_SIDE = 4096
_EVEN_BYTES = np.uint32(0x00FF00FF)


class Sampling(NamedTuple):
    """The pixel (i, j) of `area` samples at `u[0]*i + u[1]*j + u[2]`, and likewise `v`."""

    area: Rect
    u: tuple[int, int, int]
    v: tuple[int, int, int]


def texture_of(picture: Picture, projection: Projection, smooth: bool, baker: Baker) -> Words:
    """A picture's whole box, with as much detail as it has or as the output can show."""
    box, first = picture.box, picture.primitives[0]
    scales = (projection.across.scale, projection.down.scale) if picture.sharp else (1, 1)
    if picture.sharp and picture.is_art and isinstance(first, Quad):
        rows, columns = first.image.cut(first.crop).shape[:2]
        own = columns / box.width, rows / box.height
        # Four texels filter well only down to half their size.
        scales = (min(own[0], 2 * scales[0]), min(own[1], 2 * scales[1])) if smooth else own
    spans = (_span(box[axis + 2], scales[axis], picture.sharp) for axis in (0, 1))
    return baker.bake(picture, *spans).words


def _span(length: int, scale: float, sharp: bool) -> Span:
    texels = max(1, min(round(length * scale), _LARGEST_SIDE))
    found = Spans(Axis(length, texels)).span(0, length, sharp)
    assert found is not None
    return found[1]


def sampling_of(item: DrawItem, box: Rect, texels: Size, projection: Projection) -> Sampling | None:
    """How the visible pixels of a transformed item sample its texture; None if there are none."""
    transform, clip = item.effects.transform, item.effects.clip
    assert transform is not None
    across, down = projection.across, projection.down
    left = item.origin[0] + across.to_output(item.x) + box.x * across.scale
    top = item.origin[1] + down.to_output(item.y) + box.y * down.scale
    width, height = box.width * across.scale / texels[0], box.height * down.scale / texels[1]
    to_output = transform @ Affine(width, 0, left, 0, height, top)
    area = to_output.bounds(Rect(0, 0, *texels)).clipped(projection.bounds)
    if (area := area if clip is None else area.clipped(clip)).empty:
        return None
    back = to_output.inverse()
    u, v = back.apply(area.x + 0.5, area.y + 0.5)
    one = 1 << FRACTION_BITS
    return Sampling(
        area,
        (round(back.xx * one), round(back.xy * one), math.floor(u * one + 0.5)),
        (round(back.yx * one), round(back.yy * one), math.floor(v * one + 0.5)),
    )


def warp(
    texture: Words, item: DrawItem, picture: Picture, projection: Projection, premultiplied: bool
) -> tuple[Words, Point] | None:
    """A transformed item's visible pixels, and their position."""
    height, width = texture.shape
    if (sampling := sampling_of(item, picture.box, (width, height), projection)) is None:
        return None
    area = sampling.area
    u, v = _field(sampling.u, area), _field(sampling.v, area)
    column, row = u >> FRACTION_BITS, v >> FRACTION_BITS
    corners = np.s_[:: max(1, area.height - 1), :: max(1, area.width - 1)]
    is_inside = not _outside(column[corners], row[corners], width, height).any()
    outside = None if is_inside else _outside(column, row, width, height)
    if item.effects.smooth:
        words = _filtered(texture, u, v, premultiplied)
    else:
        row *= width
        row += column
        words = texture.take(row, mode="clip")
    if outside is not None:
        words[outside] = 0
    return words, (area.x, area.y)


def _outside(
    column: NDArray[np.signedinteger], row: NDArray[np.signedinteger], width: int, height: int
) -> NDArray[np.bool_]:
    # A negative number is a huge one when it is taken as unsigned.
    return (column.view(f"u{column.itemsize}") >= width) | (row.view(f"u{row.itemsize}") >= height)


def _field(steps: tuple[int, int, int], area: Rect) -> NDArray[np.signedinteger]:
    across, down, start = steps
    reach = abs(across) * area.width + abs(down) * area.height + abs(start)
    kind = np.int32 if reach < 1 << 30 else np.int64
    columns, rows = np.arange(area.width, dtype=kind), np.arange(area.height, dtype=kind)
    return np.add((columns * across + start)[np.newaxis], (rows * down)[:, np.newaxis])


def _filtered(
    texture: Words, u: NDArray[np.signedinteger], v: NDArray[np.signedinteger], premultiplied: bool
) -> Words:
    """Blend the four nearest texels, in 256 steps. Those past an edge are that edge's."""
    half, (height, width) = 1 << FRACTION_BITS - 1, texture.shape
    u, v = u - half, v - half
    lefts, tops = u >> FRACTION_BITS, v >> FRACTION_BITS
    columns = [(lefts + step).clip(0, width - 1) for step in (0, 1)]
    rows = [(tops + step).clip(0, height - 1) * width for step in (0, 1)]
    corners = [texture.take(row + column) for row in rows for column in columns]
    is_opaque = all(corner.min() >= 0xFF000000 for corner in corners)
    if not (premultiplied or is_opaque):
        for corner in corners:
            premultiply(as_bytes(corner))
    across, down = ((one >> FRACTION_BITS - 8 & 255).astype(np.uint32) for one in (u, v))
    words = _mixed(
        _mixed(corners[0], corners[1], across), _mixed(corners[2], corners[3], across), down
    )
    if not (premultiplied or is_opaque):
        unpremultiply(as_bytes(words))
    return words


def _mixed(first: Words, second: Words, share: Words) -> Words:
    """Two channels at a time, each with 8 bits of room to multiply in."""
    rest, rounding = 256 - share, np.uint32(0x00800080)
    even = (first & _EVEN_BYTES) * rest + (second & _EVEN_BYTES) * share + rounding
    odd = (first >> 8 & _EVEN_BYTES) * rest + (second >> 8 & _EVEN_BYTES) * share + rounding
    return np.asarray(even >> 8 & _EVEN_BYTES | odd & ~_EVEN_BYTES, np.uint32)
