"""Scenes: many tiles composed by one `fblits`, then scaled once."""

import functools

import numpy as np
import pygame
from numpy.typing import NDArray

from ecs_hud.assets.catalog import Assets
from ecs_hud.assets.image import virtual_pixels
from ecs_hud.color import Rgba
from ecs_hud.draw.primitives import Tile, TileMap
from ecs_hud.geometry import Point, Rect, overlap
from ecs_hud.render.bake import master_of, surface_over
from ecs_hud.render.cache import SurfaceCache, cost_of
from ecs_hud.render.live import OPAQUE_MASKS, LiveView, new_surface, words_of

#: The most bytes of tiles that one scene keeps ready, for each surface that it composes on.
TILE_CACHE_LIMIT = 64 << 20


def is_plain_opaque(target: pygame.Surface) -> bool:
    """Whether scenes and fills can be painted straight on a surface."""
    is_encoded = target.get_flags() & (pygame.RLEACCEL | pygame.RLEACCELOK)
    return target.get_bitsize() == 32 and target.get_masks() == OPAQUE_MASKS and not is_encoded


class TileSurfaces:
    """Tiles made ready for one surface, as SDL ties their RLE to what they are blitted on."""

    def __init__(self) -> None:
        self._ready: dict[Tile, pygame.Surface] = {}
        self._cache = SurfaceCache(TILE_CACHE_LIMIT)
        self._revision = -1

    def compose(self, scene: TileMap, canvas: pygame.Surface) -> None:
        if scene.revision != self._revision:
            self._cache.clear()
            self._revision = scene.revision
        ready = self._ready
        try:
            blits = [(ready[tile], position) for tile, position in scene.tiles]
        except KeyError:
            blits = [
                (ready.get(tile) or self._make(tile, scene.assets), position)
                for tile, position in scene.tiles
            ]
        if not scene.covered:
            canvas.fill(scene.background or (0, 0, 0, 0))
        canvas.fblits(blits)

    def _make(self, tile: Tile, assets: Assets) -> pygame.Surface:
        surface = _tile_surface(tile, assets)
        self._cache.put(self._ready, tile, surface, cost_of(surface))
        return surface


class SceneView(LiveView):
    """Composes a scene whenever its tiles differ.

    Blitting the result costs as much again, so while an opaque scene changes in every frame,
    as in scrolling, it is painted straight on the target instead.
    """

    _shown: object = None
    #: What was last drawn, in either way, and whether that differed from the time before.
    _drawn: object = None
    _is_moving = False
    #: The background that `surface` was made for, if that leaves it opaque.
    _opaque_on: Rgba | None = None
    _tiles: TileSurfaces
    _target_tiles: TileSurfaces | None = None

    def update(self, source: TileMap) -> list[Rect]:
        content = _content_of(source)
        self._is_moving, self._drawn = content != self._drawn, content
        if content == self._shown:
            return []
        size = self.placement[0]
        has_alpha = source.background is None or source.background[3] != 255
        if self._prepare(size, has_alpha):
            is_direct = self._is_unscaled and not self._premultiplied
            self._canvas = self.surface if is_direct else new_surface(size, has_alpha)
            self._tiles = TileSurfaces()
        self._opaque_on = None if has_alpha else source.background
        self._tiles.compose(source, self._canvas)
        self._shown = content
        if self._canvas is self.surface:
            return [Rect(0, 0, *size)]
        words = words_of(self._canvas)
        if self._premultiplied and not has_alpha:
            words = words | np.uint32(0xFF000000)
        return self._scale(words, Rect(0, 0, *size))

    def keeps_moving(self, scene: TileMap) -> bool:
        """Whether it is opaque, and has changed now as it had the last time."""
        return (
            self._is_moving
            and self._opaque_on is not None
            and scene.background == self._opaque_on
            and _content_of(scene) != self._drawn
        )

    def paint_on(self, target: pygame.Surface, at: Point, scene: TileMap) -> None:
        """Draw a scene that `keeps_moving` where `surface` would be blitted, and leave that be."""
        area = target.subsurface(at, self.surface.get_size())
        if self._canvas is self.surface:
            self._target_tiles = self._target_tiles or TileSurfaces()
            self._target_tiles.compose(scene, area)
        else:
            self._tiles.compose(scene, self._canvas)
            self._scale_onto(area)
        self._drawn = _content_of(scene)

    def _scale_onto(self, area: pygame.Surface) -> None:
        """Widen each row once, then scatter copies: `take` would buffer a part of a surface."""
        target = words_of(area)
        wide = words_of(self._canvas).take(self._columns, axis=1, mode="clip")
        for sources, places in self._row_copies:
            target[places] = wide if len(sources) == len(wide) else wide[sources]

    @functools.cached_property
    def _row_copies(self) -> list[tuple[NDArray[np.intp], NDArray[np.intp]]]:
        """Which rows show at least once, twice and so on, and where they do for that time."""
        rows, firsts, counts = np.unique(self._rows, return_index=True, return_counts=True)
        return [(rows[counts > n], firsts[counts > n] + n) for n in range(counts.max())]


def _content_of(scene: TileMap) -> object:
    return scene.revision, scene.background, scene.tiles


def _tile_surface(tile: Tile, assets: Assets) -> pygame.Surface:
    pixels = virtual_pixels(assets.image(tile.sheet, tile.frame)).copy()
    if tile.light != 255:
        pixels[..., :3] = pixels[..., :3].astype(np.uint16) * min(255, max(0, tile.light)) // 255
    kept: NDArray[np.bool_] = np.ones(pixels.shape[:2], bool)
    if tile.crop is not None:
        kept[:] = False
        kept[Rect(*tile.crop).clipped(Rect(0, 0, kept.shape[1], len(kept))).slices] = True
    if tile.mask is not None:
        mask, opaque = np.zeros_like(kept), virtual_pixels(assets.image(*tile.mask))[..., 3] != 0
        target, source = overlap(mask.shape, opaque.shape, 0, 0)
        mask[target] = opaque[source]
        kept &= mask
    pixels[~kept] = 0
    pixels = pixels if pixels.size else np.zeros((1, 1, 4), np.uint8)
    return surface_over(*master_of(pixels, "cutouts"))
