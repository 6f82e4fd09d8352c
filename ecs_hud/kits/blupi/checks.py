"""Checks on what a host hands to the kit."""

from collections.abc import Mapping
from typing import Any, Generic, TypeVar, cast

import numpy as np

from ecs_hud.arguments import whole_pair
from ecs_hud.components.blupi.interface import ActionMenu
from ecs_hud.components.blupi.layout import MAX_MENU_ACTIONS, WORLD_CELLS
from ecs_hud.components.blupi.tables import ACTION_ICONS, CURSORS
from ecs_hud.errors import HudError, require_known
from ecs_hud.geometry import Point
from ecs_hud.hud import Hud
from ecs_hud.persist.codec.decoding import Decoder
from ecs_hud.systems.blupi.cursor import AUTO

T = TypeVar("T")


class CheckedField(Generic[T]):
    """An attribute of the HUD that is a field of a component, and is checked like one."""

    def __init__(self, element: str, kind: type, field: str) -> None:
        self._element, self._kind, self._field = element, kind, field

    def __get__(self, hud: Hud | None, _owner: type | None = None) -> T:
        if hud is None:
            return cast(T, self)
        return cast(T, getattr(hud[self._element][self._kind], self._field))

    def __set__(self, hud: Hud, value: T) -> None:
        assign(hud[self._element][self._kind], {self._field: value})


def assign(component: object, fields: Mapping[str, Any]) -> None:
    """Set a component's fields to the host's values, or raise and set none."""
    for name, value in checked_fields(type(component), fields).items():
        setattr(component, name, value)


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


def checked_cell(cell: Point) -> Point:
    return whole_pair(cell, "A cell", 0, WORLD_CELLS - 1)


def check_cursor(name: str | None) -> None:
    if name is not None:
        require_known("cursor", name, (AUTO, *CURSORS))


def check_menu(menu: ActionMenu) -> None:
    for action in (*menu.actions, *menu.disabled):
        require_known("action", action, ACTION_ICONS)
    if len(menu.actions) > MAX_MENU_ACTIONS:
        raise HudError(f"A menu has room for {MAX_MENU_ACTIONS} actions, not {len(menu.actions)}.")
