"""Counting what the whole world holds."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from ecs_hud.base.world import World
from ecs_hud.components.blupi.tables import STATISTICS, Statistic
from ecs_hud.components.blupi.world import BLUPI, TIRED_ENERGY, Character, Level, TileStates
from ecs_hud.systems.blupi.sight import known_characters
from ecs_hud.systems.blupi.terrain import burns, map_of

#: A Blupi in one of these actions is dying.
_UNCOUNTED_ACTIONS = 11, 12
_ICONS_COUNTED = 128

#: The row, by its place in `STATISTICS`, that counts each thing.
_ROWS = {
    (row.counts, one): number for number, row in enumerate(STATISTICS) for one in row.among or (0,)
}


class TileCensus:
    """The counts of tiles, which are taken again only when a tile has changed."""

    def __init__(self, _world: World) -> None:
        self._counted: object = None
        self.counts: dict[int, int] = {}
        self.burning: NDArray[np.bool_]

    def _count(self, world: World) -> None:
        grid, fire, hard = map_of(world), world.single(TileStates).fire, world.single(Level).hard
        # A host may write to the arrays, and comparing their bytes takes a few microseconds.
        state = grid.floors.tobytes(), grid.objects.tobytes(), fire.tobytes(), hard
        if state == self._counted:
            return
        self._counted, self.burning = state, burns(fire, hard)
        tallies = {
            "floor": _tally(grid.floors),
            "object": _tally(grid.objects),
            "fire": [int(self.burning.sum())],
        }
        counts = Counter[int]()
        for (what, icon), row in _ROWS.items():
            if what in tallies:
                counts[row] += tallies[what][icon]
        self.counts = +counts

    @staticmethod
    def of(world: World) -> "TileCensus":
        census = world.resource(TileCensus)
        census._count(world)
        return census


def _tally(icons: NDArray[np.int16]) -> list[int]:
    counted = icons[(icons >= 0) & (icons < _ICONS_COUNTED)]
    return list(np.bincount(counted, minlength=_ICONS_COUNTED).tolist())


def count_statistics(world: World) -> list[tuple[Statistic, int]]:
    """The panel's rows that count anything, in order, with their counts."""
    counts = dict(TileCensus.of(world).counts)
    for character in known_characters(world):
        if (row := _row_of(character)) is not None:
            counts[row] = counts.get(row, 0) + 1
    return [(STATISTICS[row], count) for row, count in sorted(counts.items())]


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
