"""Fonts as systems see them: glyphs, their sizes, and a chain of fallbacks."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, runtime_checkable

import numpy as np

from ecs_hud.assets.image import Image, Pixels
from ecs_hud.errors import brief, warn
from ecs_hud.geometry import Rect

_MISSING_GLYPHS_KEPT = 2000


@runtime_checkable
class Outlines(Protocol):
    """Draws glyphs at any size."""

    def coverage(self, char: str, scale_x: float, scale_y: float) -> tuple[Pixels, int, int]:
        """How much of each pixel the glyph covers, and where that begins from the pen."""
        ...


class Glyph(NamedTuple):
    """One character: its art, where that lies from the pen, and how far the pen then moves."""

    art: Image | Outlines | None
    #: How far the pen moves, in virtual pixels.
    advance: float
    #: Where its art lies from the pen.
    box: Rect


class Font(Protocol):
    """Anything that has a line height and can look glyphs up."""

    @property
    def line_height(self) -> int:
        """Virtual pixels from one line to the next."""
        ...

    def glyph(self, char: str) -> Glyph | None:
        """The glyph, or None if this font lacks it."""
        ...


@dataclass(frozen=True, slots=True)
class BitmapFont:
    """A font of pictures. A text's colour multiplies theirs, so white glyphs take any colour."""

    #: By character. Make them with `bitmap_glyph`.
    glyphs: Mapping[str, Glyph]
    #: Pixels from one line to the next.
    line_height: int

    def glyph(self, char: str) -> Glyph | None:
        """The glyph, or None if this font lacks it."""
        return self.glyphs.get(char)


def bitmap_glyph(pixels: Pixels, advance: int, left: int = 0, top: int = 0) -> Glyph:
    """Make a glyph of an RGBA array, drawn at (left, top) from the pen."""
    image = Image(pixels)
    return Glyph(image, advance, Rect(left, top, image.width, image.height))


class FontChain:
    """A font with its fallbacks. What all of them lack shows as a hollow box, with one warning."""

    def __init__(self, name: str, fonts: Sequence[Font]) -> None:
        #: What components know it by.
        self.name = name
        self.fonts = tuple(fonts)
        #: The first font's.
        self.line_height = fonts[0].line_height
        self._box = _hollow_box(self.line_height)
        self._warned: set[str] = set()

    def has(self, char: str) -> bool:
        """Whether any of the fonts has a glyph for a character."""
        return self._find(char) is not None

    def glyph(self, char: str, fallback: bool = True) -> Glyph | None:
        """The first font's glyph; else, with `fallback`, another's or the box; else None."""
        found = self._find(char) if fallback else self.fonts[0].glyph(char)
        if found is not None or not fallback:
            return found
        if char not in self._warned and len(self._warned) < _MISSING_GLYPHS_KEPT:
            self._warned.add(char)
            warn(
                f"The font {brief(self.name)} has no glyph for {brief(char)} "
                f"(U+{ord(char):04X}), so a box is drawn. Give it a fallback font that has one."
            )
        return self._box

    def width(self, text: str, fallback: bool = True) -> float:
        """The sum of the advances of one line."""
        glyphs = (self.glyph(char, fallback) for char in text)
        return sum(glyph.advance for glyph in glyphs if glyph is not None)

    def wrap(self, text: str, width: float, fallback: bool = True) -> list[str]:
        """Fill lines with whole words up to `width`. A longer word has a line to itself."""
        lines = []
        for paragraph in text.split("\n"):
            line, *words = paragraph.split(" ")
            used = self.width(line, fallback)
            for word in words:
                extra = self.width(" " + word, fallback)
                if used + extra <= width or not line:
                    line, used = f"{line} {word}", used + extra
                else:
                    lines.append(line)
                    line, used = word, self.width(word, fallback)
            lines.append(line)
        return lines

    def _find(self, char: str) -> Glyph | None:
        """Few fonts have the no-break and thin spaces of typeset text: a plain one stands in."""
        for font in self.fonts:
            if (found := font.glyph(char)) is not None:
                return found
            if unicodedata.category(char) == "Zs" and (found := font.glyph(" ")) is not None:
                return found
        return None


def _hollow_box(line_height: int) -> Glyph:
    width, height = max(3, line_height * 2 // 5), max(5, line_height * 3 // 5)
    pixels = np.full((height, width, 4), 255, np.uint8)
    pixels[1:-1, 1:-1] = 0
    return bitmap_glyph(pixels, width + 2, left=1, top=max(0, (line_height - height) // 3))
