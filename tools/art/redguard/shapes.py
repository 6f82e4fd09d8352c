"""Shapes as signed distance fields: negative inside, so `np.minimum` joins two of them."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.floating[Any]]
Point = tuple[float, float]

_CURVE_STEPS = 7


def union(shapes: Iterable[Field]) -> Field:
    """Everything that is inside any of the shapes."""
    return reduce(np.minimum, shapes)


def inside(shape: Field, window: Field) -> Field:
    """The part of a shape that is within the window."""
    return np.maximum(shape, window)


def without(shape: Field, hole: Field) -> Field:
    """A shape with a hole cut out."""
    return np.maximum(shape, -hole)


def rim(shape: Field, radius: float) -> Field:
    """A band that follows the edge of a shape."""
    return np.abs(shape) - radius


def melt(first: Field, second: Field, reach: float) -> Field:
    """Two shapes joined with a fillet, as liquids join."""
    overlap = np.maximum(reach - np.abs(first - second), 0) / reach
    return np.asarray(np.minimum(first, second) - overlap**2 * reach / 4)


def trace(path: str) -> list[Point]:
    """The points along a path such as `0,0 ~5,0 5,5`, where `~` marks a curve's control point."""
    words = path.split()
    points = [complex(*map(float, word.strip("~*").split(","))) for word in words]
    curved = [word.startswith("~") for word in words]
    result: list[complex] = []
    for index, point in enumerate(points):
        if not curved[index]:
            result.append(point)
            continue
        start, end = (
            (point + points[other]) / 2 if curved[other] else points[other]
            for other in (index - 1, (index + 1) % len(points))
        )
        for step in range(_CURVE_STEPS + 1):
            t = step / _CURVE_STEPS
            result.append((1 - t) ** 2 * start + 2 * t * (1 - t) * point + t**2 * end)
    return [(point.real, point.imag) for point in result]


def _points(path: str | Sequence[Point]) -> list[Point]:
    return trace(path) if isinstance(path, str) else [(float(x), float(y)) for x, y in path]


class Plane:
    """A grid of sample positions on which shapes are measured."""

    def __init__(self, x: Field, y: Field) -> None:
        self.x = x
        self.y = y

    def circle(self, x: float, y: float, radius: float) -> Field:
        """A disc."""
        return np.asarray(np.hypot(self.x - x, self.y - y) - radius)

    def ellipse(self, x: float, y: float, across: float, down: float) -> Field:
        """An ellipse with those two radii. The distance is exact only near its edge."""
        u, v = (self.x - x) / across, (self.y - y) / down
        reach = np.hypot(u, v) + 1e-6
        return np.asarray(reach * (reach - 1) / (np.hypot(u / across, v / down) + 1e-7))

    def box(self, left: float, top: float, right: float, bottom: float, corner: float = 0) -> Field:
        """A rectangle, with rounded corners if asked."""
        u = np.abs(self.x - (left + right) / 2) - (right - left) / 2 + corner
        v = np.abs(self.y - (top + bottom) / 2) - (bottom - top) / 2 + corner
        outer = np.hypot(np.maximum(u, 0), np.maximum(v, 0))
        return np.asarray(outer + np.minimum(np.maximum(u, v), 0) - corner)

    def stroke(self, path: str | Sequence[Point], *radii: float) -> Field:
        """A line whose radius passes evenly through the given values."""
        points = _points(path)
        points = points * 2 if len(points) == 1 else points
        along = np.cumsum([0, *(np.hypot(*np.subtract(*pair)) + 1e-6 for pair in pairwise(points))])
        widths = np.interp(along, np.linspace(0, along[-1], len(radii)), radii).tolist()
        return union(
            self._segment(*ends, *ends_radii)
            for ends, ends_radii in zip(pairwise(points), pairwise(widths), strict=True)
        )

    def polygon(self, path: str | Sequence[Point]) -> Field:
        """The area within a path, which is closed for you."""
        points = _points(path)
        points.append(points[0])
        within = np.zeros(self.x.shape, bool)
        for (x0, y0), (x1, y1) in pairwise(points):
            if y0 != y1:
                crossing = x0 + (self.y - y0) * ((x1 - x0) / (y1 - y0))
                within ^= ((y0 > self.y) != (y1 > self.y)) & (self.x < crossing)
        distance = self.stroke(points, 0)
        return np.where(within, -distance, distance)

    def lathe(self, profile: str, bow: float = 0) -> tuple[Field, Field]:
        """The outline and relief of a `radius,y` profile turned about x = 0.

        `bow` curves its rings downward, as when it is seen from a little above.
        """
        points = trace(profile)
        radii, levels = zip(*points, strict=True)
        sag = bow * np.sqrt(np.maximum(max(radii) ** 2 - self.x**2, 0))
        bowed = Plane(self.x, self.y - sag)
        outline = bowed.polygon([*points, *((-x, y) for x, y in reversed(points))])
        radius = np.interp(bowed.y, levels, radii)
        return outline, np.sqrt(np.maximum(radius**2 - self.x**2, 0))

    def _segment(self, start: Point, end: Point, start_radius: float, end_radius: float) -> Field:
        dx, dy = end[0] - start[0], end[1] - start[1]
        u, v = self.x - start[0], self.y - start[1]
        t = np.clip((u * dx + v * dy) / (dx * dx + dy * dy + 1e-9), 0, 1)
        distance = np.sqrt((u - t * dx) ** 2 + (v - t * dy) ** 2)
        return np.asarray(distance - (start_radius + t * (end_radius - start_radius)))
