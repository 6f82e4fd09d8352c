"""What an element looks like, as plain data: the language between systems and rendering."""

import functools
import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ecs_hud.assets.fonts import Outlines
from ecs_hud.assets.image import Image
from ecs_hud.color import WHITE, Rgba
from ecs_hud.draw.figures import Arc, Box, Circle, Figure, Line, Polygon
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Rect

# Further out than this, scaling would overflow 64 bits.
_FARTHEST = 10**9


class Quad(NamedTuple):
    """The `crop` of an image, stretched over `box`."""

    box: Rect
    image: Image
    crop: Rect
    tint: Rgba = WHITE
    flip: tuple[bool, bool] = (False, False)
    #: Draw only the image's shape, in the tint.
    silhouette: bool = False


class Fill(NamedTuple):
    """A rectangle of one colour."""

    box: Rect
    color: Rgba


class Letter(NamedTuple):
    """A glyph of an outline font, with its pen at (x, y)."""

    box: Rect
    font: Outlines
    char: str
    x: float
    y: float
    color: Rgba


class Contour(NamedTuple):
    """A vector figure."""

    box: Rect
    figure: Figure
    color: Rgba
    smooth: bool


Primitive = Quad | Fill | Letter | Contour


@dataclass(frozen=True, slots=True, eq=False)
class Picture:
    """Marks, back to front. Equal pictures are one object, so that caches compare identity."""

    primitives: tuple[Primitive, ...]
    #: Holds every primitive. Relative to the element's top-left corner.
    box: Rect
    #: Whether it has detail finer than a virtual pixel, and so is drawn at output size.
    sharp: bool
    #: Whether it is just one frame of a sheet, and so likely to be shown again.
    is_art: bool


def picture_of(primitives: tuple[Primitive, ...]) -> Picture:
    """Gather one or more primitives."""
    left, top = (
        min(primitive.box.x for primitive in primitives),
        min(primitive.box.y for primitive in primitives),
    )
    right, bottom = (
        max(primitive.box.right for primitive in primitives),
        max(primitive.box.bottom for primitive in primitives),
    )
    if max(-left, -top, right, bottom) > _FARTHEST:
        raise HudError(f"it reaches over {_FARTHEST:,} pixels from its anchor.")
    sharp = any(
        primitive.image.high_resolution
        if isinstance(primitive, Quad)
        else not isinstance(primitive, Fill)
        for primitive in primitives
    )
    is_art = len(primitives) == 1 and isinstance(primitives[0], Quad)
    return Picture(
        primitives, _shared_box(left, top, right - left, bottom - top, sharp), sharp, is_art
    )


@functools.lru_cache(maxsize=4096)
def _shared_box(x: int, y: int, width: int, height: int, _sharp: bool) -> Rect:
    """Pictures whose `box` is one object are scaled alike, which the renderer can test quickly."""
    return Rect(x, y, width, height)


def image_quad(image: Image, x: int, y: int, tint: Rgba = WHITE, silhouette: bool = False) -> Quad:
    """A whole image at its own size."""
    crop = Rect(0, 0, image.width, image.height)
    return Quad(crop.moved(x, y), image, crop, tint, silhouette=silhouette)


def figure_box(figure: Figure) -> Rect:
    """The whole pixels that a figure's geometry reaches, its stroke included."""
    match figure:
        case Line(start, end, _, width):
            return _around((start, end), width * 0.75)
        case Polygon(points, _, width) if len(points):
            return _around(points, width * 0.75)
        case Circle(center, radius, _, width):
            return _around((center,), radius + width / 2)
        case Arc(center, radius, start, end, _, width):
            _check(start, end)
            return _around((center,), radius + width / 2)
        case Box((x, y), (width, height), _, stroke, radius):
            _check(stroke, radius)
            return _around(((x, y), (x + width, y + height)), 0)
    raise HudError(f"{brief(figure)} is not a well-formed Line, Polygon, Circle, Arc or Box.")


def _check(*numbers: float) -> None:
    for number in numbers:
        if not abs(number) <= _FARTHEST:
            raise HudError(f"a figure's numbers go up to {_FARTHEST:,}, unlike {brief(number)}.")


def _around(points: Iterable[tuple[float, float]], margin: float) -> Rect:
    xs, ys = zip(*points, strict=True)
    _check(*xs, *ys, margin)
    left, top = math.floor(min(xs) - margin), math.floor(min(ys) - margin)
    return Rect(left, top, math.ceil(max(xs) + margin) - left, math.ceil(max(ys) + margin) - top)
