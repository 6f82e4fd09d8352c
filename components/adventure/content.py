"""What a game is made of. Play never changes it, and saves do not hold it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray

from ecs_hud.components.adventure.style import Style
from ecs_hud.ecs.fields import between

#: A (height, width) array of palette indices.
Indices = NDArray[np.uint8]
#: A (colours, 3) array of channels from 0 to 63.
Colors = NDArray[np.uint8]
Sheets = dict[str, Sequence[Indices]]

FARTHEST = 1_000_000
MAX_ZONES = MAX_FIGURES = 256
MAX_LABEL_LENGTH = 100
MAX_BALLOON_LENGTH = 1000
MAX_COLORS = 256
NEAREST_LAYER = 3

#: The sheets that the kit itself draws from, if a game has them.
ICONS, POINTER, FACE, HEAD = "icons", "pointer", "face", "head"
FONT, LABEL_FONT = "font", "label_font"
#: A font sheet's frames are the characters from the space on.
FIRST_GLYPH = 32

Coordinate = Annotated[int, between(-FARTHEST, FARTHEST)]
Index = Annotated[int, between(0, 255)]


@dataclass(frozen=True, slots=True)
class Zone:
    """A part of a location that can be pointed at. A GET or DOOR zone may patch the background."""

    #: Left, top, right and bottom, all outside it. Negative ones mean no place on screen.
    limits: tuple[Coordinate, Coordinate, Coordinate, Coordinate]
    #: Whether it can be taken, or opened.
    kind: Literal["plain", "get", "door"] = "plain"
    #: Shown while the pointer is on it.
    label: str = ""
    #: Its patch. A door's frames are closed and open.
    sheet: str | None = None
    #: What taking it adds to the inventory; by default, the item of the zone's own name.
    item: str | None = None
    #: What examining it says.
    text: str = ""
    #: The sheet that shows it close up.
    detail: str | None = None
    #: It is gone from the scene.
    removed: bool = False
    #: It cannot be taken.
    fixed: bool = False
    #: The player cannot open or close it.
    locked: bool = False
    #: Whether a door stands open.
    open: bool = False
    #: The host's own data, such as where a door leads.
    extra: dict[str, Any] = field(default_factory=dict)


@dataclass(slots=True)
class Figure:
    """An animation: one frame of a sheet, placed by its top-left corner."""

    #: A sheet of its location or of the game.
    sheet: str
    #: Its left edge.
    x: float = 0
    #: Its top edge.
    y: float = 0
    #: Counts from 0.
    frame: int = 0
    #: Its place in the drawing order; None follows its feet, as the player's does.
    z: float | None = None
    #: False puts it in front of all scenery.
    masked: bool = True
    #: Whether it is drawn, and can be pointed at.
    shown: bool = True
    #: A figure with a label can be pointed at, as a zone can.
    label: str = ""
    #: Loops through its sheet at this pace; 0 leaves the frame to the host.
    ticks_per_frame: int = 0
    #: How long it has shown this frame.
    ticks_in_frame: int = 0


@dataclass(frozen=True, slots=True)
class ColorCycle:
    """Rotates the palette entries from `first` to `last`, every 8192 / `step` ticks."""

    #: The lowest entry.
    first: Index
    #: The highest.
    last: Index
    #: Its speed.
    step: Annotated[int, between(0, 0xFFFF)]
    #: True turns ABC into BCA; False into CAB.
    backward: bool = False
    #: False holds it still.
    active: bool = True
    #: Gains `2 * step` in each tick. The colours rotate at 16384.
    timer: Annotated[int, between(0, 0xFFFF)] = 0


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Location:
    """One room."""

    #: Palette indices, as large as the screen.
    background: Indices
    #: (colours, 3) bytes.
    palette: Colors
    #: For each pixel, 0 (far) to 3 (near). None hides no figure.
    depth: Indices | None = None
    #: The y at which feet reach layers 1, 2 and 3.
    layers: tuple[int, int, int] = (0, 0, 0)
    #: The runs of colours that rotate.
    cycles: tuple[ColorCycle, ...] = ()
    #: By name.
    zones: dict[str, Zone] = field(default_factory=dict)
    #: By name. They start afresh at each visit.
    figures: dict[str, Figure] = field(default_factory=dict)
    #: These come before the game's own of the same name.
    sheets: Sheets = field(default_factory=dict)
    #: Shown on the first visit.
    comment: str = ""
    #: The host's own data.
    extra: dict[str, Any] = field(default_factory=dict)
    #: The file that it came from, for errors.
    source: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Slide:
    """A full-screen picture with a palette of its own."""

    #: Palette indices, as large as the screen.
    pixels: Indices
    #: (colours, 3) bytes.
    palette: Colors


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Game:
    """The locations, and what they share."""

    #: By name.
    locations: dict[str, Location]
    #: Where play begins; by default, the first location.
    start: str | None = None
    #: The art that every location can use, by name.
    sheets: Sheets = field(default_factory=dict)
    #: Each item's frame in the sheet "icons".
    items: dict[str, int] = field(default_factory=dict)
    #: The figures that go from location to location, such as the player.
    figures: dict[str, Figure] = field(default_factory=dict)
    #: By name.
    slides: dict[str, Slide] = field(default_factory=dict)
    #: The display's sizes, places and inks.
    style: Style = field(default_factory=Style)
    #: What errors call it.
    source: str = "The game"
