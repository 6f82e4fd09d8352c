"""What painters give and back ends draw. Boxes are in virtual pixels from a drawable's corner."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from operator import add
from typing import Any, NamedTuple

from numpy.typing import NDArray

from ecs_hud.assets.catalog import Assets
from ecs_hud.assets.glyphs import Strip
from ecs_hud.assets.image import Image, Pixels
from ecs_hud.assets.outlines import OutlineFont
from ecs_hud.assets.unicode import NO_SCRIPT
from ecs_hud.color import WHITE, Rgba, to_rgba
from ecs_hud.draw.figures import Arc, Box, Circle, Figure, Line, Polygon
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Point, Rect

# Further out than this, scaling would overflow 64 bits.
_FARTHEST = 10**9


class Quad(NamedTuple):
    """The `crop` of an image, stretched over `box`."""

    #: Where it is drawn.
    box: Rect
    #: A frame of a sheet, from `space.assets.image`.
    image: Image
    #: The part to draw, in the image's virtual pixels.
    crop: Rect
    #: Multiplies its red, green, blue and alpha.
    tint: Rgba = WHITE
    #: Whether it is mirrored from left to right, and from top to bottom.
    flip: tuple[bool, bool] = (False, False)
    #: Draws only the image's shape, in the tint.
    silhouette: bool = False


class Fill(NamedTuple):
    """A rectangle of one colour."""

    #: Where it is drawn.
    box: Rect
    #: Red, green, blue and alpha, from `to_rgba`.
    color: Rgba


class Phrase(NamedTuple):
    """Text of one outline font, script and direction, which is shaped as a whole."""

    font: OutlineFont
    text: str
    #: Each colour, after the index of the text at which it ends.
    inks: tuple[tuple[int, Rgba], ...]
    script: str = NO_SCRIPT
    rtl: bool = False


class Run(NamedTuple):
    """Phrases from left to right, drawn at the output's size from the pen at (x, baseline)."""

    #: Holds its ink, with room to spare.
    box: Rect
    phrases: tuple[Phrase, ...]
    x: float
    baseline: float
    #: As it was measured. Hinting makes it a little wider or narrower at each size.
    width: float
    #: It is narrowed if it would be wider than this.
    room: float
    #: The halves of any difference in width that go to its left.
    halves: int = 0
    #: Thickens it by this many virtual pixels, as an outline.
    grow: int = 0
    #: Draws only the shape of coloured glyphs, as a shadow.
    silhouette: bool = False


class Contour(NamedTuple):
    """A vector figure."""

    box: Rect
    figure: Figure
    color: Rgba
    smooth: bool


class Tile(NamedTuple):
    """A frame of a sheet, as a `Scene` places it."""

    #: A sheet's name.
    sheet: str
    #: Counts from 0.
    frame: int
    #: The part to show. It keeps its place within the frame.
    crop: tuple[int, int, int, int] | None = None
    #: A sheet and frame: only where that is opaque is this drawn.
    mask: tuple[str, int] | None = None
    #: Each channel becomes `channel * light // 255`.
    light: int = 255


@dataclass(slots=True)
class Pixmap:
    """A canvas's array. It changes in place, so a back end looks at it in each frame."""

    box: Rect
    pixels: NDArray[Any]
    palette: Pixels | None


@dataclass(slots=True)
class TileMap:
    """A scene's tiles, to be composed at virtual size."""

    box: Rect
    tiles: tuple[tuple[Tile, Point], ...]
    background: Rgba | None
    covered: bool
    assets: Assets
    #: That of the assets: tiles made ready for another are out of date.
    revision: int


Primitive = Quad | Fill | Run | Contour | Pixmap | TileMap


class Picture:
    """Primitives, back to front. Caches compare pictures by identity."""

    __slots__ = ("box", "is_art", "is_text", "live", "primitives", "sharp", "snaps")

    def __init__(self, primitives: tuple[Primitive, ...]) -> None:
        self.primitives = primitives
        first = primitives[0]
        #: Holds every primitive.
        self.box = box = first.box if len(primitives) == 1 else _joined(primitives)
        if max(-box.x, -box.y, box.x + box.width, box.y + box.height) > _FARTHEST:
            raise HudError(f"it reaches over {_FARTHEST:,} pixels from its anchor.")
        #: Whether it is made only of runs.
        self.is_text = type(first) is Run and all(type(one) is Run for one in primitives[1:])
        #: Whether it is drawn the same wherever it lies, at the nearest whole output pixel.
        self.snaps = self.is_text or all(map(_is_smooth, primitives))
        #: Whether it has detail finer than a virtual pixel, and so is drawn at output size.
        self.sharp = self.snaps or any(map(_is_sharp, primitives))
        #: Whether it is just one frame of a sheet, and so likely to be shown again.
        self.is_art = (
            len(primitives) == 1 and isinstance(first, Quad) and type(first.image) is not Strip
        )
        #: Its one primitive, if a back end should keep that up to date and never cache it.
        self.live = first if isinstance(first, (Pixmap, TileMap)) else None


def _joined(primitives: tuple[Primitive, ...]) -> Rect:
    xs, ys, widths, heights = zip(*[primitive.box for primitive in primitives], strict=True)
    left, top = min(xs), min(ys)
    return Rect(left, top, max(map(add, xs, widths)) - left, max(map(add, ys, heights)) - top)


def _is_smooth(primitive: Primitive) -> bool:
    if isinstance(primitive, Quad):
        return primitive.image.smooth
    return isinstance(primitive, Run) or (isinstance(primitive, Contour) and primitive.smooth)


def _is_sharp(primitive: Primitive) -> bool:
    if isinstance(primitive, Quad):
        return primitive.image.high_resolution
    if isinstance(primitive, Pixmap):
        return primitive.pixels.shape[1::-1] != primitive.box[2:]
    return not isinstance(primitive, (Fill, TileMap))


def held_bytes(primitive: Primitive) -> int:
    """Roughly the memory that a primitive alone keeps in use, beyond its own fields."""
    if isinstance(primitive, Run):
        return int(primitive.width)
    return (
        primitive.image.pixels.nbytes
        if isinstance(primitive, Quad) and type(primitive.image) is Strip
        else 0
    )


def contour(figure: Figure, smooth: bool = True) -> Contour:
    """The primitive for a figure, with room for the soft or rounded-up edge of its stroke."""
    x, y, width, height = figure_box(figure)
    return Contour(Rect(x - 1, y - 1, width + 2, height + 2), figure, to_rgba(figure.color), smooth)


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
