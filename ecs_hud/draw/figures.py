"""Vector figures, in virtual pixels from their element's anchor. Drawn at output size.

A `width` is that of the stroke; 0 fills. Down to half scale, it is at least one output pixel.
Angles are degrees, clockwise from straight up.
"""

from dataclasses import dataclass

from ecs_hud.color import WHITE, Color

Vector = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Line:
    """A straight stroke with square ends."""

    #: One end.
    start: Vector
    #: The other.
    end: Vector
    #: The stroke's colour.
    color: Color = WHITE
    #: The stroke's width.
    width: float = 1


@dataclass(frozen=True, slots=True)
class Polygon:
    """A closed outline, or the area inside it."""

    #: Its corners, in order.
    points: tuple[Vector, ...]
    #: Of its stroke or its fill.
    color: Color = WHITE
    #: The stroke's width; 0 fills it.
    width: float = 0


@dataclass(frozen=True, slots=True)
class Circle:
    """A disc, or a ring whose stroke is centred on the radius."""

    #: Its middle.
    center: Vector
    #: In virtual pixels.
    radius: float
    #: Of its stroke or its fill.
    color: Color = WHITE
    #: The stroke's width; 0 fills it.
    width: float = 0


@dataclass(frozen=True, slots=True)
class Arc:
    """The part of a ring from one angle to another."""

    #: The ring's.
    center: Vector
    #: To the middle of the stroke.
    radius: float
    #: Degrees clockwise from straight up.
    start: float
    #: The angle at which it ends.
    end: float
    #: The stroke's colour.
    color: Color = WHITE
    #: The stroke's width.
    width: float = 1


@dataclass(frozen=True, slots=True)
class Box:
    """A rectangle, with round corners if it has a radius. Its stroke lies inside it."""

    #: Its top left corner.
    position: Vector
    #: Its width and height.
    size: Vector
    #: Of its stroke or its fill.
    color: Color = WHITE
    #: The stroke's width; 0 fills it.
    width: float = 0
    #: Of its corners.
    radius: float = 0


Figure = Line | Polygon | Circle | Arc | Box
