"""From a picture to a surface of output size, in the format that SDL blits fastest."""

import pygame

from ecs_hud.base.image import Pixels
from ecs_hud.base.pictures import Picture
from ecs_hud.render.axis import Span
from ecs_hud.render.blend import as_words, premultiply
from ecs_hud.render.paint import paint


def bake(
    picture: Picture, columns: Span, rows: Span, opacity: int, premultiplied: bool, run_length: bool
) -> pygame.Surface:
    """Bake what two spans show. All that can be is done before the pixels are multiplied."""
    if picture.sharp:
        pixels, enlarge = paint(picture, columns, rows, opacity), None
    else:
        pixels, enlarge = (
            paint(picture, columns.virtual(), rows.virtual(), opacity),
            (rows, columns),
        )
    if premultiplied:
        premultiply(pixels)
    return to_surface(pixels, run_length, enlarge)


def to_surface(
    pixels: Pixels, run_length: bool = False, enlarge: tuple[Span, Span] | None = None
) -> pygame.Surface:
    """Copy RGBA pixels to a surface, through the spans of its rows and columns if given.

    `run_length` asks for RLE, which only art that is all opaque or clear gets: SDL's translucent
    RLE rounds differently, and ruins a target's alpha. Never read or subsurface the result.
    """
    swapped = pixels.copy()
    swapped[..., 0], swapped[..., 2] = pixels[..., 2], pixels[..., 0]
    words = as_words(swapped)
    for axis in (1, 0):
        if enlarge is not None and (span := enlarge[axis]).scale > 1:
            words = words.take(span.pixels - span.pixels[0], axis=axis)
    surface = pygame.image.frombytes(words.tobytes(), words.shape[::-1], "BGRA")
    if run_length and not ((pixels[..., 3] + 1) & 0xFE).any():
        surface.set_alpha(255, pygame.RLEACCEL)
    return surface
