"""Rasterises vector figures from each pixel's distance to the edge, at output size."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ecs_hud.arithmetic import round_half_away
from ecs_hud.assets.pixels import Pixels
from ecs_hud.draw.figures import Arc, Box, Circle, Figure, Line, Polygon, Vector

Field = NDArray[np.float64]

# A hairline that lies exactly between two pixels must light one of them: the later.
_NUDGE = 1e-4
_RING_PIXELS_KEPT = 1 << 20


class _Ring(NamedTuple):
    """The pixels that an arc can touch, whatever its angles."""

    #: Of the whole patch.
    area: int
    #: Where they are, counted row by row.
    places: NDArray[np.intp]
    distance: Field
    #: From the centre, and clockwise from straight up.
    reach: Field
    angle: Field


_rings: dict[object, _Ring] = {}


def coverage(figure: Figure, xs: Field, ys: Field, scale: float, smooth: bool) -> Pixels:
    """How much of each pixel a figure covers, from 0 to 255.

    `xs` and `ys` are the pixels' centres and `scale` their number, per virtual pixel.
    """

    def levels(distance: Field) -> Pixels:
        if not smooth:
            return np.asarray((distance < 0) * np.uint8(255))
        return (128 - distance * (255 * scale)).clip(0, 255).astype(np.uint8)

    xs, ys = xs - _NUDGE, ys - _NUDGE
    x, y = xs[np.newaxis, :], ys[:, np.newaxis]
    pixels = figure.width * scale
    half = max(1, pixels if smooth else round_half_away(pixels)) / scale / 2
    covered = np.zeros((len(ys), len(xs)), np.uint8)
    match figure:
        case Line(start, end):
            return levels(_to_line(x, y, start, end, half))
        case Polygon(points, _, width) if width > 0:
            # Edge by edge, so that a large outline costs its length and not its area.
            for start, end in pairwise((*points, points[0])):
                columns = _near(xs, start[0], end[0], 1.5 * half + 1 / scale)
                rows = _near(ys, start[1], end[1], 1.5 * half + 1 / scale)
                edge = levels(_to_line(x[:, columns], y[rows], start, end, half))
                np.maximum(covered[rows, columns], edge, out=covered[rows, columns])
        case Polygon(points):
            return levels(_to_area(x, y, points))
        case Circle(center, radius, _, width):
            outside = np.hypot(x - center[0], y - center[1]) - radius
            return levels(np.abs(outside) - half if width > 0 else outside)
        case Arc(center, radius, start, end, _, width):
            ring = _ring(xs - center[0], ys - center[1], radius, half if width > 0 else 0, scale)
            covered.reshape(-1)[ring.places] = levels(_to_arc(ring, start, end))
        case Box(_, _, _, width):
            outside, rows_of, columns_of = _to_box(xs, ys, figure, 2 * half + 1 / scale)
            table = levels(np.abs(outside + half) - half if width > 0 else outside)
            return table.take(columns_of, 1).take(rows_of, 0)
    return covered


def _near(centers: Field, one: float, other: float, margin: float) -> slice:
    first, end = centers.searchsorted((min(one, other) - margin, max(one, other) + margin))
    return slice(first, end)


def _to_line(x: Field, y: Field, start: Vector, end: Vector, half: float) -> Field:
    dx, dy = end[0] - start[0], end[1] - start[1]
    length = math.hypot(dx, dy)
    cos, sin = (dx / length, dy / length) if length else (1.0, 0.0)
    x, y = x - (start[0] + dx / 2), y - (start[1] + dy / 2)
    along, across = np.abs(x * cos + y * sin) - length / 2, np.abs(y * cos - x * sin)
    return np.asarray(np.maximum(along, across) - half)


def _to_area(x: Field, y: Field, points: tuple[Vector, ...]) -> Field:
    nearest = np.full((y.size, x.size), np.inf)
    inside = np.zeros(nearest.shape, bool)
    for start, end in pairwise((*points, points[0])):
        np.minimum(nearest, _to_line(x, y, start, end, 0), out=nearest)
        if start[1] != end[1]:
            crossing = start[0] + (y - start[1]) * (end[0] - start[0]) / (end[1] - start[1])
            inside ^= ((start[1] > y) != (end[1] > y)) & (x < crossing)
    return np.where(inside, -nearest, nearest)


def _ring(xs: Field, ys: Field, radius: float, half: float, scale: float) -> _Ring:
    """It is kept, since a gauge changes only its angles. With no stroke it is a disc."""
    key = xs.tobytes(), ys.tobytes(), radius, half, scale
    if key in _rings:
        return _rings[key]
    reach = np.hypot(xs, ys[:, np.newaxis]).reshape(-1)
    distance = np.abs(reach - radius) - half if half else reach - radius
    places = np.flatnonzero(distance * scale < 0.5)
    rows, columns = np.divmod(places, len(xs))
    angle = np.arctan2(xs[columns], -ys[rows])
    ring = _Ring(len(reach), places, distance[places], reach[places], angle)
    if len(_rings) > 256 or sum(one.area for one in _rings.values()) > _RING_PIXELS_KEPT:
        _rings.clear()
    if ring.area <= _RING_PIXELS_KEPT:
        _rings[key] = ring
    return ring


def _to_arc(ring: _Ring, start: float, end: float) -> Field:
    sweep = math.radians(abs(end - start))
    if sweep >= math.tau:
        return ring.distance
    turn = np.abs(ring.angle - math.remainder(math.radians(start + end) / 2, math.tau))
    turn = np.minimum(turn, math.tau - turn)
    return np.asarray(np.maximum(ring.distance, (turn - sweep / 2) * ring.reach))


def _to_box(
    xs: Field, ys: Field, box: Box, depth: float
) -> tuple[Field, NDArray[np.intp], NDArray[np.intp]]:
    """A table of distances, with each row's and column's place in it.

    All that lies over `depth` inside counts as one, so a large box costs only its corners.
    """
    (left, top), (width, height) = box.position, box.size
    radius = max(0, min(box.radius, abs(width) / 2, abs(height) / 2))
    (beyond_x, columns), (beyond_y, rows) = (
        np.unique(
            np.maximum(np.abs(at - start - length / 2) - abs(length) / 2 + radius, -depth),
            return_inverse=True,
        )
        for at, start, length in ((xs, left, width), (ys, top, height))
    )
    beyond_y = beyond_y[:, np.newaxis]
    corner = np.hypot(np.maximum(beyond_x, 0), np.maximum(beyond_y, 0))
    return corner + np.minimum(np.maximum(beyond_x, beyond_y), 0) - radius, rows, columns
