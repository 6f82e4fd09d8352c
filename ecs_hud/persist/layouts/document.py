"""One layout file, read and checked as far as it can be on its own."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ecs_hud.assets.translation import ENGLISH_PLURAL, Entry, Language
from ecs_hud.draw.projection import Viewport
from ecs_hud.errors import HudError, blamed_on, brief, unknown
from ecs_hud.formats.languages import MAX_STRINGS, add_string, read_language
from ecs_hud.formats.toml import read_toml
from ecs_hud.formats.versions import check_version, refuse_newer
from ecs_hud.formats.watching import FileWatch
from ecs_hud.geometry import Size
from ecs_hud.persist.codec.decoding import Decoder, build, inside
from ecs_hud.persist.codec.registry import Registry
from ecs_hud.persist.layouts.declarations import Declaration
from ecs_hud.persist.layouts.folder import Folder
from ecs_hud.persist.layouts.fonts import FontEntry, read_font
from ecs_hud.persist.layouts.sheets import Length, SheetEntry, read_sheet_entry
from ecs_hud.persist.layouts.styles import Styles
from ecs_hud.persist.layouts.templates import Parts, read_template

VERSION = 2

_MOST_ENTRIES = {
    "sheets": 4096,
    "fonts": 256,
    "strings": MAX_STRINGS,
    "languages": 256,
    "styles": 256,
    "templates": 256,
    "elements": 10_000,
    "samples": 256,
}
# Strings take several times the bytes of their file.
_LANGUAGE_COST = 8
SECTIONS = ("screen", "viewport", *_MOST_ENTRIES)


@dataclass(frozen=True, slots=True)
class _Screen:
    size: tuple[Length, Length] | None = None


@dataclass(slots=True)
class Layout:
    """What one file says."""

    path: Path
    screen: Size | None = None
    viewport: dict[str, Any] = field(default_factory=dict)
    sheets: dict[str, SheetEntry] = field(default_factory=dict)
    fonts: dict[str, FontEntry] = field(default_factory=dict)
    templates: dict[str, Parts] = field(default_factory=dict)
    strings: dict[str, Entry] = field(default_factory=dict)
    languages: dict[str, Language] = field(default_factory=dict)
    elements: dict[str, Declaration] = field(default_factory=dict)
    samples: dict[str, Any] = field(default_factory=dict)


def read_layout(path: Path, registry: Registry, watch: FileWatch) -> Layout:
    """Read a layout with its art, adding each file to `watch`, or raise a HudError."""
    watch.add(path)
    data = read_toml(path)
    _check_sections(data, path)
    decoder, folder = Decoder(registry, by_hand=True), Folder(path.parent, watch)
    layout = Layout(path)
    layout.screen = decoder.record(_Screen, data.get("screen", {}), f"{path}: screen").size
    layout.viewport = decoder.fields(Viewport, data.get("viewport", {}), f"{path}: viewport")
    build(Viewport, layout.viewport, f"{path}: viewport")
    for name, table, where in _entries(data, "sheets", path):
        layout.sheets[name] = read_sheet_entry(table, where, decoder, folder)
    for name, table, where in _entries(data, "fonts", path):
        layout.fonts[name] = read_font(table, where, decoder, folder)
    if isinstance(data.get("strings"), str):
        data["strings"] = _own_strings(data["strings"], f"{path}: strings", folder)
    for label, text, where in _entries(data, "strings", path):
        add_string(layout.strings, label, text, where)
    styles = Styles(decoder, registry, data["version"])
    for name, table, where in _entries(data, "styles", path):
        styles.add(name, table, where)
    for name, table, where in _entries(data, "templates", path):
        layout.templates[name] = read_template(table, where, styles)
    for name, file, where in _entries(data, "languages", path):
        layout.languages[name] = _language(decoder.value(file, str, where), where, folder)
    for name, table, where in _entries(data, "elements", path):
        layout.elements[name] = styles.read(table, where)
    layout.samples = {name: value for name, value, _ in _entries(data, "samples", path)}
    return layout


def _language(file: str, where: str, folder: Folder) -> Language:
    with blamed_on(where):
        language = read_language(folder.find(file))
        folder.spend(_LANGUAGE_COST * len(folder.data(file)))
    return language


def _own_strings(file: str, where: str, folder: Folder) -> dict[str, Entry]:
    language = _language(file, where, folder)
    if language.plural.strip("()") != ENGLISH_PLURAL:
        raise HudError(
            f"{where}: {brief(file)} has a plural rule of its own. List it under [languages]."
        )
    return dict(language.entries)


def _check_sections(data: dict[str, Any], path: Path) -> None:
    version = data.get("version")
    refuse_newer(version, VERSION, "layout", path)
    for key, table in data.items():
        if key == "version":
            continue
        if key not in SECTIONS:
            raise unknown("key", key, ["version", *SECTIONS], str(path))
        if not isinstance(table, (dict, str) if key == "strings" else dict):
            raise HudError(f"{path}: {key}: expected a table, as in [{key}], not {brief(table)}.")
    check_version(version, VERSION, "layout", path)


def _entries(data: dict[str, Any], section: str, path: Path) -> list[tuple[str, Any, str]]:
    """A section's names, each with its value and its place."""
    table, where, most = data.get(section, {}), f"{path}: {section}", _MOST_ENTRIES[section]
    if len(table) > most:
        raise HudError(f"{where} has {len(table):,} entries; the limit is {most:,}. Use fewer.")
    if "" in table:
        raise HudError(f"{where}: a name is empty. Give it one.")
    return [(name, value, inside(where, name)) for name, value in table.items()]
