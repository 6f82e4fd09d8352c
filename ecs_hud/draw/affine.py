"""Rotation and scale, as a matrix over output pixels."""

import math
from typing import NamedTuple

from ecs_hud.geometry import Rect


class Affine(NamedTuple):
    """Takes (x, y) to (`xx*x + xy*y + dx`, `yx*x + yy*y + dy`)."""

    xx: float = 1
    xy: float = 0
    dx: float = 0
    yx: float = 0
    yy: float = 1
    dy: float = 0

    def __matmul__(self, first: "Affine") -> "Affine":
        """`first`, and then this."""
        xx, xy, dx, yx, yy, dy = self
        return Affine(
            xx * first.xx + xy * first.yx,
            xx * first.xy + xy * first.yy,
            xx * first.dx + xy * first.dy + dx,
            yx * first.xx + yy * first.yx,
            yx * first.xy + yy * first.yy,
            yx * first.dx + yy * first.dy + dy,
        )

    @property
    def determinant(self) -> float:
        return self.xx * self.yy - self.xy * self.yx

    def apply(self, x: float, y: float) -> tuple[float, float]:
        return self.xx * x + self.xy * y + self.dx, self.yx * x + self.yy * y + self.dy

    def inverse(self) -> "Affine":
        xx, xy, dx, yx, yy, dy = self
        size = self.determinant
        undone = yy, -xy, xy * dy - yy * dx, -yx, xx, yx * dx - xx * dy
        return Affine(*(number / size for number in undone))

    def bounds(self, rect: Rect) -> Rect:
        """The pixels whose centres can lie in a rectangle once it is transformed."""
        corners = [self.apply(x, y) for x in (rect.x, rect.right) for y in (rect.y, rect.bottom)]
        xs, ys = zip(*corners, strict=True)
        left, top = math.ceil(min(xs) - 0.5), math.ceil(min(ys) - 0.5)
        right, bottom = math.floor(max(xs) + 0.5), math.floor(max(ys) + 0.5)
        return Rect(left, top, right - left, bottom - top)


def turn_about(
    pivot: tuple[float, float], degrees: float, scale: tuple[float, float], aspect: float
) -> Affine:
    """Scale, then turn clockwise, on a screen whose pixels are stretched `aspect` times as wide."""
    # Rounding makes quarter turns exact.
    cos, sin = (round(wave(math.radians(degrees)), 15) for wave in (math.cos, math.sin))
    xx, xy = cos * scale[0], -sin * scale[1] * aspect
    yx, yy = sin * scale[0] / aspect, cos * scale[1]
    x, y = pivot
    return Affine(xx, xy, x - xx * x - xy * y, yx, yy, y - yx * x - yy * y)
