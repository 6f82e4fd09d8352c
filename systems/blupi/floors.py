"""The level's clock, its region's art, and water."""

from itertools import compress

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

_WET = frozenset((*SHORES_AND_WATER, *_BRIDGES))
#: The floors that are not drawn as themselves. Open water has nothing over its waves.
_DISGUISES = {-1: BLACK, _IRON_ORE: _EARTH, OPEN_WATER: -1}
_SPECIAL = _WET.union(_DISGUISES)
# A tile goes by its even cell.
_LEADS_BY_X, _LEADS_BY_Y = (leads[::2] for leads in WATER_LEADS)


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
    floors, (base_x, base_y) = draft.floors, draft.base
    icons = draft.catalogue[sheets_of(world)[Channel.FLOOR]].tiles
    wave, window = world.single(Level).tick // _TICKS_PER_WAVE, draft.window
    for index in compress(range(window.flat_count), map(_SPECIAL.__contains__, floors)):
        floor = floors[index]
        floors[index] = _DISGUISES.get(floor, floor)
        if floor in _WET:
            x, y = window.tiles[index]
            lead = _LEADS_BY_X[(base_x + x) % 5] + _LEADS_BY_Y[(base_y + y) % 5]
            if water := icons.get(WATER_ICONS[(wave + lead) % len(WATER_ICONS)]):
                draft.under.append((water, window.positions[index]))
