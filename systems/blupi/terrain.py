"""The questions about cells that several rules ask."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.components.blupi.layout import MAP, SHEETS, WORLD_CELLS
from ecs_hud.components.blupi.tables import OBSTACLES
from ecs_hud.components.blupi.world import Level, TileStates
from ecs_hud.components.isometric import IsoMap
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point

_BORDER_CELLS = 2
_BURNT_OUT, _BURNT_OUT_ON_HARD = 400, 300


def sheets_of(world: World) -> dict[int, str]:
    """The sheet of each channel, in the level's region."""
    return SHEETS[world.single(Level).region]


def is_valid(cell: Point) -> bool:
    """Whether a cell lies within the world's black border."""
    end = WORLD_CELLS - _BORDER_CELLS
    return _BORDER_CELLS <= cell[0] < end and _BORDER_CELLS <= cell[1] < end


def tile_of(cell: Point) -> Point:
    """A cell's index in the arrays of tiles."""
    return cell[0] // 2, cell[1] // 2


def burns(fire: Any, hard: bool) -> Any:
    """Whether a tile burns, for one figure of `TileStates.fire` or for an array of them."""
    return (fire > 0) & (fire < (_BURNT_OUT_ON_HARD if hard else _BURNT_OUT))


def object_at(world: World, cell: Point) -> int:
    """The icon of the object on a cell's tile, or -1."""
    return int(map_of(world).objects.item(tile_of(cell))) if is_valid(cell) else -1


def is_blocked(world: World, cell: Point) -> bool:
    """Whether the border, a fire or an object fills a cell."""
    if not is_valid(cell):
        return True
    if burns(world.single(TileStates).fire.item(tile_of(cell)), world.single(Level).hard):
        return True
    icon = object_at(world, cell)
    bit = 1 << (cell[0] % 2 + 2 * (cell[1] % 2))
    return 0 <= icon < len(OBSTACLES) and bool(OBSTACLES[icon] & bit)


def map_of(world: World) -> IsoMap:
    return world[MAP][IsoMap]


def tile_arrays(world: World) -> dict[str, NDArray[np.int16]]:
    """The arrays that say what each tile holds, by the names that a host knows."""
    grid, states = map_of(world), world[MAP][TileStates]
    return {
        "floor": grid.floors,
        "object": grid.objects,
        "fire": states.fire,
        "worker": states.workers,
    }
