"""The PNGs of an unpacked file: written indexed, and read however an editor saved them."""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ecs_hud.assets.pixels import pillow_rgba
from ecs_hud.cli.redguard.modding.colours import Picture, fit_palette
from ecs_hud.cli.redguard.modding.manifest import Table
from ecs_hud.errors import blamed_on, warn
from ecs_hud.formats.files import read_bytes, require_inside
from ecs_hud.formats.images import KEY_COLOR, image_indices, open_image
from ecs_hud.formats.redguard.palette import TRANSPARENT
from ecs_hud.limits import MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE, Budget

PICTURE_KEYS = ("file", "size")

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
    manifest: Table, entries: Sequence[Table]
) -> tuple[NDArray[np.uint8], list[NDArray[np.uint8]]]:
    """Read each entry's picture, and return one palette and the pictures' indices into it."""
    palette, keep_palette = manifest.palette(), manifest.flag("keep_palette", False)
    pictures = []
    budget = Budget(MAX_IMAGE_PIXELS, "pixels a file")
    for entry in entries:
        pictures.append(_read_entry(entry))
        with blamed_on(entry.place):
            budget.spend(pictures[-1].opaque.size)
    palette, indices = fit_palette(pictures, palette, keep_palette)
    _warn_of_losses(manifest.path.parent, pictures, palette, indices)
    return palette, indices


def _read_entry(entry: Table) -> Picture:
    name = entry.values.get("file")
    if name is None and "size" in entry.values:
        width, height = entry.pair("size", range(MAX_IMAGE_SIDE + 1))
        if width and height:
            raise entry.fault("size", "a width or height of 0, or name a file instead")
        return _picture("", np.zeros((height, width, 4), np.uint8), None)
    if not isinstance(name, str):
        raise entry.fault("file", 'the name of a PNG, as in "frame_000.png"')
    path = require_inside(entry.path.parent, name, f"Put it back, or change {entry.place}.")
    with open_image(read_bytes(path), str(path)) as image:
        return _picture(name, pillow_rgba(image, str(path)), image_indices(image))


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
