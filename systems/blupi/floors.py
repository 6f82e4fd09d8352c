"""The level's clock, its region's art, and water."""

import numpy as np

from ecs_hud.base.frame import Frame
from ecs_hud.base.world import World
from ecs_hud.components.blupi.layout import MAP, Channel
from ecs_hud.components.blupi.tables import WATER_ICONS, WATER_LEADS
from ecs_hud.components.blupi.world import Level
from ecs_hud.components.isometric import IsoStyle
from ecs_hud.systems.blupi.terrain import sheets_of
from ecs_hud.systems.isometric import draft_of

BLACK = 78
OPEN_WATER = 14
SHORES_AND_WATER = range(2, OPEN_WATER + 1)

_BRIDGES = range(59, 65)
_IRON_ORE, _EARTH = 71, 33
_TICKS_PER_WAVE = 2

_IS_WET = np.isin(np.arange(_BRIDGES.stop + 1), (*SHORES_AND_WATER, *_BRIDGES))
_WAVES = np.array(WATER_ICONS)
# By a tile's x and y, modulo 5.
_LEADS = np.add.outer(WATER_LEADS[0][::2], WATER_LEADS[1][::2])


def count_ticks(world: World, frame: Frame) -> None:
    """Advance the clock that water, drag boxes and arrows move by."""
    world.single(Level).tick += frame.ticks


def choose_region(world: World, frame: Frame) -> None:
    """Give the map its region's floors and objects."""
    style, sheets = world[MAP][IsoStyle], sheets_of(world)
    style.floor_sheet, style.object_sheet = sheets[Channel.FLOOR], sheets[Channel.OBJECT]


def lay_water(world: World, frame: Frame) -> None:
    """Put moving water under shores and bridges, and disguise iron ore as earth."""
    draft = draft_of(world, MAP)
    floors = draft.floors
    floors[floors < 0] = BLACK
    floors[floors == _IRON_ORE] = _EARTH
    is_wet = _IS_WET.take(floors, mode="clip")
    if is_wet.any():
        wave = world.single(Level).tick // _TICKS_PER_WAVE % len(_WAVES)
        water = _WAVES.take(_LEADS[draft.xs % 5, draft.ys % 5] + wave, mode="wrap")
        draft.under += draft.spread(sheets_of(world)[Channel.FLOOR], np.where(is_wet, water, -1))
        floors[floors == OPEN_WATER] = -1
