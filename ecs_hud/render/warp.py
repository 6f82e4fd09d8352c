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
from ecs_hud.geometry import Rect, Size
from ecs_hud.render.bake import Baker
from ecs_hud.render.blend import Words, as_bytes, premultiply, unpremultiply
from ecs_hud.render.spans import Span, Spans

#: Texel coordinates are whole numbers of this many bits after the point.
FRACTION_BITS = 16

_LARGEST_SIDE = 4096
_GRID, _SPARE = 256, 24
_EVEN_BYTES = np.uint32(0x00FF00FF)


class Sampling(NamedTuple):
    """The pixel (i, j) of `area` samples at `u[0]*i + u[1]*j + u[2]`, and likewise `v`."""

    area: Rect
    u: tuple[int, int, int]
    v: tuple[int, int, int]

    def over(self, area: Rect) -> "Sampling":
        """The same sampling, of other pixels."""
        i, j, u, v = area.x - self.area.x, area.y - self.area.y, self.u, self.v
        u, v = (*u[:2], u[0] * i + u[1] * j + u[2]), (*v[:2], v[0] * i + v[1] * j + v[2])
        return Sampling(area, u, v)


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
    # Counted from a pixel that moves with the item, so that a move alters no rounding.
    x, y = area.x - (area.x - item.origin[0]) % _GRID, area.y - (area.y - item.origin[1]) % _GRID
    (u, v), one = back.apply(x + 0.5, y + 0.5), 1 << FRACTION_BITS
    return Sampling(
        Rect(x, y, 0, 0),
        (round(back.xx * one), round(back.xy * one), math.floor(u * one + 0.5)),
        (round(back.yx * one), round(back.yy * one), math.floor(v * one + 0.5)),
    ).over(area)


class Warp(NamedTuple):
    """An item's transformed pixels. They serve again while only its origin moves."""

    texture: Words
    smooth: bool
    #: Its area counts from the item's origin.
    sampling: Sampling
    words: Words


def warp(
    texture: Words, sampling: Sampling, smooth: bool, premultiplied: bool, last: Warp | None
) -> Warp:
    """Pixels for at least a sampling's area: the last ones, if they will do."""
    area = sampling.area
    is_alike = last is not None and last.texture is texture and last.smooth == smooth
    if last is not None and is_alike and last.sampling.over(area) == sampling:
        if last.sampling.area.clipped(area) == area:
            return last
        room = Rect(area.x - _SPARE, area.y - _SPARE, *(side + 2 * _SPARE for side in area[2:]))
        sampling = sampling.over(room)
    return Warp(texture, smooth, sampling, _sampled(texture, sampling, smooth, premultiplied))


def _sampled(texture: Words, sampling: Sampling, smooth: bool, premultiplied: bool) -> Words:
    if not smooth:
        return _nearest(texture, sampling)
    u, v = _field(sampling.u, sampling.area), _field(sampling.v, sampling.area)
    words = _filtered(texture, u, v, premultiplied)
    words[_outside(u >> FRACTION_BITS, v >> FRACTION_BITS, *texture.shape[::-1])] = 0
    return words


def _nearest(texture: Words, sampling: Sampling) -> Words:
    """Pillow counts from a pixel's corner. These fractions are exact, so it picks our texels."""
    from PIL import Image

    size, one = sampling.area[2:], 1 << FRACTION_BITS
    steps = [n / one for i, j, start in sampling[1:] for n in (i, j, start - (i + j) / 2)]
    source = Image.fromarray(as_bytes(texture))
    turned = source.transform(size, Image.Transform.AFFINE, steps, Image.Resampling.NEAREST)
    return np.frombuffer(turned.tobytes(), np.uint32).reshape(size[::-1])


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
