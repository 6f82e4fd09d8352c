"""Colours of six bits a channel, as a VGA palette holds them."""

import numpy as np
from numpy.typing import NDArray

_COLORS_A_BATCH = 8192


def six_bit(colors: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Channels of 0 to 255 as 0 to 63."""
    return (colors >> 2).astype(np.uint8)


def color_codes(colors: NDArray[np.integer]) -> NDArray[np.int32]:
    """One number for each six-bit colour: its flat index in a cube of 64 a side."""
    red, green, blue = (colors[..., channel].astype(np.int32) for channel in range(3))
    return red << 12 | green << 6 | blue


def nearest_entries(
    colors: NDArray[np.uint8], palette: NDArray[np.uint8], lowest: int = 0
) -> NDArray[np.uint8]:
    """The palette's nearest entry to each colour, from `lowest` on. Of equals, the first."""
    entries = np.zeros(len(colors), np.uint8)
    choices = palette[lowest:].astype(np.float32)
    lengths = (choices**2).sum(axis=1)
    for start in range(0, len(colors), _COLORS_A_BATCH):
        batch = slice(start, start + _COLORS_A_BATCH)
        # The squared distance, less a term that is the same for every choice.
        entries[batch] = lowest + (lengths - 2 * (colors[batch] @ choices.T)).argmin(axis=1)
    return entries
