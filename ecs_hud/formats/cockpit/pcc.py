"""PCC pictures, read as ZSoft PCX with 8 bits and one plane."""

import struct
from typing import NamedTuple

import numpy as np

from ecs_hud.assets.image import Pixels
from ecs_hud.errors import HudError

MAX_PICTURE_SIDE = 4096
MAX_PICTURE_PIXELS = 1 << 20

# Mark, encoding and bits; the bounds; then planes and bytes a row.
_HEADER = struct.Struct("<BxBB4H53xBH60x")
_PCX_MARK, _PALETTE_MARK = 0x0A, 0x0C
_PALETTE_BYTES = 1 + 256 * 3


class Pcc(NamedTuple):
    inks: Pixels
    #: (256, 3) bytes, if the file has them.
    palette: Pixels | None


def decode_pcc(data: bytes, source: str) -> Pcc:
    """Decode a picture, or raise a HudError that names `source`."""
    width, height, stride = _read_header(data, source)
    body, count = data[_HEADER.size :], stride * height
    palette = None
    if len(body) >= _PALETTE_BYTES and body[-_PALETTE_BYTES] == _PALETTE_MARK:
        pixels = _expand(body[:-_PALETTE_BYTES], count)
        if pixels is not None:
            palette = np.frombuffer(body[1 - _PALETTE_BYTES :], np.uint8).reshape(256, 3)
        elif _expand(body[:-1], count) is None:  # Rows that reach the last byte: a chance mark.
            pixels = _expand(body, count)
    else:
        pixels = _expand(body, count)
    if pixels is None:
        raise HudError(f"{source}: its rows are cut short or damaged. Save the picture again.")
    return Pcc(pixels.reshape(height, stride)[:, :width], palette)


def check_picture_size(width: int, height: int, source: str) -> None:
    if not (0 < width <= MAX_PICTURE_SIDE and 0 < height <= MAX_PICTURE_SIDE) or (
        width * height > MAX_PICTURE_PIXELS
    ):
        raise HudError(
            f"{source} is {width}x{height}. Use a picture of 1 to {MAX_PICTURE_SIDE:,} a side, "
            f"and at most {MAX_PICTURE_PIXELS:,} pixels."
        )


def _read_header(data: bytes, source: str) -> tuple[int, int, int]:
    if len(data) < _HEADER.size or data[0] != _PCX_MARK:
        raise HudError(f"{source} is not a PCC picture. Save it as PCX with 256 colours.")
    _, encoding, bits, left, top, right, bottom, planes, stride = _HEADER.unpack_from(data)
    if (encoding, bits, planes) != (1, 8, 1):
        raise HudError(
            f"{source} has encoding {encoding}, {bits} bits and {planes} planes, not 1, 8 and 1. "
            "Save it as PCX with 256 colours."
        )
    width, height = right - left + 1, bottom - top + 1
    check_picture_size(width, height, source)
    if not width <= stride <= MAX_PICTURE_SIDE:
        raise HudError(f"{source} is {width} wide with rows of {stride} bytes. Save it again.")
    return width, height, stride


def _expand(runs: bytes, count: int) -> Pixels | None:
    """The first `count` pixels, or None if the runs do not give just that many."""
    from PIL import Image

    # As one long row: Pillow's own reader refuses runs that cross rows, and guesses the padding.
    try:
        return np.asarray(Image.frombytes("L", (count, 1), runs, "pcx", "L", count))
    except ValueError:
        return None
