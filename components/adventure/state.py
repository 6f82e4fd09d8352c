"""The state of play, and the pictures that systems derive from it."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray

from ecs_hud.components.adventure.content import Indices
from ecs_hud.ecs.fields import TRANSIENT, between
from ecs_hud.geometry import Point, Rect

#: The elements that every adventure has. The answers are "answer_1" and so on.
STATE, SCREEN, CURSOR = "adventure", "front", "pointer"
LABEL, PANEL, SLIDE = "label", "inventory", "slide"
PORTRAIT, DETAIL, BUST, BALLOON, ANSWER = "face", "detail", "head", "balloon", "answer_"
#: The buttons over the balloons or the inventory's cells are "choice_1" and so on.
CHOICE = "choice"

PageKind = Literal["speech", "answers", "description", "comment", "ending"]


@dataclass(slots=True)
class ZoneFlags:
    """The part of a zone that play changes."""

    removed: bool = False
    fixed: bool = False
    locked: bool = False
    open: bool = False


@dataclass(slots=True)
class Place:
    """Where play is."""

    location: str = ""
    #: The zones of the locations that have been left, as they were then.
    left: dict[str, dict[str, ZoneFlags]] = field(default_factory=dict)
    slide: str | None = None
    slide_until_click: bool = True


@dataclass(slots=True, eq=False)
class Patch:
    """A zone's frame on Aux, with the backup of what it covers."""

    frame: int
    area: Rect = field(default=Rect(0, 0, 0, 0), metadata=TRANSIENT)
    backup: Indices | None = field(default=None, metadata=TRANSIENT)
    #: Which pixels the backup restores. Index 0 cannot say so: backgrounds use it too.
    covered: NDArray[np.bool_] | None = field(default=None, metadata=TRANSIENT)


@dataclass(slots=True, eq=False)
class Aux:
    """The background with its patches. Saves hold what was done to it, and no background."""

    pixels: Indices | None = field(default=None, metadata=TRANSIENT)
    patches: dict[str, Patch] = field(default_factory=dict)
    #: All that has been PUT, with 0 elsewhere.
    puts: Indices | None = None
    #: For each pixel of that, how many of the location's zones it lies over.
    put_heights: NDArray[np.uint16] | None = None


@dataclass(slots=True)
class Palette:
    """How far the location's colours have cycled and faded."""

    #: Which of the location's colours each entry shows.
    order: list[int] = field(default_factory=list)
    timers: list[int] = field(default_factory=list)
    #: The time since an entry comment was dismissed, until the colours are true again.
    fade_seconds: Annotated[float, between(0, 1)] | None = None


@dataclass(slots=True)
class Hover:
    """The pointer, and the zone or figure whose label it shows."""

    position: Point | None = None
    target: str | None = None
    #: The host sets this while the player walks or acts.
    busy: bool = False
    pointer_drawn: bool = True


@dataclass(slots=True)
class Inventory:
    """What the player carries. The verbs come before it in the panel."""

    items: list[str] = field(default_factory=list)
    #: The verb or item on the pointer.
    held: str | None = None
    #: The panel's corner, while it is open.
    panel_at: Point | None = None
    hovered_slot: int | None = None
    visited_slots: set[int] = field(default_factory=set)


@dataclass(slots=True)
class Page:
    """What shows over the scene until the next click."""

    kind: PageKind
    #: One text, or the answers.
    texts: tuple[str, ...]
    moods: tuple[int, ...] = (0,)
    face: str | None = None
    detail: str | None = None
    hovered: int | None = None
    #: The text whose mood the face shows.
    last_hovered: int = 0
    announced: bool = False


@dataclass(slots=True)
class Dialogue:
    """The page that shows, and those that wait behind it."""

    pages: list[Page] = field(default_factory=list)


@dataclass(slots=True)
class Choice:
    """Marks a button as standing for one of a page's texts, or for a slot."""

    saved: ClassVar[bool] = False

    number: int = 0


@dataclass(slots=True, eq=False)
class Cutout:
    """A picture that is painted into Back or Front while its element is shown."""

    saved: ClassVar[bool] = False

    buffer: Literal["back", "front"] = "back"
    #: Assign a new array to change it: a change inside one goes unseen.
    picture: Indices | None = None
    x: int = 0
    y: int = 0
    transparent: int | None = 0
    #: Scenery that is nearer than this hides it; None ignores the depth mask.
    depth_layer: int | None = None

    @property
    def rect(self) -> Rect:
        height, width = (0, 0) if self.picture is None else self.picture.shape
        return Rect(self.x, self.y, width, height)
