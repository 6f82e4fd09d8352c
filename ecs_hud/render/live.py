"""Pictures that are kept at virtual size, then scaled once, and only where they changed."""

from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from ecs_hud.assets.image import Pixels
from ecs_hud.draw.primitives import Pixmap
from ecs_hud.geometry import Rect, Size
from ecs_hud.render.blend import Words, as_bytes, as_words, premultiply
from ecs_hud.render.spans import Span

_GAP_WORTH_SKIPPING = 32
_SMALL_CANVAS_PIXELS = 1 << 15
OPAQUE_MASKS = 0xFF0000, 0xFF00, 0xFF, 0
_ALPHA_MASKS = 0xFF0000, 0xFF00, 0xFF, 0xFF000000


def new_surface(size: Size, has_alpha: bool) -> pygame.Surface:
    if has_alpha:
        return pygame.Surface(size, pygame.SRCALPHA, 32, _ALPHA_MASKS)
    return pygame.Surface(size, 0, 32, OPAQUE_MASKS)


def words_of(surface: pygame.Surface) -> Words:
    """A surface's own pixels, row by row. It cannot be blitted while this is alive."""
    return pygame.surfarray.pixels2d(surface).T


class LiveView:
    """The output-size surface of one canvas or scene."""

    def __init__(self, size: Size, columns: Span, rows: Span, premultiplied: bool) -> None:
        self.placement = size, columns, rows
        self._premultiplied = premultiplied
        self._source_format: tuple[Size, bool] | None = None
        self.surface = new_surface((0, 0), False)

    def update(self, source: Any) -> list[Rect]:
        """Bring `surface` up to date. Returns the parts that changed."""
        raise NotImplementedError

    def _prepare(self, source: Size, has_alpha: bool) -> bool:
        """Make the surface and index maps for such a source. Returns whether they are new."""
        if self._source_format == (source, has_alpha):
            return False
        self._source_format = source, has_alpha
        size, columns, rows = self.placement
        self._columns, self._rows = columns.pixels, rows.pixels
        if source != size:
            self._columns = columns.sample(slice(None), 0, size[0], source[0])
            self._rows = rows.sample(slice(None), 0, size[1], source[1])
        # Where each of the source's columns and rows begins on the surface.
        self._lefts: list[int] = self._columns.searchsorted(np.arange(source[0] + 1)).tolist()
        self._tops: list[int] = self._rows.searchsorted(np.arange(source[1] + 1)).tolist()
        self._is_unscaled = np.array_equal(self._columns, range(source[0])) and np.array_equal(
            self._rows, range(source[1])
        )
        self._needs_alpha_pass = has_alpha and self._premultiplied
        self.surface = new_surface((len(columns), len(rows)), has_alpha or self._premultiplied)
        return True

    def _scale(self, words: Words, area: Rect) -> list[Rect]:
        """Scale the ARGB `words` of an area of the source onto the surface."""
        if self._is_unscaled and not self._needs_alpha_pass:
            words_of(self.surface)[area.slices] = words
            return [area]
        left, right = self._lefts[area.x], self._lefts[area.right]
        top, bottom = self._tops[area.y], self._tops[area.bottom]
        if left == right or top == bottom:
            return []
        if self._needs_alpha_pass:
            premultiply(as_bytes(words := words.copy()))
        target = words_of(self.surface)[top:bottom, left:right]
        if self._is_unscaled:
            target[:] = words
        else:
            wide = words.take(self._columns[left:right] - area.x, axis=1, mode="clip")
            rows = self._rows[top:bottom] - area.y
            if target.flags.c_contiguous:
                wide.take(rows, axis=0, out=target, mode="clip")
            else:  # `out` would copy the old pixels to a buffer first.
                target[:] = wide.take(rows, axis=0)
        return [Rect(left, top, right - left, bottom - top)]


class CanvasView(LiveView):
    """Compares a canvas with what it last showed, so that its painters need no dirty flags."""

    _shown: NDArray[Any] | None = None
    _palette: Pixels | None = None
    _indexed: pygame.Surface | None = None
    #: Whether it is small and changes all over, so that finding where costs more than it saves.
    _is_churning = False

    def update(self, source: Pixmap) -> list[Rect]:
        pixels, palette = source.pixels, source.palette
        height, width = pixels.shape[:2]
        has_alpha = (pixels if palette is None else palette).shape[-1] == 4
        is_new = self._prepare((width, height), has_alpha)
        recolored = None if palette is None else self._take_palette(palette)
        shown = self._shown
        if is_new or shown is None or (shown.shape, shown.dtype) != (pixels.shape, pixels.dtype):
            shown = self._shown = np.empty(pixels.shape, pixels.dtype)
            self._indexed = self._as_indexed(shown, palette)
            areas = [Rect(0, 0, width, height)]
        elif recolored is None:
            areas = self._differences(shown, pixels)
        else:
            self._indexed = self._as_indexed(shown, palette)
            areas = _areas((shown != pixels) | recolored.take(pixels, mode="clip"))
        changed = []
        for area in areas:
            shown[area.slices] = part = pixels[area.slices]
            if self._indexed is not None:
                self.surface.blit(self._indexed, area[:2], area)
                changed.append(area)
            else:
                words = _argb(part) if palette is None else self._colors.take(part, mode="clip")
                changed += self._scale(words, area)
        return changed

    def _differences(self, shown: NDArray[Any], pixels: NDArray[Any]) -> list[Rect]:
        height, width = pixels.shape[:2]
        if self._is_churning and shown.tobytes() != pixels.tobytes():
            return [Rect(0, 0, width, height)]
        areas = _areas(shown != pixels)
        most = sum(area.width * area.height for area in areas) * 4 // 3
        self._is_churning = width * height <= min(most, _SMALL_CANVAS_PIXELS)
        return areas

    def _as_indexed(self, shown: NDArray[Any], palette: Pixels | None) -> pygame.Surface | None:
        """An 8-bit surface over the array, where a blit will do: SDL finds colours faster."""
        if palette is None or palette.shape[1] != 3 or shown.dtype != np.uint8:
            return None
        if not self._is_unscaled or self._premultiplied or shown.size > _SMALL_CANVAS_PIXELS:
            return None
        indexed = pygame.image.frombuffer(shown.data, shown.shape[::-1], "P")
        indexed.set_palette(palette.take(range(256), axis=0, mode="clip").tolist())
        return indexed

    def _take_palette(self, palette: Pixels) -> NDArray[np.bool_] | None:
        """Adopt the palette. Returns which entries differ from the last, if any do."""
        last = self._palette
        if last is not None and (last.shape, last.tobytes()) == (palette.shape, palette.tobytes()):
            return None
        self._palette, self._colors = palette.copy(), _argb(palette)
        if last is None or last.shape != palette.shape:
            return np.ones(len(palette), bool)
        return np.asarray((last != palette).any(axis=1))


def _argb(colors: Pixels) -> Words:
    pixels = np.full((*colors.shape[:-1], 4), 255, np.uint8)
    for target, source in enumerate((2, 1, 0, 3)[: colors.shape[-1]]):
        pixels[..., target] = colors[..., source]
    return as_words(pixels)


def _areas(differs: NDArray[np.bool_]) -> list[Rect]:
    """Rectangles that hold every marked pixel: one for each group of columns."""
    channels = differs.shape[2] if differs.ndim == 3 else 1
    differs = differs.reshape(len(differs), -1)
    top, bottom = _marked_rows(differs)
    band, gap = differs[top:bottom], bytes(_GAP_WORTH_SKIPPING * channels)
    columns = np.logical_or.reduce(band).tobytes() + gap
    areas, end = [], 0
    while (start := columns.find(1, end)) >= 0:
        end = columns.find(gap, start)
        first, last = _marked_rows(band[:, start:end])
        left, right = start // channels, (end - 1) // channels + 1
        areas.append(Rect(left, top + first, right - left, last - first))
    return areas


def _marked_rows(marks: NDArray[np.bool_]) -> tuple[int, int]:
    """The first row with a mark, and the one after the last. Bytes search faster than numpy."""
    flat, width = marks.tobytes(), marks.shape[1] or 1
    return max(0, flat.find(1)) // width, flat.rfind(1) // width + 1
