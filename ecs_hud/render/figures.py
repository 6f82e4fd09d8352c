"""Rasterises vector figures from each pixel's distance to the edge, at output size."""

import math
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from ecs_hud.arithmetic import round_half_away
from ecs_hud.draw.figures import Arc, Box, Circle, Figure, Line, Polygon, Vector

Field = NDArray[np.float64]

# A hairline that lies exactly between two pixels must light one of them: the later.
_NUDGE = 1e-4


def coverage(
    figure: Figure, xs: Field, ys: Field, scale: float, smooth: bool
) -> Iterator[tuple[slice, slice, Field]]:
    """How much of each pixel a figure covers, in one or more patches of rows and columns.

    `xs` and `ys` are the pixels' centres and `scale` their number, per virtual pixel.
    """
    xs, ys = xs - _NUDGE, ys - _NUDGE
    pixels = figure.width * scale
    half = max(1, pixels if smooth else round_half_away(pixels)) / scale / 2
    for rows, columns, distance in _distances(figure, xs, ys, half, 1 / scale):
        covered = np.clip(0.5 - distance * scale, 0, 1) if smooth else (distance < 0).astype(float)
        yield rows, columns, covered


def _distances(
    figure: Figure, xs: Field, ys: Field, half: float, pixel: float
) -> Iterator[tuple[slice, slice, Field]]:
    everything = slice(None)
    x, y = xs[np.newaxis, :], ys[:, np.newaxis]
    match figure:
        case Line(start, end):
            yield everything, everything, _to_line(x, y, start, end, half)
        case Polygon(points, _, width) if width > 0:
            # Edge by edge, so that a large outline costs its length and not its area.
            for start, end in pairwise((*points, points[0])):
                columns = _near(xs, start[0], end[0], 1.5 * half + pixel)
                rows = _near(ys, start[1], end[1], 1.5 * half + pixel)
                yield rows, columns, _to_line(x[:, columns], y[rows], start, end, half)
        case Polygon(points):
            yield everything, everything, _to_area(x, y, points)
        case Circle(center, radius, _, width):
            outside = np.hypot(x - center[0], y - center[1]) - radius
            yield everything, everything, np.abs(outside) - half if width > 0 else outside
        case Arc():
            yield everything, everything, _to_arc(x, y, figure, half)
        case Box():
            outside = _to_box(x, y, figure)
            yield (
                everything,
                everything,
                np.abs(outside + half) - half if figure.width > 0 else outside,
            )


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


def _to_arc(x: Field, y: Field, arc: Arc, half: float) -> Field:
    x, y = x - arc.center[0], y - arc.center[1]
    reach = np.hypot(x, y)
    distance: Field = np.abs(reach - arc.radius) - half if arc.width > 0 else reach - arc.radius
    sweep = math.radians(abs(arc.end - arc.start))
    if sweep >= math.tau:
        return distance
    middle = math.radians(arc.start + arc.end) / 2
    turn = np.abs((np.arctan2(x, -y) - middle + math.pi) % math.tau - math.pi)
    return np.asarray(np.maximum(distance, (turn - sweep / 2) * reach))


def _to_box(x: Field, y: Field, box: Box) -> Field:
    (left, top), (width, height) = box.position, box.size
    radius = max(0, min(box.radius, abs(width) / 2, abs(height) / 2))
    beyond_x = np.abs(x - left - width / 2) - abs(width) / 2 + radius
    beyond_y = np.abs(y - top - height / 2) - abs(height) / 2 + radius
    corner = np.hypot(np.maximum(beyond_x, 0), np.maximum(beyond_y, 0))
    return np.asarray(corner + np.minimum(np.maximum(beyond_x, beyond_y), 0) - radius)
