"""The reticle's parts as figures, in its own units with y up. Stroke widths are in pixels."""

import math
from collections.abc import Iterator

from ecs_hud.arithmetic import fraction, round_half_away
from ecs_hud.color import Color, to_rgba
from ecs_hud.components.cockpit.reticle import Calibration
from ecs_hud.draw.figures import Circle, Line, Polygon, Vector

Figures = Iterator[Line | Polygon | Circle]

GREEN, YELLOW, RED = (0, 255, 0), (255, 255, 0), (255, 0, 0)

_LADDER_STEPS, _TAPE_STEPS = 12, 20
_COMPASS_RADIUS = 0.03
#: The hotbox, in metres about its point.
_HALF_WIDTH, _ABOVE, _BELOW = 4, 1, 11.5


def ladder_y(metres: float, measures: Calibration) -> float:
    """The height of a range on the ladder. It grows upward."""
    return measures.origin_y - measures.scale_y * (1 - fraction(metres, 0, measures.full_range))


def compass_center(measures: Calibration) -> Vector:
    return measures.bot_x, measures.bot_y - 3 * measures.tick_major - _COMPASS_RADIUS


def hotbox_edges(x: float, y: float, ahead: float, measures: Calibration) -> tuple[float, ...]:
    """The left, top, right and bottom of the box about a point in front of the camera."""
    across, up = (factor / ahead for factor in measures.projection)
    return (
        across * (x - _HALF_WIDTH),
        up * (y + _ABOVE),
        across * (x + _HALF_WIDTH),
        up * (y - _BELOW),
    )


def _ray(degrees: float, near: float, far: float, color: Color) -> Line:
    x, y = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return Line((near * x, near * y), (far * x, far * y), color)


def _arms(near: float, far: float, color: Color, degrees: float = 0) -> Figures:
    return (_ray(degrees + 90 * quarter, near, far, color) for quarter in range(4))


def _triangle(tip: Vector, one: Vector, other: Vector) -> Polygon:
    return Polygon((tip, one, other), GREEN, width=1)


def cross() -> Figures:
    yield from _arms(0.04, 0.16, GREEN)
    yield Circle((0, 0), 0.005, GREEN)


def simple_x() -> Figures:
    return _arms(0.02, 0.08, GREEN)


def ladder(measures: Calibration) -> Figures:
    for step in range(_LADDER_STEPS + 1):
        x, y = measures.origin_x, ladder_y(measures.full_range * step / _LADDER_STEPS, measures)
        length = measures.tick_minor if step % 3 else measures.tick_major
        yield Line((x, y), (x + length, y), GREEN)


def bar(x: float, y: float) -> Figures:
    """The range bar or the twist's deflection, from where it is placed."""
    yield Line((0, 0), (x, y), YELLOW, width=2)


def range_caret() -> Figures:
    yield _triangle((0, 0), (-0.03, 0.015), (-0.03, -0.015))


def pips(measures: Calibration, *weapons: tuple[float, int, Color, bool]) -> Figures:
    """Each weapon is its range, its column, its colour and whether it is loaded."""
    for metres, column, color, loaded in weapons:
        center = measures.origin_x + 0.05 + 0.03 * column, ladder_y(metres, measures)
        dark = tuple(round_half_away(measures.charging_light * part) for part in to_rgba(color)[:3])
        yield Circle(center, 0.01, color) if loaded else Circle(center, 0.01, dark, width=1)


def tape(measures: Calibration) -> Figures:
    for step in range(_TAPE_STEPS + 1):
        x, y = measures.bot_x + measures.span * step / _TAPE_STEPS, measures.bot_y
        half = (measures.tick_minor if step % 5 else measures.tick_major) / 2
        yield Line((x, y - half), (x, y + half), GREEN)


def bowtie() -> Figures:
    return (_triangle((0, 0), (-0.015, y), (0.015, y)) for y in (0.03, -0.03))


def compass() -> Figures:
    yield Circle((0, 0), _COMPASS_RADIUS, GREEN, width=1)


def compass_stem(degrees: float) -> Figures:
    yield _ray(degrees, _COMPASS_RADIUS, 0.05, GREEN)


def threats(*marks: tuple[float, Color]) -> Figures:
    return (_ray(degrees, _COMPASS_RADIUS, 0.08, color) for degrees, color in marks)


def lock_ring(degrees: float) -> Figures:
    yield Circle((0, 0), 0.1, RED, width=1)
    yield from _arms(0.07, 0.13, RED, degrees)


def hotbox(width: float, height: float) -> Figures:
    """From its top left corner."""
    yield Polygon(((0, 0), (width, 0), (width, -height), (0, -height)), GREEN, width=1)


def edge_arrow(side: int) -> Figures:
    """From its tip. `side` is -1 for the left and 1 for the right."""
    yield _triangle((0, 0), (-0.08 * side, 0.05), (-0.08 * side, -0.05))
