"""The pictures, palettes and fonts that a config names."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from ecs_hud.assets.fonts import FontChain
from ecs_hud.assets.image import Pixels
from ecs_hud.color import to_rgba
from ecs_hud.errors import HudError, brief
from ecs_hud.formats.cockpit.pcc import MAX_PICTURE_PIXELS, Pcc, check_picture_size, decode_pcc
from ecs_hud.formats.files import find_inside, read_bytes
from ecs_hud.limits import Budget
from ecs_hud.systems.cockpit.stencils import (
    CELLS,
    FIRST_CHARACTER,
    CellFont,
    PanelArt,
    Stencil,
    cell_font,
)
from ecs_hud.systems.painting import text_mask

MAX_FONT_CELL = 32
#: The most pixels in all of one config's pictures.
MAX_ART_PIXELS = 32 << 20

_DEFAULT_COLORS = (
    (0, 0, 0), (0, 255, 0), (255, 255, 0), (255, 0, 0), (0, 0, 255), (255, 255, 255), (128,) * 3
)  # fmt: skip


def built_in_font(font: FontChain) -> CellFont:
    """The cells of a fixed-width font. The last, DEL, is a question mark."""
    characters = "".join(chr(FIRST_CHARACTER + cell) for cell in range(CELLS - 1))
    return cell_font(text_mask(font, characters + "?"))


def checked_pictures(pictures: Mapping[str, Any]) -> dict[str, Pcc]:
    """Copies of the host's arrays of inks, by lower-case name, or a HudError."""
    if not isinstance(pictures, Mapping):
        raise HudError(f"pictures must be a dict of arrays by file name, not {brief(pictures)}.")
    checked = {}
    for name, picture in pictures.items():
        what = f"The picture {brief(name)}"
        is_grid = isinstance(picture, np.ndarray) and picture.ndim == 2
        if not is_grid or picture.dtype.kind not in "biu":
            raise HudError(f"{what} must be a (height, width) numpy array of whole inks.")
        check_picture_size(picture.shape[1], len(picture), what)
        checked[str(name).lower()] = Pcc(picture.astype(int).clip(0, 255).astype(np.uint8), None)
    return checked


class Art:
    """Reads each file of a config's folder once.

    Args:
        registered: the host's pictures, which stand in for files.
        will_read: told of each file first, even of one that is missing.
    """

    def __init__(
        self,
        folder: Path,
        font: CellFont,
        registered: Mapping[str, Pcc],
        will_read: Callable[[Path], None],
    ) -> None:
        self._folder, self._will_read = folder, will_read
        self._files = dict(registered)
        #: All that has been asked for so far.
        self.used = PanelArt({}, {"": font})
        self._budget = Budget(MAX_ART_PIXELS, "pixels a config")

    def picture(self, name: str) -> Stencil:
        return self.used.pictures.setdefault(name.lower(), Stencil(self._file(name).inks))

    def font(self, name: str) -> CellFont:
        if name.lower() not in self.used.fonts:
            strip = self._file(name).inks
            height, width = strip.shape
            if width % CELLS or max(height, width // CELLS) > MAX_FONT_CELL:
                raise HudError(
                    f"{brief(name)} is {width}x{height}, which is no font. Use a strip of "
                    f"{CELLS} equal cells, each up to {MAX_FONT_CELL} a side."
                )
            self.used.fonts[name.lower()] = cell_font(strip)
        return self.used.fonts[name.lower()]

    def palette(self, name: str, top: int) -> Pixels:
        """The colours of inks 0 to `top`."""
        if name.startswith("#"):
            if not re.fullmatch("#[0-9a-fA-F]{6}", name):
                raise HudError(f'{brief(name)} is not a colour. Write "#RRGGBB".')
            shades = np.outer(np.arange(top + 1), to_rgba(name)[:3])
            return np.array((2 * shades + top) // (2 * top), np.uint8)
        if name.lower() == "default":
            return np.array((*_DEFAULT_COLORS, *[(0, 0, 0)] * top), np.uint8)[: top + 1]
        palette = self._file(name).palette
        if palette is None:
            raise HudError(f"{brief(name)} has no palette. Name a PCC file that has one.")
        return palette[: top + 1]

    def _file(self, name: str) -> Pcc:
        if name.lower() not in self._files:
            path = find_inside(self._folder, name)
            self._will_read(path or self._folder / name)
            if path is None:
                raise HudError(f"{brief(name)} is missing. Put it in {self._folder}.")
            # At worst a pixel takes two bytes, and rows are padded.
            pcc = decode_pcc(read_bytes(path, 4 * MAX_PICTURE_PIXELS), str(path))
            self._budget.spend(pcc.inks.size)
            self._files[name.lower()] = pcc
        return self._files[name.lower()]
