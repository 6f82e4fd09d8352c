"""The back end that draws on a pygame surface."""

from collections.abc import Callable, Collection, Iterable
from functools import partial

import pygame

from ecs_hud.color import Rgba
from ecs_hud.draw.draw_list import NO_EFFECTS, OPAQUE, DrawItem, DrawList
from ecs_hud.draw.primitives import Fill, TileMap
from ecs_hud.errors import MISSHAPEN, HudError
from ecs_hud.geometry import Rect
from ecs_hud.render.bake import run_length_for
from ecs_hud.render.blitter import Blit, Blitter
from ecs_hud.render.cache import BakeCache
from ecs_hud.render.crowd import Crowd
from ecs_hud.render.indexed import draw_indexed
from ecs_hud.render.scene import SceneView, is_plain_opaque

_PRELOAD_SHARE = 0.9
_LARGE_FILL_PIXELS = 1 << 15
# Scaling and blitting this much of a layer costs what baking one small picture does.
_PIXELS_FOR_A_BAKE = 10_000
_CALM_FRAMES = 30

_Step = Callable[[pygame.Surface], None]


class SurfaceBackend(Blitter):
    """Draws with one `fblits`, broken only for what is quicker to paint straight on the target."""

    def __init__(self, draw_list: DrawList, cache: BakeCache, target: pygame.Surface) -> None:
        super().__init__(draw_list, cache, run_length_for(target))
        self.pixel_format = target.get_bitsize(), target.get_masks()
        self._is_plain = is_plain_opaque(target)
        self._fills: dict[DrawItem, _Step] = {}
        #: What scenes and the crowd paint in this frame only.
        self._paints: dict[DrawItem, _Step] = {}
        self._crowd, self._calm_frames = Crowd(draw_list, cache), 0
        self._clip = pygame.Rect()

    def draw(self, target: pygame.Surface) -> None:
        clip = target.get_clip()
        self._clip = clip.clip(self._draw_list.projection.bounds)
        if self._passed_over or self._crowd.members:
            self._follow_crowd()
        if self._patch.items or self._patch.is_stale or self._views:
            self.update()
        if self._clip != clip:
            target.set_clip(self._clip)
        try:
            if self._fills or self._paints:
                self._draw_in_steps(target)
            elif self.pixel_format[0] == 8:
                draw_indexed(target, self.blits())
            else:
                target.fblits(self._in_order or self.blits())
        finally:
            if self._clip != clip:
                target.set_clip(clip)

    def preload(self, target: pygame.Surface, items: Iterable[DrawItem]) -> None:
        """Bake the pictures of these items, while the cache has room."""
        self._clip = pygame.Rect()
        self._patch.is_stale |= bool(self._crowd.members)
        self._crowd.members = {}
        self.update()
        blits, art = list[Blit | None](self.blits()), self._cache.art
        for item in items:
            if art.bytes < art.limit * _PRELOAD_SHARE:
                blits.append(self._blit_for(item))
        # SDL encodes a surface when it is first blitted, so each draws one pixel that is put back.
        if min((clip := target.get_clip()).size) > 0:
            corner = target.get_at_mapped(clip.topleft)
            target.set_clip((clip.topleft, (1, 1)))
            target.fblits([(surface, clip.topleft) for surface, _ in filter(None, blits)])
            target.set_at(clip.topleft, corner)
            target.set_clip(clip)

    def _follow_crowd(self) -> None:
        """Draw a crowd as one layer, from when baking its members costs more until it calms."""
        crowd, patch, projection = self._crowd, self._patch, self._draw_list.projection
        enough = projection.bounds.width * projection.bounds.height // _PIXELS_FOR_A_BAKE
        before, crowd.members, self._paints = crowd.members, {}, {}
        is_enlarged = min(projection.across.scale, projection.down.scale) >= 1
        if (before or self._passed_over > enough) and self._is_plain and is_enlarged:
            crowd.gather()
        self._passed_over = 0
        others = patch.items.keys() - crowd.members.keys()
        is_busy = len(patch.items) - len(others) > enough
        self._calm_frames = 0 if is_busy else self._calm_frames + 1
        if patch.is_stale or not (is_busy or (before and self._calm_frames < _CALM_FRAMES)):
            crowd.members = {}
        if crowd.members:
            patch.items = dict.fromkeys(others)
            self._paints[next(iter(crowd.members))] = crowd.paint_on
        if before.keys() != crowd.members.keys():
            patch.items |= dict.fromkeys(before.keys() - crowd.members.keys())
            for item in crowd.members.keys() - before.keys():
                self._forget(item)
            self._in_order = None

    def _forget(self, item: DrawItem) -> None:
        for table in self._blits, self._fading, self._warps, self._views, self._fills:
            table.pop(item, None)

    def _draw_in_steps(self, target: pygame.Surface) -> None:
        steps, self._paints = self._fills | self._paints, {}
        items, done = self._draw_list.items, 0
        for item in sorted(steps, key=lambda item: item.order):
            index = self._draw_list.index(item)
            target.fblits(self._blits_of(items[done:index]))
            try:
                steps[item](target)
            except MISSHAPEN as error:
                raise HudError(f"A scene cannot be drawn: {error}") from error
            done = index + 1
        target.fblits(self._blits_of(items[done:]))

    def _start_afresh(self) -> None:
        self._fills.clear()
        super()._start_afresh()

    def _follow(self, items: Collection[DrawItem]) -> None:
        """A large plain panel that fades is a fill, with no bitmap at all."""
        if self._is_plain:
            for item in [item for item in self._fills if item in items]:
                del self._fills[item]
            if fills := [one for one in items if one.effects.opacity < OPAQUE and self._fill(one)]:
                items = [item for item in items if item not in self._fills]
                for item in fills:
                    self._set(item, None)
        super()._follow(items)

    def _fill(self, item: DrawItem) -> bool:
        picture = item.picture
        if picture is None or not isinstance(fill := picture.primitives[0], Fill):
            return False
        (opacity, clip, masks, transform, _), projection = item.effects, self._draw_list.projection
        if masks or transform or len(picture.primitives) > 1:
            return False
        area = projection.to_output(fill.box.moved(item.x, item.y), item.origin)
        area = area.clipped(clip or projection.bounds)
        if is_large := area.width * area.height >= _LARGE_FILL_PIXELS:
            self._fills[item] = partial(_blend, area, fill.color, opacity)
        return is_large

    def _update_view(self, item: DrawItem, damage: list[pygame.Rect] | None) -> None:
        """A scene that scrolls is painted on the target, which spares a blit as large."""
        (view, position), scene = self._views[item], item.picture and item.picture.live
        if (
            isinstance(view, SceneView)
            and isinstance(scene, TileMap)
            and self._is_plain
            and item.effects is NO_EFFECTS
            and view.keeps_moving(scene)
            and self._clip.contains(position, view.surface.get_size())
        ):
            self._paints[item] = partial(view.paint_on, at=position, scene=scene)
        else:
            super()._update_view(item, damage)


def _blend(area: Rect, color: Rgba, opacity: int, target: pygame.Surface) -> None:
    alpha = (color[3] * opacity + 127) // 255
    area = area.clipped(Rect(*target.get_clip()))
    if not area.empty:
        target.fill((255 - alpha,) * 3, area, pygame.BLEND_RGB_MULT)
        if any(added := [(channel * alpha + 127) // 255 for channel in color[:3]]):
            target.fill(added, area, pygame.BLEND_RGB_ADD)
