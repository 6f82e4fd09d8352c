"""Clips, round masks and opacity, applied to a baked surface on its way to the target."""

import functools

import numpy as np
import pygame

from ecs_hud.draw.draw_list import OPAQUE, Effects
from ecs_hud.geometry import Point, Rect
from ecs_hud.render.bake import surface_over
from ecs_hud.render.live import new_surface


def finish(
    source: pygame.Surface, position: Point, effects: Effects, premultiplied: bool
) -> tuple[pygame.Surface, Point] | None:
    """The blit that shows a surface with its effects. The surface itself is left as it is."""
    opacity, clip, masks, _, _ = effects
    if clip is not None:
        box = Rect(*position, *source.get_size()).clipped(clip)
        if box.empty:
            return None
        source = source.subsurface(box.moved(-position[0], -position[1]))
        position = box.x, box.y
        masks = tuple(mask for mask in masks if not _holds(mask, box))
    if opacity == OPAQUE and not masks:
        return source, position
    if source.get_masks()[3]:
        surface = source.copy()
    else:
        surface = new_surface(source.get_size(), has_alpha=True)
        surface.blit(source, (0, 0))
    for mask in masks:
        part = box.moved(-mask.x, -mask.y)
        coverage = _coverage(mask.width, mask.height, part, premultiplied)
        surface.blit(coverage, (0, 0), None, pygame.BLEND_RGBA_MULT)
    if opacity != OPAQUE:
        level = opacity if premultiplied else 255
        surface.fill((level, level, level, opacity), None, pygame.BLEND_RGBA_MULT)
    return surface, position


def _holds(ellipse: Rect, box: Rect) -> bool:
    """Whether a box lies inside an ellipse, clear of its soft edge."""
    x, y, width, height = box.moved(-ellipse.x, -ellipse.y)
    across = max(abs(2 * edge - ellipse.width) for edge in (x - 1, x + width + 1)) / ellipse.width
    down = max(abs(2 * edge - ellipse.height) for edge in (y - 1, y + height + 1)) / ellipse.height
    return across * across + down * down <= 1


@functools.lru_cache(maxsize=16)
def _coverage(width: int, height: int, part: Rect, premultiplied: bool) -> pygame.Surface:
    """A part of a white ellipse, whose edge fades over one pixel."""
    x = (2 * np.arange(part.x, part.right, dtype=np.float64) + 1) / width - 1
    y = (2 * np.arange(part.y, part.bottom, dtype=np.float64) + 1) / height - 1
    outside = (np.hypot(x[np.newaxis], y[:, np.newaxis]) - 1) * min(width, height) / 2
    alpha = (np.clip(0.5 - outside, 0, 1) * 255 + 0.5).astype(np.uint32)
    return surface_over(alpha * np.uint32(0x01010101) if premultiplied else alpha << 24 | 0xFFFFFF)
