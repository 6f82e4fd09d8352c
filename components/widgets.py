"""The stock widgets. Each draws itself from its fields; bind `value` and it follows the host."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from ecs_hud.assets.sheet import FrameKey
from ecs_hud.color import WHITE, Color
from ecs_hud.components.drawables import OutlineWidth
from ecs_hud.draw.painters import Drawable
from ecs_hud.ecs.fields import between
from ecs_hud.geometry import Point, Size
from ecs_hud.limits import MAX_IMAGE_SIDE

MAX_REPEATS = 1000

Rounding = Literal["nearest", "down"]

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
    #: "down" never shows more than the value, as most games count.
    rounding: Literal["nearest", "down"] = "nearest"
    #: Shows this entry of the string table, if there is one, with the number for its `{n}`.
    label: str | None = None
    #: The colour of a rim round each letter; None for none.
    outline: Color | None = None
    #: The rim's width in virtual pixels.
    outline_width: OutlineWidth = 1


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
    #: Fills with the revealed part of this sheet's art, tinted by `color`.
    sheet: str | None = None
    #: The sheet's frame for the filled part. It is stretched over the whole bar.
    frame: FrameKey = 0
    #: The sheet's frame that is drawn behind, in place of `track`.
    empty_frame: FrameKey | None = None
    #: How the value becomes whole pixels.
    rounding: Rounding = "nearest"
    #: The value up to which a strip is drawn beyond the fill. A `BarTrail` sets it.
    trail: float | None = None
    #: The strip's colour.
    trail_color: Color = (255, 255, 255, 160)


@dataclass(slots=True)
class BarTrail:
    """Leaves a strip on the element's `Bar` when its value falls, which then shrinks away."""

    #: The seconds for which the strip stays after each fall.
    delay: Annotated[float, between(0, 3600)] = 0.4
    #: The share of the whole bar by which it shrinks in a second.
    speed: Annotated[float, between(0, 1_000_000)] = 0.5
    #: What is left of the delay.
    wait: float = 0.0
    #: The bar's value when it was last seen.
    last_value: float | None = None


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
    #: How the value becomes whole segments.
    rounding: Rounding = "nearest"


@dataclass(slots=True)
class Sweep(Drawable):
    """The shade over an icon that is cooling down. It clears clockwise as the value falls."""

    #: What is left of the wait.
    value: float = 0
    #: The value at which all is shaded.
    maximum: float = 1
    #: The value at which nothing is.
    minimum: float = 0
    #: In virtual pixels. None covers the element's box.
    size: Size | None = None
    #: The shade's colour.
    color: Color = _TRACK
    #: Shades the largest circle that fits, for a round icon.
    round: bool = False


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
    #: How the value becomes whole icons, or halves.
    rounding: Rounding = "down"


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
    #: The colour of a line round the inside of its edge.
    outline: Color | None = None
    #: That line's width.
    outline_width: Annotated[int, between(0, MAX_IMAGE_SIDE)] = 1
    #: Of the corners of its outline and its plain colour. Art keeps its own shape.
    radius: Annotated[int, between(0, MAX_IMAGE_SIDE)] = 0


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
    #: When it is full, a new message takes the oldest one's place at once, and does not wait.
    replace: bool = False
    #: Goes on while game time is stopped.
    real_time: bool = False
    #: A message that is a label of the string table shows that label's text.
    labels: bool = False
    #: Whether messages are markup, as for a `Text`.
    markup: bool = False
    #: The colour of a rim round each letter; None for none.
    outline: Color | None = None
    #: The width that lines are broken or cut to fit.
    wrap_width: int | None = None
    #: What becomes of a line that is wider.
    overflow: Literal["wrap", "cut", "ellipsis"] = "wrap"
