"""Whether points are inside a figure, which is built of discs and sides of lines."""

import functools
import math
from itertools import pairwise

import numpy as np

from ecs_hud.components import Arc, Box, Circle, Line, Polygon


class Probe:
    """Points. It counts the edges that have passed within `reach` of each."""

    def __init__(self, x, y, reach):
        self.x, self.y, self.reach = x, y, reach
        self.edges = np.zeros(x.shape, int)

    def in_disc(self, center, radius):
        return self._inside(radius - np.hypot(self.x - center[0], self.y - center[1]))

    def beyond(self, point, toward, by=0):
        """Whether each is more than `by` past a point, in a direction."""
        ahead = (self.x - point[0]) * toward[0] + (self.y - point[1]) * toward[1]
        return self._inside(ahead / math.hypot(*toward) - by)

    def _inside(self, depth):
        if self.reach:
            self.edges += abs(depth) < self.reach
        return depth > 0


def contains(figure, stroke, probe):
    match figure:
        case Line(start, end):
            return _on_line(probe, start, end, stroke / 2)
        case Polygon(points, width=0):
            # A fan of triangles covers the inside an odd number of times.
            sides = pairwise(points[1:])
            fan = (_in_triangle(probe, points[0], *side) for side in sides)
            return functools.reduce(np.logical_xor, fan)
        case Polygon(points):
            sides = pairwise((*points, points[0]))
            return np.any([_on_line(probe, *side, stroke / 2) for side in sides], axis=0)
        case Circle(center, radius, width=width):
            return _in_ring(probe, center, radius, width and stroke)
        case Arc(center, radius, start, end, width=width):
            ring = _in_ring(probe, center, radius, width and stroke)
            return ring & _in_wedge(probe, center, *sorted((start, end)))
        case Box(corner, size, width=width, radius=radius):
            whole = _in_box(probe, corner, size, radius, 0)
            return whole & ~_in_box(probe, corner, size, radius, stroke) if width else whole


def _on_line(probe, start, end, half):
    x, y = (end[0] - start[0], end[1] - start[1]) if start != end else (1, 0)
    sides = (start, (x, y)), (end, (-x, -y)), (start, (y, -x)), (start, (-y, x))
    return np.all([probe.beyond(point, toward, -half) for point, toward in sides], axis=0)


def _in_triangle(probe, *corners):
    sides = pairwise((*corners, corners[0]))
    lefts = [probe.beyond(a, (b[1] - a[1], a[0] - b[0])) for a, b in sides]
    return np.all(lefts, axis=0) | ~np.any(lefts, axis=0)


def _in_ring(probe, center, radius, stroke):
    whole = probe.in_disc(center, radius + stroke / 2)
    return whole & ~probe.in_disc(center, radius - stroke / 2) if stroke else whole


def _in_wedge(probe, center, start, end):
    if end - start >= 360:
        return True
    first, last = math.radians(start), math.radians(end)
    after = probe.beyond(center, (math.cos(first), math.sin(first)))
    before = probe.beyond(center, (-math.cos(last), -math.sin(last)))
    return after & before if end - start <= 180 else after | before


def _in_box(probe, corner, size, radius, inset):
    """Folded about its middle, a box has two sides and one corner."""
    half_x, half_y = (side / 2 - inset for side in size)
    radius = max(0, min(radius, min(size) / 2) - inset)
    x, y = abs(probe.x - corner[0] - size[0] / 2), abs(probe.y - corner[1] - size[1] / 2)
    folded = Probe(x, y, probe.reach)
    inside = folded.beyond((half_x, 0), (-1, 0)) & folded.beyond((0, half_y), (0, -1))
    is_corner = (x > half_x - radius) & (y > half_y - radius) & (radius > 0)
    curved = Probe(x, y, probe.reach)
    inside &= ~is_corner | curved.in_disc((half_x - radius, half_y - radius), radius)
    edges = np.where(is_corner & (radius > probe.reach), curved.edges, folded.edges)
    probe.edges += edges * (1 + (min(half_x, half_y) < probe.reach))
    return inside
