"""The current room's blocks in their current states, in the forms that rules need."""

from collections.abc import Callable
from enum import IntEnum
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.components.explore.blocks import Blocks
from ecs_hud.components.explore.conditions import Condition, Timed
from ecs_hud.components.explore.environment import Block, Environment, Room
from ecs_hud.components.explore.functions import Nothing, Well
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point

Grid = NDArray[Any]

_OUTSIDE = Block(Nothing())


class Face(IntEnum):
    """Which part of a block a cell of the screen shows."""

    EMPTY = 0
    BASE = 1
    SIDE = 2
    TOP = 3
    HIGH_SIDE = 4


class Terrain:
    """A room in one set of states. Grids are indexed [y, x], and worked out on first use."""

    def __init__(self, room: Room, state: Grid) -> None:
        self.room = room
        self._blocks = [block for entry in room.legend for block in entry.states]
        self._index = room.grid * 2 + (state != 0)

    def block(self, tile: Point) -> Block:
        """The block on a tile. Outside the room there is only void."""
        if not self.room.contains(tile):
            return _OUTSIDE
        return self._blocks[int(self._index[tile[1], tile[0]])]

    def grid(self, value: Callable[[Block], int]) -> Grid:
        """One number for each block."""
        values = np.array([value(block) for block in self._blocks], np.int32)
        return np.asarray(values[self._index])

    def tiles_where(self, test: Callable[[Block], bool]) -> list[Point]:
        """In row order."""
        return tiles_of(self.grid(test))

    @cached_property
    def opaque(self) -> Grid:
        return self.grid(lambda block: not block.transparent).astype(bool)

    @cached_property
    def ambient(self) -> Grid:
        return self.grid(lambda block: block.light)

    @cached_property
    def timer_seconds(self) -> Grid | None:
        """The periods of timed triggers and of timed changes; None if the room has neither."""
        triggers = self.grid(lambda block: _seconds(block.trigger))
        seconds = np.stack([triggers, self.grid(lambda block: _seconds(block.change))])
        return seconds if seconds.any() else None

    @cached_property
    def well_drift(self) -> Grid:
        """How far each well's natural level is from its first."""
        return self.grid(
            lambda block: (
                block.function.natural - block.function.level
                if isinstance(block.function, Well)
                else 0
            )
        )

    @cached_property
    def faces(self) -> tuple[Grid, Grid, Grid]:
        """Each cell's `Face`, its image, and the flat index of the block that owns the image."""
        height, width = self._index.shape
        level = np.pad(self.grid(lambda block: block.level), ((0, 2), (0, 0)))
        own, below, two_below = (level[down : down + height] for down in range(3))
        is_void = self.grid(lambda block: isinstance(block.function, Nothing)) != 0
        tests = [two_below == 2, below == 2, below == 1, is_void, own > 0]
        faces = [Face.TOP, Face.HIGH_SIDE, Face.TOP, Face.EMPTY, Face.SIDE]
        face = np.select(tests, faces, Face.BASE).astype(np.uint8)
        owner = np.arange(height * width).reshape(height, width)
        owner += width * np.select(tests[:3], [2, 1, 1], 0)
        tops, sides = self.grid(lambda block: block.top), self.grid(lambda block: block.image)
        return face, np.where(face == Face.TOP, tops.take(owner), sides.take(owner)), owner


def _seconds(condition: Condition) -> int:
    return condition.seconds if isinstance(condition, Timed) else 0


def tiles_of(mask: Grid) -> list[Point]:
    """The tiles where a grid is not 0, in row order."""
    return [(x, y) for y, x in np.argwhere(mask).tolist()]


def row_order(tile: Point) -> Point:
    return tile[1], tile[0]


class _Latest:
    """The last terrain that was asked for."""

    def __init__(self, _world: World) -> None:
        self.key: object = None
        self.terrain: Terrain


def terrain_of(world: World) -> Terrain:
    """The terrain now. It is the same object for as long as no block changes."""
    blocks, latest = world.single(Blocks), world.resource(_Latest)
    key = blocks.room, blocks.state.tobytes()
    if key != latest.key:
        latest.terrain = Terrain(world.assets[Environment].rooms[blocks.room], blocks.state)
        latest.key = key
    return latest.terrain
