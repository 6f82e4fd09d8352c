"""The HUD as a block of pixels for a GPU host, redrawn only where it changed."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import pygame

from ecs_hud.assets.image import Pixels
from ecs_hud.errors import require_known
from ecs_hud.geometry import Rect, Size
from ecs_hud.render.blend import unpremultiply
from ecs_hud.render.renderer import Blit, Renderer
from ecs_hud.render.viewport import Projection

ByteOrder = Literal["RGBA", "BGRA"]

# Beyond this, uploading one large rectangle is cheaper than many small ones.
_MAX_RECTS = 64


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
    #: The rectangles of `pixels` that differ from the last overlay in this format.
    changed: tuple[Rect, ...]

    def region(self, rect: Rect) -> bytes:
        """The tightly packed bytes of one rectangle, for a partial texture upload."""
        return self.pixels[Rect(*rect).slices].tobytes()


class OverlayBuffer:
    """Keeps one format's pixels. It composes premultiplied, the one way that is exact."""

    def __init__(
        self, renderer: Renderer, byte_order: ByteOrder, premultiplied: bool, bottom_up: bool
    ) -> None:
        self._renderer = renderer
        self._damage: list[Rect] = []
        renderer.damage = self._damage
        self._byte_order, self._premultiplied, self._bottom_up = (
            byte_order,
            premultiplied,
            bottom_up,
        )
        self._surface: pygame.Surface | None = None
        self._pixels: Pixels = np.zeros((0, 0, 4), np.uint8)

    def update(self, projection: Projection) -> Overlay:
        blits = self._renderer.sync(projection)
        width, height = projection.output
        if self._surface is None or self._surface.get_size() != projection.output:
            self._surface = pygame.Surface(projection.output, pygame.SRCALPHA, 32)
            self._pixels = np.zeros((height, width, 4), np.uint8)
            self._damage[:] = [Rect(0, 0, width, height)]
        changed = _merged(self._damage, Rect(0, 0, width, height))
        self._damage.clear()
        if changed:
            self._redraw(self._surface, blits, changed)
        if self._bottom_up:
            changed = [rect._replace(y=height - rect.bottom) for rect in changed]
        pixels = self._pixels.view()
        pixels.flags.writeable = False
        return Overlay(
            pixels=pixels,
            size=projection.output,
            stride=width * 4,
            byte_order=self._byte_order,
            premultiplied=self._premultiplied,
            bottom_up=self._bottom_up,
            changed=tuple(changed),
        )

    def _redraw(self, surface: pygame.Surface, blits: list[Blit], rects: list[Rect]) -> None:
        boxes = [(*position, *art.get_size()) for art, position in blits]
        upright = self._pixels[::-1] if self._bottom_up else self._pixels
        for rect in rects:
            surface.set_clip(rect)
            surface.fill((0, 0, 0, 0))
            for index in pygame.Rect(rect).collidelistall(boxes):
                art, position = blits[index]
                has_alpha = art.get_masks()[3]
                surface.blit(art, position, None, pygame.BLEND_PREMULTIPLIED if has_alpha else 0)
            part = upright[rect.slices]
            packed = pygame.image.tobytes(surface.subsurface(rect), self._byte_order)
            part[:] = np.frombuffer(packed, np.uint8).reshape(part.shape)
            if not self._premultiplied:
                unpremultiply(part)


def check_byte_order(byte_order: str) -> None:
    require_known("byte order", byte_order, ("RGBA", "BGRA"))


def _merged(damage: list[Rect], screen: Rect) -> list[Rect]:
    """The same area as rectangles on the screen that do not overlap."""
    rects = [part for rect in damage if not (part := rect.clipped(screen)).empty]
    if len(rects) > _MAX_RECTS:
        return [Rect(*pygame.Rect(rects[0]).unionall(rects))]
    merged: list[Rect] = []
    for rect in rects:
        while (index := pygame.Rect(rect).collidelist(merged)) >= 0:
            rect = rect.joined(merged.pop(index))
        merged.append(rect)
    return merged
