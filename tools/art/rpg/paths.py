"""Outlines, written as SVG writes a path."""

import math

import numpy as np
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

_STEPS = np.linspace(0, 1, 13)[1:, np.newaxis]


class _Flattener(BasePen):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[list] = []

    def _moveTo(self, point) -> None:  # noqa: N802
        self.lines.append([point])

    def _lineTo(self, point) -> None:  # noqa: N802
        self.lines[-1].append(point)

    def _curveToOne(self, b, c, d) -> None:  # noqa: N802
        a, t, s = self._getCurrentPoint(), _STEPS, 1 - _STEPS
        self.lines[-1] += list(s**3 * a + 3 * s * s * t * b + 3 * s * t * t * c + t**3 * d)


def polylines(path: str) -> list[np.ndarray]:
    """Each part of a path as points. A closed part ends where it starts."""
    parse_path(path, pen := _Flattener())
    return [np.array(line, float) for line in pen.lines]


def polygon(points) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z"


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    half = f"a{across} {down or across} 0 0 0"
    return f"M{x - across} {y}{half} {2 * across} 0{half} {-2 * across} 0Z"


def box(left: float, top: float, right: float, bottom: float, corner: float = 0) -> str:
    """A rectangle, with its corners cut off."""
    c = corner
    return (
        f"M{left + c} {top}H{right - c}l{c} {c}V{bottom - c}l{-c} {c}"
        f"H{left + c}l{-c} {-c}V{top + c}Z"
    )


def polar(x: float, y: float, reach: float, degrees: float) -> tuple[float, float]:
    """Clockwise from straight up."""
    angle = math.radians(degrees)
    return x + reach * math.sin(angle), y - reach * math.cos(angle)


def star(x: float, y: float, outer: float, inner: float, points: int = 4, turn: float = 0) -> str:
    corners = range(2 * points)
    return polygon(polar(x, y, inner if n % 2 else outer, turn + 180 * n / points) for n in corners)
