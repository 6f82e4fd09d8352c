"""Fog of war: drawing it, and lifting it."""

import functools
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ecs_hud.base.errors import HudError
from ecs_hud.base.frame import Frame
from ecs_hud.base.geometry import Point, overlap
from ecs_hud.base.world import Entity, World
from ecs_hud.components.isometric import Fog, FogStyle, IsoStyle
from ecs_hud.systems.isometric.draft import draft_of
from ecs_hud.systems.isometric.window import Sampler

#: All four quarters.
SOLID = 15


def lay_fog(world: World, frame: Frame) -> None:
    """Cover each view with its fog, which is solid beyond the map."""
    for view, (fog, style) in world.get_components(Fog, FogStyle):
        if fog.enabled:
            draft = draft_of(world, view.name)
            quarters = Sampler(fog.quarters.shape, draft.xs, draft.ys).read(fog.quarters, SOLID)
            quarters[(draft.xs ^ draft.ys) & 1 == 1] = 0
            frames = _frames_by_quarters(style.frame_quarters).take(quarters & SOLID)
            draft.over += draft.spread(style.sheet, frames)


@functools.lru_cache(maxsize=16)
def _frames_by_quarters(frame_quarters: tuple[int, ...]) -> NDArray[np.intp]:
    frames = {quarters: frame for frame, quarters in enumerate(frame_quarters) if quarters}
    return np.array([frames.get(quarters, -1) for quarters in range(SOLID + 1)])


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
