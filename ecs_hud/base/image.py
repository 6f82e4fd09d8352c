"""Pictures as plain arrays, with a logical size that need not be their size in pixels."""

from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ecs_hud.base.errors import HudError
from ecs_hud.base.geometry import Point, Rect, Size
from ecs_hud.base.limits import MAX_IMAGE_SIDE
from ecs_hud.base.numbers import whole_pair

Pixels = NDArray[np.uint8]

Scalar = TypeVar("Scalar", bound=np.generic)


@dataclass(frozen=True, slots=True, eq=False, init=False)
class Image:
    """One frame of art. It never changes: add a new sheet to change the art.

    Args:
        pixels: a (height, width, 3 or 4) array of bytes, with straight alpha.
        size: the virtual pixels that it covers, for art of a higher resolution.
        offset: where it is drawn, from its anchor.
    """

    #: Read-only RGBA bytes.
    pixels: Pixels
    #: In virtual pixels.
    width: int
    #: Likewise.
    height: int
    #: Where it is drawn, from its anchor.
    offset: Point

    def __init__(self, pixels: Any, size: Size | None = None, offset: Point = (0, 0)) -> None:
        array = np.asarray(pixels)
        if array.ndim != 3 or array.shape[2] not in (3, 4) or array.dtype != np.uint8:
            raise HudError(
                "An image is a (height, width, 3 or 4) array of uint8, "
                f"not {array.shape} of {array.dtype}."
            )
        rgba = np.full((*array.shape[:2], 4), 255, np.uint8)
        rgba[..., : array.shape[2]] = array
        rgba.flags.writeable = False
        width, height = whole_pair(size or array.shape[1::-1], "An image's size", 0, MAX_IMAGE_SIDE)
        object.__setattr__(self, "pixels", rgba)
        object.__setattr__(self, "width", width)
        object.__setattr__(self, "height", height)
        object.__setattr__(self, "offset", whole_pair(offset, "An image's offset"))

    @property
    def size(self) -> Size:
        """Its width and height."""
        return self.width, self.height

    @property
    def high_resolution(self) -> bool:
        return self.pixels.shape[:2] != (self.height, self.width)

    def cut(self, area: Rect) -> Pixels:
        """The pixels of an area that lies inside the image, given in logical pixels."""
        if not self.high_resolution:
            return self.pixels[area.slices]
        rows, columns = self.pixels.shape[:2]
        return self.pixels[
            area.y * rows // self.height : -(-area.bottom * rows // self.height),
            area.x * columns // self.width : -(-area.right * columns // self.width),
        ]


def split_grid(pixels: Pixels, frame_size: Size) -> list[Pixels]:
    """Cut an atlas into equal frames, row by row. A ragged remainder is left out."""
    width, height = whole_pair(frame_size, "A frame's size", 1)
    return [
        pixels[top : top + height, left : left + width]
        for top in range(0, pixels.shape[0] - height + 1, height)
        for left in range(0, pixels.shape[1] - width + 1, width)
    ]


def read_only(array: NDArray[Scalar]) -> NDArray[Scalar]:
    """A live view that a host cannot write to."""
    view = array.view()
    view.flags.writeable = False
    return view
