"""How the tiles around a camera look on a minimap."""

from collections import defaultdict
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.assets.image import Pixels
from ecs_hud.components.isometric import Fog, IsoMap, IsoStyle, Minimap
from ecs_hud.ecs.world import Entity, World
from ecs_hud.geometry import Point, overlap
from ecs_hud.systems.isometric.fog import SOLID


class Chart:
    """The strips of a square of tiles, which are worked out again only when one has changed."""

    def __init__(self) -> None:
        self._sources: object = None
        self._strips: NDArray[Any]

    def strips(self, minimap: Minimap, view: Entity, start: Point, side: int) -> NDArray[Any]:
        """One item for each tile of the square, x-major. `start` and `side` are even."""
        grid, margin = view[IsoMap], view[IsoStyle].margin
        fog = view[Fog].quarters if Fog in view and view[Fog].enabled else None
        on_map, in_square = overlap(grid.floors.shape, (side, side), start[1], start[0])
        layers = grid.floors, grid.objects, minimap.alerts, fog
        parts = [None if layer is None else layer[on_map] for layer in layers]
        arrays = *parts, minimap.floor_strips, minimap.object_strips
        contents = [None if array is None else array.tobytes() for array in arrays]
        sources = start, side, on_map, margin, minimap.alert_color, contents
        if sources != self._sources:
            strips = np.zeros((side, side, minimap.floor_strips.shape[1]), np.uint8)
            strips[in_square] = _strips_of(minimap, *parts)
            for axis, (first, length) in enumerate(zip(start, grid.floors.shape, strict=True)):
                tiles = np.arange(first, first + side)
                strips.swapaxes(0, axis)[(tiles < margin) | (tiles >= length - margin)] = 0
            # As one number, a strip is fetched several times faster than as a row.
            kind = f"{'u' if strips.shape[2] in (2, 4, 8) else 'V'}{strips.shape[2]}"
            self._sources, self._strips = sources, strips.view(kind).ravel()
        return self._strips


class Charts(defaultdict[str, Chart]):
    """Each minimap's chart, by its element's name."""

    def __init__(self, _world: World) -> None:
        super().__init__(Chart)


def _strips_of(minimap: Minimap, floors: Any, objects: Any, alerts: Any, fog: Any) -> Pixels:
    """The strips of a part of the map that begins with an even tile."""
    # Read as unsigned, a negative floor lies beyond the table too.
    strips: Pixels = minimap.floor_strips.take(floors.astype(np.uint16), axis=0, mode="clip")
    has_object = objects >= 0
    strips[has_object] = minimap.object_strips.take(objects[has_object], axis=0, mode="clip")
    if alerts is not None:
        strips[has_object & alerts] = minimap.alert_color
    if fog is not None:
        # Each even tile's fog stands for the three tiles after it too.
        is_hidden = (fog[::2, ::2] == SOLID).repeat(2, axis=0).repeat(2, axis=1)
        strips[is_hidden[: fog.shape[0], : fog.shape[1]]] = 0
    return strips
