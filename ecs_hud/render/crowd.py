"""A crowd of pixel art, composed at virtual size and scaled once.

At a scale that is not whole, each picture falls on the output's pixels in hundreds of ways. When
hundreds of them move or change in every frame, no cache holds them all.
"""

import numpy as np
import pygame

from ecs_hud.draw.draw_list import FAR, NO_EFFECTS, DrawItem, DrawList
from ecs_hud.draw.primitives import Picture
from ecs_hud.geometry import Point
from ecs_hud.render.bake import Bitmap, master_of, surface_over
from ecs_hud.render.cache import BakeCache, cost_of
from ecs_hud.render.raster import rasterise_unscaled

Members = dict[DrawItem, tuple[pygame.Surface, Point]]

_LARGEST_PICTURE_PIXELS = 1 << 14


class Crowd:
    """The longest run of items that gives the same pixels on a layer as drawn one by one.

    Those share an origin, have no effects, and are opaque or clear in each pixel.
    """

    def __init__(self, draw_list: DrawList, cache: BakeCache) -> None:
        self._draw_list, self._cache = draw_list, cache
        self._cutouts: dict[Picture, Bitmap | None] = {}
        self._placement: object = None
        #: Back to front, each with its blit on the virtual screen.
        self.members: Members = {}

    def gather(self) -> None:
        """Choose the members afresh."""
        run: Members = {}
        longest, origin, cutouts = run, None, self._cutouts
        for item in self._draw_list.items:
            if (picture := item.picture) is None:
                continue
            bitmap, x, y = cutouts.get(picture) or self._cut_out(picture), item.x, item.y
            fits = item.effects is NO_EFFECTS and -FAR < x < FAR and -FAR < y < FAR
            if item.origin != origin or not (bitmap and fits):
                longest, run, origin = max(longest, run, key=len), {}, item.origin
            if bitmap and fits:
                run[item] = bitmap.surface, (x + bitmap.left, y + bitmap.top)
        self.members = max(longest, run, key=len)

    def paint_on(self, target: pygame.Surface) -> None:
        projection, origin = self._draw_list.projection, next(iter(self.members)).origin
        if self._placement != (projection, origin):
            self._place(origin)
        small, wide, large = self._layers
        blits, (left, top) = [*self.members.values()], self._corner
        small.fill(0)
        surface_over(small).fblits(
            [(art, (x - left, y - top)) for art, (x, y) in blits] if left or top else blits
        )
        small.take(self._columns, 1, wide, "wrap").take(self._rows, 0, large, "wrap")
        target.blit(surface_over(large), projection.bounds[:2])

    def _place(self, origin: Point) -> None:
        projection = self._draw_list.projection
        x, y, width, height = projection.bounds.moved(-origin[0], -origin[1])
        columns = np.array([*map(projection.across.to_virtual, range(x, x + width))])
        rows = np.array([*map(projection.down.to_virtual, range(y, y + height))])
        self._placement, self._corner = (projection, origin), (int(columns[0]), int(rows[0]))
        self._columns, self._rows = columns - columns[0], rows - rows[0]
        across, down = self._columns[-1] + 1, self._rows[-1] + 1
        shapes = (down, across), (down, width), (height, width)
        self._layers = [np.empty(shape, np.uint32) for shape in shapes]

    def _cut_out(self, picture: Picture) -> Bitmap | None:
        x, y, width, height = picture.box
        is_large = width * height > _LARGEST_PICTURE_PIXELS
        if picture in self._cutouts or picture.sharp or picture.live or is_large:
            return None
        words, is_cutout = master_of(rasterise_unscaled(picture), "cutouts")
        surface = surface_over(words)
        bitmap = Bitmap(surface, x, y, words) if is_cutout else None
        self._cache.other.put(self._cutouts, picture, bitmap, cost_of(surface))
        return bitmap
