"""From a picture to a surface of output size, in the format that SDL blits fastest."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, cast

import numpy as np
import pygame

from ecs_hud.assets.image import Pixels
from ecs_hud.draw.primitives import Fill, Picture
from ecs_hud.render.blend import Words, as_bytes, as_words, premultiply
from ecs_hud.render.raster import rasterise, rasterise_unscaled
from ecs_hud.render.spans import Span, Spans, unscaled_span
from ecs_hud.render.text import Runs, render_within, render_words

#: Which art gets run-length encoding. SDL's rounds translucent colour differently from a plain
#: blit and ruins a target's alpha, but it blends black exactly on the usual opaque formats.
RunLength = Literal["none", "cutouts", "cutouts and shadows"]

_SMALL_PICTURE_PIXELS = 4096
_MASTER_PIXELS_KEPT = 2 << 20
_MASTER_OVERHEAD_PIXELS = 500
_EXACT_FOR_SHADOWS = (0xFF0000, 0xFF00, 0xFF, 0), (0xFF, 0xFF00, 0xFF0000, 0)


def run_length_for(target: pygame.Surface) -> RunLength:
    """The most that can be encoded for this target without changing a pixel."""
    if target.get_bitsize() != 32:
        return "none"
    return "cutouts and shadows" if target.get_masks() in _EXACT_FOR_SHADOWS else "cutouts"


class Master(NamedTuple):
    """Pixels in SDL's order."""

    words: Words
    can_encode: bool


@dataclass(slots=True)
class Bitmap:
    """A baked picture."""

    #: Never read, copy or subsurface it: under RLE that can crash SDL. Use `surface_over(words)`.
    surface: pygame.Surface
    #: Its top left, in output pixels from where its item's (0, 0) lies.
    left: int
    top: int
    words: Words


class Baker:
    """Bakes for one kind of target.

    It keeps small pictures at virtual size too. At an awkward scale a number is seldom seen twice
    in the same phase, and enlarging it again costs a small part of painting it again.
    """

    def __init__(self, premultiplied: bool, run_length: RunLength) -> None:
        self._premultiplied, self._run_length = premultiplied, run_length
        self._masters: dict[Picture, Master] = {}
        self._master_pixels = 0

    def bake(self, picture: Picture, columns: Span, rows: Span) -> Master:
        """The part of a picture that two spans show."""
        if picture.is_text:
            words = render_within(cast(Runs, picture.primitives), picture.box, columns, rows)
            return Master(self._finished(words), False)
        if picture.sharp:
            return self._rasterise(picture, columns, rows)
        if picture.box.width * picture.box.height <= _SMALL_PICTURE_PIXELS:
            words, can_encode = self._masters.get(picture) or self._keep(picture)
            return Master(words.take(columns.pixels, 1).take(rows.pixels, 0), can_encode)
        if len(picture.primitives) == 1 and isinstance(picture.primitives[0], Fill):
            words, _ = self._rasterise(picture, unscaled_span(1), unscaled_span(1))
            is_opaque = picture.primitives[0].color[3] == 255 and self._run_length != "none"
            return Master(np.full((len(rows), len(columns)), words[0, 0]), is_opaque)
        words, can_encode = self._rasterise(picture, columns.virtual(), rows.virtual())
        for axis, span in (1, columns), (0, rows):
            if span.scale > 1:
                words = words.take(span.pixels - span.pixels[0], axis)
        return Master(words, can_encode)

    def bake_anywhere(self, picture: Picture, columns: Spans, rows: Spans) -> Bitmap | None:
        """A picture that is the same wherever it lies. One of runs is no larger than its lines."""
        if picture.is_text:
            runs = cast(Runs, picture.primitives)
            words, left, top = render_words(runs, columns.axis.scale, rows.axis.scale)
            return _trimmed(self._finished(words), left, top)
        x, y, width, height = picture.box
        across, down = columns.span(x, width, picture.sharp), rows.span(y, height, picture.sharp)
        if across is None or down is None:
            return None
        words, can_encode = self.bake(picture, across[1], down[1])
        if picture.snaps and picture.is_art:  # It is drawn often enough to repay a copy.
            first, end = _inked(words, 0)
            return _trimmed(words[:, first:end].copy(), across[0] + first, down[0])
        if picture.snaps:
            return _trimmed(words, across[0], down[0])
        return Bitmap(surface_over(words, can_encode), across[0], down[0], words)

    def _finished(self, words: Words) -> Words:
        if self._premultiplied:
            premultiply(as_bytes(words))
        return words

    def _keep(self, picture: Picture) -> Master:
        if self._master_pixels > _MASTER_PIXELS_KEPT:
            self._masters, self._master_pixels = {}, 0
        master = self._masters[picture] = master_of(rasterise_unscaled(picture), self._run_length)
        self._finished(master.words)
        self._master_pixels += master.words.size + _MASTER_OVERHEAD_PIXELS
        return master

    def _rasterise(self, picture: Picture, columns: Span, rows: Span) -> Master:
        pixels = rasterise(picture, columns, rows)
        if self._premultiplied:
            premultiply(pixels)
        # Smooth edges can hardly ever be encoded, so they are not searched.
        return master_of(pixels, "none" if picture.snaps else self._run_length)


def _trimmed(words: Words, left: int, top: int) -> Bitmap:
    """Without the clear rows above and below, which are half of a line of text."""
    first, end = _inked(words, 1)
    return Bitmap(surface_over(words[first:end]), left, top + first, words[first:end])


def _inked(words: Words, axis: int) -> tuple[int, int]:
    inked = (words.max(axis) >> 24).nonzero()[0].tolist() or [0]
    return inked[0], inked[-1] + 1


def master_of(pixels: Pixels, run_length: RunLength) -> Master:
    """A copy of RGBA pixels."""
    swapped = pixels.copy()
    swapped[..., 0], swapped[..., 2] = pixels[..., 2], pixels[..., 0]
    return Master(as_words(swapped), _can_encode(swapped, run_length))


def surface_over(words: Words, encode: bool = False) -> pygame.Surface:
    """A surface that shares the array's memory."""
    surface = pygame.image.frombuffer(words.data, words.shape[::-1], "BGRA")
    if encode:
        surface.set_alpha(255, pygame.RLEACCEL)
    return surface


def _can_encode(pixels: Pixels, run_length: RunLength) -> bool:
    if run_length == "none":
        return False
    translucent = as_bytes(as_words(pixels)[(pixels[..., 3] + 1) & 0xFE != 0])
    return not translucent.size or (run_length != "cutouts" and not translucent[:, :3].any())
