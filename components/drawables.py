"""The basic things to draw. They name their art, which lives in the HUD's assets."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray

from ecs_hud.assets.sheet import FrameKey
from ecs_hud.color import WHITE, Color
from ecs_hud.draw.figures import Figure
from ecs_hud.draw.painters import Drawable
from ecs_hud.draw.primitives import Tile as Tile
from ecs_hud.ecs.fields import TRANSIENT, between
from ecs_hud.geometry import Point, Size
from ecs_hud.limits import MAX_TEXT_LENGTH

MAX_OUTLINE_WIDTH = 16

OutlineWidth = Annotated[int, between(0, MAX_OUTLINE_WIDTH)]
Area = tuple[int, int, int, int]


@dataclass(slots=True)
class Sprite(Drawable):
    """One frame of a sheet. A frame of None draws nothing."""

    #: A sheet's name.
    sheet: str
    #: A number, from 0, or a name.
    frame: FrameKey | None = 0
    #: Multiplies the art's colours.
    tint: Color = WHITE
    #: The part of the frame to show, as x, y, width and height.
    crop: Area | None = None
    #: Stretches it to this many virtual pixels.
    size: Size | None = None
    #: Mirrors it from left to right.
    flip_x: bool = False
    #: Turns it upside down.
    flip_y: bool = False
    #: Whether the frame's own draw offset moves it from the anchor.
    use_offset: bool = True


@dataclass(slots=True)
class Text(Drawable):
    """One or more lines of text."""

    #: What it says. A line feed starts a new line.
    text: str = ""
    #: A font's name.
    font: str = "default"
    #: Multiplies a bitmap font's colours.
    color: Color = WHITE
    #: Shows this entry of the string table, if there is one, in place of `text`.
    label: str | None = None
    #: The colour of a shadow; None for none.
    shadow: Color | None = None
    #: How far right and down the shadow lies.
    shadow_offset: Point = (1, 1)
    #: How lines lie within `wrap_width`, or against the longest. "start" follows their direction.
    align: Literal["start", "left", "center", "right", "end"] = "start"
    #: The width that lines are broken or cut to fit.
    wrap_width: int | None = None
    #: Breaks a line before any glyph that would cross this x of the screen.
    wrap_at_x: int | None = None
    #: The distance between lines, if not the font's own.
    line_height: int | None = None
    #: False skips the glyphs that the font itself lacks, as old games do.
    fallback: bool = True
    #: Whether the host gets an `Announcement` when it appears or changes.
    announce: bool = True
    #: Whether it reads tags such as `[color=red]`, `[font=title]` and `[icon=keys:3]`.
    markup: bool = False
    #: What each `{name}` in it stands for. `n` picks a plural form. Assign a new dict to change it.
    values: dict[str, int | float | str] | None = None
    #: What becomes of a line that is too wide, or of the last of `max_lines`.
    overflow: Literal["wrap", "cut", "ellipsis"] = "wrap"
    #: The most lines that show.
    max_lines: Annotated[int, between(1, MAX_TEXT_LENGTH)] | None = None
    #: The colour of a rim round each letter; None for none.
    outline: Color | None = None
    #: The rim's width in virtual pixels.
    outline_width: OutlineWidth = 1
    #: Shows only this many characters, each in its final place; None shows all.
    reveal: float | None = None


@dataclass(slots=True)
class Shape(Drawable):
    """Vector figures, sharp at any resolution."""

    #: Back to front, in virtual pixels from the element's anchor.
    figures: tuple[Figure, ...] = ()
    #: The box that `Anchor.pivot` and children refer to. It does not clip.
    size: Size = (0, 0)
    #: False gives hard edges.
    smooth: bool = True


@dataclass(slots=True, eq=False)
class Canvas(Drawable):
    """An array that systems paint in place. Only the parts that changed are scaled again.

    It is not saved: paint it again from the state that is.
    """

    #: (height, width) palette indices; or, with no palette, (height, width, 3 or 4) bytes.
    pixels: NDArray[Any] = field(
        default_factory=lambda: np.zeros((0, 0, 4), np.uint8), metadata=TRANSIENT
    )
    #: (colours, 3 or 4) bytes.
    palette: NDArray[np.uint8] | None = field(default=None, metadata=TRANSIENT)
    #: Stretches it to this many virtual pixels.
    size: Size | None = None


@dataclass(slots=True)
class Scene(Drawable):
    """Many tiles composed at virtual size and scaled once: for things that scroll or crowd."""

    #: In virtual pixels. Tiles are clipped to it.
    size: Size
    #: Tiles with their top-left corners, back to front. Not saved: a system lists them.
    tiles: tuple[tuple[Tile, Point], ...] = field(default=(), metadata=TRANSIENT)
    #: None lets what is behind show through.
    background: Color | None = (0, 0, 0)
    #: Set it while opaque tiles leave no gap, to spare painting the background.
    covered: bool = field(default=False, metadata=TRANSIENT)
