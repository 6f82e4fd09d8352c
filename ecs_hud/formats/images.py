"""Picture files as numpy arrays, decoded by Pillow."""

import contextlib
import io
import itertools
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from ecs_hud.assets.image import DURATIONS
from ecs_hud.assets.pixels import load_pillow, pillow_rgba
from ecs_hud.errors import HudError, blamed_on
from ecs_hud.formats.files import PathLike, read_bytes, write_atomically
from ecs_hud.limits import MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE, Budget

if TYPE_CHECKING:
    from PIL.Image import Image

#: Stands for transparency in an unpacked picture that an editor has flattened.
#: No six-bit palette has it: they stop at 252.
KEY_COLOR = (255, 0, 255)

# Left out are those that Pillow hands to another program (EPS, WMF), and those whose header
# does not bound what is decoded (ICO, ICNS, BLP, IPTC). An older Pillow lacks the last two.
_FORMATS = (
    "PNG", "BMP", "GIF", "JPEG", "PPM", "PCX", "WEBP", "TIFF", "DDS", "PSD", "SGI", "SUN",
    "JPEG2000", "FLI", "XBM", "XPM", "TGA", "QOI", "AVIF",
)  # fmt: skip
_SUFFIXES = (
    "png apng bmp gif jpg jpeg pbm pgm ppm pnm pcx webp tif tiff dds psd sgi ras jp2 j2k fli flc "
    "xbm xpm tga qoi avif"
)
PICTURE_SUFFIXES = tuple(f".{suffix}" for suffix in _SUFFIXES.split())

_ANIMATED = ("PNG", "GIF", "WEBP", "AVIF", "FLI")
_ORIENTATION = 0x0112
_LIMITS = (
    f"the limits are {MAX_IMAGE_SIDE:,} a side and {MAX_IMAGE_PIXELS:,} pixels. "
    "Use a smaller picture."
)


@contextlib.contextmanager
def open_image(data: bytes, source: str) -> Iterator["Image"]:
    """Decode a picture whose size is within the limits, or raise a HudError naming `source`."""
    from PIL import Image, ImageOps  # Imported late: a HUD with no picture files never pays.

    with _decoding(source):
        image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
        _load(image, source)
        if image.format in ("JPEG", "MPO") and image.getexif().get(_ORIENTATION, 1) != 1:
            image = ImageOps.exif_transpose(image) or image
    with image:
        yield image


@contextlib.contextmanager
def _decoding(source: str) -> Iterator[None]:
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except HudError:
        raise
    except Image.DecompressionBombError as error:  # Pillow's own, higher limit.
        raise HudError(f"{source} is too large; {_LIMITS}") from error
    except Exception as error:  # Pillow's decoders raise many unrelated types.
        raise HudError(
            f"{source} is damaged, cut short, or not a picture of a kind that is read. "
            "Save it again, as a PNG."
        ) from error


def _load(image: "Image", source: str) -> None:
    width, height = image.size
    if max(width, height) > MAX_IMAGE_SIDE or width * height > MAX_IMAGE_PIXELS:
        raise HudError(f"{source} is {width}x{height}; {_LIMITS}")
    load_pillow(image)


def read_rgba(path: PathLike) -> NDArray[np.uint8]:
    """Read a picture as a (height, width, 4) array, with the file's own transparency."""
    with open_image(read_bytes(path), str(path)) as image:
        return pillow_rgba(image, str(path))


def read_frames(path: PathLike) -> Iterator[tuple[NDArray[np.uint8], float | None]]:
    """Each frame of an animated picture, with its seconds. Any other picture is one frame."""
    source = str(path)
    with open_image(read_bytes(path), source) as image:
        with _decoding(source):
            is_animated = image.format in _ANIMATED and getattr(image, "is_animated", False)
        if not is_animated:
            yield pillow_rgba(image, source), None
            return
        pixels = Budget(MAX_IMAGE_PIXELS, "pixels an animation")
        for number in itertools.count():
            with _decoding(source):
                try:
                    image.seek(number)
                except EOFError:
                    return
                with blamed_on(source):
                    pixels.spend(image.width * image.height)
                _load(image, source)
                seconds = min(image.info.get("duration", 0) / 1000, DURATIONS[1])
            yield pillow_rgba(image, source), seconds if seconds >= DURATIONS[0] else None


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
