"""From a picture to a surface of output size, in the format that SDL blits fastest."""

from typing import Literal, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from ecs_hud.assets.image import Pixels
from ecs_hud.draw.primitives import Picture
from ecs_hud.render.axis import Span, unscaled_span
from ecs_hud.render.blend import as_words, premultiply
from ecs_hud.render.paint import paint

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
    """Pixels in SDL's order, before they are enlarged."""

    words: NDArray[np.uint32]
    can_encode: bool


class Baker:
    """Bakes for one kind of target.

    It keeps small pictures at virtual size too. At an awkward scale a number is seldom seen twice
    in the same phase, and enlarging it again costs a small part of painting it again.
    """

    def __init__(self, premultiplied: bool, run_length: RunLength) -> None:
        self._premultiplied, self._run_length = premultiplied, run_length
        self._masters: dict[tuple[Picture, int], Master] = {}
        self._master_pixels = 0

    def bake(self, picture: Picture, columns: Span, rows: Span, opacity: int) -> pygame.Surface:
        """The part of a picture that two spans show."""
        if picture.sharp:
            return _surface(*self._paint(picture, columns, rows, opacity))
        if picture.box.width * picture.box.height <= _SMALL_PICTURE_PIXELS:
            words, can_encode = self._masters.get((picture, opacity)) or self._keep(
                picture, opacity
            )
            return _surface(words.take(columns.pixels, 1).take(rows.pixels, 0), can_encode)
        words, can_encode = self._paint(picture, columns.virtual(), rows.virtual(), opacity)
        for axis, span in (1, columns), (0, rows):
            if span.scale > 1:
                words = words.take(span.pixels - span.pixels[0], axis)
        return _surface(words, can_encode)

    def _keep(self, picture: Picture, opacity: int) -> Master:
        if self._master_pixels > _MASTER_PIXELS_KEPT:
            self._masters, self._master_pixels = {}, 0
        columns, rows = unscaled_span(picture.box.width), unscaled_span(picture.box.height)
        master = self._paint(picture, columns, rows, opacity)
        self._masters[picture, opacity] = master
        self._master_pixels += master.words.size + _MASTER_OVERHEAD_PIXELS
        return master

    def _paint(self, picture: Picture, columns: Span, rows: Span, opacity: int) -> Master:
        pixels = paint(picture, columns, rows, opacity)
        if self._premultiplied:
            premultiply(pixels)
        return _master(pixels, self._run_length)


def to_surface(pixels: Pixels, run_length: RunLength) -> pygame.Surface:
    """Copy RGBA pixels to a surface. Never read or subsurface it: under RLE that can crash SDL."""
    return _surface(*_master(pixels, run_length))


def _master(pixels: Pixels, run_length: RunLength) -> Master:
    swapped = pixels.copy()
    swapped[..., 0], swapped[..., 2] = pixels[..., 2], pixels[..., 0]
    return Master(as_words(swapped), _can_encode(pixels, run_length))


def _surface(words: NDArray[np.uint32], can_encode: bool) -> pygame.Surface:
    surface = pygame.image.frombytes(words.tobytes(), words.shape[::-1], "BGRA")
    if can_encode:
        surface.set_alpha(255, pygame.RLEACCEL)
    return surface


def _can_encode(pixels: Pixels, run_length: RunLength) -> bool:
    if run_length == "none":
        return False
    translucent = pixels[(pixels[..., 3] + 1) & 0xFE != 0]
    return not translucent.size or (run_length != "cutouts" and not translucent[:, :3].any())
