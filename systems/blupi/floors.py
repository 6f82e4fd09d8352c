"""The level's clock, its region's art, and water."""

import functools
from itertools import compress

from ecs_hud.components.blupi.layout import MAP, Channel
from ecs_hud.components.blupi.tables import WATER_ICONS, WATER_LEADS
from ecs_hud.components.blupi.world import Level
from ecs_hud.components.isometric import IsoStyle
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point
from ecs_hud.systems.blupi.terrain import sheets_of
from ecs_hud.systems.isometric import draft_of
from ecs_hud.systems.isometric.window import Window

BLACK = 78
OPEN_WATER = 14
SHORES_AND_WATER = range(2, OPEN_WATER + 1)

_BRIDGES = range(59, 65)
_IRON_ORE, _EARTH = 71, 33
_TICKS_PER_WAVE = 2
_NO_ART = -(2**16)

_WET = frozenset((*SHORES_AND_WATER, *_BRIDGES))
#: The floors that are not drawn as themselves. Open water has nothing over its waves.
_DISGUISES = {-1: BLACK, _IRON_ORE: _EARTH, OPEN_WATER: _NO_ART}
_OVER_WATER = _WET - {OPEN_WATER} | {_NO_ART}
# A tile goes by its even cell.
_LEADS_BY_X, _LEADS_BY_Y = (leads[::2] for leads in WATER_LEADS)
_LEAD_PERIOD = len(_LEADS_BY_X)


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
    floors, window = draft.floors, draft.window
    sheet = sheets_of(world)[Channel.FLOOR]
    icons = draft.catalogue[sheet].tiles
    if draft.catalogue.seamless(sheet, draft.projection.tile_size).issuperset(WATER_ICONS):
        draft.backed = _OVER_WATER
    wave = world.single(Level).tick // _TICKS_PER_WAVE % len(WATER_ICONS)
    waves = [icons.get(icon) for icon in WATER_ICONS[wave:] + WATER_ICONS[:wave]]
    leads = _leads(window, draft.base[0] % _LEAD_PERIOD, draft.base[1] % _LEAD_PERIOD)
    wet = compress(leads, map(_WET.__contains__, floors))
    draft.under += [(water, position) for lead, position in wet if (water := waves[lead])]
    floors[:] = map(_DISGUISES.get, floors, floors)


@functools.lru_cache(maxsize=256)
def _leads(window: Window, base_x: int, base_y: int) -> list[tuple[int, Point]]:
    """How many waves ahead the water is on each tile that shows, with the tile's position."""
    places = window.tiles[: window.flat_count]
    across = (_LEADS_BY_X[(base_x + x) % _LEAD_PERIOD] for x, _ in places)
    down = (_LEADS_BY_Y[(base_y + y) % _LEAD_PERIOD] for _, y in places)
    tiles = zip(across, down, window.positions, strict=False)
    return [((one + other) % len(WATER_ICONS), position) for one, other, position in tiles]
