"""The pygame-ce rendering system: one standing list of blits, patched where the stage changed."""

from collections.abc import Iterable
from typing import Any

import pygame

from ecs_hud.components.drawables import Canvas
from ecs_hud.draw.primitives import Picture
from ecs_hud.geometry import Point, Rect
from ecs_hud.render.axis import Span, Track
from ecs_hud.render.bake import Baker, RunLength
from ecs_hud.render.cache import BakeCache, Shelf
from ecs_hud.render.live import CanvasView, LiveView
from ecs_hud.render.scene import SceneView, takes_scenes
from ecs_hud.render.viewport import CENTER_PIN, Projection
from ecs_hud.systems.stage import Node, Stage
from ecs_hud.systems.stage.stage import BAD_FIELD

Blit = tuple[pygame.Surface, Point]
#: Its place in the list of blits comes first, to sort by.
_MovingScene = tuple[int, Node, SceneView]

#: How a picture is baked: its spans across and down, its opacity, and its kind of target.
_Way = tuple[Span, Span, int, int]

_EMPTY_SHELF: Shelf = {}


class _Slot:
    """A node's place in the list of blits, with what its last blit was made from."""

    __slots__ = (
        "box", "columns", "index", "opacity", "pin", "position", "rows", "shelf", "way", "x", "y",
    )  # fmt: skip

    def __init__(self, index: int) -> None:
        self.index = index
        #: None when the rest does not hold, or cannot be reused.
        self.box: Rect | None = None
        self.columns: Track
        self.rows: Track
        self.way: _Way
        self.opacity = self.x = self.y = 0
        self.pin = self.position = (0, 0)
        self.shelf = _EMPTY_SHELF


class Renderer:
    """Turns one output's nodes into blits for one target.

    Args:
        label: tells targets apart, as SDL ties a surface's run-length encoding to one.
        premultiplied: whether to bake for `BLEND_PREMULTIPLIED`.
    """

    def __init__(
        self,
        stage: Stage,
        output: str,
        cache: BakeCache,
        label: object = None,
        run_length: RunLength = "none",
        premultiplied: bool = False,
    ) -> None:
        self._stage, self._output, self._cache = stage, output, cache
        self._baker, self._premultiplied = Baker(premultiplied, run_length), premultiplied
        self._variant = hash((label, premultiplied))
        self._changed: dict[Node, None] = {}
        stage.audiences.append(self._changed)
        self._projection: Projection | None = None
        self._art_revision = stage.world.assets.revision
        self._order: list[Node] = []
        self._slots: dict[Node, _Slot] = {}
        self._views: dict[Node, LiveView] = {}
        self._blits: list[Blit | None] = []
        #: Where that list holds None.
        self._gaps: set[int] = set()
        #: If set, collects the output rectangles whose pixels change.
        self.damage: list[Rect] | None = None

    def close(self) -> None:
        audiences = self._stage.audiences
        audiences[:] = [audience for audience in audiences if audience is not self._changed]

    def sync(self, projection: Projection) -> list[Blit]:
        """Catch up with the stage. Returns what to blit, back to front."""
        self._follow_stage(projection)
        if self._views:
            self._update_views()
        return list(filter(None, self._blits))

    def draw(self, target: pygame.Surface, projection: Projection) -> None:
        """Blit what `sync` would return, but paint moving scenes straight on the target."""
        self._follow_stage(projection)
        done = 0
        for index, node, view in sorted(self._update_views(target)) if self._views else ():
            target.fblits(filter(None, self._blits[done:index]))
            try:
                view.paint_on(target, self._position(node), node.drawable, self._stage.world.assets)
            except BAD_FIELD as error:
                raise self._stage.reject(node, error) from error
            done = index + 1
        rest: list[Any] = self._blits[done:] if done else self._blits
        target.fblits(filter(None, rest) if self._gaps else rest)

    def _follow_stage(self, projection: Projection) -> None:
        stage = self._stage
        stage.refresh()
        order = stage.order[self._output]
        if projection is not self._projection or stage.world.assets.revision != self._art_revision:
            self._projection, self._art_revision = projection, stage.world.assets.revision
            self._views.clear()
            self._changed |= dict.fromkeys(order)
            for slot in self._slots.values():
                slot.box = None
        if order is not self._order:
            self._adopt(order)
        if self._changed:
            self._patch(projection)

    def blit_for(
        self, node: Node, picture: Picture, projection: Projection, slot: _Slot | None = None
    ) -> Blit | None:
        """The blit that shows a picture in a node's place, if any of it is in view."""
        pin = CENTER_PIN if projection.uniform else node.pin or node.find_pin()
        horizontal, vertical = projection.columns[pin[0]], projection.rows[pin[1]]
        x, y, width, height = picture.box
        x, y, sharp, clip = x + node.x, y + node.y, picture.sharp, node.clip
        columns, rows = horizontal.track(width, sharp), vertical.track(height, sharp)
        if clip is None:
            across, down = columns[x], rows[y]
        else:
            across = horizontal.span(x, width, sharp, (clip.x, clip.right))
            down = vertical.span(y, height, sharp, (clip.y, clip.bottom))
        if across is None or down is None:
            return None
        position = across[0], down[0]
        if not picture.primitives:
            return self._view(node, across[1], down[1]).surface, position
        way = across[1], down[1], node.opacity, self._variant
        shelf = self._cache.shelves.get(way, _EMPTY_SHELF)
        if slot is not None and clip is None:
            slot.box, slot.columns, slot.rows, slot.pin = picture.box, columns, rows, pin
            slot.x, slot.y, slot.opacity = node.x, node.y, node.opacity
            slot.position, slot.way, slot.shelf = position, way, shelf
        return shelf.get(picture) or self._bake(picture, way), position

    def _bake(self, picture: Picture, way: _Way) -> pygame.Surface:
        columns, rows, opacity, _ = way
        surface = self._baker.bake(picture, columns, rows, opacity)
        self._cache.put(way, picture, surface, picture.is_art and opacity == 255)
        return surface

    def _adopt(self, order: list[Node]) -> None:
        """Follow a new draw order, keeping the blits of the nodes that stay."""
        old_slots, old_blits = self._slots, self._blits
        if self.damage is not None:
            stayed = [node for node in order if node in old_slots]
            in_old_order = sorted(stayed, key=lambda node: old_slots[node].index)
            swapped = [new for new, old in zip(stayed, in_old_order, strict=True) if new is not old]
            gone = old_slots.keys() - order
            self._note_damage(old_blits[old_slots[node].index] for node in (*swapped, *gone))
        self._order, self._slots, self._blits = order, {}, []
        for index, node in enumerate(order):
            slot = old_slots.get(node)
            self._blits.append(None if slot is None else old_blits[slot.index])
            if slot is None:
                self._changed[node] = None
            slot = self._slots[node] = slot or _Slot(index)
            slot.index = index
        self._gaps = {index for index, blit in enumerate(self._blits) if blit is None}
        self._views = {node: view for node, view in self._views.items() if node in self._slots}

    def _patch(self, projection: Projection) -> None:
        slots, blits = self._slots, self._blits
        before = None if self.damage is None else blits.copy()
        for node in self._reuse_slots(projection.uniform):
            slot, picture = slots[node], node.picture
            slot.box = None
            blit = None if picture is None else self.blit_for(node, picture, projection, slot)
            blits[slot.index] = blit
            if blit is None:
                self._views.pop(node, None)
                self._gaps.add(slot.index)
            else:
                self._gaps.discard(slot.index)
        if before is not None:
            indices = (slots[node].index for node in self._changed if node in slots)
            pairs = ((before[index], blits[index]) for index in indices)
            self._note_damage(blit for old, new in pairs if old != new for blit in (old, new))
        self._changed.clear()

    def _reuse_slots(self, is_uniform: bool) -> list[Node]:
        """Patch each node that has only moved or changed its picture for one that is baked.

        This is the loop that thousands of widgets run through. Returns the other nodes.
        """
        slots, blits, shelves, others = self._slots, self._blits, self._cache.shelves, []
        for node in self._changed:
            slot, picture = slots.get(node), node.picture
            if slot is None:
                continue
            if (
                picture is not None
                and picture.box is slot.box
                and node.opacity == slot.opacity
                and node.clip is None
                and (is_uniform or (node.pin or node.find_pin()) == slot.pin)
            ):
                if node.x != slot.x or node.y != slot.y:
                    slot.x, slot.y, box = node.x, node.y, picture.box
                    across, down = slot.columns[slot.x + box[0]], slot.rows[slot.y + box[1]]
                    if not (across and down):
                        others.append(node)
                        continue
                    slot.position = across[0], down[0]
                    if across[1] is not slot.way[0] or down[1] is not slot.way[1]:
                        slot.way = across[1], down[1], slot.opacity, self._variant
                        slot.shelf = shelves.get(slot.way, _EMPTY_SHELF)
                if (surface := slot.shelf.get(picture)) is not None:
                    blits[slot.index] = surface, slot.position
                    continue
            others.append(node)
        return others

    def _view(self, node: Node, columns: Span, rows: Span) -> LiveView:
        placement = (node.look.width, node.look.height), columns, rows, node.opacity
        view = self._views.get(node)
        if view is None or view.placement != placement:
            kind = CanvasView if isinstance(node.drawable, Canvas) else SceneView
            view = self._views[node] = kind(*placement, self._premultiplied)
        return view

    def _update_views(self, target: pygame.Surface | None = None) -> list[_MovingScene]:
        """Update each view's surface, except for the scenes, returned, that can go on `target`."""
        moving = []
        for node, view in self._views.items():
            index, position = self._slots[node].index, self._position(node)
            try:
                if (
                    target is not None
                    and isinstance(view, SceneView)
                    and view.keeps_moving(node.drawable)
                    and takes_scenes(target)
                    and target.get_clip().contains(position, view.surface.get_size())
                ):
                    moving.append((index, node, view))
                elif areas := view.update(node.drawable, self._stage.world.assets):
                    self._blits[index] = view.surface, position
                    if self.damage is not None:
                        self.damage += [area.moved(*position) for area in areas]
            except BAD_FIELD as error:
                raise self._stage.reject(node, error) from error
        return moving

    def _position(self, node: Node) -> Point:
        blit = self._blits[self._slots[node].index]
        return (0, 0) if blit is None else blit[1]

    def _note_damage(self, blits: Iterable[Blit | None]) -> None:
        assert self.damage is not None
        self.damage += [Rect(*at, *surface.get_size()) for surface, at in filter(None, blits)]
