"""Checks on what hosts and saves hand to the kit."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np

from ecs_hud.base.codec import Decoder
from ecs_hud.base.errors import HudError, brief, unknown
from ecs_hud.base.geometry import Point
from ecs_hud.base.numbers import whole_pair
from ecs_hud.components.blupi.interface import ActionMenu, Display, Glide, Grab, Hover
from ecs_hud.components.blupi.layout import MAP, MAX_MENU_ACTIONS, WORLD_CELLS, WORLD_SHAPE
from ecs_hud.components.blupi.tables import ACTION_ICONS, CURSORS
from ecs_hud.components.blupi.world import Character, Level, TileStates
from ecs_hud.components.isometric import Fog, IsoCamera, IsoMap
from ecs_hud.saves import SavedElements
from ecs_hud.systems.blupi.cursor import AUTO

_HOMES = {
    **dict.fromkeys((Level, IsoCamera, IsoMap, TileStates, Fog), MAP),
    **dict.fromkeys((Display, Hover, Grab, Glide, ActionMenu), "interface"),
}


def checked_fields(kind: type, fields: Mapping[str, Any]) -> dict[str, Any]:
    """The host's values for a component, held to what a save may hold."""
    plain = {name: _plain(value) for name, value in fields.items()}
    return Decoder().fields(kind, plain, kind.__name__)


def _plain(value: Any) -> Any:
    """Floor floats, and turn numpy's numbers and pygame's vectors into Python's own."""
    if isinstance(value, np.generic | np.ndarray):
        value = value.tolist()
    if isinstance(value, float) and np.isfinite(value):
        return int(value // 1)
    if isinstance(value, int) and not isinstance(value, bool):
        return int(value)
    is_sequence = hasattr(value, "__len__") and not isinstance(value, str | bytes | Mapping)
    return [_plain(item) for item in value] if is_sequence else value


def listed(values: Iterable[Any], what: str) -> list[Any]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise HudError(f"{what} must be a list, not {brief(values)}.")
    return list(values)


def checked_cell(cell: Point) -> Point:
    return whole_pair(cell, "A cell", 0, WORLD_CELLS - 1)


def check_cursor(name: str | None) -> None:
    if name not in (None, AUTO, *CURSORS):
        raise unknown("cursor", name, (AUTO, *CURSORS))


def check_menu(menu: ActionMenu) -> None:
    for action in (*menu.actions, *menu.disabled):
        if action not in ACTION_ICONS:
            raise unknown("action", action, ACTION_ICONS)
    if len(menu.actions) > MAX_MENU_ACTIONS:
        raise HudError(f"A menu has room for {MAX_MENU_ACTIONS} actions, not {len(menu.actions)}.")


def check_elements(elements: SavedElements) -> None:
    """Raise a HudError if a later frame could not run with these components."""
    for kind, name in _HOMES.items():
        if kind not in elements.get(name, ()) or (name != MAP and len(elements.all(kind)) > 1):
            raise HudError(f"the element {name!r}, and no other, must hold the {kind.__name__}.")
    grid, states, fog = (elements[MAP][kind] for kind in (IsoMap, TileStates, Fog))
    for array in (grid.floors, grid.objects, states.fire, states.workers, fog.quarters):
        if array.shape != WORLD_SHAPE:
            raise HudError(f"the map has an array of shape {array.shape}, not {WORLD_SHAPE}.")
    records = [character.record for character in elements.all(Character)]
    if len(set(records)) < len(records):
        raise HudError("two characters have the same record.")
    check_cursor(elements["interface"][Display].cursor)
    check_menu(elements["interface"][ActionMenu])
