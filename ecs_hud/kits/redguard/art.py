"""Loads an install's bitmaps and fonts into a HUD's assets."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import TypeVar

import numpy as np

from ecs_hud.assets.catalog import Assets
from ecs_hud.assets.glyphs import BitmapFont, Font, bitmap_glyph
from ecs_hud.assets.image import Image, Pixels
from ecs_hud.color import Rgba
from ecs_hud.components import Sprite
from ecs_hud.errors import HudError, warn
from ecs_hud.formats.files import find_inside
from ecs_hud.formats.redguard.fnt import Fnt, read_fnt
from ecs_hud.formats.redguard.gxa import Gxa, read_gxa
from ecs_hud.formats.redguard.palette import to_rgba
from ecs_hud.kits.redguard.art_files import HUD_FONT, LOGBOOK_FONTS, SHEETS, ArtFile
from ecs_hud.kits.redguard.install import Install
from ecs_hud.systems.redguard import tables

T = TypeVar("T")

_PLAIN_PAPER: Rgba = (226, 208, 168, 255)
_PLAIN_INK: Rgba = (70, 36, 20, 255)
_PLAIN_DIALOG: Rgba = (30, 20, 16, 220)
_PLAIN_CROSS: Rgba = (180, 28, 28, 255)
_CLEAR: Rgba = (0, 0, 0, 0)
_PURE_RED, _USUAL_RED = (63, 0, 0), (216, 20, 16, 255)


def load_hud_art(assets: Assets, install: Install) -> None:
    """Load what play needs, or raise a HudError."""
    files = _paths(install, SHEETS)
    for name, art in SHEETS.items():
        if art.needed:
            gxa = _read_sheet(install.require(files[name]), art.fewest_frames)
            assets.add_sheet(name, _images(gxa))
    icons, rules = len(assets.sheet(tables.ITEM_SHEET)), assets[tables.Tables]
    items = dict(rules.items)
    for id, item in rules.items.items():
        if item.frame is not None and item.frame >= icons:
            if not item.limits.hide:
                raise HudError(
                    f"{install.items.where('items', f'bitmap[{id}]')}: {files[tables.ITEM_SHEET]} "
                    f"has no frame {item.frame}. Use 0 to {icons - 1}, "
                    "or restore the matching file."
                )
            items[id] = replace(item, frame=None)
    assets.provide(replace(rules, items=items))
    assets.add_font(tables.HUD_FONT, _font(read_fnt(install.require(HUD_FONT.path)), install))


def load_screen_art(assets: Assets, install: Install) -> None:
    """Load the art of the modal screens. Plain stand-ins take the place of what is not there."""
    files = _paths(install, SHEETS)
    stand_ins = {
        tables.SELECTED_ITEM_SHEET: list(assets.sheet(tables.ITEM_SHEET)),
        tables.BORDER_SHEET: [_plain((460, 384), _CLEAR)],
        tables.ARROW_SHEET: _plain_arrows(),
        tables.PAPER_SHEET: [_plain((640, 480), _PLAIN_PAPER)],
        tables.NOTE_SHEET: [_plain((290, 200), _PLAIN_DIALOG)],
    }
    paper_palette = None
    for name, stand_in in stand_ins.items():
        gxa = _optional(install, files[name], partial(_read_sheet, count=len(stand_in)))
        assets.add_sheet(name, _images(gxa) if gxa else stand_in)
        if gxa and name == tables.PAPER_SHEET:
            paper_palette = gxa.palette
    for name, file in _paths(install, LOGBOOK_FONTS).items():
        fnt = _optional(install, file, read_fnt)
        palette = paper_palette if name == "gui_low_font" else None
        assets.add_font(name, _font(fnt, install, palette) if fnt else _plain_font(assets))


def offer_map_art(assets: Assets, install: Install) -> None:
    """The map is drawn in its cross's palette."""

    @cache
    def cross() -> Gxa | None:
        return _optional(install, SHEETS[tables.CROSS_SHEET].path, _read_sheet)

    def cross_frames() -> list[Image]:
        return _images(marks) if (marks := cross()) else [_plain_cross()]

    def map_frames() -> list[Image]:
        island = _optional(install, SHEETS[tables.MAP_SHEET].path, _read_sheet)
        if island is None:
            return [_plain((640, 480), _PLAIN_PAPER)]
        return _images(Gxa((cross() or island).palette, island.frames[:1]))

    assets.offer_sheet(tables.CROSS_SHEET, cross_frames)
    assets.offer_sheet(tables.MAP_SHEET, map_frames)


class LoadingPictures:
    """The sheets `loading_N` of the worlds that WORLD.INI gives a picture."""

    def __init__(self, assets: Assets, install: Install) -> None:
        self._assets = assets
        self._files = install.worlds.indexed("world", "world_flash_filename")
        self._read = cache(lambda file: _optional(install, file, _read_sheet))
        frames = cache(lambda file: _images(gxa) if (gxa := self._read(file)) else [])
        for world, file in self._files.items():
            assets.offer_sheet(f"loading_{world}", partial(frames, file))

    def sprite(self, world: int, dice: Random) -> Sprite:
        """One of the world's frames; or none, if it has no picture."""
        name = f"loading_{world}"
        if not (world in self._files or name in self._assets.sheets) or not self._assets.sheet(
            name
        ):
            return Sprite(tables.MAP_SHEET, None)
        return Sprite(name, dice.randrange(len(self._assets.sheet(name))))

    def red(self, world: int) -> Rgba:
        """The bar's colour: the nearest to pure red in the picture's palette."""
        gxa = self._read(self._files[world]) if world in self._files else None
        if gxa is None:
            return _USUAL_RED
        colours = gxa.palette[1:].astype(int)
        red, green, blue = (colours[((colours - _PURE_RED) ** 2).sum(1).argmin()] << 2).tolist()
        return red & 255, green & 255, blue & 255, 255


def _paths(install: Install, files: dict[str, ArtFile]) -> dict[str, str]:
    return {name: art.path_by(install.system, install.items) for name, art in files.items()}


def _optional(install: Install, relative: str, read: Callable[[Path], T]) -> T | None:
    path = find_inside(install.folder, relative)
    try:
        return None if path is None else read(path)
    except HudError as error:
        warn(f"{error} Plain art stands in for it.")
        return None


def _read_sheet(path: Path, count: int = 1) -> Gxa:
    gxa = read_gxa(path)
    if len(gxa.frames) < count:
        raise HudError(
            f"{path} has {len(gxa.frames)} frames, but the HUD needs {count}. "
            "Add the rest, or restore the file from the game's installer."
        )
    return gxa


def _images(gxa: Gxa) -> list[Image]:
    return [Image(to_rgba(frame.pixels, gxa.palette), offset=frame.offset) for frame in gxa.frames]


def _font(fnt: Fnt, install: Install, palette: Pixels | None = None) -> Font:
    codes = dict(zip(range(fnt.first_code, 256), fnt.glyphs, strict=False))
    # The game widens a space by the width of the glyph after it.
    extra_space = codes[ord("!")].pixels.shape[1] if ord("!") in codes else 0
    glyphs = {
        install.characters[code]: bitmap_glyph(
            to_rgba(glyph.pixels, fnt.palette if palette is None else palette),
            advance=glyph.pixels.shape[1] + 1 + (extra_space if code == ord(" ") else 0),
            left=glyph.left,
            top=glyph.top,
        )
        for code, glyph in codes.items()
        if glyph.enabled
    }
    return BitmapFont(glyphs, fnt.line_height)


def _plain(size: tuple[int, int], color: Rgba) -> Image:
    return Image(np.array([[color]], np.uint8), size)


def _plain_cross() -> Image:
    rows, columns = np.abs(np.mgrid[-7:8, -7:8])
    return Image((np.abs(rows - columns) < 2)[..., np.newaxis] * np.array(_PLAIN_CROSS, np.uint8))


def _plain_arrows() -> list[Image]:
    rows, columns = np.mgrid[:7, -7:7]
    up = (np.abs(columns + 0.5) <= rows + 0.5)[..., np.newaxis] * np.array(_PLAIN_PAPER, np.uint8)
    return [Image(up), Image(up[::-1])]


def _plain_font(assets: Assets) -> Font:
    """The core's pixel font, in ink."""
    pixel_font, ink = assets.font("pixel"), np.array(_PLAIN_INK, np.uint8)
    glyphs = {
        char: bitmap_glyph((glyph.art.pixels > 0) * ink, int(glyph.advance))
        for char in map(chr, range(32, 127))
        if (glyph := pixel_font.glyph(char)) and isinstance(glyph.art, Image)
    }
    return BitmapFont(glyphs, pixel_font.line_height)
