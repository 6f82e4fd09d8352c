"""A font with its fallbacks, which chooses the font that draws each grapheme."""

import functools
import re
import unicodedata
from collections.abc import Hashable, Iterable, Sequence
from typing import Any

import numpy as np

from ecs_hud.assets.glyphs import BitmapFont, Font, Glyph, GlyphFace, bitmap_glyph
from ecs_hud.assets.outlines import BorrowedFont, OutlineFont
from ecs_hud.assets.shaping import Cell, Face, Paragraph, Stretch
from ecs_hud.assets.unicode import graphemes, line_breaks, needs_shaping, script_of, visible
from ecs_hud.errors import HudError, brief, warn

_CELLS_KEPT = 20_000
_MOST_WARNINGS = 2000
# Composing accents takes quadratic time, and no language has this many.
_LONGEST_GRAPHEME = 32
_BOX = "?"
_UNSEEN = Cell(None, "", None)


def as_font(font: object) -> Font:
    """What a host gave as a font, or a HudError."""
    if isinstance(font, OutlineFont | BitmapFont | Font):
        return font
    if any(kind.__module__ == "pygame.font" for kind in type(font).__mro__):
        return BorrowedFont(font)
    raise HudError(
        f"{brief(font)} is not a font. Give a TrueTypeFont(file, size), a BitmapFont or a "
        "pygame.font.Font. TrueTypeFont.installed(name) and read_bmfont(file) make them too."
    )


class FontChain:
    """A font with its fallbacks. What all of them lack shows as a hollow box, with one warning."""

    def __init__(self, name: str, fonts: Sequence[Font]) -> None:
        #: What components know it by.
        self.name = name
        self.fonts = tuple(fonts)
        #: The first font's.
        self.line_height = fonts[0].line_height
        self.faces = tuple(
            font if isinstance(font, OutlineFont) else GlyphFace(font) for font in fonts
        )
        self.cell = functools.lru_cache(_CELLS_KEPT)(self._choose)
        #: The last few texts that were set in it.
        self.typeset: dict[Hashable, Any] = {}
        self._plain: set[str] = set()
        self._warned: set[str] = set()

    def has(self, char: str) -> bool:
        """Whether any of the fonts has a glyph for a character."""
        return self._find(char) is not None

    def glyph(self, char: str, fallback: bool = True) -> Glyph | None:
        """The first font's glyph; else, with `fallback`, another's or the box; else None."""
        if not fallback:
            return self.fonts[0].glyph(char)
        if (found := self._find(char)) is not None:
            face, drawn = found
            return face.glyph(drawn[0])
        self.warn_of(char)
        return self._stand_in[0].glyph(self._stand_in[1])

    def width(self, text: str, fallback: bool = True) -> float:
        """The width of one line, in virtual pixels."""
        if self.is_plain(text):
            return self.faces[0].advance(text)
        paragraph = self.shape(text, fallback)
        return paragraph.width(0, len(paragraph))

    def wrap(self, text: str, width: float, fallback: bool = True) -> list[str]:
        """Fill lines with whole words up to `width`. A longer word has a line to itself."""
        lines = []
        for line in text.split("\n"):
            paragraph = self.shape(line, fallback)
            # Unlike a `Text`, old games end a line of ASCII only at a space.
            spaces = {found.end() for found in re.finditer(r"(?<=\S) +", line)} | {len(line)}
            others = (at for at in line_breaks(line) if not line[at - 1 : at + 1].isascii())
            ranges = paragraph.wrap(width, sorted({*spaces, *others}), split_words=False)
            lines += ["".join(paragraph.graphemes[start:end]) for start, end in ranges]
        return lines

    def carets(self, text: str) -> dict[int, float]:
        """The x of a caret in one line, by each index at which it can stand, in order."""
        return self.shape(text).carets()

    def shape(self, text: str, fallback: bool = True) -> Paragraph:
        """One line of one style, ready to measure and to break."""
        return Paragraph([Stretch(text, self)], fallback)

    def is_plain(self, text: str) -> bool:
        """Whether a text is ASCII that the first font has, and so is one run as it stands."""
        if not self._plain.issuperset(text):
            if not (text.isascii() and text.isprintable() and all(map(self.faces[0].glyph, text))):
                return False
            self._plain.update(text)
        return True

    def flaws(self, text: str, fallback: bool = True) -> tuple[set[str], set[str]]:
        """The characters that no font has, and those that a bitmap font cannot join or reorder."""
        lacking: set[str] = set()
        unshaped: set[str] = set()
        for grapheme in {one for line in self.lines(text) for one in graphemes(line)}:
            cell = self.cell(grapheme, fallback)
            lacking.update(cell.lacking)
            if isinstance(cell.face, GlyphFace):
                unshaped.update(filter(needs_shaping, cell.text))
        return lacking, unshaped

    def lines(self, text: str, fallback: bool = True) -> list[str]:
        """A text's paragraphs. With no fallback, control codes are the font's, as in old games."""
        return self._line_ends.split(text) if fallback else text.split("\n")

    def warn_of(self, lacking: Iterable[str]) -> None:
        """Warn of characters that no font has, once for each."""
        for char in lacking:
            if char not in self._warned and len(self._warned) < _MOST_WARNINGS:
                self._warned.add(char)
                if self._stand_in[0] is not self.faces[0]:
                    warn(
                        f"The font {brief(self.name)} has no glyph for {brief(char)} "
                        f"(U+{ord(char):04X}), so it cannot be drawn. "
                        "Give it a fallback font that has one."
                    )

    @functools.cached_property
    def _line_ends(self) -> re.Pattern[str]:
        first = self.faces[0]
        rare = "\r\v\f\x85\N{LINE SEPARATOR}\N{PARAGRAPH SEPARATOR}"
        ends = (end for end in rare if isinstance(first, OutlineFont) or not first.glyph(end))
        return re.compile(f"\r\n|[\n{''.join(ends)}]")

    @functools.cached_property
    def _stand_in(self) -> tuple[Face, str]:
        first, height = self.faces[0], self.line_height
        if (missing := getattr(self.fonts[0], "missing", None)) and first.glyph(missing):
            return first, missing
        pixels = np.full((max(5, height * 3 // 5), max(3, height * 2 // 5), 4), 255, np.uint8)
        pixels[1:-1, 1:-1] = 0
        box = bitmap_glyph(pixels, pixels.shape[1] + 2, 1, max(0, (height - len(pixels)) // 3))
        baseline = -int(-first.baseline // 1)
        return GlyphFace(BitmapFont({_BOX: box}, height, baseline=baseline)), _BOX

    def _choose(self, grapheme: str, fallback: bool) -> Cell:
        if not fallback:
            return self._own_cell(grapheme)
        seen = visible(grapheme := grapheme[:_LONGEST_GRAPHEME].replace("\t", " "))
        if not seen:
            return _UNSEEN
        if (found := self._find(seen)) is not None:
            face, drawn = found
            if isinstance(face, OutlineFont) and seen != grapheme:
                drawn = grapheme  # Joiners and selectors guide the shaper, which hides them.
            return Cell(face, drawn, script_of(seen[0]) if isinstance(face, OutlineFont) else None)
        whole = unicodedata.normalize("NFC", seen)
        if (found := self._find(whole[0])) is None:
            face, drawn = self._stand_in
            lacking = "".join(char for char in whole if not self.has(char))
            return Cell(face, drawn, None, "" if face is self.faces[0] else lacking)
        face = found[0]
        lacking = "".join(char for char in whole[1:] if not face.glyph(char))
        drawn = found[1] + "".join(filter(face.glyph, whole[1:]))
        return Cell(face, drawn, script_of(whole[0]), lacking)

    def _own_cell(self, grapheme: str) -> Cell:
        """Only the first font's glyphs: what it lacks is skipped."""
        face = self.faces[0]
        whole = unicodedata.normalize("NFC", grapheme[:_LONGEST_GRAPHEME])
        chars = whole if all(map(face.glyph, whole)) else grapheme
        drawn = "".join(filter(face.glyph, chars))
        lacking = visible("".join(char for char in chars if not face.glyph(char)))
        script = script_of(drawn[0]) if drawn and isinstance(face, OutlineFont) else None
        return Cell(face if drawn else None, drawn, script, lacking)

    def _find(self, grapheme: str) -> tuple[Face, str] | None:
        """The first font that has all of a grapheme, in any of its spellings."""
        composed, parts = (unicodedata.normalize(form, grapheme) for form in ("NFC", "NFD"))
        # Few fonts have the no-break and thin spaces of typeset text: a plain one stands in.
        is_space = len(grapheme) == 1 and unicodedata.category(grapheme) == "Zs"
        for face in self.faces:
            for spelling in composed, grapheme, " " if is_space else parts:
                if all(map(face.glyph, spelling)):
                    return face, spelling
        return None
