"""Between cells and the pixels of a view."""

from typing import NamedTuple

from ecs_hud.components.isometric import IsoCamera, IsoStyle
from ecs_hud.ecs.world import Entity
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Point, Size


class IsoProjection(NamedTuple):
    """The diamond projection. Positions count from the view's top left."""

    #: The box of a cell's diamond.
    cell_size: Size
    #: Along each side of a tile.
    cells_per_tile: int
    #: The camera's.
    corner: Point
    #: The camera's.
    shift: Point = (0, 0)

    @property
    def tile_size(self) -> Size:
        """The box of a tile's diamond."""
        return self.cell_size[0] * self.cells_per_tile, self.cell_size[1] * self.cells_per_tile

    def position_of(self, cell: Point) -> Point:
        """The top left of a cell's box."""
        (width, height), _, corner, shift = self
        x, y = cell[0] - corner[0], cell[1] - corner[1]
        return (x - y) * (width // 2) + shift[0], (x + y) * (height // 2) + shift[1]

    def tile_position_of(self, cell: Point) -> Point:
        """The top left of the box of a tile that begins with this cell."""
        x, y = self.position_of(cell)
        return x - (self.cells_per_tile - 1) * (self.cell_size[0] // 2), y

    def cell_at(self, position: Point) -> Point:
        """The cell whose diamond holds a position."""
        width, height = self.cell_size
        across, down = (position[0] - width // 2) * height, position[1] * width
        return (
            self.corner[0] + (down + across) // (width * height),
            self.corner[1] + (down - across) // (width * height),
        )

    def tile_at(self, position: Point) -> Point:
        """The first cell of the tile whose diamond holds a position."""
        x, y = self.cell_at(position)
        return x - x % self.cells_per_tile, y - y % self.cells_per_tile


def projection_of(view: Entity) -> IsoProjection:
    """The projection of an element that has an `IsoStyle` and an `IsoCamera`, as it is now."""
    style, camera = view[IsoStyle], view[IsoCamera]
    width, height = style.cell_size
    if min(width, height, style.cells_per_tile) < 1 or width % 2 or height % 2:
        raise HudError(
            f"The view {brief(view.name)} has cells of {brief(style.cell_size)}, "
            f"{brief(style.cells_per_tile)} to a tile. Use even sides, and at least 1 cell."
        )
    return IsoProjection((width, height), style.cells_per_tile, camera.corner, camera.shift)
