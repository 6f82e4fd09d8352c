"""Fog of war: drawing it, and lifting it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ecs_hud.components.isometric import Fog, FogStyle, IsoStyle
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError
from ecs_hud.geometry import Point, overlap
from ecs_hud.systems.isometric.draft import draft_of

#: All four quarters.
SOLID = 15


def lay_fog(world: World, frame: Frame) -> None:
    """Cover each view with its fog, which is solid beyond the map."""
    for view, (fog, style) in world.get_components(Fog, FogStyle):
        if fog.enabled:
            draft = draft_of(world, view.name)
            frames = {covered: n for n, covered in enumerate(style.frame_quarters) if covered}
            quarters = draft.window.read(fog.quarters, draft.base, SOLID)
            near = zip(draft.tiles(), quarters, strict=True)
            shown = [-1 if (x + y) % 2 else frames.get(covered, -1) for (x, y), covered in near]
            draft.over += draft.spread(style.sheet, shown)


def read_sight(rows: Sequence[str]) -> NDArray[np.uint8]:
    """Make a stamp for `uncover` of rows of text, one for each tile y, with the viewer amid them.

    A hex digit gives the quarters that may stay covered; anything else leaves its tile alone.
    """
    if len(rows) % 2 == 0 or any(len(row) != len(rows) for row in rows):
        raise HudError("A sight is a square of text with an odd number of rows. Pad it with dots.")
    digits = {f"{quarters:x}": quarters for quarters in range(SOLID)}
    return np.array([[digits.get(char, SOLID) for char in row.lower()] for row in rows], np.uint8).T


def uncover(view: Entity, cell: Point, sight: NDArray[np.uint8]) -> None:
    """Lift a view's fog around a cell, by a stamp that is centred on the nearest even tile."""
    quarters, span = view[Fog].quarters, view[IsoStyle].cells_per_tile
    x, y = (2 * ((part + span // 2) // (2 * span)) - len(sight) // 2 for part in cell)
    on_map, in_sight = overlap(quarters.shape, sight.shape, y, x)
    quarters[on_map] &= sight[in_sight]
