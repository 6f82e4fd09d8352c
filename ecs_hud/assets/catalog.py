"""A HUD's art, fonts, strings and game data. The host fills it; systems only read it."""

import functools
import math
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, TypeVar

from ecs_hud.assets.fonts import FontChain, as_font
from ecs_hud.assets.image import Image
from ecs_hud.assets.sheet import FrameKey, Sheet
from ecs_hud.assets.strings import Strings
from ecs_hud.errors import UnknownNameError, brief, require_known, unknown

T = TypeVar("T")


class Assets:
    """Components name what is here, so that they stay plain data."""

    def __init__(self) -> None:
        #: Each sheet's frames, by name.
        self.sheets: dict[str, Sheet] = {}
        #: What reads each sheet of `offer_sheet`.
        self.offered: dict[str, Callable[[], Sheet]] = {}
        #: Each font with its fallbacks, by name.
        self.fonts: dict[str, FontChain] = {}
        #: The same table as `hud.strings`.
        self.strings = Strings()
        #: Each template's parts, by name, the root first. `hud.add_template` checks and adds one.
        self.templates: dict[str, Mapping[str, tuple[object, ...]]] = {}
        #: What `hud.offer` lets expressions call, by name.
        self.functions: dict[str, Callable[..., object]] = {}
        #: Goes up whenever a sheet or a font changes, so that the picture follows.
        self.revision = 0
        self._data: dict[type, Any] = {}

    def add_sheet(
        self,
        name: str,
        frames: Iterable[Any] | Mapping[str, Any],
        tags: Mapping[str, Iterable[FrameKey]] | None = None,
    ) -> None:
        """Add or replace a set of frames.

        Args:
            frames: a `Sheet`; or pictures, in a list or in a dict by name. Each is an `Image`,
                a pygame Surface, a Pillow image or an RGB(A) array.
            tags: the frames of each animation, for `Animation.tag`, in place of a sheet's own.
        """
        sheet = frames if isinstance(frames, Sheet) else Sheet(frames)
        self.sheets[name] = sheet if tags is None else Sheet(sheet, sheet.names, tags)
        self.revision += 1

    def offer_sheet(self, name: str, read: Callable[[], Iterable[Image]]) -> None:
        """Name a sheet that is read when it is first wanted. One added by that name wins.

        Recordings leave it out, so the HUD that replays one must offer it too.
        """
        self.offered[name] = functools.cache(lambda: Sheet(read()))

    def sheet(self, name: str) -> Sheet:
        """A sheet's frames, or a HudError."""
        if isinstance(name, str) and name in self.offered and name not in self.sheets:
            return self.offered[name]()
        return self.sheets[_require_added("sheet", name, self.sheets)]

    def image(self, sheet: str, frame: FrameKey) -> Image:
        """One frame, by its number or its name, or a HudError."""
        if type(frame) is int and type(sheet) is str:
            known = self.sheets.get(sheet, ())
            if 0 <= frame < len(known):
                return known[frame]
        frames = self.sheet(sheet)
        return frames[frames.number(frame, sheet)]

    def add_font(self, name: str, font: object, fallback: Iterable[str] = ()) -> None:
        """Add or replace a font.

        Args:
            font: a `TrueTypeFont`, a `BitmapFont`, a `pygame.font.Font` or a `Font` of your own.
            fallback: the names of the fonts to try for glyphs that it lacks.
        """
        others = [other for link in fallback for other in self.font(link).fonts]
        unique = {id(link): link for link in (as_font(font), *others)}
        self.fonts[name] = FontChain(name, list(unique.values()))
        self.revision += 1

    def font(self, name: str) -> FontChain:
        """A font with its fallbacks, or a HudError."""
        return self.fonts[_require_added("font", name, self.fonts)]

    def text_width(self, font: str, text: str, fallback: bool = True) -> int:
        """The width of a text's widest line, in virtual pixels."""
        chain = self.font(font)
        return math.ceil(max(chain.width(line, fallback) for line in chain.lines(text, fallback)))

    def provide(self, data: object) -> None:
        """Keep a game's read-only tables, for systems to fetch as `assets[ItsType]`."""
        self._data[type(data)] = data

    def __getitem__(self, kind: type[T]) -> T:
        """The data of that type that was provided, or a HudError."""
        try:
            return self._data[kind]  # type: ignore[no-any-return]
        except KeyError:
            raise unknown("data", kind.__name__, (have.__name__ for have in self._data)) from None


def _require_added(kind: str, name: object, names: Collection[str]) -> str:
    if not isinstance(name, str):
        raise UnknownNameError(
            f"unknown {kind} {brief(name)}. Add it with assets.add_{kind}, and give its name."
        )
    return require_known(kind, name, names)
