"""Baked surfaces, kept within a number of bytes."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Any

import pygame

from ecs_hud.draw.primitives import Picture

DEFAULT_CACHE_LIMIT = 192 << 20

# What a surface and its key cost beyond the pixels.
_OVERHEAD_BYTES = 600
_FEW_SURFACES, _MOST_SURFACES = 2000, 10_000

#: The surfaces that were baked in one way, by picture.
Shelf = dict[Picture, pygame.Surface]


class SurfaceCache:
    """Drops surfaces by their age when it is over its limit, so a hit costs no bookkeeping."""

    def __init__(self, limit: int, on_drop: Callable[[Any], None] = lambda _key: None) -> None:
        self.limit = limit
        self._on_drop = on_drop
        self.bytes = 0
        self.surfaces: OrderedDict[object, pygame.Surface] = OrderedDict()

    def put(self, key: object, surface: pygame.Surface) -> pygame.Surface:
        self.surfaces[key] = surface
        self.bytes += _cost(surface)
        self.trim()
        return surface

    def trim(self) -> None:
        if self.bytes > self.limit or len(self.surfaces) > _MOST_SURFACES:
            # SDL lists every surface that was blitted on a target, newest first, and walks that
            # list to free one. Among thousands, only the newest can be freed quickly.
            if len(self.surfaces) > _FEW_SURFACES:
                for _ in range(len(self.surfaces) // 8):
                    self._drop(newest=True)
            while self.bytes > self.limit:
                self._drop(newest=len(self.surfaces) > _FEW_SURFACES)

    def clear(self) -> None:
        while self.surfaces:
            self._drop(newest=True)

    def _drop(self, newest: bool) -> None:
        key, surface = self.surfaces.popitem(last=newest)
        self.bytes -= _cost(surface)
        self._on_drop(key)


class BakeCache:
    """An output's baked surfaces. Art has its own share, so that changing text cannot evict it."""

    def __init__(self) -> None:
        #: By the spans, the opacity and the target that their surfaces were baked for.
        self.shelves: dict[object, Shelf] = {}
        self.art = SurfaceCache(0, self._unshelve)
        self.other = SurfaceCache(0, self._unshelve)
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

    def put(self, way: object, picture: Picture, surface: pygame.Surface, is_art: bool) -> None:
        self.shelves.setdefault(way, {})[picture] = surface
        (self.art if is_art else self.other).put((way, picture), surface)

    def clear(self) -> None:
        self.art.clear()
        self.other.clear()

    def _unshelve(self, key: tuple[object, Picture]) -> None:
        way, picture = key
        del self.shelves[way][picture]
        if not self.shelves[way]:
            del self.shelves[way]


def _cost(surface: pygame.Surface) -> int:
    return surface.get_width() * surface.get_height() * 4 + _OVERHEAD_BYTES
