"""Boxes that size themselves and arrange their children."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

from ecs_hud.ecs.changes import Watched
from ecs_hud.ecs.fields import between
from ecs_hud.errors import HudError, brief
from ecs_hud.limits import MAX_IMAGE_SIDE

PIXELS = between(-MAX_IMAGE_SIDE, MAX_IMAGE_SIDE)
_PERCENTAGE = re.compile(r"\s*(\d{1,6}(?:\.\d*)?|\.\d+)\s*%\s*")


def percentage(length: float | str) -> float | None:
    """The number of a length such as "50%"; None for one in pixels."""
    if not isinstance(length, str):
        PIXELS(length)
        return None
    if not (found := _PERCENTAGE.fullmatch(length)):
        raise HudError(f'{brief(length)} is not a length. Write pixels, as 120, or a share: "50%".')
    return float(found[1])


Length = Annotated[float | str, percentage]


@dataclass(slots=True)
class Stack(Watched):
    """Lays the element's shown children in a row, a column or a grid. Its box fits them.

    A child with a `Marker`, or whose anchor has a `to` or a `pivot`, goes there and takes no room.
    """

    #: The way from each child to the next.
    direction: Literal["right", "down", "left", "up"] = "right"
    #: Pixels between children: one number, or across and down.
    gap: Annotated[int | tuple[int, int], PIXELS] = 0
    #: Pixels inside its edges: one number; across and down; or left, top, right and bottom.
    padding: Annotated[int | tuple[int, int] | tuple[int, int, int, int], PIXELS] = 0
    #: Where each child lies across the direction, or in its cell of a grid.
    align: Literal["start", "center", "end", "stretch"] = "start"
    #: Where they all lie along it, if there is room to spare. "between" spreads them out.
    justify: Literal["start", "center", "end", "between"] = "start"
    #: Makes it a grid of this many columns.
    columns: Annotated[int, between(1, 10_000)] | None = None


@dataclass(slots=True)
class Extent(Watched):
    """The size of an element's box. Bars and panels fill it, and text wraps in it."""

    #: Virtual pixels; or a share of the parent's box or of the visible screen, as "50%".
    #: None fits the content.
    width: Length | None = None
    #: The same for its height.
    height: Length | None = None
    #: Its share of the room that its parent's `Stack` has to spare.
    grow: Annotated[float, between(0, 1_000_000)] = 0


@dataclass(slots=True)
class Scroll(Watched):
    """Clips an element's children to its box, and slides them, no further than they reach."""

    #: The virtual pixels that are out of view on the left. None rests at the start, or the end.
    x: float | None = None
    #: Those that are out of view above.
    y: float | None = None
    #: Rests at the end, as a log does, so that it follows new children.
    keep_end: bool = False
    #: Whether the player can scroll it.
    enabled: bool = True
