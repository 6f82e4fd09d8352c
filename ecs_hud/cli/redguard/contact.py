"""Draws every frame and glyph of an install, or of one file, on one picture."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from ecs_hud.assets.image import Pixels
from ecs_hud.cli.redguard.install_check import InstallCheck
from ecs_hud.cli.redguard.locating import data_folder, file_kind
from ecs_hud.errors import HudError
from ecs_hud.formats.images import write_png
from ecs_hud.formats.redguard.fnt import read_fnt
from ecs_hud.formats.redguard.gxa import read_gxa
from ecs_hud.formats.redguard.palette import to_rgba
from ecs_hud.limits import MAX_IMAGE_SIDE

_WIDTH, _GAP, _LINE, _NARROWEST_CELL = 1280, 6, 14, 20
# A middle tone, since some fonts are dark and others are light.
_BACKGROUND, _CELL, _INK = (40, 44, 56), (120, 134, 150), (236, 232, 220)


@dataclass(slots=True)
class _Sheet:
    """Where everything goes, from left to right and then downward."""

    captions: list[tuple[tuple[int, int], str]] = field(default_factory=list)
    pictures: list[tuple[tuple[int, int], Image.Image]] = field(default_factory=list)
    height: int = _GAP

    def add_file(self, path: Path, is_font: bool) -> None:
        try:
            cells, title = list(_cells(path, is_font)), path.name
        except HudError:
            cells, title = [], f"{path.name} cannot be read: see the report"
        self.captions.append(((_GAP, self.height), ascii(title)[1:-1]))
        x, top = _GAP, self.height + _LINE + _GAP
        self.height = top
        for number, pixels in cells:
            picture = Image.fromarray(pixels) if pixels.size else Image.new("RGBA", (1, 1))
            picture.thumbnail((_WIDTH - 2 * _GAP,) * 2)
            width = max(picture.width, _NARROWEST_CELL) + _GAP
            if x + width > _WIDTH:
                x, top = _GAP, self.height
            self.captions.append(((x, top), str(number)))
            self.pictures.append(((x, top + _LINE), picture))
            x, self.height = x + width, max(self.height, top + _LINE + picture.height + _GAP)
            if self.height > MAX_IMAGE_SIDE:
                raise HudError(f"{path} is too much for one sheet. Use `ecs-hud unpack` to see it.")
        self.height += _LINE

    def draw(self) -> Pixels:
        image = Image.new("RGB", (_WIDTH, self.height), _BACKGROUND)
        pen = ImageDraw.Draw(image)
        for position, caption in self.captions:
            pen.text(position, caption, _INK)
        for (x, y), picture in self.pictures:
            right = x + max(picture.width, _NARROWEST_CELL)
            image.paste(_CELL, (x - 2, y - 2, right + 2, y + picture.height + 2))
            image.paste(picture, (x, y), picture)
        return np.asarray(image.convert("RGBA"))


def write_contact_sheet(path: Path, output: Path) -> None:
    if output.suffix.lower() != ".png":
        raise HudError(f"A contact sheet is a PNG, so {output} must end in .png.")
    sheet = _Sheet()
    if (kind := file_kind(path)) in ("gxa", "fnt"):
        sheet.add_file(path, kind == "fnt")
    elif folder := data_folder(path):
        for art, file in InstallCheck(folder).art_files():
            sheet.add_file(file, art.path.endswith(".FNT"))
    if not sheet.pictures:
        raise HudError(
            f"{path} has no art that can be read. "
            "Name a Redguard install, a GXA or an FNT file, or leave out --contact-sheet."
        )
    write_png(output, sheet.draw())


def _cells(path: Path, is_font: bool) -> Iterator[tuple[int, Pixels]]:
    """Each frame with its number, or each glyph with its code."""
    if is_font:
        fnt = read_fnt(path)
        for code, glyph in enumerate(fnt.glyphs, fnt.first_code):
            if glyph.enabled:
                yield code, to_rgba(glyph.pixels, fnt.palette)
    else:
        gxa = read_gxa(path)
        yield from enumerate(to_rgba(frame.pixels, gxa.palette) for frame in gxa.frames)
