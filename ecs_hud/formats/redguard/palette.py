"""The 256 colours of a GXA or FNT file, six bits a channel, and the pixels that index them."""

import numpy as np
from numpy.typing import NDArray

from ecs_hud.errors import HudError
from ecs_hud.formats.redguard.chunks import Cursor

COLOURS = 256
TRANSPARENT = 0


def to_rgba(indices: NDArray[np.uint8], palette: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Colour (height, width) indices as the game does: 63 is 252, and index 0 is transparent."""
    colours = np.full((COLOURS, 4), 255, np.uint8)
    colours[:, :3] = palette << 2
    colours[TRANSPARENT] = 0
    return colours[indices]


def pixel_rows(data: bytes, width: int, height: int) -> NDArray[np.uint8]:
    """Shape unpadded rows of bytes as a (height, width) array."""
    return np.frombuffer(data, np.uint8).reshape(height, width).copy()


def parse_palette(payload: Cursor) -> NDArray[np.uint8]:
    """Read a (256, 3) palette."""
    return pixel_rows(payload.take(COLOURS * 3, "the palette"), 3, COLOURS)


def encode_palette(palette: NDArray[np.uint8]) -> bytes:
    """Encode a (256, 3) palette, or raise a HudError."""
    if palette.shape != (COLOURS, 3) or palette.dtype != np.uint8:
        raise HudError(
            f"The palette is {palette.dtype} of shape {palette.shape}. Give uint8 of (256, 3)."
        )
    return palette.tobytes()


def encode_pixels(pixels: NDArray[np.uint8], what: str) -> bytes:
    """Encode (height, width) indices as unpadded rows, or raise a HudError."""
    if pixels.ndim != 2 or pixels.dtype != np.uint8:
        raise HudError(
            f"{what} is {pixels.dtype} of shape {pixels.shape}. Give uint8 of (height, width)."
        )
    return pixels.tobytes()
