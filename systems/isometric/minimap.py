"""A minimap that scrolls with its view's camera."""

import functools
import math
from itertools import product

import numpy as np

from ecs_hud.assets.image import Pixels
from ecs_hud.components.drawables import Canvas
from ecs_hud.components.isometric import IsoCamera, IsoStyle, Minimap
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.geometry import Point, Rect
from ecs_hud.systems.isometric.chart import Chart, Charts
from ecs_hud.systems.isometric.window import Indices

#: The camera moves this many tiles before another part of the map is charted.
_SLACK = 32


def paint_minimaps(world: World, frame: Frame) -> None:
    """Paint each minimap's tiles, then its dots, then its frame."""
    for element, (minimap, canvas) in world.get_components(Minimap, Canvas):
        pixels = canvas.pixels = np.ascontiguousarray(canvas.pixels)
        view = world[minimap.view]
        _paint_tiles(pixels, minimap, view, world.resource(Charts)[element.name])
        _paint_dots(pixels, minimap, view)
        pixels.put(_outline(pixels.shape, minimap.frame), minimap.frame_color)


def minimap_cell_at(world: World, name: str, pixel: Point) -> Point:
    """The cell that a pixel of the minimap of this name stands for."""
    minimap = world[name][Minimap]
    view, strip = world[minimap.view], minimap.floor_strips.shape[1]
    (x, y), span = view[IsoCamera].corner, view[IsoStyle].cells_per_tile
    across = math.trunc((pixel[0] - _strip_origin(minimap.frame, strip)) * span / strip)
    down = (pixel[1] - minimap.frame.y) * span // 2
    return x + down + across, y + down - across


def _strip_origin(frame: Rect, strip: int) -> int:
    """Where a strip begins that shows the camera's corner."""
    return frame.x - strip // 4


@functools.lru_cache(maxsize=64)
def _strip_tiles(
    shape: tuple[int, ...], frame: Rect, strip: int, span: int, phase: Point
) -> tuple[Point, int, Indices]:
    """Which tiles the strips show, when the camera is `phase` cells into tile (0, 0).

    Returns the lowest x and y, the side of a chart that holds all, and each one's place in that.
    """
    rows, columns = np.indices((shape[0], shape[1] // strip + 2))
    starts = columns * strip - rows % 2 * (strip // 2)
    across, down = 2 * (starts - _strip_origin(frame, strip)), strip * (rows - frame.y)
    xs = ((down + across) * span // (2 * strip) + phase[0]) // span
    ys = ((down - across) * span // (2 * strip) + phase[1]) // span
    # The same for every phase, so that they share one chart.
    lowest = int((down + across).min() // (2 * strip)), int((down - across).min() // (2 * strip))
    side = (len(rows) // 4 + len(rows[0]) // 2 + 3) * 2 + _SLACK
    return lowest, side, (xs - lowest[0]) * side + ys - lowest[1]


def _paint_tiles(pixels: Pixels, minimap: Minimap, view: Entity, chart: Chart) -> None:
    strip, span = minimap.floor_strips.shape[1], view[IsoStyle].cells_per_tile
    x, y = view[IsoCamera].corner
    phase = x % span, y % span
    lowest, side, places = _strip_tiles(pixels.shape, minimap.frame, strip, span, phase)
    x, y = x // span + lowest[0], y // span + lowest[1]
    strips = chart.strips(minimap, view, (x - x % _SLACK, y - y % _SLACK), side)
    rows = strips[x % _SLACK * side + y % _SLACK :].take(places, mode="clip").view(np.uint8)
    width, half = pixels.shape[1], strip // 2
    pixels[::2] = rows[::2, :width]
    # The strip that the left edge cuts shows its first half, as in Planet Blupi.
    pixels[1::2, :half] = rows[1::2, :half]
    pixels[1::2, half:] = rows[1::2, strip : width + half]


def _paint_dots(pixels: Pixels, minimap: Minimap, view: Entity) -> None:
    (corner_x, corner_y), span = view[IsoCamera].corner, view[IsoStyle].cells_per_tile
    strip, size, (left, top, _, _) = minimap.floor_strips.shape[1], minimap.dot_size, minimap.frame
    height, width = pixels.shape
    # For so few pixels, a flat memoryview is several times faster than slices.
    cells, square = pixels.reshape(-1).data, _square(size, width)
    corner_across, corner_down = corner_x - corner_y, corner_x + corner_y
    right, bottom = width - size, height - size
    for (x, y), color in minimap.dots:
        u = left + (x - y - corner_across) * strip // (2 * span)
        if 0 <= u <= right and 0 <= (v := top + int((x + y - corner_down) / span)) <= bottom:
            start = v * width + u
            for offset in square:
                cells[start + offset] = color


@functools.lru_cache(maxsize=16)
def _outline(shape: tuple[int, ...], frame: Rect) -> Indices:
    x, y, width, height = frame
    is_on = np.zeros(shape, bool)
    is_on[y : y + height : max(1, height - 1), x : x + width] = True
    is_on[y : y + height, x : x + width : max(1, width - 1)] = True
    return np.flatnonzero(is_on)


@functools.lru_cache(maxsize=16)
def _square(size: int, width: int) -> list[int]:
    return [down * width + across for down, across in product(range(size), repeat=2)]
