"""The stock widgets. Each draws itself from its fields; bind `value` and it follows the host."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from ecs_hud.assets.sheet import FrameKey
from ecs_hud.color import WHITE, Color
from ecs_hud.draw.painters import Drawable
from ecs_hud.ecs.fields import between
from ecs_hud.geometry import Point, Size

MAX_REPEATS = 1000

_TRACK = (0, 0, 0, 160)


@dataclass(slots=True)
class Number(Drawable):
    """A number as text: `value * scale`, rounded."""

    #: What it shows.
    value: float = 0
    #: A font's name.
    font: str = "default"
    #: Multiplies a bitmap font's colours.
    color: Color = WHITE
    #: Digits after the point.
    decimals: Annotated[int, between(0, 12)] = 0
    #: Pads with zeros to this many digits before the point.
    digits: Annotated[int, between(1, 32)] = 1
    #: Multiplies the value: 100 makes a percentage of a share.
    scale: float = 1
    #: Text before the number.
    prefix: str = ""
    #: Text after it.
    suffix: str = ""
    #: The colour of a shadow; None for none.
    shadow: Color | None = None
    #: How far right and down the shadow lies.
    shadow_offset: Point = (1, 1)


@dataclass(slots=True)
class Bar(Drawable):
    """A rectangle that fills toward `direction` as the value nears its maximum."""

    #: What it shows.
    value: float = 0
    #: The value at which it is full.
    maximum: float = 100
    #: The value at which it is empty.
    minimum: float = 0
    #: In virtual pixels, with its border.
    size: Size = (100, 8)
    #: The way in which it grows.
    direction: Literal["right", "left", "up", "down"] = "right"
    #: The colour of the filled part.
    color: Color = WHITE
    #: The colour of the empty part.
    track: Color | None = _TRACK
    #: The colour of a one-pixel frame inside its size.
    border: Color | None = None
    #: Fills with the revealed part of this sheet's first frame, tinted by `color`.
    sheet: str | None = None


@dataclass(slots=True)
class Gauge(Drawable):
    """A ring that fills from `start` to `end`, in degrees clockwise from straight up."""

    #: What it shows.
    value: float = 0
    #: The value at which it is full.
    maximum: float = 100
    #: The value at which it is empty.
    minimum: float = 0
    #: To its outer edge.
    radius: int = 24
    #: The ring's width.
    thickness: float = 6
    #: The angle of the minimum.
    start: float = -135
    #: The angle of the maximum.
    end: float = 135
    #: The colour of the filled part.
    color: Color = WHITE
    #: The colour of the empty part.
    track: Color | None = _TRACK
    #: Lights whole segments, if more than 0.
    segments: Annotated[int, between(0, MAX_REPEATS)] = 0
    #: The colour of a needle from the centre.
    needle: Color | None = None


@dataclass(slots=True)
class IconRow(Drawable):
    """Hearts, bullets or stars: one icon for each whole unit of the value."""

    #: The icons' sheet.
    sheet: str
    #: How many are full.
    value: float = 0
    #: How many places the row has.
    maximum: Annotated[int, between(0, MAX_REPEATS)] = 5
    #: The full icon.
    frame: FrameKey = 0
    #: Shown for the rest, up to the maximum.
    empty_frame: FrameKey | None = None
    #: Shown for a remainder of a half or more.
    half_frame: FrameKey | None = None
    #: Pixels between icons.
    gap: int = 2
    #: Starts a new row after this many.
    columns: int | None = None


@dataclass(slots=True)
class Panel(Drawable):
    """A nine-slice backdrop: corners keep their size while edges and middle stretch."""

    #: In virtual pixels. None covers the element's box.
    size: Size | None = None
    #: With no sheet, it is a plain rectangle of `color`.
    sheet: str | None = None
    #: The sheet's frame that is sliced.
    frame: FrameKey = 0
    #: The width of the art's border: one number, or left, top, right and bottom.
    border: int | tuple[int, int, int, int] = 4
    #: Multiplies the art's colours.
    color: Color = WHITE


@dataclass(slots=True)
class Toasts:
    """Messages that show for a while, a few at a time. Append to `waiting` to post one."""

    #: The messages that have not shown yet, oldest first.
    waiting: list[str] = field(default_factory=list)
    #: How long each shows.
    seconds: float = 3.0
    #: The most that show at once.
    capacity: Annotated[int, between(1, MAX_REPEATS)] = 4
    #: A font's name.
    font: str = "default"
    #: The text's colour.
    color: Color = WHITE
    #: The colour of its shadow; None for none.
    shadow: Color | None = (0, 0, 0, 200)
    #: Pixels between messages.
    gap: int = 2
    #: How long each takes to appear, and to go.
    fade_seconds: float = 0.25
    #: The names of the elements on screen, oldest first.
    showing: list[str] = field(default_factory=list)
    #: Is posted and then cleared. Bind it, and each new text of the host's becomes a message.
    post: str | None = None
