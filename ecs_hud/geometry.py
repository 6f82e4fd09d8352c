"""Rectangles, the nine anchor points, and clipping for arrays."""

from typing import Literal, NamedTuple, get_args

from ecs_hud.errors import unknown

Point = tuple[int, int]
Size = tuple[int, int]

Corner = Literal[
    "top_left", "top", "top_right",
    "left", "center", "right",
    "bottom_left", "bottom", "bottom_right",
]  # fmt: skip

#: Each anchor point as the halves of a width and of a height that lead to it.
CORNERS: dict[str, Point] = {
    name: (index % 3, index // 3) for index, name in enumerate(get_args(Corner))
}


def halves_of(corner: str) -> Point:
    """One of `CORNERS`, or a HudError."""
    if corner not in CORNERS:
        raise unknown("anchor point", corner, CORNERS)
    return CORNERS[corner]


class Rect(NamedTuple):
    """A rectangle of whole pixels. Its right and bottom edges lie just outside it."""

    #: Its left edge.
    x: int
    #: Its top edge.
    y: int
    #: In pixels.
    width: int
    #: In pixels.
    height: int

    @property
    def right(self) -> int:
        """`x + width`."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """`y + height`."""
        return self.y + self.height

    @property
    def empty(self) -> bool:
        """Whether it has no pixels."""
        return self.width <= 0 or self.height <= 0

    @property
    def slices(self) -> tuple[slice, slice]:
        """The rows and columns of an array that this rectangle covers, if it lies inside."""
        return slice(self.y, self.bottom), slice(self.x, self.right)

    def contains(self, point: tuple[float, float]) -> bool:
        """Whether a point lies inside it."""
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def moved(self, dx: int, dy: int) -> "Rect":
        """The same rectangle, this much further right and down."""
        return Rect(self.x + dx, self.y + dy, self.width, self.height)

    def clipped(self, other: "Rect") -> "Rect":
        """The part that is also in `other`; `empty` if there is none."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(x, y, max(0, right - x), max(0, bottom - y))

    def joined(self, other: "Rect") -> "Rect":
        """The smallest rectangle that holds both."""
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)


def overlap(
    target_shape: tuple[int, ...], source_shape: tuple[int, ...], x: int, y: int
) -> tuple[tuple[slice, slice], tuple[slice, slice]]:
    """Clip an array placed at (x, y) to another: `target[first] = source[second]` is safe."""
    left, top = max(x, 0), max(y, 0)
    width = min(x + source_shape[1], target_shape[1]) - left
    height = min(y + source_shape[0], target_shape[0]) - top
    if width <= 0 or height <= 0:
        nothing = slice(0, 0), slice(0, 0)
        return nothing, nothing
    return (
        (slice(top, top + height), slice(left, left + width)),
        (slice(top - y, top - y + height), slice(left - x, left - x + width)),
    )
