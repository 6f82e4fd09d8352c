"""PNG, BMP and PCX pictures as numpy arrays, decoded by Pillow."""

import contextlib
import io
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ecs_hud.errors import HudError
from ecs_hud.formats.files import PathLike, read_bytes, write_atomically
from ecs_hud.limits import MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE

if TYPE_CHECKING:
    from PIL.Image import Image

#: Stands for transparency in an unpacked picture that an editor has flattened.
#: No six-bit palette has it: they stop at 252.
KEY_COLOR = (255, 0, 255)

_FORMATS = ("PNG", "BMP", "PCX")
_LIMITS = (
    f"the limits are {MAX_IMAGE_SIDE:,} a side and {MAX_IMAGE_PIXELS:,} pixels. "
    "Use a smaller picture."
)


@contextlib.contextmanager
def open_image(data: bytes, source: str) -> Iterator["Image"]:
    """Decode a picture whose size is within the limits, or raise a HudError naming `source`."""
    from PIL import Image  # Imported late: a HUD with no picture files never pays for it.

    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            width, height = image.size
            if max(width, height) > MAX_IMAGE_SIDE or width * height > MAX_IMAGE_PIXELS:
                raise HudError(f"{source} is {width}x{height}; {_LIMITS}")
            image.load()
    except HudError:
        raise
    except Image.DecompressionBombError as error:  # Pillow's own, higher limit.
        raise HudError(f"{source} is too large; {_LIMITS}") from error
    except Exception as error:  # Pillow's decoders raise many unrelated types.
        raise HudError(
            f"{source} is damaged, cut short, or not a PNG, BMP or PCX picture. Save it again."
        ) from error
    with image:
        yield image


def read_rgba(path: PathLike) -> NDArray[np.uint8]:
    """Read a picture as a (height, width, 4) array, with the file's own transparency."""
    with open_image(read_bytes(path), str(path)) as image:
        return image_rgba(image, str(path))


def image_rgba(image: "Image", source: str) -> NDArray[np.uint8]:
    """The pixels of a picture from `open_image`. See `read_rgba`."""
    if image.mode.startswith("I"):  # Pillow would clip 16-bit grey, not scale it.
        levels = np.asarray(image)
        alpha = np.where(levels == image.info.get("transparency", -1), 0, 255)
        return np.dstack([levels >> 8] * 3 + [alpha]).astype(np.uint8)
    try:
        return np.array(image.convert("RGBA"))
    except (ValueError, TypeError, IndexError) as error:
        raise HudError(f"{source} has a damaged palette or transparency. Save it again.") from error


def image_indices(image: "Image") -> NDArray[np.uint8] | None:
    """The file's own indices, if it has a palette."""
    return np.array(image) if image.mode == "P" else None


def keyed_out(pixels: NDArray[np.uint8], key: tuple[int, int, int]) -> NDArray[np.uint8]:
    """A copy of RGBA pixels in which one colour is transparent."""
    cleared = pixels.copy()
    cleared[(pixels[..., :3] == key).all(axis=-1)] = 0
    return cleared


def encode_png(pixels: NDArray[np.uint8]) -> bytes:
    """Encode a grey, RGB or RGBA array as a PNG."""
    from PIL import Image

    buffer = io.BytesIO()
    Image.fromarray(pixels).save(buffer, "PNG")
    return buffer.getvalue()


def write_png(path: PathLike, pixels: NDArray[np.uint8]) -> None:
    """Write a grey, RGB or RGBA array as a PNG, atomically."""
    write_atomically(path, encode_png(pixels))
