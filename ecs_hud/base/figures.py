"""Vector figures, in virtual pixels from their element's anchor. Drawn at output size.

A `width` is that of the stroke; 0 fills. Down to half scale, it is at least one output pixel.
Angles are degrees, clockwise from straight up.
"""

from dataclasses import dataclass

from ecs_hud.base.color import WHITE, Color

Vector = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Line:
    """A straight stroke with square ends."""

    start: Vector
    end: Vector
    color: Color = WHITE
    width: float = 1


@dataclass(frozen=True, slots=True)
class Polygon:
    """A closed outline, or the area inside it."""

    points: tuple[Vector, ...]
    color: Color = WHITE
    width: float = 0


@dataclass(frozen=True, slots=True)
class Circle:
    """A disc, or a ring whose stroke is centred on the radius."""

    center: Vector
    radius: float
    color: Color = WHITE
    width: float = 0


@dataclass(frozen=True, slots=True)
class Arc:
    """The part of a ring from one angle to another."""

    center: Vector
    radius: float
    start: float
    end: float
    color: Color = WHITE
    width: float = 1


@dataclass(frozen=True, slots=True)
class Box:
    """A rectangle, with round corners if it has a radius. Its stroke lies inside it."""

    position: Vector
    size: Vector
    color: Color = WHITE
    width: float = 0
    radius: float = 0


Figure = Line | Polygon | Circle | Arc | Box
