"""Fonts whose glyphs are pictures, set side by side."""

import functools
import itertools
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

import numpy as np

from ecs_hud.assets.image import Image, Pixels, virtual_pixels
from ecs_hud.geometry import Rect, overlap
from ecs_hud.limits import MAX_IMAGE_SIDE

if TYPE_CHECKING:
    from ecs_hud.assets.outlines import OutlineGlyph

#: How much of each pixel some ink covers, and where that begins from the pen on the baseline.
Coverage = tuple[Pixels, float, int]

_GLYPHS_KEPT = 20_000
_ON_THE_BASELINE = "HEx0"
_USUAL_ASCENT = 0.85


class Glyph(NamedTuple):
    """One character: its art, where that lies from the pen, and how far the pen then moves."""

    art: "Image | OutlineGlyph | None"
    #: How far the pen moves, in virtual pixels.
    advance: float
    #: Where its art lies from the pen.
    box: Rect


@runtime_checkable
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
    #: Pixels added between two characters, as in `{"AV": -1}`.
    kerning: Mapping[str, int] = field(default_factory=dict)
    #: Pixels from a line's top to the foot of its letters; by default, where its "H" ends.
    baseline: int | None = None
    #: The character to show for any that it and its fallbacks lack, with no box or warning.
    missing: str | None = None

    def glyph(self, char: str) -> Glyph | None:
        """The glyph, or None if this font lacks it."""
        return self.glyphs.get(char)


def bitmap_glyph(pixels: Pixels, advance: int, left: int = 0, top: int = 0) -> Glyph:
    """Make a glyph of an RGBA array, drawn at (left, top) from the pen."""
    image = Image(pixels)
    return Glyph(image, advance, Rect(left, top, image.width, image.height))


class Strip(Image):
    """A line of glyphs as one picture. Unlike art, it is seldom shown again."""

    __slots__ = ()

    def __init__(self, columns: bytes, height: int) -> None:
        words = np.frombuffer(columns, np.uint32).reshape(-1, height).T.copy()
        pixels = words.view(np.uint8).reshape(height, -1, 4)
        values = pixels, words.shape[1], height, (0, 0), None, False
        for name, value in zip(Image.__match_args__, values, strict=True):
            object.__setattr__(self, name, value)


class GlyphFace:
    """Measures and joins the glyphs of any `Font`, as an `OutlineFont` does its own."""

    def __init__(self, font: Font) -> None:
        self.font, self.line_height = font, font.line_height
        self._kerning: Mapping[str, int] = getattr(font, "kerning", {})
        self.glyph = functools.lru_cache(_GLYPHS_KEPT)(font.glyph)
        self._advance = functools.lru_cache(_GLYPHS_KEPT)(self._find_advance)
        self._columns = functools.lru_cache(_GLYPHS_KEPT)(self._find_columns)

    @functools.cached_property
    def baseline(self) -> float:
        """Pixels from a line's top to the foot of its letters."""
        if (given := getattr(self.font, "baseline", None)) is not None:
            return float(given)
        for glyph in filter(None, map(self.glyph, _ON_THE_BASELINE)):
            if isinstance(glyph.art, Image):
                rows = np.flatnonzero(virtual_pixels(glyph.art)[..., 3].any(axis=1))
                if len(rows):
                    return glyph.box.y + int(rows[-1]) + 1
        return round(self.line_height * _USUAL_ASCENT)

    def advance(self, text: str, _script: str = "", _rtl: bool = False) -> float:
        """How far the pen moves over characters that the font has."""
        width: float = sum(map(self._advance, text))
        if self._kerning:
            width += sum(self._kerning.get(a + b, 0) for a, b in itertools.pairwise(text))
        return width

    def places(self, text: str) -> Iterator[tuple[Glyph, float]]:
        """Each character's glyph, and its pen's x."""
        x, last = 0.0, ""
        for char in text:
            glyph = self.glyph(char)
            assert glyph is not None
            x += self._kerning.get(last + char, 0)
            yield glyph, x
            x, last = x + glyph.advance, char

    def coverages(self, text: str, _script: str = "", _rtl: bool = False) -> Iterator[Coverage]:
        """Each glyph's ink, in virtual pixels."""
        for (art, _, box), x in self.places(text):
            if isinstance(art, Image):
                yield virtual_pixels(art)[..., 3], x + box.x, box.y - math.ceil(self.baseline)
            elif art is not None:
                yield from ((ink, x, top) for ink, _, top in art.font.coverages(art.char))

    def strip(self, text: str) -> Strip | None:
        """A line as one picture, which is far cheaper to draw. None if its glyphs could overlap."""
        try:
            data = b"".join(map(self._columns, text))  # type: ignore[arg-type]
        except TypeError:
            return None
        width = len(data) // (4 * self.line_height or 1)
        if not 0 < width <= MAX_IMAGE_SIDE or (self._kerning and self._is_kerned(text)):
            return None
        return Strip(data, self.line_height)

    def _is_kerned(self, text: str) -> bool:
        return any(a + b in self._kerning for a, b in itertools.pairwise(text))

    def _find_advance(self, char: str) -> float:
        glyph = self.glyph(char)
        return 0 if glyph is None else glyph.advance

    def _find_columns(self, char: str) -> bytes | None:
        """A glyph in a cell of its advance by the line's height, a column at a time, if it fits."""
        glyph = self.glyph(char)
        if (
            glyph is None
            or glyph.advance % 1
            or not 0 <= glyph.advance * self.line_height < 1 << 16
        ):
            return None
        cell = np.zeros((self.line_height, int(glyph.advance), 4), np.uint8)
        if glyph.art is not None:
            if not isinstance(glyph.art, Image) or glyph.art.high_resolution:
                return None
            pixels = glyph.art.pixels
            there, part = overlap(cell.shape, pixels.shape, glyph.box.x, glyph.box.y)
            cell[there] = pixels[part]
            if np.count_nonzero(cell[..., 3]) != np.count_nonzero(pixels[..., 3]):
                return None
        return cell.swapaxes(0, 1).tobytes()
