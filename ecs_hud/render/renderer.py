"""The pygame-ce rendering system: one standing list of blits, patched where the stage changed."""

from collections.abc import Iterable

import pygame

from ecs_hud.base.geometry import Point, Rect
from ecs_hud.base.pictures import Picture
from ecs_hud.components.drawables import Canvas
from ecs_hud.render.axis import Span
from ecs_hud.render.blend import premultiply
from ecs_hud.render.cache import BakeCache, to_surface
from ecs_hud.render.live import CanvasView, LiveView, SceneView
from ecs_hud.render.paint import paint
from ecs_hud.render.viewport import CENTER_PIN, Projection
from ecs_hud.systems.stage import Node, Stage
from ecs_hud.systems.stage.stage import BAD_FIELD

Blit = tuple[pygame.Surface, Point]

NOTHING: Blit = pygame.Surface((0, 0), 0, 32), (0, 0)


class Renderer:
    """Turns one output's nodes into blits for one target.

    Args:
        run_length: names the target, as SDL ties a surface's RLE to it. None forgoes RLE.
        premultiplied: whether to bake for `BLEND_PREMULTIPLIED`.
    """

    def __init__(
        self,
        stage: Stage,
        output: str,
        cache: BakeCache,
        run_length: object = None,
        premultiplied: bool = False,
    ) -> None:
        self._stage, self._output, self._cache = stage, output, cache
        self._run_length, self._premultiplied = run_length, premultiplied
        self._variant = hash((run_length, premultiplied))
        self._changed: set[Node] = set()
        stage.audiences.append(self._changed)
        self._projection: Projection | None = None
        self._art_revision = stage.world.assets.revision
        self._order: list[Node] = []
        self._slots: dict[Node, int] = {}
        self._views: dict[Node, LiveView] = {}
        self.blits: list[Blit] = []
        #: If set, collects the output rectangles whose pixels change.
        self.damage: list[Rect] | None = None

    def close(self) -> None:
        audiences = self._stage.audiences
        audiences[:] = [audience for audience in audiences if audience is not self._changed]

    def sync(self, projection: Projection) -> None:
        """Bring `blits` up to date."""
        stage = self._stage
        stage.refresh()
        order = stage.order[self._output]
        if projection is not self._projection or stage.world.assets.revision != self._art_revision:
            self._projection, self._art_revision = projection, stage.world.assets.revision
            self._views.clear()
            self._changed.update(order)
        if order is not self._order:
            self._adopt(order)
        if self._changed:
            self._patch(projection)
        if self._views:
            self._update_views()

    def bake(self, picture: Picture, columns: Span, rows: Span, opacity: int) -> pygame.Surface:
        """The picture's surface for these spans, from the cache if it is there."""
        cache = self._cache.art if picture.is_art and opacity == 255 else self._cache.other
        key = picture, columns, rows, opacity, self._variant
        surface = cache.surfaces.get(key)
        if surface is None:
            pixels = paint(picture, columns, rows, opacity)
            if self._premultiplied:
                premultiply(pixels)
            surface = cache.put(key, to_surface(pixels, self._run_length is not None))
        return surface

    def blit_for(self, node: Node, picture: Picture, projection: Projection) -> Blit:
        """The blit that shows a picture in a node's place."""
        pin = CENTER_PIN if projection.uniform else node.pin or node.find_pin()
        horizontal, vertical = projection.columns[pin[0]], projection.rows[pin[1]]
        x, y, width, height = picture.box
        x, y, sharp, clip = x + node.x, y + node.y, picture.sharp, node.clip
        if clip is None:
            across = horizontal.placed.get((x, width, sharp)) or horizontal.span(x, width, sharp)
            down = vertical.placed.get((y, height, sharp)) or vertical.span(y, height, sharp)
        else:
            across = horizontal.span(x, width, sharp, (clip.x, clip.right))
            down = vertical.span(y, height, sharp, (clip.y, clip.bottom))
        if across is None or down is None:
            return NOTHING
        if picture.marks:
            return self.bake(picture, across[1], down[1], node.opacity), (across[0], down[0])
        return self._view(node, across[1], down[1]).surface, (across[0], down[0])

    def _adopt(self, order: list[Node]) -> None:
        """Follow a new draw order, keeping the blits of the nodes that stay."""
        old_slots, old_blits = self._slots, self.blits
        self._order, self._slots = order, {node: slot for slot, node in enumerate(order)}
        self.blits = [
            old_blits[old_slots[node]] if node in old_slots else NOTHING for node in order
        ]
        self._changed.update(node for node in order if node not in old_slots)
        self._views = {node: view for node, view in self._views.items() if node in self._slots}
        if self.damage is not None:
            stayed = [node for node in order if node in old_slots]
            in_old_order = sorted(stayed, key=old_slots.__getitem__)
            swapped = [new for new, old in zip(stayed, in_old_order, strict=True) if new is not old]
            gone = [node for node in old_slots if node not in self._slots]
            self._note_damage(old_blits[old_slots[node]] for node in (*swapped, *gone))

    def _patch(self, projection: Projection) -> None:
        changed, slots, blits = self._changed, self._slots, self.blits
        while changed:
            node = changed.pop()
            slot = slots.get(node)
            if slot is None:
                continue
            blit = (
                NOTHING if node.picture is None else self.blit_for(node, node.picture, projection)
            )
            if blit is NOTHING:
                self._views.pop(node, None)
            if self.damage is not None and blit != blits[slot]:
                self._note_damage((blits[slot], blit))
            blits[slot] = blit

    def _view(self, node: Node, columns: Span, rows: Span) -> LiveView:
        placement = (node.look.width, node.look.height), columns, rows, node.opacity
        view = self._views.get(node)
        if view is None or view.placement != placement:
            kind = CanvasView if isinstance(node.drawable, Canvas) else SceneView
            view = self._views[node] = kind(*placement, self._premultiplied)
        return view

    def _update_views(self) -> None:
        for node, view in self._views.items():
            try:
                areas = view.update(node.drawable, self._stage.world.assets)
            except BAD_FIELD as error:
                raise self._stage.reject(node, error) from error
            if areas:
                slot = self._slots[node]
                position = self.blits[slot][1]
                self.blits[slot] = view.surface, position
                if self.damage is not None:
                    self.damage += [area.moved(*position) for area in areas]

    def _note_damage(self, blits: Iterable[Blit]) -> None:
        assert self.damage is not None
        self.damage += [
            Rect(*at, *surface.get_size()) for surface, at in blits if surface.get_width()
        ]
