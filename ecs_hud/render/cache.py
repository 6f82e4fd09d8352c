"""Baked surfaces, kept within a number of bytes."""

from collections import OrderedDict

import pygame

from ecs_hud.base.image import Pixels

DEFAULT_CACHE_LIMIT = 192 << 20

# What a surface and its key cost beyond the pixels.
_OVERHEAD_BYTES = 600


def to_surface(pixels: Pixels, run_length: bool = False) -> pygame.Surface:
    """Copy RGBA pixels to a surface in the format that SDL blits fastest. Needs no display.

    `run_length` asks for RLE, which only art that is all opaque or clear gets: SDL's translucent
    RLE rounds differently, and ruins a target's alpha. Never read or subsurface the result.
    """
    swapped = pixels.copy()
    swapped[..., 0], swapped[..., 2] = pixels[..., 2], pixels[..., 0]
    surface = pygame.image.frombytes(swapped.tobytes(), pixels.shape[1::-1], "BGRA")
    if run_length and not ((pixels[..., 3] + 1) & 0xFE).any():
        surface.set_alpha(255, pygame.RLEACCEL)
    return surface


class SurfaceCache:
    """Drops its oldest surfaces when it is over its limit, so that a hit costs no bookkeeping."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.bytes = 0
        self.surfaces: OrderedDict[object, pygame.Surface] = OrderedDict()

    def put(self, key: object, surface: pygame.Surface) -> pygame.Surface:
        self.surfaces[key] = surface
        self.bytes += _cost(surface)
        self.trim()
        return surface

    def trim(self) -> None:
        while self.bytes > self.limit:
            self.bytes -= _cost(self.surfaces.popitem(last=False)[1])

    def clear(self) -> None:
        self.surfaces.clear()
        self.bytes = 0


class BakeCache:
    """An output's baked surfaces. Art has its own share, so that changing text cannot evict it."""

    def __init__(self) -> None:
        self.art = SurfaceCache(0)
        self.other = SurfaceCache(0)
        self.limit = DEFAULT_CACHE_LIMIT

    @property
    def limit(self) -> int:
        """The most bytes to keep: three quarters for art, the rest for text, bars and shapes."""
        return self.art.limit + self.other.limit

    @limit.setter
    def limit(self, limit: int) -> None:
        self.other.limit = max(0, limit) // 4
        self.art.limit = max(0, limit) - self.other.limit
        self.art.trim()
        self.other.trim()

    @property
    def bytes(self) -> int:
        """The bytes kept now."""
        return self.art.bytes + self.other.bytes

    def clear(self) -> None:
        self.art.clear()
        self.other.clear()


def _cost(surface: pygame.Surface) -> int:
    return surface.get_width() * surface.get_height() * 4 + _OVERHEAD_BYTES
