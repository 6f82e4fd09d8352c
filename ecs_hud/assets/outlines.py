"""Outline fonts: shaped by pygame, measured in virtual pixels, and drawn at any size."""

import functools
import math
import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import numpy as np

from ecs_hud.assets.glyphs import Coverage, Glyph
from ecs_hud.assets.image import Pixels
from ecs_hud.assets.unicode import NO_SCRIPT
from ecs_hud.errors import HudError
from ecs_hud.geometry import Rect

T = TypeVar("T")
#: A `pygame.font.Font`. Systems measure text, and they import no pygame.
PygameFont = Any

# Hinting hardly moves glyphs this large.
_MEASURING_SIZE = 256
# Wrapping measures the same lines again as a text grows.
_ADVANCES_KEPT = 256
_GLYPHS_KEPT = 20_000
_NO_CHARACTER = "\ufdd0"
_USUAL_HEIGHT_IN_EMS = 1.17
_WHITE = 255, 255, 255


class OutlineGlyph(NamedTuple):
    """The art of one character of an outline font."""

    font: "OutlineFont"
    char: str


class _Metrics(NamedTuple):
    line_height: int
    baseline: float
    #: For a font of pictures in one size, as colour emoji are, the pixels in their em.
    fixed_size: float | None


class OutlineFont:
    """What every outline font does, given a pygame font for each size."""

    def __init__(self, size: int, antialias: bool = True) -> None:
        #: The height of an em in virtual pixels.
        self.size = size
        #: False gives hard edges, which are scaled as pixel art is.
        self.antialias = antialias
        self._glyphs: dict[str, Glyph | None] = {}
        self._advances: dict[tuple[str, str, bool], float] = {}

    def with_face(self, size: int, script: str, rtl: bool, use: Callable[[PygameFont], T]) -> T:
        """Call `use` with a pygame font that has this many pixels in an em."""
        raise NotImplementedError

    @property
    def line_height(self) -> int:
        """Virtual pixels from one line to the next."""
        return self.metrics.line_height

    @property
    def baseline(self) -> float:
        """Virtual pixels from a line's top to the foot of its letters."""
        return self.metrics.baseline

    @functools.cached_property
    def metrics(self) -> _Metrics:
        (pitch, ascent, height), (_, own_ascent, own_height) = (
            self._plain(
                size, lambda face: (face.get_linesize(), face.get_ascent(), face.get_height())
            )
            for size in (_MEASURING_SIZE, self.size)
        )
        if height == own_height and abs(self.size - _MEASURING_SIZE) > 8:
            fixed = height / _USUAL_HEIGHT_IN_EMS
            return _Metrics(math.ceil(pitch * self.size / fixed), ascent * self.size / fixed, fixed)
        share = self.size / _MEASURING_SIZE
        # Rounded up at any scale, this is the ascent that pygame has at that size.
        baseline = min(own_ascent, max(own_ascent - 0.99, (ascent - 0.5) * share))
        return _Metrics(max(1, math.ceil(pitch * share)), baseline, None)

    def glyph(self, char: str) -> Glyph | None:
        """The glyph, or None if this font lacks it."""
        if char not in self._glyphs:
            if len(self._glyphs) > _GLYPHS_KEPT:
                self._glyphs.clear()
            self._glyphs[char] = self._plain(self.size, lambda face: self._find(face, char))
        return self._glyphs[char]

    def advance(self, text: str, script: str = NO_SCRIPT, rtl: bool = False) -> float:
        """The width of a run. Hinting makes it differ by size, so this is the wider of two."""
        if (key := (text, script, rtl)) not in self._advances:
            if len(self._advances) > _ADVANCES_KEPT:
                self._advances.clear()
            self._advances[key] = self._measure(*key)
        return self._advances[key]

    def _measure(self, text: str, script: str, rtl: bool) -> float:
        def width(face: PygameFont) -> int:
            return face.size(text)[0]  # type: ignore[no-any-return]

        own = self.with_face(self.size, script, rtl, width)
        if fixed := self.metrics.fixed_size:
            return own * self.size / fixed
        if not self.antialias:
            return own
        large = self.with_face(_MEASURING_SIZE, script, rtl, width)
        return max(own, round(large * self.size / _MEASURING_SIZE))

    def coverages(self, text: str, script: str = NO_SCRIPT, rtl: bool = False) -> list[Coverage]:
        """A run's ink, in virtual pixels."""

        def cover(face: PygameFont) -> list[Coverage]:
            if (art := render(face, text, self.antialias, _WHITE)) is None:
                return []
            return [(_alpha(art), 0, -baseline_row(face, text, art.get_height(), rtl))]

        return self.with_face(self.size, script, rtl, cover)

    def _plain(self, size: int, use: Callable[[PygameFont], T]) -> T:
        return self.with_face(size, NO_SCRIPT, False, use)

    def _find(self, face: PygameFont, char: str) -> Glyph | None:
        if len(char) != 1 or unicodedata.category(char) in ("Cc", "Cs"):
            return None
        (metrics,) = face.metrics(char)
        if metrics is None or (char != " " and _is_stand_in(face, char, metrics)):
            return None
        advance = metrics[4] * self.size / (self.metrics.fixed_size or self.size)
        box = Rect(0, 0, math.ceil(advance), self.line_height)
        return Glyph(None if char.isspace() else OutlineGlyph(self, char), advance, box)


class BorrowedFont(OutlineFont):
    """A game's own `pygame.font.Font`, with its bold or italic. It is resized only while in use."""

    def __init__(self, face: PygameFont) -> None:
        self._face = face
        super().__init__(self._point_size())

    def with_face(self, size: int, script: str, rtl: bool, use: Callable[[PygameFont], T]) -> T:
        face, own_size, is_shaped = self._face, self._point_size(), rtl or script != NO_SCRIPT
        try:
            if size != own_size:
                face.point_size = size
            if is_shaped:
                face.set_script(script)
                face.set_direction(int(rtl))
            return use(face)
        finally:
            if size != own_size:
                face.point_size = own_size
            if is_shaped:
                face.set_script(NO_SCRIPT)
                face.set_direction(0)

    def _point_size(self) -> int:
        try:
            return self._face.point_size  # type: ignore[no-any-return]
        except RuntimeError as error:
            raise HudError(
                "pygame.quit has closed this font. Add it again, or use a TrueTypeFont."
            ) from error


def render(face: PygameFont, text: str, antialias: bool, color: tuple[int, ...]) -> Any:
    """pygame's surface for a run; None if it has no width."""
    try:
        return face.render(text, antialias, color)
    except RuntimeError:
        return None


def baseline_row(face: PygameFont, text: str, height: int, rtl: bool) -> int:
    """Where a run's baseline is in its surface, which SDL makes taller for ink above the line."""
    ascent: int = face.get_ascent()
    if height <= face.get_height():
        return ascent
    if text.isascii():
        return max(ascent, *(metrics[3] for metrics in face.metrics("".join({*text})) if metrics))
    # Only the shaper knows where marks went. An underline beyond the text shows how far it moved.
    was_underlined, face.underline = face.underline, True
    try:
        moved, own = (
            int(_alpha(face.render(f"{run}    ", True, _WHITE))[:, 0 if rtl else -1].argmax())
            for run in (text, "")
        )
    finally:
        face.underline = was_underlined
    return ascent + moved - own


def _alpha(surface: Any) -> Pixels:
    if surface.get_bitsize() == 8:
        return np.where(np.array(surface.get_view("2")).T, np.uint8(255), np.uint8(0))
    return np.array(surface.get_view("a")).T


def _is_stand_in(face: PygameFont, char: str, metrics: object) -> bool:
    """SDL gives the font's own stand-in for what it lacks, so compare with that."""
    if metrics != face.metrics(_NO_CHARACTER)[0]:
        return False
    if unicodedata.category(char).startswith("M"):  # The shaper moves a mark, even a missing one.
        return True
    glyph, stand_in = (render(face, one, True, _WHITE) for one in (char, _NO_CHARACTER))
    if glyph is None or stand_in is None:
        return glyph is stand_in
    # The shaper can make a letter of its parts, so only an equal picture is the stand-in.
    return np.array_equal(_alpha(glyph), _alpha(stand_in))


def grown(alpha: Pixels, radius: int) -> Pixels:
    """A shape thickened by a disc, in an array that is larger by `radius` at each side."""
    height, width = alpha.shape
    result = np.zeros((height + 2 * radius, width + 2 * radius), np.uint8)
    # The disc's rows, from its ends in: each is the last, smeared a little further.
    smear, reach = result[:height].copy(), 0
    smear[:, radius : radius + width] = alpha
    for rise in range(radius, -1, -1):
        while reach < int(math.sqrt((radius + 0.5) ** 2 - rise**2)):
            reach += 1
            for left in radius - reach, radius + reach:
                part = smear[:, left : left + width]
                np.maximum(part, alpha, out=part)
        for top in {radius - rise, radius + rise}:
            part = result[top : top + height]
            np.maximum(part, smear, out=part)
    return result
