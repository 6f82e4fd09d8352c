"""One frame of a view while the systems build it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from ecs_hud.components.drawables import Area, Tile
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Point, Size
from ecs_hud.systems.isometric.coverage import seamless_frames
from ecs_hud.systems.isometric.projection import IsoProjection
from ecs_hud.systems.isometric.window import Window, depth_of

Placed = tuple[Tile, Point]
#: A frame, and how far across and down it lies from the box of the tile that it stands on.
Footing = tuple[Tile, int, int]


class SheetIndex(NamedTuple):
    """A sheet's frames as ready-made tiles, with their sizes."""

    tiles: dict[int, Tile]
    sizes: dict[int, Size]
    largest: Size


class Catalogue(dict[str, SheetIndex]):
    """The sheets that views have used since the art last changed."""

    def __init__(self, world: World) -> None:
        self._assets = world.assets
        self._revision = world.assets.revision
        self._seamless: dict[tuple[str, Size], frozenset[int]] = {}
        self._footings: dict[tuple[str, Size], dict[int, Footing]] = {}

    def seamless(self, sheet: str, tile: Size) -> frozenset[int]:
        """The sheet's frames that leave no gap when they are laid as floors."""
        if (sheet, tile) not in self._seamless:
            self._seamless[sheet, tile] = seamless_frames(self._assets.sheet(sheet), tile)
        return self._seamless[sheet, tile]

    def footings(self, sheet: str, tile: Size) -> dict[int, Footing]:
        """Each frame as an object: centred on a tile, with its foot at the bottom of the box."""
        if (sheet, tile) not in self._footings:
            tiles, sizes, _ = self[sheet]
            self._footings[sheet, tile] = {
                frame: (tiles[frame], (tile[0] - width) // 2, tile[1] - height)
                for frame, (width, height) in sizes.items()
            }
        return self._footings[sheet, tile]

    def refresh(self) -> None:
        if self._revision != self._assets.revision:
            self._revision = self._assets.revision
            self.clear()
            self._seamless.clear()
            self._footings.clear()

    def __missing__(self, sheet: str) -> SheetIndex:
        sizes = {frame: image.size for frame, image in enumerate(self._assets.sheet(sheet))}
        widths, heights = zip((0, 0), *sizes.values(), strict=True)
        tiles = {frame: Tile(sheet, frame) for frame in sizes}
        self[sheet] = SheetIndex(tiles, sizes, (max(widths), max(heights)))
        return self[sheet]


@dataclass(slots=True, eq=False)
class Draft:
    """What a view is about to show: `under`, floors, `marks`, all that stands, then `over`.

    `floors` and `objects` have an entry for each tile near the view, in the order of `tiles`.
    """

    #: The view's, in this frame.
    projection: IsoProjection
    #: The view's, in virtual pixels.
    size: Size
    window: Window
    #: The tile at the camera, which the window counts from.
    base: Point
    #: The floors' frames, which a rule may change.
    floors: list[int]
    #: The frames of what stands on them.
    objects: list[int]
    catalogue: Catalogue
    #: Art beneath the floors.
    under: list[Placed] = field(default_factory=list)
    #: The floor frames that have seamless art of the floor sheet in `under`, wherever they show.
    backed: frozenset[int] = frozenset()
    #: Art that lies on them.
    marks: list[Placed] = field(default_factory=list)
    #: Art with its depth: see `stand`.
    standing: list[tuple[int, Placed]] = field(default_factory=list)
    #: Art on top of everything, such as fog.
    over: list[Placed] = field(default_factory=list)

    def tiles(self) -> list[Point]:
        """The tiles near the view, back to front."""
        base_x, base_y = self.base
        return [(base_x + x, base_y + y) for x, y in self.window.tiles]

    def index_of(self, tile: Point) -> int | None:
        """A tile's place in `floors` and `objects`, if it is near the view."""
        return self.window.index_of.get((tile[0] - self.base[0], tile[1] - self.base[1]))

    def place(
        self,
        sheet: str,
        frame: int,
        position: Point,
        crop: Area | None = None,
        mask: tuple[str, int] | None = None,
    ) -> list[Placed]:
        """One frame at a position; or none, if it is out of view or the sheet lacks it."""
        size = self.catalogue[sheet].sizes.get(frame)
        x, y = position
        if size is None or not (-size[0] < x < self.size[0] and -size[1] < y < self.size[1]):
            return []
        return [(Tile(sheet, frame, crop, mask), position)]

    def spread(self, sheet: str, frames: list[int]) -> list[Placed]:
        """A frame on each tile that is in view, from a list like `floors`."""
        tiles, window = self.catalogue[sheet].tiles, self.window
        shown = zip(frames[: window.flat_count], window.positions, strict=False)
        return [(tiles[frame], position) for frame, position in shown if frame in tiles]

    def stand(self, cell: Point, art: Iterable[Placed]) -> None:
        """Add art that is sorted as if on this cell. On one cell, the plain object comes last."""
        depth = depth_of(cell)
        self.standing += [(depth, placed) for placed in art]


class Drafts(dict[str, Draft]):
    """This frame's drafts, by their views' names."""

    def __init__(self, _world: World) -> None:
        super().__init__()

    def __missing__(self, name: str) -> Draft:
        raise HudError(
            f"{brief(name)} is not an isometric view in this frame. Give it a Scene, an IsoStyle, "
            "an IsoCamera and an IsoMap, and run survey_views first."
        )


def draft_of(world: World, view: str) -> Draft:
    """The draft that `survey_views` began for the element of this name."""
    return world.resource(Drafts)[view]
