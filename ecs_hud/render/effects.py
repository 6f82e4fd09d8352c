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
    """The blit that shows a surface with its effects. The surface's pixels are left as they are.

    Args:
        source: a surface of this item's alone, as its own alpha may be set.
    """
    opacity, clip, masks, _, _ = effects
    if clip is not None:
        if not (box := source.get_rect(topleft=position).clip(clip)):
            return None
        source = source.subsurface(box.move(-position[0], -position[1]))
        position = box.topleft
        masks = masks and tuple(mask for mask in masks if not _holds(mask, *box))
    if masks or (opacity != OPAQUE and (premultiplied or not source.get_masks()[3])):
        source = _multiplied(source, position, masks, opacity if premultiplied else None)
    if not premultiplied:
        source.set_alpha(opacity)
    return source, position


def _multiplied(
    source: pygame.Surface, position: Point, masks: tuple[Rect, ...], opacity: int | None
) -> pygame.Surface:
    """A masked copy, with alpha. A premultiplied one is given an opacity, and takes that in."""
    if source.get_masks()[3]:
        surface = source.copy()
    else:
        surface = new_surface(source.get_size(), has_alpha=True)
        surface.blit(source, (0, 0))
    for mask in masks:
        part = Rect(position[0] - mask.x, position[1] - mask.y, *surface.get_size())
        coverage = _coverage(mask.width, mask.height, part, opacity is not None)
        surface.blit(coverage, (0, 0), None, pygame.BLEND_RGBA_MULT)
    if opacity is not None and opacity != OPAQUE:
        surface.fill((opacity,) * 4, None, pygame.BLEND_RGBA_MULT)
    return surface


def clear_room(effects: Effects) -> pygame.Rect:
    """A rectangle in which the effects change nothing. It is empty for a translucent item."""
    room = effects.clip if effects.clip and effects.opacity == OPAQUE else Rect(0, 0, 0, 0)
    for x, y, width, height in effects.masks:
        # The middle 70% of each side lies inside an ellipse.
        across, down = width * 3 // 20 + 2, height * 3 // 20 + 2
        room = room.clipped(Rect(x + across, y + down, width - 2 * across, height - 2 * down))
    return pygame.Rect() if room.empty else pygame.Rect(room)


def is_untouched(effects: Effects, x: int, y: int, width: int, height: int) -> bool:
    """Whether a box lies wholly inside the clip and the masks."""
    if effects.clip is None:
        return True
    left, top, wide, high = effects.clip
    if not (left <= x <= left + wide - width and top <= y <= top + high - height):
        return False
    for mask in effects.masks:  # noqa: SIM110  (a minimap asks for each of its blips)
        if not _holds(mask, x, y, width, height):
            return False
    return True


def _holds(ellipse: Rect, x: int, y: int, width: int, height: int) -> bool:
    """Whether a box lies inside an ellipse, clear of its soft edge."""
    left, top, wide, high = ellipse
    across = (abs(2 * (x - left) + width - wide) + width + 2) / wide
    down = (abs(2 * (y - top) + height - high) + height + 2) / high
    return across * across + down * down <= 1


@functools.lru_cache(maxsize=16)
def _coverage(width: int, height: int, part: Rect, premultiplied: bool) -> pygame.Surface:
    """A part of a white ellipse, whose edge fades over one pixel."""
    x = (2 * np.arange(part.x, part.right, dtype=np.float64) + 1) / width - 1
    y = (2 * np.arange(part.y, part.bottom, dtype=np.float64) + 1) / height - 1
    outside = (np.hypot(x[np.newaxis], y[:, np.newaxis]) - 1) * min(width, height) / 2
    alpha = (np.clip(0.5 - outside, 0, 1) * 255 + 0.5).astype(np.uint32)
    return surface_over(alpha * np.uint32(0x01010101) if premultiplied else alpha << 24 | 0xFFFFFF)
