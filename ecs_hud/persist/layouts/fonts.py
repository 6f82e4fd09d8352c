"""`[fonts.NAME]`: outline fonts, BMFont files, glyphs in pictures, and their fallbacks."""

import dataclasses
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import PureWindowsPath
from typing import Annotated

import numpy as np

from ecs_hud.assets.fonts import FontChain
from ecs_hud.assets.glyphs import BitmapFont, Font, Glyph
from ecs_hud.assets.image import Image, Pixels, inked_columns
from ecs_hud.assets.truetype import TrueTypeFont
from ecs_hud.ecs.fields import between
from ecs_hud.errors import HudError, blamed_on, brief, require_known, unknown
from ecs_hud.formats.bmfont import parse_bmfont
from ecs_hud.formats.images import PICTURE_SUFFIXES
from ecs_hud.geometry import Rect
from ecs_hud.persist.codec.decoding import Decoder
from ecs_hud.persist.layouts.folder import Folder
from ecs_hud.persist.layouts.sheets import Length, Scale, cut_grid, logical_size

MAX_FALLBACKS = 32

_ASCII = "".join(map(chr, range(32, 127)))
_LARGEST_CELL = 1024
_CODE = re.compile(r"\{code(?::(0\d[dxX]?|[dxX]))?\}")
_ADJUSTING = {"offsets", "advances", "kerning", "space", "missing", "line_height", "baseline"}
_CUTTING = {"characters", "proportional", "spacing", "scale"}
#: The keys that each kind of font takes, beside `fallback`.
_KEYS = {
    "an outline font": {"file", "size", "antialias"},
    "an installed font": {"installed", "size", "antialias", "bold", "italic"},
    "a BMFont file": {"file", *_ADJUSTING},
    "a grid in a picture": {"file", "grid", *_CUTTING, *_ADJUSTING},
    "a picture for each glyph": {"files", *_CUTTING, *_ADJUSTING},
}

Shift = Annotated[int, between(-_LARGEST_CELL, _LARGEST_CELL)]
Advance = Annotated[int, between(0, _LARGEST_CELL)]


@dataclass(frozen=True, slots=True)
class _Table:
    file: str | None = None
    files: str | tuple[str, ...] | None = None
    installed: str | tuple[str, ...] | None = None
    size: Annotated[int, between(1, 512)] | None = None
    antialias: bool | None = None
    bold: bool | None = None
    italic: bool | None = None
    fallback: tuple[str, ...] | None = None
    grid: tuple[Length, Length] | None = None
    characters: str | None = None
    proportional: bool | None = None
    spacing: Annotated[int, between(-64, 64)] | None = None
    line_height: Annotated[int, between(1, _LARGEST_CELL)] | None = None
    scale: Scale | None = None
    offsets: dict[str, tuple[Shift, Shift]] | None = None
    advances: dict[str, Advance] | None = None
    kerning: dict[str, Shift] | None = None
    space: Advance | None = None
    missing: str | None = None
    baseline: Shift | None = None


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
    kind = _kind(table)
    given = [one.name for one in dataclasses.fields(table) if getattr(table, one.name) is not None]
    for key in given:
        if key not in ("fallback", *_KEYS[kind]):
            other = next(other for other, keys in _KEYS.items() if key in keys)
            raise HudError(f"{where}.{key}: this is for {other}, not {kind}. Remove it.")
    if given in ([], ["fallback"]):
        return FontEntry(where, None, fallback)
    source = next(
        (f"{where}.{key}" for key in ("file", "files", "installed") if key in given), where
    )
    with blamed_on(source):
        if "size" in _KEYS[kind]:
            return FontEntry(where, _outline_font(table, folder), fallback)
        if kind == "a BMFont file":
            font = _bmfont(table.file or "", folder)
        else:
            font = _picture_font(table, folder)
    return FontEntry(where, _adjusted(font, table, where), fallback)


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


def _kind(table: _Table) -> str:
    suffix = PureWindowsPath(table.file or "").suffix.lower()
    if table.files is not None:
        return "a picture for each glyph"
    if table.installed is not None:
        return "an installed font"
    if suffix in (".fnt", ".xml"):
        return "a BMFont file"
    return "a grid in a picture" if suffix in PICTURE_SUFFIXES else "an outline font"


def _outline_font(table: _Table, folder: Folder) -> TrueTypeFont:
    size, antialias = table.size or 16, table.antialias is not False
    if table.installed is None:
        return TrueTypeFont(
            None if table.file is None else folder.data(table.file), size, antialias
        )
    bold, italic = bool(table.bold), bool(table.italic)
    font = TrueTypeFont.installed(table.installed, size, antialias, bold=bold, italic=italic)
    folder.spend(len(font.data or b""))
    return font


def _bmfont(name: str, folder: Folder) -> BitmapFont:
    def page(file: str) -> Pixels:
        pixels = folder.picture((PureWindowsPath(name).parent / file).as_posix())
        folder.spend(pixels.nbytes)
        return pixels

    return parse_bmfont(folder.data(name), name, page, lambda size: folder.spend(size, 1))


def _picture_font(table: _Table, folder: Folder) -> BitmapFont:
    scale = table.scale or 1
    characters, cells = _cells(table, folder)
    if not 0 < len(characters) <= len(cells):
        raise HudError(
            f"there are {len(cells)} cells for {len(characters)} characters. "
            "Check the grid or the files, and list their 'characters' in order."
        )
    if max(max(cell.shape[:2]) for cell in cells) / scale > _LARGEST_CELL:
        raise HudError(f"a glyph is at most {_LARGEST_CELL:,} pixels a side. Use smaller ones.")
    pairs = list(zip(characters, cells, strict=False))
    glyphs = {char: _glyph(cell, table, scale) for char, cell in pairs}
    glyphs.setdefault(" ", _glyph(np.zeros_like(cells[0]), table, scale))
    return BitmapFont(glyphs, max(logical_size(cell, scale)[1] for _, cell in pairs))


def _cells(table: _Table, folder: Folder) -> tuple[str, Sequence[Pixels]]:
    """The characters, and a picture for each in order."""
    characters = (table.characters or _ASCII).replace("\n", "")
    if table.files is None:
        atlas = folder.picture(table.file or "")
        if table.grid is None:
            raise HudError("a font in a picture takes grid = [width, height].")
        return characters, cut_grid(atlas, table.grid, folder)
    if isinstance(table.files, str) and _CODE.search(table.files):
        by_code = {char: _coded(table.files, char) for char in characters}
        if table.characters is None:
            by_code = {char: name for char, name in by_code.items() if folder.has(name)} or by_code
        characters, names = "".join(by_code), list(by_code.values())
    else:
        patterns = [table.files] if isinstance(table.files, str) else table.files
        names = [name for pattern in patterns for name in folder.matching(pattern)]
    cells = [folder.picture(name) for name in names[: len(characters)]]
    folder.spend(sum(cell.nbytes for cell in cells), len(cells))
    return characters, cells


def _coded(pattern: str, char: str) -> str:
    return _CODE.sub(lambda code: format(ord(char), code[1] or ""), pattern)


def _adjusted(font: BitmapFont, table: _Table, where: str) -> BitmapFont:
    """A bitmap font with what its table says of single characters and of its lines."""
    glyphs = dict(font.glyphs)
    if table.space is not None:
        glyphs[" "] = Glyph(None, table.space, Rect(0, 0, 0, 0))
    for char, (x, y) in (table.offsets or {}).items():
        glyph = glyphs[require_known("character", char, glyphs, f"{where}.offsets")]
        glyphs[char] = glyph._replace(box=glyph.box.moved(x, y))
    for char, advance in (table.advances or {}).items():
        glyph = glyphs[require_known("character", char, glyphs, f"{where}.advances")]
        glyphs[char] = glyph._replace(advance=advance)
    for pair in table.kerning or ():
        if len(pair) != 2:
            raise HudError(f"{where}.kerning: {brief(pair)} is not two characters, as in AV = -1.")
    if table.missing is not None:
        require_known("character", table.missing, glyphs, f"{where}.missing")
    kerning = {**font.kerning, **(table.kerning or {})}
    baseline = font.baseline if table.baseline is None else table.baseline
    return BitmapFont(
        glyphs, table.line_height or font.line_height, kerning, baseline, table.missing
    )


def _glyph(cell: Pixels, table: _Table, scale: float) -> Glyph:
    spacing = table.spacing or 0
    if table.proportional:
        cell = cell[:, inked_columns(cell[..., 3]) or slice(None, None, 2)]
        spacing = 1 if table.spacing is None else spacing
    image = Image(cell, logical_size(cell, scale))
    return Glyph(image, max(0, image.width + spacing), Rect(0, 0, *image.size))
