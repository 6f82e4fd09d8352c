"""Fits pictures to one palette of 255 colours, changing no picture that already fits it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ecs_hud.formats.redguard.palette import COLOURS, TRANSPARENT
from ecs_hud.formats.vga import color_codes, nearest_entries, six_bit

_CUBE = (64, 64, 64)  # Every colour of six bits a channel; a "code" is a flat index into it.
_CODES = 64**3


@dataclass(frozen=True, slots=True, eq=False)
class Picture:
    """Where a picture is opaque, and for those pixels its 8-bit colours and any indices."""

    name: str
    opaque: NDArray[np.bool_]
    colours: NDArray[np.uint8]
    indices: NDArray[np.uint8] | None
    translucent: bool


def fit_palette(
    pictures: Sequence[Picture], palette: NDArray[np.uint8], keep_palette: bool
) -> tuple[NDArray[np.uint8], list[NDArray[np.uint8]]]:
    """Index every picture. New colours take unused entries, unless `keep_palette` is set."""
    entry_of = np.zeros(_CODES, np.uint8)
    for entry in range(COLOURS - 1, TRANSPARENT, -1):
        entry_of[color_codes(palette[entry])] = entry
    matches = [_match(picture, palette, entry_of) for picture in pictures]

    free, new = _free_entries(matches), _new_colours(pictures, matches)
    if len(new) > len(free):
        # A repainted picture hits old colours by chance, and would hold their entries.
        for entries in matches:
            if np.count_nonzero(entries) * 2 < len(entries):
                entries[:] = TRANSPARENT
        free, new = _free_entries(matches), _new_colours(pictures, matches)
    if not keep_palette:
        palette = _with_colours(palette, free, new)
    entry_of[color_codes(new)] = nearest_entries(new, palette, TRANSPARENT + 1)

    indexed = []
    for picture, entries in zip(pictures, matches, strict=True):
        unmatched = entries == TRANSPARENT
        entries[unmatched] = entry_of[color_codes(six_bit(picture.colours[unmatched]))]
        pixels = np.full(picture.opaque.shape, TRANSPARENT, np.uint8)
        pixels[picture.opaque] = entries
        indexed.append(pixels)
    return palette, indexed


def _match(
    picture: Picture, palette: NDArray[np.uint8], entry_of: NDArray[np.uint8]
) -> NDArray[np.uint8]:
    """The entry that has each opaque pixel's colour, or `TRANSPARENT` where none has."""
    codes = color_codes(six_bit(picture.colours))
    entries = entry_of[codes]
    if (own := picture.indices) is not None:
        # A palette can hold a colour twice, so a PNG's own index counts while it still agrees.
        agrees = (own != TRANSPARENT) & (color_codes(palette)[own] == codes)
        entries[agrees] = own[agrees]
    return entries


def _free_entries(matches: Sequence[NDArray[np.uint8]]) -> NDArray[np.intp]:
    used = np.zeros(COLOURS, bool)
    used[TRANSPARENT] = True
    for entries in matches:
        used[entries] = True
    return np.flatnonzero(~used)


def _new_colours(
    pictures: Sequence[Picture], matches: Sequence[NDArray[np.uint8]]
) -> NDArray[np.uint8]:
    is_new = np.zeros(_CODES, bool)
    for picture, entries in zip(pictures, matches, strict=True):
        is_new[color_codes(six_bit(picture.colours[entries == TRANSPARENT]))] = True
    return np.argwhere(is_new.reshape(_CUBE)).astype(np.uint8)


def _with_colours(
    palette: NDArray[np.uint8], free: NDArray[np.intp], colours: NDArray[np.uint8]
) -> NDArray[np.uint8]:
    if len(colours) > len(free) > 0:
        # Pillow's default, median cut, leaves rare colours about twice as far from an entry.
        strip = Image.fromarray(colours[np.newaxis])
        strip = strip.quantize(len(free), Image.Quantize.MAXCOVERAGE, kmeans=1)
        colours = np.unique(np.asarray(strip.convert("RGB"))[0], axis=0)
    count = min(len(colours), len(free))
    palette = palette.copy()
    palette[free[:count]] = colours[:count]
    return palette
