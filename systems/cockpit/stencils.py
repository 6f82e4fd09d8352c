"""The lit pixels of text, lines, circles and arcs. Each is made once, and compared by identity."""

import functools
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.arguments import whole, whole_pair
from ecs_hud.errors import unknown

FIRST_CHARACTER, CELLS = 32, 96
MAX_LENGTH, MAX_RADIUS = 1024, 256

_CELL_OF_BYTE = bytes(
    (byte if 0 <= byte - FIRST_CHARACTER < CELLS else ord("?")) - FIRST_CHARACTER
    for byte in range(256)
)
# Pixels that lie exactly on a segment's edge are in it, whatever the rounding.
_HAIR = 1e-9
_MAX_SWEEP = 4 * 360

_Offsets = NDArray[np.int_]


@dataclass(frozen=True, slots=True, eq=False)
class Stencil:
    """Lit pixels, or a picture's inks, with its corner at (x, y) from where it is drawn."""

    pixels: NDArray[Any]
    x: int = 0
    y: int = 0

    @property
    def width(self) -> int:
        """In pixels."""
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        """In pixels."""
        return len(self.pixels)


@dataclass(frozen=True, slots=True, eq=False)
class CellFont:
    """The 96 equal cells of ASCII 32 to 127, as lit pixels: (height, 96, width)."""

    cells: NDArray[np.bool_]
    width: int
    height: int


@dataclass(frozen=True, slots=True)
class PanelArt:
    """The pictures and fonts that gauges name, by lower-case name. It is kept in the assets."""

    pictures: dict[str, Stencil]
    fonts: dict[str, CellFont]

    def picture(self, name: str) -> Stencil:
        if name.lower() not in self.pictures:
            raise unknown("picture", name, self.pictures)
        return self.pictures[name.lower()]

    def font(self, name: str) -> CellFont:
        if name.lower() not in self.fonts:
            raise unknown("font", name, self.fonts)
        return self.fonts[name.lower()]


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
    dx, dy = whole_pair((dx, dy), "A line's reach", -MAX_LENGTH, MAX_LENGTH)
    steps = max(abs(dx), abs(dy), 1)
    along = np.arange(steps + 1)
    xs, ys = (np.sign(end) * ((2 * abs(end) * along + steps) // (2 * steps)) for end in (dx, dy))
    return _of_points(xs, ys)


@functools.lru_cache(maxsize=64)
def circle(radius: int) -> Stencil:
    xs, ys, _ = _ring(radius - 0.5, radius + 0.5)
    return _of_points(xs, ys)


@functools.lru_cache(maxsize=512)
def arcs(inner: int, outer: int, *spans: tuple[float, float]) -> Stencil:
    """The parts of a ring between pairs of angles, in degrees clockwise from straight up."""
    xs, ys, angles = _ring(inner, outer)
    starts, ends = np.sort(np.sort(spans), axis=0).T + np.array([[-_HAIR], [_HAIR]])
    whole(ends[-1] - starts[0], "An arc's sweep", high=_MAX_SWEEP)
    lit = np.zeros(angles.shape, np.bool_)
    for turn in np.arange(starts[0], ends[-1], 360):
        on_this_turn = turn + (angles - turn) % 360
        lit |= starts.searchsorted(on_this_turn, "right") > ends.searchsorted(on_this_turn)
    return _of_points(xs[lit], ys[lit])


@functools.lru_cache(maxsize=8)
def _ring(inner: float, outer: float) -> tuple[_Offsets, _Offsets, NDArray[np.float64]]:
    radius = whole(outer, "A radius", 0, MAX_RADIUS)
    ys, xs = np.indices((2 * radius + 1,) * 2) - radius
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
