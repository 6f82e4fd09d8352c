"""An isometric map with its camera, fog and minimap. The rules are in `systems.isometric`.

The world is a grid of diamond *cells*: +x runs down and right, +y down and left. Floors, objects
and fog belong to *tiles*, which are squares of cells. Arrays are indexed [tile x, tile y].
"""

from dataclasses import dataclass
from typing import Annotated, ClassVar

import numpy as np
from numpy.typing import NDArray

from ecs_hud.ecs.fields import between
from ecs_hud.geometry import Point, Rect, Size

__all__ = ["Fog", "FogStyle", "IsoCamera", "IsoMap", "IsoSprite", "IsoStyle", "Minimap"]

Coordinate = Annotated[int, between(-32_768, 32_767)]
Cell = tuple[Coordinate, Coordinate]
Offset = tuple[Coordinate, Coordinate]


@dataclass(slots=True)
class IsoStyle:
    """A view's sizes and art. It goes on one element with a `Scene`, `IsoCamera` and `IsoMap`."""

    saved: ClassVar[bool] = False

    #: Each frame is drawn at the top left of its tile's box.
    floor_sheet: str
    #: Each frame, of any size, stands centred on the bottom of its tile's box.
    object_sheet: str
    #: The box of a cell's diamond. Both sides are even.
    cell_size: Size = (64, 32)
    #: Along each side of a tile.
    cells_per_tile: int = 1
    #: This many tiles along each edge of the map count as outside it.
    margin: int = 0
    #: The floor frame beyond the map.
    outside_floor: int = -1
    #: How far above its art a game's own rules may draw an object.
    headroom: int = 0


@dataclass(slots=True)
class IsoCamera:
    """Which part of the map a view shows."""

    #: The cell whose box begins at the view's top left.
    corner: Cell = (0, 0)
    #: Moves the picture by some pixels, for smooth scrolling. Picking ignores it.
    shift: Offset = (0, 0)


@dataclass(slots=True, eq=False)
class IsoMap:
    """Each tile's floor and object, as frames. One that its sheet lacks, such as -1, is blank."""

    #: Frames of the style's floor sheet.
    floors: NDArray[np.int16]
    #: Frames of its object sheet.
    objects: NDArray[np.int16]


@dataclass(slots=True)
class IsoSprite:
    """A frame that stands on a cell, among the objects of the element named `view`."""

    #: The name of the element with the map.
    view: str
    #: A sheet's name.
    sheet: str
    #: Counts from 0.
    frame: int = 0
    #: Where it stands.
    cell: Cell = (0, 0)
    #: From where it would stand: centred on the bottom of the cell's box.
    offset: Offset = (0, 0)


@dataclass(slots=True, eq=False)
class Fog:
    """Fog of war, in rectangles that lie on the tiles whose x and y are both even or both odd."""

    #: The covered quarters of each: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
    quarters: NDArray[np.uint8]
    #: False draws none, and keeps what is uncovered.
    enabled: bool = True


@dataclass(slots=True)
class FogStyle:
    """The art of the `Fog` beside it. Each frame is as large as a tile's box."""

    saved: ClassVar[bool] = False

    #: A sheet's name.
    sheet: str
    #: The quarters that each frame covers.
    frame_quarters: tuple[int, ...] = tuple(range(16))


@dataclass(slots=True, eq=False)
class Minimap:
    """Paints the surroundings of the element named `view` on this one's indexed `Canvas`.

    A tile is a strip of pixels, one high. Colour 0 is for what is unknown or outside.
    """

    saved: ClassVar[bool] = False

    #: The name of the element with the map.
    view: str
    #: (frames, an even strip width) colours. The last row serves every frame beyond it.
    floor_strips: NDArray[np.uint8]
    #: The same for objects.
    object_strips: NDArray[np.uint8]
    #: The outline of the view. Its top left is the camera's corner, so it never moves.
    frame: Rect
    #: The colour of that outline.
    frame_color: int = 1
    #: Cells with their colours.
    dots: tuple[tuple[Point, int], ...] = ()
    #: The side of a dot, in pixels.
    dot_size: int = 2
    #: The tiles whose objects show in `alert_color`, such as those on fire.
    alerts: NDArray[np.bool_] | None = None
    #: See `alerts`.
    alert_color: int = 1
