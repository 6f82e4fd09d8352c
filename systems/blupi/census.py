"""Counting what the whole world holds."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from ecs_hud.components.blupi.tables import STATISTICS
from ecs_hud.components.blupi.world import BLUPI, TIRED_ENERGY, Character, Level, TileStates
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.blupi.sight import known_characters
from ecs_hud.systems.blupi.terrain import burns, map_of

#: A Blupi in one of these actions is dying.
_UNCOUNTED_ACTIONS = 11, 12
_ICONS_COUNTED = 128

#: The row, by its place in `STATISTICS`, that counts each thing.
_ROWS = {
    (row.counts, one): number for number, row in enumerate(STATISTICS) for one in row.among or (0,)
}


class Census:
    """What `take_census` found in this frame."""

    def __init__(self, _world: World) -> None:
        #: The rows that count anything, by their places in `STATISTICS`.
        self.counts: dict[int, int] = {}
        #: The characters that the player knows of.
        self.characters: list[Character] = []
        self.burning: NDArray[np.bool_] | None = None
        self._tiles: object = None
        self._tile_counts: dict[int, int] = {}

    def take(self, world: World) -> None:
        self._count_tiles(world)
        self.characters, self.counts = known_characters(world), dict(self._tile_counts)
        for row in map(_row_of, self.characters):
            if row is not None:
                self.counts[row] = self.counts.get(row, 0) + 1

    def _count_tiles(self, world: World) -> None:
        grid, fire, hard = map_of(world), world.single(TileStates).fire, world.single(Level).hard
        # A host may write to the arrays, and comparing their bytes takes a few microseconds.
        tiles = grid.floors.tobytes(), grid.objects.tobytes(), fire.tobytes(), hard
        if tiles == self._tiles:
            return
        burning = burns(fire, hard)
        tallies = {
            "floor": _tally(grid.floors),
            "object": _tally(grid.objects),
            "fire": [int(burning.sum())],
        }
        counts = Counter[int]()
        for (what, icon), row in _ROWS.items():
            if what in tallies:
                counts[row] += tallies[what][icon]
        self._tiles, self.burning, self._tile_counts = tiles, burning, dict(+counts)


def take_census(world: World, frame: Frame) -> None:
    """Count characters, and tiles if one has changed, for the panel and the minimap."""
    world.resource(Census).take(world)


def _tally(icons: NDArray[np.int16]) -> list[int]:
    counted = icons[(icons >= 0) & (icons < _ICONS_COUNTED)]
    return list(np.bincount(counted, minlength=_ICONS_COUNTED).tolist())


def _row_of(character: Character) -> int | None:
    if character.kind != BLUPI:
        return _ROWS.get(("kind", character.kind))
    if character.action in _UNCOUNTED_ACTIONS:
        return None
    if character.sick:
        return _ROWS["sick", 0]
    return _ROWS["tired" if character.energy <= TIRED_ENERGY else "strong", 0]


def label_of(character: Character | None, object_icon: int, floor_icon: int) -> str:
    """What the panel calls the first of these that it knows."""
    rows = (
        None if character is None else _row_of(character),
        _ROWS.get(("object", object_icon)),
        _ROWS.get(("floor", floor_icon)),
    )
    return next((STATISTICS[row].label for row in rows if row is not None), "")
