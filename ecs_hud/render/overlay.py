"""The HUD as a block of pixels for a GPU host, redrawn only where it changed."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
import pygame

from ecs_hud.assets.image import Pixels
from ecs_hud.draw.draw_list import DrawList
from ecs_hud.errors import require_known
from ecs_hud.geometry import Rect, Size
from ecs_hud.render.bake import surface_over
from ecs_hud.render.blend import as_words, unpremultiply
from ecs_hud.render.blitter import Blit, Blitter
from ecs_hud.render.cache import BakeCache

ByteOrder = Literal["RGBA", "BGRA"]

# With more changes than this, drawing everything again costs less than finding what they touch.
_FEW_CHANGES = 48
# Then they are reported as runs of squares of this side.
_CELL = 64


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Overlay:
    """Output-size pixels. The array is the HUD's own: the next call updates it in place."""

    #: (height, width, 4) bytes; contiguous, so it can be passed as a buffer.
    pixels: Pixels
    #: Its width and height.
    size: Size
    #: Bytes from one row to the next.
    stride: int
    #: Of each pixel's four bytes.
    byte_order: ByteOrder
    #: Whether the colours are multiplied by alpha.
    premultiplied: bool
    #: Whether the first row is the bottom one, as OpenGL has it.
    bottom_up: bool
    #: The rectangles of `pixels` that differ from the last overlay that this consumer read.
    changed: tuple[Rect, ...]
    _find_occupied: Callable[[], tuple[Rect, ...]] = field(repr=False)

    @property
    def occupied(self) -> tuple[Rect, ...]:
        """Rectangles of `pixels` that do not overlap, and outside which all is clear."""
        return self._find_occupied()

    def region(self, rect: Rect) -> bytes:
        """The tightly packed bytes of one rectangle, for a partial texture upload."""
        return self.pixels[Rect(*rect).slices].tobytes()


class OverlayBackend:
    """Keeps one consumer's pixels. It composes premultiplied, the one way that is exact."""

    def __init__(
        self,
        draw_list: DrawList,
        cache: BakeCache,
        byte_order: ByteOrder,
        premultiplied: bool,
        bottom_up: bool,
    ) -> None:
        require_known("byte order", byte_order, ("RGBA", "BGRA"))
        self._draw_list = draw_list
        self._blitter = Blitter(draw_list, cache, premultiplied=True)
        self._byte_order, self._premultiplied = byte_order, premultiplied
        self._bottom_up = bottom_up
        self._resize((0, 0))

    def _resize(self, size: Size) -> None:
        self._size = size
        self._bounds = Rect(0, 0, *size)
        self._occupied: tuple[Rect, ...] | None = ()
        self._composed: Pixels = np.zeros((size[1], size[0], 4), np.uint8)
        self._words = as_words(self._composed)
        self._surface = surface_over(self._words) if all(size) else pygame.Surface(size)
        is_as_composed = self._byte_order == "BGRA" and self._premultiplied and not self._bottom_up
        self._pixels = self._composed if is_as_composed else np.zeros_like(self._composed)

    def update(self) -> Overlay:
        projection, damage = self._draw_list.projection, list[pygame.Rect]()
        if projection.output != self._size:
            self._resize(projection.output)
        whole, changed = Rect(0, 0, *self._size), list[Rect]()
        if self._blitter.update(damage):
            self._words[:] = 0
            self._draw(self._blitter.blits(), projection.bounds)
            changed = [] if whole.empty else [whole]
        elif damage:
            changed = self._redraw(damage, projection.bounds)
        if changed:
            self._occupied, self._bounds = None, projection.bounds
        if self._pixels is not self._composed:
            self._convert(changed)
        pixels = self._pixels.view()
        pixels.flags.writeable = False
        return Overlay(
            pixels=pixels,
            size=self._size,
            stride=whole.width * 4,
            byte_order=self._byte_order,
            premultiplied=self._premultiplied,
            bottom_up=self._bottom_up,
            changed=self._as_stored(changed),
            _find_occupied=self._find_occupied,
        )

    def _find_occupied(self) -> tuple[Rect, ...]:
        if self._occupied is None:
            bounds = self._bounds
            boxes = (art.get_rect(topleft=position) for art, position in self._blitter.blits())
            parts = [part for box in boxes if (part := box.clip(bounds))]
            is_few = len(parts) <= _FEW_CHANGES
            self._occupied = self._as_stored(_merged(parts) if is_few else _cells(parts, bounds))
        return self._occupied

    def _as_stored(self, rects: list[Rect]) -> tuple[Rect, ...]:
        if self._bottom_up:
            return tuple(rect._replace(y=self._size[1] - rect.bottom) for rect in rects)
        return tuple(rects)

    def _redraw(self, damage: list[pygame.Rect], bounds: Rect) -> list[Rect]:
        blits, surface = self._blitter.blits(), self._surface
        boxes = [art.get_rect(topleft=position) for art, position in blits]
        damage = [part for rect in damage if (part := rect.clip(bounds))]
        if len(damage) > _FEW_CHANGES:
            surface.set_clip(bounds)
            for rect in {*map(tuple, damage), *map(tuple, boxes)}:
                surface.fill(0, pygame.Rect(rect).clip(bounds))
            self._draw(blits, bounds)
            return _cells(damage, bounds)
        changed = _merged(damage)
        for rect in changed:
            surface.set_clip(rect)
            surface.fill(0)
            self._draw([blits[index] for index in pygame.Rect(rect).collidelistall(boxes)], rect)
        return changed

    def _draw(self, blits: list[Blit], clip: Rect) -> None:
        self._surface.set_clip(clip)
        self._surface.fblits(blits, pygame.BLEND_PREMULTIPLIED)

    def _convert(self, rects: list[Rect]) -> None:
        upright = self._pixels[::-1] if self._bottom_up else self._pixels
        for rect in rects:
            part, source = upright[rect.slices], self._composed[rect.slices]
            as_words(part)[:] = as_words(source)
            if self._byte_order == "RGBA":
                part[..., 0], part[..., 2] = source[..., 2], source[..., 0]
            if not self._premultiplied:
                unpremultiply(part)


def _merged(damage: list[pygame.Rect]) -> list[Rect]:
    """Rectangles that hold the same area, and do not overlap."""
    merged: list[pygame.Rect] = []
    for rect in damage:
        while (index := rect.collidelist(merged)) >= 0:
            rect = rect.union(merged.pop(index))
        merged.append(rect)
    return [Rect(*rect) for rect in merged]


def _cells(damage: list[pygame.Rect], bounds: Rect) -> list[Rect]:
    """The runs of squares that many rectangles touch. A row of squares is a number's bits."""
    rows = [0] * (bounds.bottom // _CELL + 1)
    for x, y, width, height in damage:
        bits = (2 << (x + width - 1) // _CELL) - (1 << x // _CELL)
        for row in range(y // _CELL, (y + height - 1) // _CELL + 1):
            rows[row] |= bits
    return [
        Rect(run.start() * _CELL, row * _CELL, len(run[0]) * _CELL, _CELL).clipped(bounds)
        for row, bits in enumerate(rows)
        for run in re.finditer("1+", f"{bits:b}"[::-1])
    ]
