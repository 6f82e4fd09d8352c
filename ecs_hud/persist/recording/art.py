"""The host's own sheets, fonts and strings in a recording. A kit's art stays out of it."""

import hashlib
from collections.abc import Mapping
from typing import Any

import numpy as np

from ecs_hud.arguments import whole
from ecs_hud.assets.catalog import Assets
from ecs_hud.assets.fonts import FontChain
from ecs_hud.assets.glyphs import BitmapFont, Font, Glyph
from ecs_hud.assets.image import Image
from ecs_hud.assets.outlines import OutlineFont
from ecs_hud.assets.sheet import Sheet
from ecs_hud.assets.translation import Entry, Language, checked_entry
from ecs_hud.assets.truetype import TrueTypeFont
from ecs_hud.errors import brief, warn
from ecs_hud.geometry import Rect
from ecs_hud.persist.codec.arrays import MAX_ARRAY_BYTES, pack_array, unpack_array
from ecs_hud.persist.recording.elements import Holdings
from ecs_hud.persist.recording.internals import KitDefaults

_STOCK = "stock"


class ArtTracker:
    """Reports each sheet, font and string once, and again when it changes."""

    def __init__(self, assets: Assets, defaults: KitDefaults) -> None:
        self._assets, self._defaults = assets, defaults
        self._sheets, self._fonts = dict(defaults.sheets), dict(defaults.fonts)
        self._strings: dict[str, Entry] = {}
        self._language: Language | None = None
        self._revisions: tuple[int, int] | None = None
        self._files: set[str] = set()

    def look(self) -> dict[str, Any]:
        assets = self._assets
        if self._revisions == (assets.revision, assets.strings.revision):
            return {}
        self._revisions = assets.revision, assets.strings.revision
        files: dict[str, Any] = {}
        found = {
            "sheets": {
                name: self._sheet(name, frames)
                for name, frames in _catch_up(self._sheets, assets.sheets).items()
            },
            "fonts": {
                name: chain and [self._font(name, font, files) for font in chain.fonts]
                for name, chain in _catch_up(self._fonts, assets.fonts).items()
            },
            "strings": _catch_up(self._strings, assets.strings.overrides),
            "language": self._chosen_language(),
            "files": files,
        }
        return {key: value for key, value in found.items() if value}

    def _chosen_language(self) -> dict[str, Any]:
        """The language in use, if that has changed. The others make no difference to a replay."""
        strings = self._assets.strings
        last, self._language = self._language, strings.languages.get(strings.language or "")
        if self._language is last:
            return {}
        if self._language is None:
            return {"name": None}
        entries, plural = dict(self._language.entries), self._language.plural
        return {"name": strings.language, "entries": entries, "plural": plural}

    def _sheet(self, name: str, frames: Sheet | None) -> Any:
        if frames is None:
            return None
        if frames is self._defaults.sheets.get(name):
            return _STOCK
        images = list(map(_image, frames))
        named = {"frames": images, "names": frames.names, "tags": frames.tags}
        return named if frames.names or frames.tags else images

    def _font(self, name: str, font: Font, files: dict[str, Any]) -> dict[str, Any]:
        for stock_name, chain in self._defaults.fonts.items():
            for index, link in enumerate(chain.fonts):
                if link is font:
                    return {_STOCK: stock_name, "link": index}
        if isinstance(font, TrueTypeFont):
            file = font.data and self._file(font.data, files)
            return {"size": font.size, "file": file, "antialias": font.antialias}
        if isinstance(font, BitmapFont):
            glyphs = {
                char: [
                    _image(art) if isinstance(art, Image) else None,
                    float(advance),
                    *map(int, box),
                ]
                for char, (art, advance, box) in font.glyphs.items()
            }
            return {
                "line_height": int(font.line_height),
                "glyphs": glyphs,
                "kerning": {pair: int(shift) for pair, shift in font.kerning.items()},
                "baseline": None if font.baseline is None else int(font.baseline),
                "missing": font.missing,
            }
        warn(
            f"The font {brief(name)} is not a TrueTypeFont or a BitmapFont, "
            "so a replay shows the default one."
        )
        if isinstance(font, OutlineFont):
            return {"size": font.size, "file": None}
        return {_STOCK: "default", "link": 0}

    def _file(self, data: bytes, files: dict[str, Any]) -> str:
        name = hashlib.sha256(data).hexdigest()[:16]
        if name not in self._files:
            self._files.add(name)
            files[name] = pack_array(np.frombuffer(data, np.uint8))
        return name


def _catch_up(seen: dict[str, Any], now: Mapping[str, Any]) -> dict[str, Any]:
    """Make `seen` equal `now`, and return what that took. None is a removal."""
    changes = dict.fromkeys(name for name in seen if name not in now)
    changes |= {name: value for name, value in now.items() if seen.get(name) != value}
    seen.clear()
    seen.update(now)
    return changes


def _image(image: Image) -> list[Any]:
    rest = [image.duration, image.smooth] if image.duration or image.smooth else []
    return [pack_array(image.pixels), image.size, image.offset, *rest]


class ArtWriter:
    """Applies what an `ArtTracker` reported."""

    def __init__(self, assets: Assets, defaults: KitDefaults, holdings: Holdings) -> None:
        self._assets, self._defaults, self._holdings = assets, defaults, holdings
        self._files: dict[str, bytes] = {}

    def apply(self, changes: Mapping[str, Any]) -> None:
        assets = self._assets
        for name, packed in changes.get("files", {}).items():
            self._files[name] = unpack_array(packed, MAX_ARRAY_BYTES).tobytes()
            self._holdings.note(("file", name), len(self._files[name]))
        for name, frames in changes.get("sheets", {}).items():
            self._holdings.note(("sheet", name), 0)
            assets.sheets.pop(name, None)
            if frames == _STOCK:
                assets.sheets[name] = self._defaults.sheets[name]
            elif frames is not None:
                assets.sheets[name] = self._sheet(frames, name)
        for name, links in changes.get("fonts", {}).items():
            self._holdings.note(("font", name), 0)
            assets.fonts.pop(name, None)
            if links is not None:
                assets.fonts[name] = FontChain(name, [self._font(link, name) for link in links])
        assets.revision += "sheets" in changes or "fonts" in changes
        for label, text in changes.get("strings", {}).items():
            if text is not None:
                assets.strings[label] = text
            elif label in assets.strings.overrides:
                del assets.strings[label]
        if language := changes.get("language"):
            assets.strings.languages.clear()
            if language["name"] is not None:
                entries = {
                    label: checked_entry(text) for label, text in language["entries"].items()
                }
                assets.strings.add_language(language["name"], Language(entries, language["plural"]))
            assets.strings.language = language["name"]

    def _sheet(self, data: Any, name: str) -> Sheet:
        table = data if isinstance(data, dict) else {"frames": data}
        images = [self._image(one, ("sheet", name)) for one in table["frames"]]
        return Sheet(images, table.get("names"), table.get("tags"))

    def _font(self, link: Mapping[str, Any], name: str) -> Font:
        if _STOCK in link:
            return self._defaults.fonts[link[_STOCK]].fonts[int(link["link"])]
        if "size" in link:
            file = link["file"] and self._files[link["file"]]
            return TrueTypeFont(file, link["size"], link.get("antialias", True))
        glyphs = {
            char: Glyph(
                art and self._image(art, ("font", name)),
                float(advance),
                Rect(*(whole(side, "A glyph's box", -32_768, 32_767) for side in box)),
            )
            for char, (art, advance, *box) in link["glyphs"].items()
        }
        baseline, missing = link.get("baseline"), link.get("missing")
        return BitmapFont(
            glyphs,
            whole(link["line_height"], "A line's height", 0, 4096),
            {pair: whole(shift, "Kerning") for pair, shift in link.get("kerning", {}).items()},
            None if baseline is None else whole(baseline, "A baseline"),
            None if missing is None else str(missing),
        )

    def _image(self, data: list[Any], holder: object) -> Image:
        packed, size, offset, *rest = data
        image = Image(unpack_array(packed, MAX_ARRAY_BYTES), size, offset, *rest)
        self._holdings.note(holder, self._holdings.get(holder, 0) + image.pixels.nbytes)
        return image
