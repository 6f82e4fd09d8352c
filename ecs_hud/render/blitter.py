"""Turns a draw list into blits, and patches them where it changes."""

from collections.abc import Collection, Iterable
from typing import Any

import numpy as np
import pygame

from ecs_hud.draw.draw_list import NO_EFFECTS, OPAQUE, DrawItem, DrawList, Effects
from ecs_hud.draw.primitives import Picture, Pixmap
from ecs_hud.errors import MISSHAPEN, HudError
from ecs_hud.geometry import Point
from ecs_hud.render.bake import Baker, Bitmap, RunLength, surface_over
from ecs_hud.render.blend import Words
from ecs_hud.render.cache import BakeCache, cost_of
from ecs_hud.render.effects import clear_room, finish, is_untouched
from ecs_hud.render.live import CanvasView, LiveView, words_of
from ecs_hud.render.placing import place, window_of
from ecs_hud.render.scene import SceneView
from ecs_hud.render.spans import Span, Spans, Track, unscaled_span
from ecs_hud.render.warp import Warp, sampling_of, texture_of, warp

Blit = tuple[pygame.Surface, Point]

_PICTURES_TRACKED = 20_000
_PHASES_KEPT_AT_ONCE = 2000


class Blitter:
    """The blits of one draw list for one target.

    A picture is baked once, unless the scale is not whole and it is pixel art, which then has a
    bitmap for each way in which it can fall on the output's pixels. Effects never bake.

    Args:
        premultiplied: whether to bake for `BLEND_PREMULTIPLIED`.
    """

    def __init__(
        self,
        draw_list: DrawList,
        cache: BakeCache,
        run_length: RunLength = "none",
        premultiplied: bool = False,
    ) -> None:
        self._draw_list, self._patch, self._cache = draw_list, draw_list.track(), cache
        self._baker, self._premultiplied = Baker(premultiplied, run_length), premultiplied
        self._blits: dict[DrawItem, Blit] = {}
        self._in_order: list[Blit] | None = None
        self._fading: dict[DrawItem, tuple[Bitmap, pygame.Surface]] = {}
        self._warps: dict[DrawItem, Warp] = {}
        self._views: dict[DrawItem, tuple[LiveView, Point]] = {}
        # The cache holds what is in these three, and deletes from them.
        self._anywhere: dict[Picture, Bitmap] = {}
        self._by_phase: dict[tuple[Picture, Span, Span], Bitmap] = {}
        self._textures: dict[tuple[Picture, bool], Words] = {}
        self._seen_once: set[object] = set()
        #: How many phases have been baked and not kept.
        self._passed_over = 0
        self._tracks: dict[Picture, tuple[Track, Track, int, int]] = {}
        self._columns, self._rows = (
            Spans(draw_list.projection.across),
            Spans(draw_list.projection.down),
        )

    def blits(self) -> list[Blit]:
        """What to blit, back to front, as of the last `update`."""
        if self._in_order is None:
            self._in_order = self._blits_of(self._draw_list.items)
        return self._in_order

    def update(self, damage: list[pygame.Rect] | None = None) -> bool:
        """Catch up with the draw list. Returns whether it had to start afresh.

        Args:
            damage: is given the output rectangles whose pixels may have changed.
        """
        patch, is_stale = self._patch, self._patch.is_stale
        if is_stale:
            self._start_afresh()
        if patch.items:
            if damage is not None:
                damage += _rects_of(self._blits_of(patch.items))
            self._follow(patch.items)
            if damage is not None:
                damage += _rects_of(self._blits_of(patch.items))
            patch.items.clear()
            self._in_order = None
        for item in [*self._views]:
            try:
                self._update_view(item, damage)
            except MISSHAPEN as error:
                del self._views[item]  # Until the item changes.
                self._set(item, None)
                self._in_order = None
                raise HudError(f"A canvas or a scene cannot be drawn: {error}") from error
        return is_stale

    def _blits_of(self, items: Iterable[DrawItem]) -> list[Blit]:
        return list(filter(None, map(self._blits.get, items)))

    def _start_afresh(self) -> None:
        projection = self._draw_list.projection
        if (self._columns.axis, self._rows.axis) != (projection.across, projection.down):
            self._columns, self._rows = Spans(projection.across), Spans(projection.down)
        self._blits.clear()
        self._fading.clear()
        self._warps.clear()
        self._views.clear()
        self._tracks.clear()
        self._patch.items, self._patch.is_stale = dict.fromkeys(self._draw_list.items), False
        self._in_order = None

    def _follow(self, items: Collection[DrawItem]) -> None:
        """The loop that thousands of widgets run through: a short cut to what `_blit_for` gives."""
        blits, lefts, tops = self._blits, self._columns.starts, self._rows.starts
        anywhere, by_phase, tracks = self._anywhere, self._by_phase, self._tracks
        last = None
        for item in items:
            picture, effects = item.picture, item.effects
            if picture is not None and (effects is NO_EFFECTS or effects.transform is None):
                x, y = item.origin
                if (bitmap := anywhere.get(picture)) is not None:
                    try:
                        x += lefts[item.x] + bitmap.left
                        y += tops[item.y] + bitmap.top
                    except KeyError:
                        bitmap = None
                elif (track := tracks.get(picture)) is not None:
                    columns, rows, left, top = track
                    across, down = columns[item.x + left], rows[item.y + top]
                    if across and down:
                        key = picture, across[1], down[1]
                        bitmap = by_phase.get(key) or self._bake_phase(*key)
                        x, y = x + across[0], y + down[0]
                if bitmap is not None:
                    if effects is NO_EFFECTS:
                        blits[item] = bitmap.surface, (x, y)
                    elif effects.clip is None and not self._premultiplied:
                        blits[item] = self._faded(item, bitmap, effects.opacity), (x, y)
                    else:
                        if effects is not last:  # Siblings mostly share theirs.
                            last, holds = effects, clear_room(effects).contains
                        if holds((x, y), bitmap.surface.get_size()):
                            blits[item] = bitmap.surface, (x, y)
                        else:
                            self._set(item, self._finished(bitmap, x, y, effects))
                    continue
            self._set(item, self._blit_for(item))
        if self._views:
            for item in [one for one in self._views if not (one.picture and one.picture.live)]:
                del self._views[item]

    def _set(self, item: DrawItem, blit: Blit | None) -> None:
        if blit is None:
            self._blits.pop(item, None)
            self._fading.pop(item, None)
            self._warps.pop(item, None)
        else:
            self._blits[item] = blit

    def _blit_for(self, item: DrawItem) -> Blit | None:
        picture, effects = item.picture, item.effects
        if picture is None:
            return None
        if picture.live is not None:
            return self._live_blit(item, picture)
        if effects.transform is not None:
            key = picture, effects.smooth
            if (texture := self._textures.get(key)) is None:
                texture = texture_of(
                    picture, self._draw_list.projection, effects.smooth, self._baker
                )
                self._cache.art.put(self._textures, key, texture, texture.nbytes)
            return self._warped(item, picture, texture)
        baked = self._bake(item, picture)
        return None if baked is None else self._finished(*baked, effects)

    def _faded(self, item: DrawItem, bitmap: Bitmap, opacity: int) -> pygame.Surface:
        """The item's own surface over a bitmap. It is kept, as SDL is slow to meet a new one."""
        kept = self._fading.get(item)
        if kept is None or kept[0] is not bitmap:
            kept = self._fading[item] = bitmap, surface_over(bitmap.words)
        kept[1].set_alpha(opacity)
        return kept[1]

    def _finished(self, bitmap: Bitmap, x: int, y: int, effects: Effects) -> Blit | None:
        height, width = bitmap.words.shape
        if effects.opacity == OPAQUE and is_untouched(effects, x, y, width, height):
            return bitmap.surface, (x, y)
        return finish(surface_over(bitmap.words), (x, y), effects, self._premultiplied)

    def _bake(self, item: DrawItem, picture: Picture) -> tuple[Bitmap, int, int] | None:
        """A bitmap that shows an item, and its position."""
        columns, rows, (left, top) = self._columns, self._rows, item.origin
        is_anywhere = picture.snaps or (columns.is_whole and rows.is_whole)
        window = window_of(item, picture, self._draw_list.projection, is_anywhere)
        if window is None and is_anywhere:
            x, y = columns.start_of(item.x), rows.start_of(item.y)
            if x is None or y is None:
                return None
            bitmap = self._anywhere.get(picture) or self._bake_anywhere(picture)
            if bitmap is None:
                return None
            return bitmap, left + x + bitmap.left, top + y + bitmap.top
        if window is None:
            if len(self._tracks) > _PICTURES_TRACKED:
                self._tracks.clear()
            x, y, width, height = picture.box
            tracks = columns.track(width, picture.sharp), rows.track(height, picture.sharp)
            self._tracks[picture] = (*tracks, x, y)
        if (placed := place(item, picture, columns, rows, window)) is None:
            return None
        (x, across), (y, down) = placed
        key = picture, across, down
        return self._by_phase.get(key) or self._bake_phase(*key), left + x, top + y

    def _bake_anywhere(self, picture: Picture) -> Bitmap | None:
        bitmap = self._baker.bake_anywhere(picture, self._columns, self._rows)
        if bitmap is None:
            return None
        return self._keep(self._anywhere, picture, bitmap, picture.is_art)

    def _bake_phase(self, picture: Picture, columns: Span, rows: Span) -> Bitmap:
        """Among thousands, one is kept only when it comes again: most never do."""
        key = picture, columns, rows
        words, can_encode = self._baker.bake(*key)
        if len(self._by_phase) > _PHASES_KEPT_AT_ONCE and key not in self._seen_once:
            if len(self._seen_once) > _PHASES_KEPT_AT_ONCE:
                self._seen_once.clear()
            self._seen_once.add(key)
            self._passed_over += 1
            return Bitmap(surface_over(words), 0, 0, words)
        bitmap = Bitmap(surface_over(words, can_encode), 0, 0, words)
        return self._keep(self._by_phase, key, bitmap, picture.is_art)

    def _keep(self, table: dict[Any, Bitmap], key: object, bitmap: Bitmap, is_art: bool) -> Bitmap:
        share = self._cache.art if is_art else self._cache.other
        share.put(table, key, bitmap, cost_of(bitmap.surface))
        return bitmap

    def _warped(self, item: DrawItem, picture: Picture, texture: Words) -> Blit | None:
        (x, y), effects = item.origin, item.effects
        shown = sampling_of(item, picture.box, texture.shape[::-1], self._draw_list.projection)
        if shown is None:
            return None
        own, last = shown._replace(area=shown.area.moved(-x, -y)), self._warps.get(item)
        warped = self._warps[item] = warp(texture, own, effects.smooth, self._premultiplied, last)
        x, y, _, _ = warped.sampling.area
        surface = surface_over(warped.words).subsurface(own.area.moved(-x, -y))
        return finish(surface, shown.area[:2], effects, self._premultiplied)

    def _live_blit(self, item: DrawItem, picture: Picture) -> Blit | None:
        """Give a canvas or a scene a view of the right size. `_update_view` fills it."""
        size = picture.box.width, picture.box.height
        window = window_of(item, picture, self._draw_list.projection, False)
        if item.effects.transform is not None:
            texels = picture.live.pixels.shape[1::-1] if isinstance(picture.live, Pixmap) else size
            placement = texels, unscaled_span(texels[0]), unscaled_span(texels[1])
            position = 0, 0
        elif placed := place(item, picture, self._columns, self._rows, window):
            placement = size, placed[0][1], placed[1][1]
            position = item.origin[0] + placed[0][0], item.origin[1] + placed[1][0]
        else:
            self._views.pop(item, None)
            return None
        kind = CanvasView if isinstance(picture.live, Pixmap) else SceneView
        view = self._views[item][0] if item in self._views else None
        if not isinstance(view, kind) or view.placement != placement:
            view = kind(*placement, self._premultiplied)
        self._views[item] = view, position
        return self._view_blit(item, picture) if view.surface.get_width() else None

    def _update_view(self, item: DrawItem, damage: list[pygame.Rect] | None) -> None:
        (view, position), picture = self._views[item], item.picture
        assert picture is not None
        surface = view.surface
        if not (areas := view.update(picture.live)):
            return
        if item.effects is not NO_EFFECTS or surface is not view.surface:
            self._set(item, self._view_blit(item, picture))
            self._in_order = None
            if damage is not None:
                damage += _rects_of(self._blits_of([item]))
        elif damage is not None:
            damage += [pygame.Rect(area.moved(*position)) for area in areas]

    def _view_blit(self, item: DrawItem, picture: Picture) -> Blit | None:
        view, position = self._views[item]
        if item.effects is NO_EFFECTS:
            return view.surface, position
        if item.effects.transform is None:
            return finish(
                view.surface.subsurface(view.surface.get_rect()),
                position,
                item.effects,
                self._premultiplied,
            )
        opaque = np.uint32(0 if view.surface.get_masks()[3] else 0xFF000000)
        return self._warped(item, picture, words_of(view.surface) | opaque)


def _rects_of(blits: list[Blit]) -> list[pygame.Rect]:
    return [surface.get_rect(topleft=position) for surface, position in blits]
