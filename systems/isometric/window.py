"""The tiles that a view can show, and reading a map's arrays at just those."""

import functools
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.geometry import Point, Size

Indices = NDArray[np.intp]

_WIDEST_MAP = 1 << 24


def depth_of(cell: Point) -> int:
    """Sorts cells back to front, then left to right. The depth of a sum is the sum of depths."""
    return (cell[0] + cell[1]) * _WIDEST_MAP + cell[0]


class Window:
    """The tiles near a view, back to front, counted from the one at the camera.

    Args:
        origin: where in the view that tile's box begins.
        reach: how far art may stick out beside a tile's box, and above it.
    """

    def __init__(self, view: Size, tile: Size, origin: Point, reach: Size) -> None:
        step_x, step_y = tile[0] // 2, tile[1] // 2
        columns = _steps(origin[0], step_x, -tile[0] - reach[0], view[0] + reach[0])
        rows = _steps(origin[1], step_y, -tile[1], view[1] + reach[1])
        places = [(column, row) for row in rows for column in columns if (row + column) % 2 == 0]
        self.tiles = [((row + column) // 2, (row - column) // 2) for column, row in places]
        #: The top left of each one's box.
        self.positions = [(origin[0] + c * step_x, origin[1] + r * step_y) for c, r in places]
        self.depths = list(map(depth_of, self.tiles))
        self.index_of = {tile: index for index, tile in enumerate(self.tiles)}
        #: The first so many hold all whose own box shows. The rest can only reach up into view.
        self.flat_count = sum(y < view[1] for _, y in self.positions)
        self._xs, self._ys = np.array(self.tiles, np.intp).reshape(-1, 2).T
        self._radius = max((max(map(abs, tile)) for tile in self.tiles), default=0)
        self._offsets: dict[int, Indices] = {}

    def read(self, grid: NDArray[Any], base: Point, outside: int, margin: int = 0) -> list[int]:
        """An array's value at each tile, when the camera's is `base`."""
        (width, height), (x, y) = grid.shape, base
        if height not in self._offsets:
            self._offsets[height] = self._xs * height + self._ys
        values = grid.take(self._offsets[height] + (x * height + y), mode="clip")
        if min(x, y, width - 1 - x, height - 1 - y) < self._radius + margin:
            xs, ys = self._xs + x, self._ys + y
            nearest_edge = np.minimum.reduce((xs, ys, width - 1 - xs, height - 1 - ys))
            values[nearest_edge < margin] = outside
        return values.tolist()  # type: ignore[no-any-return]


window_of = functools.lru_cache(maxsize=256)(Window)


def _steps(start: int, step: int, low: int, high: int) -> range:
    """The n for which `low < start + n * step < high`."""
    return range((low - start) // step + 1, -((start - high) // step))
