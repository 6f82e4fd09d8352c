"""TrueType and OpenType fonts, measured in virtual pixels and drawn at output size."""

import io
import math

import numpy as np
import pygame
import pygame.font

from ecs_hud.arguments import whole
from ecs_hud.assets.fonts import Glyph
from ecs_hud.assets.image import Pixels
from ecs_hud.errors import HudError
from ecs_hud.formats.files import PathLike, read_bytes
from ecs_hud.geometry import Rect

# Glyphs are measured this large, where hinting hardly moves them, so layout suits any scale.
_MEASURING_SIZE = 256
_LARGEST_SIZE = 2048
_COVERAGE_BYTES_KEPT = 8 << 20
_GLYPHS_KEPT = 20_000
_NO_CHARACTER = "\ufdd0"


class TrueTypeFont:
    """An outline font. Glyphs are placed one by one: there is no kerning or shaping.

    Args:
        file: a font file or its bytes; None for the sans serif that comes with pygame-ce.
        size: the height of an em in virtual pixels.

    Raises:
        HudError: the file is not a font.
    """

    def __init__(self, file: PathLike | bytes | None = None, size: int = 16) -> None:
        #: The height of an em in virtual pixels.
        self.size = whole(size, "A font's size", 1, 512)
        self.data = file if file is None or isinstance(file, bytes) else read_bytes(file)
        self._source = "The font data" if isinstance(file, bytes | None) else str(file)
        self._glyphs: dict[str, Glyph | None] = {}
        self._coverage: dict[tuple[str, float, float], Pixels] = {}
        self._coverage_bytes = 0
        self._faces: dict[int, pygame.font.Font] = {}
        self._line_height = 0
        if file is not None:
            self.glyph("x")

    @property
    def line_height(self) -> int:
        """Virtual pixels from one line to the next."""
        if not self._line_height:
            height = self._face(_MEASURING_SIZE).get_linesize()
            self._line_height = max(1, math.ceil(height * self.size / _MEASURING_SIZE))
        return self._line_height

    def glyph(self, char: str) -> Glyph | None:
        """The glyph, or None if this font lacks it."""
        if char not in self._glyphs:
            if len(self._glyphs) > _GLYPHS_KEPT:
                self._glyphs.clear()
            self._glyphs[char] = self._measure(char)
        return self._glyphs[char]

    def coverage(self, char: str, scale_x: float, scale_y: float) -> tuple[Pixels, int, int]:
        """The glyph's coverage, and where that begins from the pen and the line's top."""
        key = char, scale_x, scale_y
        size = max(1, min(round(self.size * scale_y), _LARGEST_SIZE))
        face = self._face(size)
        if key not in self._coverage:
            if self._coverage_bytes > _COVERAGE_BYTES_KEPT:
                self._coverage, self._coverage_bytes = {}, 0
            self._coverage[key] = self._render(face, char, self.size * scale_x / size)
            self._coverage_bytes += self._coverage[key].nbytes + 200
        left, _, _, top, _ = face.metrics(char)[0] or (0, 0, 0, 0, 0)
        # SDL_ttf shifts a glyph that overhangs the pen, or the ascent, back into its surface.
        x = round(min(0, left) * self.size * scale_x / size)
        return self._coverage[key], x, min(0, face.get_ascent() - top)

    def _render(self, face: pygame.font.Font, char: str, stretch: float) -> Pixels:
        try:
            surface = face.render(char, True, (255, 255, 255))
        except pygame.error:  # It has no width at this size.
            return np.zeros((0, 0), np.uint8)
        width = max(1, round(surface.get_width() * stretch))
        if abs(width - surface.get_width()) > 1:
            surface = pygame.transform.smoothscale(surface, (width, surface.get_height()))
        return pygame.surfarray.array_alpha(surface).T.copy()

    def _measure(self, char: str) -> Glyph | None:
        face = self._face(_MEASURING_SIZE)
        try:
            (metrics,) = face.metrics(char)
        except (pygame.error, UnicodeError, ValueError):
            return None
        if metrics is None or not char.replace("\xa0", " ").isprintable():
            return None
        if metrics == face.metrics(_NO_CHARACTER)[0] and self._draws_as_missing(face, char):
            return None
        left, right, bottom, top, advance = (n * self.size / _MEASURING_SIZE for n in metrics)
        ascent = face.get_ascent() * self.size / _MEASURING_SIZE
        # Hinting and rounding move edges by a pixel or so at small sizes.
        x, y = math.floor(left) - 2, math.floor(ascent - top) - 2
        box = Rect(x, y, math.ceil(right) + 3 - x, math.ceil(ascent - bottom) + 2 - y)
        return Glyph(None if char.isspace() else self, advance, box)

    def _draws_as_missing(self, face: pygame.font.Font, char: str) -> bool:
        """SDL_ttf gives the font's own stand-in for what it lacks, so compare with that."""
        glyph, stand_in = (self._render(face, one, 1) for one in (char, _NO_CHARACTER))
        return char != " " and np.array_equal(glyph, stand_in)

    def _face(self, size: int) -> pygame.font.Font:
        """The font at one size. A host's `pygame.quit` closes every one, so each is tested."""
        try:
            self._faces[size].get_height()
        except (KeyError, pygame.error):
            if len(self._faces) > 8:
                self._faces.clear()
            self._faces[size] = self._open(size)
        return self._faces[size]

    def _open(self, size: int) -> pygame.font.Font:
        pygame.font.init()
        try:
            face = pygame.font.Font(None if self.data is None else io.BytesIO(self.data), size)
            # pygame opens bad data as a null font. This raises for one, where most calls crash.
            face.size("x")
            face.point_size = size  # pygame shrinks its own font, and this undoes that.
        except (pygame.error, ValueError, OSError) as error:
            raise HudError(f"{self._source} is not a TrueType or OpenType font: {error}") from error
        return face
