"""Baked bitmaps, kept within a number of bytes."""

from collections import OrderedDict
from typing import Any

import pygame

DEFAULT_CACHE_LIMIT = 192 << 20

# What a surface and its key cost beyond the pixels.
_OVERHEAD_BYTES = 600
_FEW_SURFACES, _MOST_SURFACES = 2000, 10_000


class SurfaceCache:
    """Drops entries by their age when it is over its limit, so a hit costs no bookkeeping.

    The entries lie in their users' own dictionaries, which it deletes them from.
    """

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.bytes = 0
        self._entries: OrderedDict[tuple[int, object], tuple[dict[Any, Any], int]] = OrderedDict()

    def put(self, table: dict[Any, Any], key: object, value: object, cost: int) -> None:
        table[key] = value
        self._entries[id(table), key] = table, cost
        self.bytes += cost
        self.trim()

    def trim(self) -> None:
        entries = self._entries
        if self.bytes > self.limit or len(entries) > _MOST_SURFACES:
            # SDL lists every surface that was blitted on a target, newest first, and walks that
            # list to free one. Among thousands, only the newest can be freed quickly.
            if len(entries) > _FEW_SURFACES:
                for _ in range(len(entries) // 8):
                    self._drop(newest=True)
            while self.bytes > self.limit:
                self._drop(newest=len(entries) > _FEW_SURFACES)

    def clear(self) -> None:
        while self._entries:
            self._drop(newest=True)

    def _drop(self, newest: bool) -> None:
        (_, key), (table, cost) = self._entries.popitem(last=newest)
        self.bytes -= cost
        del table[key]


class BakeCache:
    """An output's baked surfaces. Art has its own share, so that changing text cannot evict it."""

    def __init__(self) -> None:
        self.art, self.other = SurfaceCache(0), SurfaceCache(0)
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


def cost_of(surface: pygame.Surface) -> int:
    return surface.get_width() * surface.get_height() * 4 + _OVERHEAD_BYTES
