"""`[fonts.NAME]`: TrueType files, grids of glyphs in a picture, and their fallbacks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ecs_hud.assets.fonts import BitmapFont, Font, FontChain, Glyph
from ecs_hud.assets.image import Image, Pixels, inked_columns
from ecs_hud.assets.truetype import TrueTypeFont
from ecs_hud.ecs.fields import between
from ecs_hud.errors import HudError, blamed_on, require_known, unknown
from ecs_hud.geometry import Rect
from ecs_hud.persist.codec import Decoder
from ecs_hud.persist.layouts.folder import Folder
from ecs_hud.persist.layouts.sheets import Length, Scale, cut_grid, logical_size

MAX_FALLBACKS = 32

_PICTURES = (".png", ".bmp", ".pcx")
_GRID_KEYS = ("grid", "characters", "proportional", "spacing", "line_height", "scale")
_ASCII = "".join(map(chr, range(32, 127)))
_LARGEST_CELL = 1024


@dataclass(frozen=True, slots=True)
class _Table:
    file: str | None = None
    size: Annotated[int, between(1, 512)] | None = None
    fallback: tuple[str, ...] | None = None
    grid: tuple[Length, Length] | None = None
    characters: str | None = None
    proportional: bool | None = None
    spacing: Annotated[int, between(-64, 64)] | None = None
    line_height: Annotated[int, between(1, _LARGEST_CELL)] | None = None
    scale: Scale | None = None


@dataclass(frozen=True, slots=True)
class FontEntry:
    """A font, or None where the table only gives an existing one more fallbacks."""

    where: str
    font: Font | None
    fallback: tuple[str, ...]


def read_font(data: object, where: str, decoder: Decoder, folder: Folder) -> FontEntry:
    table = decoder.record(_Table, data, where)
    fallback = table.fallback or ()
    if len(fallback) > MAX_FALLBACKS:
        raise HudError(f"{where}.fallback: name at most {MAX_FALLBACKS} fonts.")
    if table.file is not None and table.file.lower().endswith(_PICTURES):
        with blamed_on(f"{where}.file"):
            atlas = folder.picture(table.file)
        with blamed_on(where):
            return FontEntry(where, _grid_font(atlas, table, folder), fallback)
    for key in _GRID_KEYS:
        if getattr(table, key) is not None:
            raise HudError(f"{where}.{key}: this is for a font whose 'file' is a PNG. Remove it.")
    if table.file is None and table.size is None:
        return FontEntry(where, None, fallback)
    with blamed_on(f"{where}.file"):
        file = None if table.file is None else folder.data(table.file)
        return FontEntry(where, TrueTypeFont(file, table.size or 16), fallback)


def chain_fonts(
    own: Mapping[str, FontChain], layers: Sequence[Mapping[str, FontEntry]]
) -> dict[str, FontChain]:
    """The chain of each font that the layers name, over the program's `own` fonts."""
    links: dict[str, list[Font | str]] = {name: list(chain.fonts) for name, chain in own.items()}
    for layer in layers:
        for name, entry in layer.items():
            if entry.font is None and name not in links:
                raise HudError(
                    f"{unknown('font', name, links, entry.where)} A new one needs a file or size."
                )
            first, *rest = links.get(name) or [""]
            links[name] = [entry.font or first, *entry.fallback, *rest]
        for entry in layer.values():
            for name in entry.fallback:
                require_known("font", name, links, f"{entry.where}.fallback")
    named = {name: None for layer in layers for name in layer}
    return {name: FontChain(name, _flattened(name, links)) for name in named}


def _flattened(name: str, links: Mapping[str, list[Font | str]]) -> list[Font]:
    """Follow fallbacks depth first. Fonts may name each other."""
    fonts: dict[int, Font] = {}
    seen: set[str] = set()
    waiting: list[Font | str] = [name]
    while waiting:
        link = waiting.pop()
        if not isinstance(link, str):
            fonts.setdefault(id(link), link)
        elif link not in seen:
            seen.add(link)
            waiting += reversed(links[link])
    return list(fonts.values())


def _grid_font(atlas: Pixels, table: _Table, folder: Folder) -> BitmapFont:
    if table.grid is None or table.size is not None:
        raise HudError("a font in a picture takes grid = [width, height], and no 'size'.")
    scale = table.scale or 1
    if max(table.grid) / scale > _LARGEST_CELL:
        raise HudError(f"a glyph is at most {_LARGEST_CELL:,} pixels a side. Use a smaller grid.")
    cells = cut_grid(atlas, table.grid, folder)
    characters = (table.characters or _ASCII).replace("\n", "")
    if not 0 < len(characters) <= len(cells):
        raise HudError(
            f"the picture has {len(cells)} cells for {len(characters)} characters. "
            "Check the grid, and list the picture's 'characters' in order."
        )
    pairs = zip(characters, cells, strict=False)
    glyphs = {char: _glyph(cell, table, scale) for char, cell in pairs}
    glyphs.setdefault(" ", _glyph(np.zeros_like(cells[0]), table, scale))
    return BitmapFont(glyphs, table.line_height or logical_size(cells[0], scale)[1])


def _glyph(cell: Pixels, table: _Table, scale: float) -> Glyph:
    spacing = table.spacing or 0
    if table.proportional:
        cell = cell[:, inked_columns(cell[..., 3]) or slice(None, None, 2)]
        spacing = 1 if table.spacing is None else spacing
    image = Image(cell, logical_size(cell, scale))
    return Glyph(image, max(0, image.width + spacing), Rect(0, 0, *image.size))
