"""A minimap that scrolls with its view's camera."""

import functools
import math

import numpy as np
from numpy.typing import NDArray

from ecs_hud.base.frame import Frame
from ecs_hud.base.geometry import Point, Rect
from ecs_hud.base.image import Pixels
from ecs_hud.base.world import Entity, World
from ecs_hud.components.drawables import Canvas
from ecs_hud.components.isometric import Fog, IsoCamera, IsoMap, IsoStyle, Minimap
from ecs_hud.systems.isometric.fog import SOLID
from ecs_hud.systems.isometric.window import Indices, Sampler


def paint_minimaps(world: World, frame: Frame) -> None:
    """Paint each minimap's tiles, then its dots, then its frame."""
    for _, (minimap, canvas) in world.get_components(Minimap, Canvas):
        view, pixels = world[minimap.view], canvas.pixels
        _paint_tiles(pixels, minimap, view)
        _paint_dots(pixels, minimap, view)
        x, y, width, height = minimap.frame
        pixels[y : y + height : max(1, height - 1), x : x + width] = minimap.frame_color
        pixels[y : y + height, x : x + width : max(1, width - 1)] = minimap.frame_color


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


@functools.lru_cache(maxsize=16)
def _strip_cells(
    shape: tuple[int, ...], frame: Rect, strip: int, span: int
) -> tuple[Indices, Indices]:
    """The cell of each strip, from the camera's corner. Odd rows begin half a strip early."""
    rows, columns = np.indices((shape[0], shape[1] // strip + 2))
    starts = columns * strip - rows % 2 * (strip // 2)
    across, down = 2 * (starts - _strip_origin(frame, strip)), strip * (rows - frame.y)
    return (down + across) * span // (2 * strip), (down - across) * span // (2 * strip)


def _paint_tiles(pixels: Pixels, minimap: Minimap, view: Entity) -> None:
    strip, span = minimap.floor_strips.shape[1], view[IsoStyle].cells_per_tile
    x, y = view[IsoCamera].corner
    xs, ys = _strip_cells(pixels.shape, minimap.frame, strip, span)
    looks = _looks(minimap, view, (xs + x) // span, (ys + y) // span)
    plain = np.array([[minimap.alert_color] * strip, [0] * strip], np.uint8)
    strips = np.concatenate((minimap.floor_strips, minimap.object_strips, plain))
    rows = strips.take(looks, axis=0).reshape(len(pixels), -1)
    width, half = pixels.shape[1], strip // 2
    pixels[::2] = rows[::2, :width]
    # The strip that the left edge cuts shows its first half, as in Planet Blupi.
    pixels[1::2, :half] = rows[1::2, :half]
    pixels[1::2, half:] = rows[1::2, strip : width + half]


def _looks(minimap: Minimap, view: Entity, xs: Indices, ys: Indices) -> NDArray[np.integer]:
    """Each tile's row among the floor strips, the object strips, the alert and the blank."""
    grid = view[IsoMap]
    sampler = Sampler(grid.floors.shape, xs, ys, view[IsoStyle].margin)
    floor_count, object_count = len(minimap.floor_strips), len(minimap.object_strips)
    alert = floor_count + object_count
    objects = sampler.read(grid.objects, -1)
    object_looks = np.minimum(objects, object_count - 1) + floor_count
    if minimap.alerts is not None:
        object_looks[sampler.read(minimap.alerts, False)] = alert
    # Read as unsigned, a negative floor lies beyond the table too.
    floor_looks = np.minimum(sampler.read(grid.floors, 0).astype(np.uint16), floor_count - 1)
    looks = np.where(objects >= 0, object_looks, floor_looks)
    looks[sampler.outside] = alert + 1
    if Fog in view and (fog := view[Fog]).enabled:
        quarters = Sampler(fog.quarters.shape, xs & ~1, ys & ~1).read(fog.quarters, SOLID)
        looks[quarters == SOLID] = alert + 1
    return looks


def _paint_dots(pixels: Pixels, minimap: Minimap, view: Entity) -> None:
    corner, span = view[IsoCamera].corner, view[IsoStyle].cells_per_tile
    strip, size = minimap.floor_strips.shape[1], minimap.dot_size
    height, width = pixels.shape
    for cell, color in minimap.dots:
        x, y = cell[0] - corner[0], cell[1] - corner[1]
        u = minimap.frame.x + (x - y) * strip // (2 * span)
        v = minimap.frame.y + math.trunc((x + y) / span)
        if 0 <= u <= width - size and 0 <= v <= height - size:
            pixels[v : v + size, u : u + size] = color
