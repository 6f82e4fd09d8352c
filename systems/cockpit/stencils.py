"""The lit pixels of text, lines, circles and arcs. Each is made once, and compared by identity."""

import functools
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.components.cockpit.panel import CellFont

FIRST_CHARACTER, CELLS = 32, 96

_CELL_OF_BYTE = bytes(
    (byte if 0 <= byte - FIRST_CHARACTER < CELLS else ord("?")) - FIRST_CHARACTER
    for byte in range(256)
)
# Pixels that lie exactly on a segment's edge are in it, whatever the rounding.
_HAIR = 1e-9

_Offsets = NDArray[np.int_]


@dataclass(frozen=True, slots=True, eq=False)
class Stencil:
    """Lit pixels, or a picture's inks, with its corner at (x, y) from where it is drawn."""

    pixels: NDArray[Any]
    x: int = 0
    y: int = 0

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return len(self.pixels)


def cell_font(strip: NDArray[Any]) -> CellFont:
    """Cut a strip of 96 equal cells into a font."""
    height, width = len(strip), strip.shape[1] // CELLS
    return CellFont((strip != 0).reshape(height, CELLS, width), width, height)


@functools.lru_cache(maxsize=1024)
def text(font: CellFont, characters: str) -> Stencil:
    cells = characters.encode("ascii", "replace").translate(_CELL_OF_BYTE)
    return Stencil(font.cells.take(list(cells), axis=1).reshape(font.height, -1))


@functools.lru_cache(maxsize=256)
def frame(picture: Stencil, index: int, count: int) -> Stencil:
    width = picture.width // count
    return Stencil(picture.pixels[:, index * width : (index + 1) * width])


@functools.lru_cache(maxsize=512)
def line(dx: int, dy: int) -> Stencil:
    """One pixel for each step along the longer axis, from the origin to (dx, dy)."""
    steps = max(abs(dx), abs(dy), 1)
    along = np.arange(steps + 1)
    xs, ys = (np.sign(end) * ((2 * abs(end) * along + steps) // (2 * steps)) for end in (dx, dy))
    return _of_points(xs, ys)


@functools.lru_cache(maxsize=64)
def circle(radius: int) -> Stencil:
    xs, ys, _ = _ring(radius - 0.5, radius + 0.5)
    return _of_points(xs, ys)


@functools.lru_cache(maxsize=4096)
def arc(inner: int, outer: int, start: float, end: float) -> Stencil:
    """The part of a ring between two angles, in degrees clockwise from straight up."""
    xs, ys, angles = _ring(inner, outer)
    inside = (angles - min(start, end) + _HAIR) % 360 <= abs(end - start) + 2 * _HAIR
    return _of_points(xs[inside], ys[inside])


@functools.lru_cache(maxsize=8)
def _ring(inner: float, outer: float) -> tuple[_Offsets, _Offsets, NDArray[np.float64]]:
    ys, xs = np.indices((2 * int(outer) + 1,) * 2) - int(outer)
    reach = xs * xs + ys * ys
    inside = (reach >= inner * inner) & (reach <= outer * outer)
    return xs[inside], ys[inside], np.degrees(np.arctan2(xs[inside], -ys[inside]))


def _of_points(xs: _Offsets, ys: _Offsets) -> Stencil:
    if not xs.size:
        return Stencil(np.zeros((0, 0), np.bool_))
    left, top = int(xs.min()), int(ys.min())
    lit = np.zeros((ys.max() - top + 1, xs.max() - left + 1), np.bool_)
    lit[ys - top, xs - left] = True
    return Stencil(lit, left, top)
