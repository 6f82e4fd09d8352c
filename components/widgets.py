"""The stock widgets. Each draws itself from its fields; bind `value` and it follows the host."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from ecs_hud.base.color import WHITE, Color
from ecs_hud.base.fields import between
from ecs_hud.base.geometry import Point, Size
from ecs_hud.base.watched import Watched

MAX_REPEATS = 1000

_TRACK = (0, 0, 0, 160)


@dataclass(slots=True)
class Number(Watched):
    """A number as text: `value * scale`, rounded."""

    value: float = 0
    font: str = "default"
    color: Color = WHITE
    decimals: Annotated[int, between(0, 12)] = 0
    #: Pads with zeros to this many digits before the point.
    digits: Annotated[int, between(1, 32)] = 1
    scale: float = 1
    prefix: str = ""
    suffix: str = ""
    shadow: Color | None = None
    shadow_offset: Point = (1, 1)


@dataclass(slots=True)
class Bar(Watched):
    """A rectangle that fills toward `direction` as the value nears its maximum."""

    value: float = 0
    maximum: float = 100
    minimum: float = 0
    size: Size = (100, 8)
    direction: Literal["right", "left", "up", "down"] = "right"
    color: Color = WHITE
    #: The colour of the empty part.
    track: Color | None = _TRACK
    #: The colour of a one-pixel frame inside its size.
    border: Color | None = None
    #: Fills with the revealed part of this sheet's first frame, tinted by `color`.
    sheet: str | None = None


@dataclass(slots=True)
class Gauge(Watched):
    """A ring that fills from `start` to `end`, in degrees clockwise from straight up."""

    value: float = 0
    maximum: float = 100
    minimum: float = 0
    radius: int = 24
    thickness: float = 6
    start: float = -135
    end: float = 135
    color: Color = WHITE
    track: Color | None = _TRACK
    #: Lights whole segments, if more than 0.
    segments: Annotated[int, between(0, MAX_REPEATS)] = 0
    #: The colour of a needle from the centre.
    needle: Color | None = None


@dataclass(slots=True)
class IconRow(Watched):
    """Hearts, bullets or stars: one icon for each whole unit of the value."""

    sheet: str
    value: float = 0
    maximum: Annotated[int, between(0, MAX_REPEATS)] = 5
    frame: int = 0
    #: Shown for the rest, up to the maximum.
    empty_frame: int | None = None
    #: Shown for a remainder of a half or more.
    half_frame: int | None = None
    gap: int = 2
    #: Starts a new row after this many.
    columns: int | None = None


@dataclass(slots=True)
class Panel(Watched):
    """A nine-slice backdrop: corners keep their size while edges and middle stretch."""

    size: Size
    #: With no sheet, it is a plain rectangle of `color`.
    sheet: str | None = None
    frame: int = 0
    #: The width of the art's border: one number, or left, top, right and bottom.
    border: int | tuple[int, int, int, int] = 4
    color: Color = WHITE


@dataclass(slots=True)
class Toasts:
    """Messages that show for a while, a few at a time. Append to `waiting` to post one."""

    waiting: list[str] = field(default_factory=list)
    seconds: float = 3.0
    capacity: Annotated[int, between(1, MAX_REPEATS)] = 4
    font: str = "default"
    color: Color = WHITE
    shadow: Color | None = (0, 0, 0, 200)
    gap: int = 2
    fade_seconds: float = 0.25
    #: The names of the elements on screen, oldest first.
    showing: list[str] = field(default_factory=list)
    #: Is posted and then cleared. Bind it, and each new text of the host's becomes a message.
    post: str | None = None
