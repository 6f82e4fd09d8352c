"""A game's folder: `adventure.toml`, and one `NAME.location.toml` for each location."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from ecs_hud.assets.image import whole_frames
from ecs_hud.color import Color, to_rgba
from ecs_hud.components.adventure.content import (
    FONT,
    ICONS,
    LABEL_FONT,
    MAX_COLORS,
    POINTER,
    ColorCycle,
    Colors,
    Figure,
    Game,
    Location,
    Sheets,
    Zone,
)
from ecs_hud.components.adventure.style import Length, Style
from ecs_hud.content import CONTENT
from ecs_hud.errors import HudError, blamed_on, brief
from ecs_hud.formats.adventure.art import ArtReader
from ecs_hud.formats.files import PathLike, as_path, find_inside, list_folder, require_inside
from ecs_hud.formats.text import composed
from ecs_hud.formats.toml import read_toml
from ecs_hud.formats.vga import six_bit
from ecs_hud.persist.codec.decoding import Decoder

BUNDLED = CONTENT / "adventure"
GAME_FILE, LOCATION_SUFFIX = "adventure.toml", ".location.toml"
MAX_SHEETS = MAX_FRAMES = 1024

_LENT_SHEETS = (ICONS, POINTER, FONT, LABEL_FONT)

#: A list of colours, or the name of a picture of them.
_PaletteEntry = str | list[Color]


@dataclass(frozen=True, slots=True)
class _Strip:
    """A picture of several frames, row by row."""

    file: str
    frame_size: tuple[Length, Length] | None = None


@dataclass(frozen=True, slots=True)
class _GameFile:
    palette: _PaletteEntry | None = None
    start: str | None = None
    sheets: dict[str, str | _Strip] = field(default_factory=dict)
    items: dict[str, int] = field(default_factory=dict)
    figures: dict[str, Figure] = field(default_factory=dict)
    slides: dict[str, str] = field(default_factory=dict)
    style: Style = field(default_factory=Style)


@dataclass(frozen=True, slots=True)
class _LocationFile:
    background: str
    palette: _PaletteEntry | None = None
    depth: str | None = None
    layers: tuple[int, int, int] | None = None
    cycles: tuple[ColorCycle, ...] = ()
    comment: str = ""
    sheets: dict[str, str | _Strip] = field(default_factory=dict)
    zones: dict[str, Zone] = field(default_factory=dict)
    figures: dict[str, Figure] = field(default_factory=dict)
    extra: dict[str, Any] = field(default_factory=dict)


def read_game(folder: PathLike | None = None) -> Game:
    """Read a game's folder; by default, the demo's.

    Raises:
        HudError: a file is missing or faulty.
    """
    reader = GameReader(BUNDLED if folder is None else folder)
    locations = {name: reader.location(path) for name, path in reader.location_files.items()}
    return replace(reader.game, locations=locations)


def location_files(folder: Path) -> dict[str, Path]:
    """A folder's location files, by the names of their locations, which are in lower case."""
    files: dict[str, Path] = {}
    for path in list_folder(folder):
        name = composed(path.name.lower())
        if name.endswith(LOCATION_SUFFIX):
            first = files.setdefault(name.removesuffix(LOCATION_SUFFIX), path)
            if first != path:
                raise HudError(f"{first} and {path} name the same location. Rename one.")
    return files


class GameReader:
    """Reads what a folder's locations share, and then any of them.

    A folder with no `adventure.toml` borrows the demo's palette, player, items and art.
    """

    def __init__(self, folder: PathLike) -> None:
        self._folder = as_path(folder)
        self._art = ArtReader(self._folder)
        self.location_files = location_files(self._folder)
        own = find_inside(folder, GAME_FILE)
        if own is None:
            lender = GameReader(BUNDLED)
            self._palette: Colors = lender._palette
            #: The game without its locations.
            self.game: Game = replace(lender.game, start=None, slides={}, source=str(folder))
        else:
            self.game = self._read_shared(own)

    def location(self, path: Path) -> Location:
        path = require_inside(self._folder, path.name)
        file = Decoder(by_hand=True).record(_LocationFile, read_toml(path), f"{path}:")
        size = self.game.style.size
        with blamed_on(path):
            if (file.depth is None) != (file.layers is None):
                raise HudError("Give both depth and layers, such as [100, 140, 180], or neither.")
            palette = self._palette_of(file)
            return Location(
                background=self._art.background(file.background, palette, size),
                palette=palette,
                depth=None if file.depth is None else self._art.depth(file.depth, size),
                layers=file.layers or (0, 0, 0),
                cycles=file.cycles,
                zones=file.zones,
                figures=file.figures,
                sheets=_sheets(self._art, file.sheets, palette),
                comment=file.comment,
                extra=file.extra,
                source=str(path),
            )

    def _palette_of(self, file: _LocationFile) -> Colors:
        """Its own; or the game's, with whatever else the location was painted in."""
        if file.palette is not None:
            return _colors(self._art, file.palette)
        names = [file.background, *(strip.file for strip in _strips(file.sheets).values())]
        return self._art.extended(self._palette, names, self.game.style.most_colors)

    def _read_shared(self, path: Path) -> Game:
        file, bundled = _game_file(path), _game_file(BUNDLED / GAME_FILE)
        lender = ArtReader(BUNDLED)
        lent = {name: bundled.sheets[name] for name in _LENT_SHEETS if name not in file.sheets}
        with blamed_on(path):
            art, entry = (
                (lender, bundled.palette) if file.palette is None else (self._art, file.palette)
            )
            self._palette = _colors(art, entry or [])
            sheets = _sheets(lender, lent, self._palette, quiet=True)
            return Game(
                locations={},
                start=file.start and file.start.lower(),
                sheets=sheets | _sheets(self._art, file.sheets, self._palette),
                items=file.items,
                figures=file.figures,
                slides={
                    key: self._art.slide(name, file.style.size) for key, name in file.slides.items()
                },
                style=file.style,
                source=str(path),
            )


def _game_file(path: Path) -> _GameFile:
    return Decoder(by_hand=True).record(_GameFile, read_toml(path), f"{path}:")


def _colors(art: ArtReader, entry: _PaletteEntry) -> Colors:
    if isinstance(entry, str):
        return art.palette(entry)
    if not 1 <= len(entry) <= MAX_COLORS:
        raise HudError(f"The palette has {len(entry):,} colours. Give 1 to {MAX_COLORS}.")
    return six_bit(np.array([to_rgba(color)[:3] for color in entry], np.uint8))


def _strips(entries: Mapping[str, str | _Strip]) -> dict[str, _Strip]:
    if len(entries) > MAX_SHEETS:
        raise HudError(f"It has {len(entries):,} sheets. Give at most {MAX_SHEETS:,}.")
    return {name: _Strip(one) if isinstance(one, str) else one for name, one in entries.items()}


def _sheets(
    art: ArtReader, entries: Mapping[str, str | _Strip], palette: Colors, quiet: bool = False
) -> Sheets:
    sheets: Sheets = {}
    for name, strip in _strips(entries).items():
        pixels = art.sprites(strip.file, palette, quiet)
        size = strip.frame_size or (pixels.shape[1], len(pixels))
        with blamed_on(f"The sheet {brief(name)}"):
            sheets[name] = whole_frames(pixels, size, MAX_FRAMES, brief(strip.file))
    return sheets
