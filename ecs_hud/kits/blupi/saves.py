"""Refuses a save that decodes, but that a later frame could not run."""

from ecs_hud.components.blupi.interface import ActionMenu, Display, Glide, Grab, Hover
from ecs_hud.components.blupi.layout import MAP, WORLD_SHAPE
from ecs_hud.components.blupi.world import Character, Level, TileStates
from ecs_hud.components.isometric import Fog, IsoCamera, IsoMap
from ecs_hud.errors import HudError
from ecs_hud.kits.blupi.checks import check_cursor, check_menu
from ecs_hud.persist.saves import SavedElements


def check_elements(elements: SavedElements) -> None:
    elements.require("interface", Display, Hover, Grab, Glide, ActionMenu)
    elements.require(MAP, Level, TileStates)
    # A host may have further views, each with these of its own.
    SavedElements({MAP: elements[MAP]}).require(MAP, IsoCamera, IsoMap, Fog)
    grid, states, fog = (elements[MAP][kind] for kind in (IsoMap, TileStates, Fog))
    for array in (grid.floors, grid.objects, states.fire, states.workers, fog.quarters):
        if array.shape != WORLD_SHAPE:
            raise HudError(f"the map has an array of shape {array.shape}, not {WORLD_SHAPE}.")
    records = [character.record for character in elements.all(Character)]
    if len(set(records)) < len(records):
        raise HudError("two characters have the same record.")
    check_cursor(elements["interface"][Display].cursor)
    check_menu(elements["interface"][ActionMenu])
