"""The few brushes that all the art is drawn with."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from tools.art.adventure import paint

_RAMPS = (
    (paint.INK, paint.BARK, paint.WOOD, paint.OAK, paint.TAN, paint.SKIN, paint.PAPER),
    (paint.INK, paint.PINE, paint.TEAL, paint.LEAF),
    (paint.INK, paint.WINE, paint.RED, paint.CORAL),
    (paint.INK, paint.NAVY, paint.BLUE, paint.SKY, paint.ICE),
    (paint.INK, paint.SLATE, paint.GREY, paint.STONE),
    (paint.WOOD, paint.BRASS, paint.GOLD),
    (paint.NAVY, paint.PLUM),
)
_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16

Field = NDArray[np.float64]


def _steps() -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    darker, lighter = np.arange(32, dtype=np.uint8), np.arange(32, dtype=np.uint8)
    for ramp in _RAMPS:
        darker[list(ramp[1:])] = ramp[:-1]
        lighter[list(ramp[1:-1])] = ramp[2:]
    return darker, lighter


_DARKER, _LIGHTER = _steps()


class Easel:
    """A picture of palette indices. Boxes include both of their corners."""

    def __init__(self, width: int, height: int, color: int = paint.CLEAR) -> None:
        self._image = Image.new("L", (width, height), color)
        self._pen = ImageDraw.Draw(self._image)
        self.y, self.x = np.mgrid[:height, :width]

    @property
    def pixels(self) -> NDArray[np.uint8]:
        return np.array(self._image)

    def box(self, corners: Sequence[int], color: int | None, edge: int | None = None) -> None:
        self._pen.rectangle(corners, color, edge)

    def pad(self, corners: Sequence[int], radius: int, color: int, edge: int | None = None) -> None:
        self._pen.rounded_rectangle(corners, radius, color, edge)

    def oval(self, corners: Sequence[int], color: int | None, edge: int | None = None) -> None:
        self._pen.ellipse(corners, color, edge)

    def shape(self, points: Sequence[int], color: int, edge: int | None = None) -> None:
        self._pen.polygon(points, color, edge)

    def line(self, points: Sequence[float], color: int, width: int = 1) -> None:
        self._pen.line(points, color, width)

    def arc(self, corners: Sequence[int], start: int, end: int, color: int, width: int = 1) -> None:
        self._pen.arc(corners, start, end, color, width)

    def dots(self, points: Sequence[int], color: int) -> None:
        self._pen.point(points, color)

    def bevel(self, corners: Sequence[int], color: int, sunk: bool = False) -> None:
        """A board that is lit from the top left."""
        left, top, right, bottom = corners
        light, dark = int(_LIGHTER[color]), int(_DARKER[color])
        self.box(corners, color)
        self.line((left, bottom, left, top, right, top), dark if sunk else light)
        self.line((right, top, right, bottom, left, bottom), light if sunk else dark)

    def fill(self, where: NDArray[np.bool_], color: int | NDArray[np.integer]) -> None:
        self._image.paste(Image.fromarray(np.where(where, color, self.pixels).astype(np.uint8)))

    def dither(self, amount: Field | float) -> NDArray[np.bool_]:
        return amount > _BAYER[self.y % 4, self.x % 4]

    def shade(self, amount: Field) -> None:
        """Darken by up to one step where `amount` is positive, and lighten where it is negative."""
        pixels = self.pixels
        self.fill(self.dither(amount), _DARKER[pixels])
        self.fill(self.dither(-amount), _LIGHTER[pixels])

    def glow(self, x: float, y: float, across: float, down: float) -> Field:
        """1 at a point, falling to 0 on an ellipse around it."""
        return (1 - np.hypot((self.x - x) / across, (self.y - y) / down)).clip(0)

    def round_off(self, color: int, depth: int = 2) -> None:
        """Model an area of one colour: lit on its top left edge, in shadow on the other."""
        area = self.pixels == color
        self.fill(area & ~np.roll(area, (1, 1), (0, 1)), _LIGHTER[color])
        self.fill(area & ~np.roll(area, (-depth // 2, -depth), (0, 1)), _DARKER[color])

    def paste(self, other: "Easel", x: int = 0, y: int = 0) -> None:
        self._image.paste(other._image, (x, y), Image.fromarray(other.pixels != paint.CLEAR))

    def outlined(self, color: int = paint.INK) -> Self:
        solid = np.pad(self.pixels != paint.CLEAR, 1)
        beside = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
        self.fill(beside & ~solid[1:-1, 1:-1], color)
        return self

    def mirrored(self) -> "Easel":
        return easel_of(self.pixels[:, ::-1])


def easel_of(pixels: NDArray[np.integer]) -> Easel:
    easel = Easel(*pixels.shape[::-1])
    easel.fill(pixels != paint.CLEAR, pixels)
    return easel


def sheet_of(frames: Sequence[Easel], per_row: int | None = None) -> Easel:
    pixels, count = [frame.pixels for frame in frames], per_row or len(frames)
    return easel_of(np.block([pixels[at : at + count] for at in range(0, len(pixels), count)]))
