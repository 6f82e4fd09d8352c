"""The PNGs of an unpacked file: written indexed, and read however an editor saved them."""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ecs_hud.assets.pixels import pillow_rgba
from ecs_hud.cli.redguard.modding.colours import Picture, fit_palette
from ecs_hud.cli.redguard.modding.manifest import Entry, Manifest
from ecs_hud.errors import HudError, blamed_on, warn
from ecs_hud.formats.files import read_bytes, require_inside
from ecs_hud.formats.images import KEY_COLOR, image_indices, open_image
from ecs_hud.formats.redguard.palette import TRANSPARENT
from ecs_hud.limits import MAX_IMAGE_PIXELS, Budget

_HALF_ALPHA = 128
_NAMES_LISTED = 3


def export_picture(
    files: dict[str, bytes], name: str, pixels: NDArray[np.uint8], palette: NDArray[np.uint8]
) -> str:
    """Add a picture to `files` as a PNG, and return the manifest's line for it."""
    if pixels.size == 0:
        return f"size = [{pixels.shape[1]}, {pixels.shape[0]}]  # Empty, so it has no file."
    colours = palette << 2
    colours[TRANSPARENT] = KEY_COLOR
    image = Image.fromarray(pixels)
    image.putpalette(colours.tobytes())
    buffer = io.BytesIO()
    image.save(buffer, "PNG", transparency=TRANSPARENT)
    files[name] = buffer.getvalue()
    return f'file = "{name}"'


def import_pictures(
    path: Path, manifest: Manifest, key: str, entries: Sequence[Entry]
) -> tuple[NDArray[np.uint8], list[NDArray[np.uint8]]]:
    """Read each entry's picture, and return one palette and the pictures' indices into it."""
    pictures = []
    budget = Budget(MAX_IMAGE_PIXELS, "pixels a file")
    for index, entry in enumerate(entries):
        place = f"{path}: {key}[{index}]"
        pictures.append(_read_entry(entry, path.parent, place))
        with blamed_on(place):
            budget.spend(pictures[-1].opaque.size)
    palette, indices = fit_palette(pictures, manifest.colours(), manifest.keep_palette)
    _warn_of_losses(path.parent, pictures, palette, indices)
    return palette, indices


def _read_entry(entry: Entry, folder: Path, place: str) -> Picture:
    if entry.file is not None:
        path = require_inside(folder, entry.file, f"Put it back, or change {place}.")
        with open_image(read_bytes(path), str(path)) as image:
            return _picture(entry.file, pillow_rgba(image, str(path)), image_indices(image))
    if entry.size is None or all(entry.size):
        raise HudError(f"{place}: file is missing. Name a PNG, or give a width or height of 0.")
    return _picture("", np.zeros((*entry.size[::-1], 4), np.uint8), None)


def _picture(name: str, rgba: NDArray[np.uint8], indices: NDArray[np.uint8] | None) -> Picture:
    rgb, alpha = rgba[..., :3], rgba[..., 3]
    opaque = alpha >= _HALF_ALPHA
    if opaque.all():
        opaque = np.any(rgb != np.array(KEY_COLOR, np.uint8), axis=-1)
    translucent = bool(np.any((alpha > 0) & (alpha < 255)))
    return Picture(
        name, opaque, rgb[opaque], None if indices is None else indices[opaque], translucent
    )


def _warn_of_losses(
    folder: Path,
    pictures: Sequence[Picture],
    palette: NDArray[np.uint8],
    indices: Sequence[NDArray[np.uint8]],
) -> None:
    shown = (palette << 2).astype(np.int16)
    changes = {
        picture.name: int(np.abs(shown[pixels[picture.opaque]] - picture.colours).max(initial=0))
        for picture, pixels in zip(pictures, indices, strict=True)
    }
    if changed := [name for name, change in changes.items() if change]:
        warn(
            f"{folder}: colours in {_listed(changed)} did not fit, and were quantised by up to "
            f"{max(changes.values())} of 255 a channel. The file holds 255 colours in all, "
            "with each channel a multiple of 4."
        )
    if translucent := [picture.name for picture in pictures if picture.translucent]:
        warn(
            f"{folder}: partly transparent pixels in {_listed(translucent)} became opaque or "
            "clear, whichever was nearer. The file holds nothing between."
        )


def _listed(names: Sequence[str]) -> str:
    more = len(names) - _NAMES_LISTED
    return ", ".join(map(repr, names[:_NAMES_LISTED])) + (f" and {more} more" if more > 0 else "")
