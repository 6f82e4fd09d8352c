"""Pictures as plain arrays, with a logical size that need not be their size in pixels."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ecs_hud.arguments import whole, whole_pair
from ecs_hud.assets.pixels import Pixels as Pixels
from ecs_hud.assets.pixels import rgba_of
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Point, Rect, Size
from ecs_hud.limits import MAX_IMAGE_SIDE

#: The shortest and longest that a frame may last, in seconds.
DURATIONS = 0.001, 3600

T = TypeVar("T")
Scalar = TypeVar("Scalar", bound=np.generic)


@dataclass(frozen=True, slots=True, eq=False, init=False)
class Image:
    """One frame of art. It never changes: add a new sheet to change the art.

    Args:
        pixels: a pygame Surface, a Pillow image, or a (height, width, 3 or 4) array of bytes
            with straight alpha. It is copied.
        size: the virtual pixels that it covers, for art of a higher resolution.
        offset: where it is drawn, from its anchor.
        duration: the seconds for which an `Animation` shows it.
        smooth: whether it is filtered as it is scaled, as painted art of a higher resolution wants.
    """

    #: Read-only RGBA bytes.
    pixels: Pixels
    #: In virtual pixels.
    width: int
    #: In virtual pixels.
    height: int
    #: Where it is drawn, from its anchor.
    offset: Point
    #: The seconds for which an `Animation` shows it; None leaves that to its rate.
    duration: float | None
    #: Whether it is filtered as it is scaled. Only art of a higher resolution ever is.
    smooth: bool

    def __init__(
        self,
        pixels: Any,
        size: Size | None = None,
        offset: Point = (0, 0),
        duration: float | None = None,
        smooth: bool = False,
    ) -> None:
        rgba = rgba_of(pixels)
        rgba.flags.writeable = False
        width, height = whole_pair(size or rgba.shape[1::-1], "An image's size", 0, MAX_IMAGE_SIDE)
        low, high = DURATIONS
        if duration is not None and not (isinstance(duration, Real) and low <= duration <= high):
            raise HudError(f"A duration is from {low} to {high:,} seconds, not {brief(duration)}.")
        object.__setattr__(self, "duration", None if duration is None else float(duration))
        object.__setattr__(self, "pixels", rgba)
        object.__setattr__(self, "width", width)
        object.__setattr__(self, "height", height)
        object.__setattr__(self, "offset", whole_pair(offset, "An image's offset"))
        object.__setattr__(self, "smooth", bool(smooth) and self.high_resolution)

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


def virtual_pixels(image: Image) -> Pixels:
    """One pixel for each virtual one: of high-resolution art, that under its centre."""
    pixels = image.pixels
    if image.high_resolution:
        for axis, length in enumerate((image.height, image.width)):
            centres = (2 * np.arange(length) + 1) * pixels.shape[axis] // (2 * length or 1)
            pixels = pixels.take(centres, axis)
    return pixels


def split_grid(pixels: Any, frame_size: Size) -> list[Pixels]:
    """Cut an atlas into equal frames, row by row. A ragged remainder is left out."""
    width, height = whole_pair(frame_size, "A frame's size", 1)
    if not isinstance(pixels, np.ndarray):
        pixels = rgba_of(pixels)
    return [
        pixels[top : top + height, left : left + width]
        for top in range(0, pixels.shape[0] - height + 1, height)
        for left in range(0, pixels.shape[1] - width + 1, width)
    ]


def whole_frames(pixels: Pixels, frame_size: Size, most: int, source: object) -> list[Pixels]:
    """Like `split_grid`, but a remainder, or over `most` frames, is a HudError."""
    (height, width), (across, down) = pixels.shape[:2], frame_size
    if width % across or height % down or width * height > most * across * down:
        raise HudError(
            f"{source} is {width}x{height}. Make it a whole number of {across}x{down} frames, "
            f"and at most {most:,}."
        )
    return split_grid(pixels, frame_size)


def frame_of(frames: Sequence[T], sheet: str, frame: float) -> T:
    """One of a sheet's frames, or a HudError that names the sheet."""
    return frames[frame_number(frames, sheet, frame)]


def frame_number(frames: Sequence[object], sheet: str, frame: float) -> int:
    """A number that is one of a sheet's frames, or a HudError that names the sheet."""
    number = whole(frame, "A frame")
    if not 0 <= number < len(frames):
        raise HudError(
            f"The sheet {sheet and brief(sheet) + ' '}has no frame {brief(frame)}: "
            f"its frames are 0 to {len(frames) - 1}."
        )
    return number


def inked_columns(ink: NDArray[Any]) -> slice | None:
    """The columns from the first with any ink to the last; None if there is no ink."""
    inked = np.flatnonzero(ink.any(axis=0))
    return slice(inked[0], inked[-1] + 1) if len(inked) else None


def read_only(array: NDArray[Scalar]) -> NDArray[Scalar]:
    """A live view that a host cannot write to."""
    view = array.view()
    view.flags.writeable = False
    return view
