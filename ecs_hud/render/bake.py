"""From a picture to a surface of output size, in the format that SDL blits fastest."""

from typing import Literal

import pygame

from ecs_hud.base.image import Pixels
from ecs_hud.base.pictures import Picture
from ecs_hud.render.axis import Span
from ecs_hud.render.blend import as_words, premultiply
from ecs_hud.render.paint import paint

#: Which art gets run-length encoding. SDL's rounds translucent colour differently from a plain
#: blit and ruins a target's alpha, but it blends black exactly on the usual opaque formats.
RunLength = Literal["none", "cutouts", "cutouts and shadows"]

_EXACT_FOR_SHADOWS = (0xFF0000, 0xFF00, 0xFF, 0), (0xFF, 0xFF00, 0xFF0000, 0)


def run_length_for(target: pygame.Surface) -> RunLength:
    """The most that can be encoded for this target without changing a pixel."""
    if target.get_bitsize() != 32:
        return "none"
    return "cutouts and shadows" if target.get_masks() in _EXACT_FOR_SHADOWS else "cutouts"


def bake(
    picture: Picture,
    columns: Span,
    rows: Span,
    opacity: int,
    premultiplied: bool,
    run_length: RunLength,
) -> pygame.Surface:
    """Bake what two spans show. All that can be is done before the pixels are enlarged."""
    if picture.sharp:
        pixels = paint(picture, columns, rows, opacity)
    else:
        pixels = paint(picture, columns.virtual(), rows.virtual(), opacity)
    if premultiplied:
        premultiply(pixels)
    return to_surface(pixels, run_length, None if picture.sharp else (rows, columns))


def to_surface(
    pixels: Pixels, run_length: RunLength, enlarge: tuple[Span, Span] | None = None
) -> pygame.Surface:
    """Copy RGBA pixels to a surface, through the spans of its rows and columns if given.

    Never read or subsurface the result: if it is run-length encoded, that can crash SDL.
    """
    swapped = pixels.copy()
    swapped[..., 0], swapped[..., 2] = pixels[..., 2], pixels[..., 0]
    words = as_words(swapped)
    for axis in (1, 0):
        if enlarge is not None and (span := enlarge[axis]).scale > 1:
            words = words.take(span.pixels - span.pixels[0], axis=axis)
    surface = pygame.image.frombytes(words.tobytes(), words.shape[::-1], "BGRA")
    if _can_encode(pixels, run_length):
        surface.set_alpha(255, pygame.RLEACCEL)
    return surface


def _can_encode(pixels: Pixels, run_length: RunLength) -> bool:
    if run_length == "none":
        return False
    translucent = pixels[(pixels[..., 3] + 1) & 0xFE != 0]
    return not translucent.size or (run_length != "cutouts" and not translucent[:, :3].any())
