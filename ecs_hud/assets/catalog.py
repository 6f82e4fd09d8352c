"""A HUD's art, fonts, strings and game data. The host fills it; systems only read it."""

import math
from collections.abc import Iterable
from typing import Any, TypeVar

from ecs_hud.assets.fonts import Font, FontChain
from ecs_hud.assets.image import Image, Pixels, frame_of
from ecs_hud.assets.strings import Strings
from ecs_hud.errors import require_known, unknown

T = TypeVar("T")


class Assets:
    """Components name what is here, so that they stay plain data."""

    def __init__(self) -> None:
        #: Each sheet's frames, by name.
        self.sheets: dict[str, tuple[Image, ...]] = {}
        #: Each font with its fallbacks, by name.
        self.fonts: dict[str, FontChain] = {}
        #: The same table as `hud.strings`.
        self.strings = Strings()
        #: Goes up whenever a sheet or a font changes, so that the picture follows.
        self.revision = 0
        self._data: dict[type, Any] = {}

    def add_sheet(self, name: str, frames: Iterable[Image | Pixels]) -> None:
        """Add or replace a numbered set of frames, each an `Image` or an RGB(A) array."""
        self.sheets[name] = tuple(
            frame if isinstance(frame, Image) else Image(frame) for frame in frames
        )
        self.revision += 1

    def sheet(self, name: str) -> tuple[Image, ...]:
        """A sheet's frames, or a HudError."""
        return self.sheets[require_known("sheet", name, self.sheets)]

    def image(self, sheet: str, frame: int) -> Image:
        """One frame, or a HudError."""
        return frame_of(self.sheet(sheet), sheet, frame)

    def add_font(self, name: str, font: Font, fallback: Iterable[str] = ()) -> None:
        """Add or replace a font. `fallback` names the fonts to try for glyphs that it lacks."""
        others = [other for link in fallback for other in self.font(link).fonts]
        unique = {id(link): link for link in (font, *others)}
        self.fonts[name] = FontChain(name, list(unique.values()))
        self.revision += 1

    def font(self, name: str) -> FontChain:
        """A font with its fallbacks, or a HudError."""
        return self.fonts[require_known("font", name, self.fonts)]

    def text_width(self, font: str, text: str, fallback: bool = True) -> int:
        """The width of a text's widest line, in virtual pixels."""
        chain = self.font(font)
        return math.ceil(max(chain.width(line, fallback) for line in text.split("\n")))

    def provide(self, data: object) -> None:
        """Keep a game's read-only tables, for systems to fetch as `assets[ItsType]`."""
        self._data[type(data)] = data

    def __getitem__(self, kind: type[T]) -> T:
        """The data of that type that was provided, or a HudError."""
        try:
            return self._data[kind]  # type: ignore[no-any-return]
        except KeyError:
            raise unknown("data", kind.__name__, (have.__name__ for have in self._data)) from None
