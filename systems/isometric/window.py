"""The tiles that a view can show, and reading a map's arrays at just those."""

import functools
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ecs_hud.base.geometry import Point, Size

Indices = NDArray[np.intp]


class Window(NamedTuple):
    """Tiles back to front, counted from the one at the camera."""

    xs: Indices
    ys: Indices
    #: The top left of each one's box.
    positions: tuple[Point, ...]
    #: The first so many hold every tile whose own box shows. The rest can only reach up into view.
    flat_count: int


@functools.lru_cache(maxsize=256)
def window_of(view: Size, tile: Size, origin: Point, reach: Size) -> Window:
    """The window when tile (0, 0) is at `origin`, and art reaches so far beside and above it."""
    step_x, step_y = tile[0] // 2, tile[1] // 2
    columns = _steps(origin[0], step_x, -tile[0] - reach[0], view[0] + reach[0])
    rows = _steps(origin[1], step_y, -tile[1], view[1] + reach[1])
    places = [(column, row) for row in rows for column in columns if (row + column) % 2 == 0]
    positions = tuple((origin[0] + c * step_x, origin[1] + r * step_y) for c, r in places)
    across, down = np.array(places, np.intp).reshape(-1, 2).T
    flat_count = sum(y < view[1] for _, y in positions)
    return Window((down + across) // 2, (down - across) // 2, positions, flat_count)


def _steps(start: int, step: int, low: int, high: int) -> range:
    """The n for which `low < start + n * step < high`."""
    return range((low - start) // step + 1, -((start - high) // step))


class Sampler:
    """Reads arrays of one shape at many tiles, some of which may lie outside."""

    def __init__(self, shape: tuple[int, ...], xs: Indices, ys: Indices, margin: int = 0) -> None:
        width, height = shape
        self.outside = (xs < margin) | (xs >= width - margin) | (ys < margin)
        self.outside |= ys >= height - margin
        self._index = xs * height + ys

    def read(self, grid: NDArray[Any], outside: int) -> NDArray[Any]:
        values = grid.take(self._index, mode="clip")
        values[self.outside] = outside
        return values
