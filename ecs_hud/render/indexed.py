"""Drawing on a surface with a palette."""

import numpy as np
import pygame

from ecs_hud.render.blitter import Blit


def draw_indexed(surface: pygame.Surface, blits: list[Blit]) -> None:
    """Blend in true colour, then give each pixel that changed the palette's nearest colour.

    SDL's own blend goes through 3-3-2 bits, and so spoils even what lies under clear pixels.
    """
    if not surface.get_clip():
        return
    blended = pygame.Surface(surface.get_size(), 0, 32)
    palette = np.zeros((256, 3), np.uint8)
    colors = [color[:3] for color in surface.get_palette()]
    palette[: len(colors)] = colors
    indices = pygame.surfarray.pixels2d(surface)
    before = pygame.surfarray.map_array(blended, palette).astype(np.uint32)[indices]
    pygame.surfarray.blit_array(blended, before)
    blended.set_clip(surface.get_clip())
    blended.fblits(blits)
    after = pygame.surfarray.pixels2d(blended) & 0xFFFFFF
    changed = after != before
    words, which = np.unique(after[changed], return_inverse=True)
    nearest = [surface.map_rgb(blended.unmap_rgb(word)) for word in words.tolist()]
    indices[changed] = np.array(nearest, np.uint8)[which]
