"""What a game is made of. Play never changes it, and saves do not hold it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import numpy as np
from numpy.typing import NDArray

from ecs_hud.base.fields import between
from ecs_hud.components.adventure.style import Style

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
    kind: Literal["plain", "get", "door"] = "plain"
    label: str = ""
    #: Its patch. A door's frames are closed and open.
    sheet: str | None = None
    #: What taking it adds to the inventory; by default, the item of the zone's own name.
    item: str | None = None
    #: What examining it says, and the sheet that shows it close up.
    text: str = ""
    detail: str | None = None
    removed: bool = False
    fixed: bool = False
    locked: bool = False
    open: bool = False
    #: The host's own data, such as where a door leads.
    extra: dict[str, Any] = field(default_factory=dict)


@dataclass(slots=True)
class Figure:
    """An animation: one frame of a sheet, placed by its top-left corner."""

    sheet: str
    x: float = 0
    y: float = 0
    frame: int = 0
    #: Its place in the drawing order; None follows its feet, as the player's does.
    z: float | None = None
    #: False puts it in front of all scenery.
    masked: bool = True
    shown: bool = True
    #: A figure with a label can be pointed at, as a zone can.
    label: str = ""
    #: Loops through its sheet at this pace; 0 leaves the frame to the host.
    ticks_per_frame: int = 0
    ticks_in_frame: int = 0


@dataclass(frozen=True, slots=True)
class ColorCycle:
    """Rotates the palette entries from `first` to `last`, every 8192 / `step` ticks."""

    first: Index
    last: Index
    step: Annotated[int, between(0, 0xFFFF)]
    #: True turns ABC into BCA; False into CAB.
    backward: bool = False
    active: bool = True
    timer: Annotated[int, between(0, 0xFFFF)] = 0


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Location:
    """One room."""

    background: Indices
    palette: Colors
    #: For each pixel, 0 (far) to 3 (near). None hides no figure.
    depth: Indices | None = None
    #: The y at which feet reach layers 1, 2 and 3.
    layers: tuple[int, int, int] = (0, 0, 0)
    cycles: tuple[ColorCycle, ...] = ()
    zones: dict[str, Zone] = field(default_factory=dict)
    figures: dict[str, Figure] = field(default_factory=dict)
    #: These come before the game's own of the same name.
    sheets: Sheets = field(default_factory=dict)
    #: Shown on the first visit.
    comment: str = ""
    extra: dict[str, Any] = field(default_factory=dict)
    #: The file that it came from, for errors.
    source: str = ""


@dataclass(frozen=True, slots=True, eq=False)
class Slide:
    """A full-screen picture with a palette of its own."""

    pixels: Indices
    palette: Colors


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Game:
    """The locations, and what they share."""

    locations: dict[str, Location]
    #: Where play begins; by default, the first location.
    start: str | None = None
    sheets: Sheets = field(default_factory=dict)
    #: Each item's frame in the sheet "icons".
    items: dict[str, int] = field(default_factory=dict)
    #: The figures that go from location to location, such as the player.
    figures: dict[str, Figure] = field(default_factory=dict)
    slides: dict[str, Slide] = field(default_factory=dict)
    style: Style = field(default_factory=Style)
    source: str = "The game"
