"""What the player is doing, and what the host asks to have shown."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from ecs_hud.components.blupi.world import Short
from ecs_hud.components.isometric import Cell, Offset
from ecs_hud.ecs.fields import TRANSIENT, between
from ecs_hud.geometry import Point


class Spot(NamedTuple):
    """A part of the screen, and which one of its buttons or slots."""

    part: Literal["none", "map", "minimap", "gauge", "slot", "button", "briefing", "menu"] = "none"
    number: int = 0


@dataclass(slots=True)
class Hover:
    """What the pointer is over. The cell and the character are None under a menu."""

    spot: Spot = field(default=Spot(), metadata=TRANSIENT)
    cell: Point | None = field(default=None, metadata=TRANSIENT)
    character: int | None = field(default=None, metadata=TRANSIENT)
    position: Point | None = None
    still_seconds: float = 0.0


@dataclass(slots=True)
class Grab:
    """Where the button that is down now was pressed."""

    spot: Spot = field(default_factory=Spot)
    cell: Cell | None = None
    #: The other end of a drag box, once the pointer has left the first cell.
    dragged_to: Cell | None = None


@dataclass(slots=True)
class Glide:
    """The camera's last step, which the picture catches up with."""

    pixels: Offset = (0, 0)
    #: The share of the step that is still to show.
    left: Annotated[float, between(0, 1)] = 0.0


@dataclass(slots=True)
class Display:
    """The host's and the player's choices."""

    outlines: bool = False
    edge_scrolling: bool = False
    #: A cursor's name, "auto", or None for no cursor.
    cursor: str | None = None
    #: The half icon for the hovered cell, in place of the kit's choice.
    hover_icon: Short | None = None
    #: The tooltip's text, in place of the hovered thing's name.
    tooltip: str | None = None
    #: Cells with the half icon that lies on each.
    highlights: tuple[tuple[Cell, Short], ...] = ()
    mission_number: Annotated[int, between(0, 999_999)] | None = None
    disabled_buttons: tuple[Literal["stop", "settings", "save"], ...] = ()
    statistics_page: Annotated[int, between(0, 100)] = 0


@dataclass(slots=True)
class ActionMenu:
    """The buttons that offer orders for a cell. It is closed while it has no actions."""

    actions: tuple[str, ...] = ()
    disabled: tuple[str, ...] = ()
    #: The click that opened it.
    position: Offset = (0, 0)
    cell: Cell = (0, 0)
