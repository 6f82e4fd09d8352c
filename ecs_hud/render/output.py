"""One picture that a HUD produces: its main screen, or another monitor."""

import dataclasses
import weakref

import pygame

from ecs_hud.arguments import whole_pair
from ecs_hud.components.drawables import Sprite
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Point, Rect, Size
from ecs_hud.limits import MAX_IMAGE_SIDE
from ecs_hud.render.bake import run_length_for
from ecs_hud.render.cache import BakeCache
from ecs_hud.render.indexed import draw_indexed
from ecs_hud.render.overlay import ByteOrder, Overlay, OverlayBuffer, check_byte_order
from ecs_hud.render.renderer import Blit, Renderer
from ecs_hud.render.viewport import CENTER_PIN, Mode, Projection, Viewport
from ecs_hud.systems.stage import DisplayEntry, Node, Stage
from ecs_hud.systems.stage.display_list import display_list

# Enough for a host that swaps between back buffers, and takes a screenshot too.
_TARGETS_KEPT = 3
_PRELOAD_SHARE = 0.9


@dataclasses.dataclass(slots=True)
class _Target:
    surface: "weakref.ref[pygame.Surface]"
    #: Its pixel format, and a number that tells it from other targets of that format.
    label: tuple[object, int]
    renderer: Renderer


class Output:
    """A virtual screen with its viewport. Elements choose theirs by `Layer.output`."""

    def __init__(self, stage: Stage, name: str, mode: Mode) -> None:
        #: What `Layer.output` and `hud.output` know it by.
        self.name = name
        #: How its virtual screen is laid over it.
        self.viewport = Viewport(mode)
        #: The surfaces that are baked for it.
        self.cache = BakeCache()
        self._stage = stage
        self._size = stage.world.screens[name]
        self._settings: object = None
        self._projection: Projection
        self._targets: list[_Target] = []
        self._overlays: dict[object, OverlayBuffer] = {}

    @property
    def size(self) -> Size:
        """The output's size in real pixels."""
        return self._size

    def resize(self, size: Size) -> None:
        """Set its size in real pixels. `draw` does so when it needs to."""
        self._size = whole_pair(size, "The output size", 0, MAX_IMAGE_SIDE)

    def set_screen(self, size: Size) -> None:
        """Change the virtual screen's size. An output that was as large follows it."""
        size = whole_pair(size, "A virtual screen's size", 1, MAX_IMAGE_SIDE)
        screens = self._stage.world.screens
        if self._size == screens[self.name]:
            self._size = size
        screens[self.name], self._settings = size, None
        self._stage.reorder()

    @property
    def display_list(self) -> list[DisplayEntry]:
        """What is shown, back to front."""
        return display_list(self._stage, self.name)

    def draw(self, surface: pygame.Surface) -> None:
        """Draw over a surface of any size and format, within its clip."""
        renderer = self._renderer_for(surface)
        if surface.get_bitsize() == 8:
            draw_indexed(surface, renderer.sync(self._projected()))
        else:
            renderer.draw(surface, self._projected())

    def preload(self, surface: pygame.Surface) -> None:
        """Bake every frame of each sprite for this surface now, to avoid a stutter later.

        It leaves out the parts of hidden parents, and stops before the cache is full.
        """
        renderer = self._renderer_for(surface)
        projection = self._projected()
        blits: list[Blit | None] = list(renderer.sync(projection))
        sprites = [
            node
            for node in self._stage.order[self.name]
            if isinstance(node.drawable, Sprite) and not (node.parent and node.parent.hidden)
        ]
        for node in sorted(sprites, key=lambda node: bool(node.hidden)):
            for picture in self._stage.rehearse(node):
                if self.cache.art.bytes < self.cache.art.limit * _PRELOAD_SHARE:
                    blits.append(renderer.blit_for(node, picture, projection))
        # SDL encodes a surface when it is first blitted, so each draws one pixel that is put back.
        if clip := surface.get_clip():
            corner = surface.get_at_mapped(clip.topleft)
            surface.set_clip((clip.topleft, (1, 1)))
            surface.fblits([(art, clip.topleft) for art, _ in filter(None, blits)])
            surface.set_at(clip.topleft, corner)
            surface.set_clip(clip)

    def overlay(
        self,
        *,
        premultiplied: bool = False,
        bottom_up: bool = False,
        byte_order: ByteOrder = "RGBA",
    ) -> Overlay:
        """The picture as output-size pixels, with the rectangles that changed since last asked."""
        check_byte_order(byte_order)
        style = byte_order, bool(premultiplied), bool(bottom_up)
        if style not in self._overlays:
            renderer = Renderer(self._stage, self.name, self.cache, premultiplied=True)
            self._overlays[style] = OverlayBuffer(renderer, *style)
        return self._overlays[style].update(self._projected())

    def to_virtual(self, position: Point) -> Point:
        """An output position on the virtual screen, following the element under it, if any."""
        position = whole_pair(position, "A position")
        projection = self._projected()
        node = None if projection.uniform else self._node_at(position)
        return projection.to_virtual(position, node.find_pin() if node else CENTER_PIN)

    def to_output(self, position: Point) -> Point:
        """The first output pixel of a virtual position, for an element pinned to the centre."""
        x, y, _, _ = self._projected().to_output(Rect(*whole_pair(position, "A position"), 0, 0))
        return x, y

    def hit_test(self, position: Point) -> str | None:
        """The name of the topmost element whose rectangle holds an output position."""
        node = self._node_at(whole_pair(position, "A position"))
        return node.entity.name if node else None

    def rect_of(self, name: str) -> Rect | None:
        """An element's rectangle in output pixels; None while it is not on this output."""
        entity = self._stage.world[name]
        self._stage.refresh()
        nodes = [node for node in self._stage.nodes.get(entity, ()) if node.output == self.name]
        return next(filter(None, map(self._output_rect, nodes)), None)

    def _node_at(self, position: Point) -> Node | None:
        self._stage.refresh()
        projection = self._projected()
        if not projection.bounds.contains(position):
            return None
        # Each mouse move comes here, so most nodes are ruled out without making a rectangle.
        ys = [rows.to_virtual(position[1]) for rows in projection.rows]
        for node in reversed(self._stage.order[self.name]):
            if node.picture is None:
                continue
            look = node.look
            y = ys[(node.pin or node.find_pin())[1]] - node.y - look.offset[1]
            is_near = 0 <= y < look.height or not (look.width and look.height)
            if is_near and (rect := self._output_rect(node)) and rect.contains(position):
                return node
        return None

    def _output_rect(self, node: Node) -> Rect | None:
        if node.picture is None:
            return None
        rect = node.picture.box.moved(node.x, node.y) if node.rect.empty else node.rect
        if node.clip is not None:
            rect = rect.clipped(node.clip)
        return self._projected().to_output(rect, node.pin or node.find_pin())

    def _projected(self) -> Projection:
        viewport = self.viewport
        settings = (
            self._size,
            viewport.mode,
            viewport.scale,
            viewport.safe_area,
            viewport.max_aspect,
        )
        if settings != self._settings:
            self._settings = settings
            self._projection = Projection(
                viewport, self._stage.world.screens[self.name], self._size
            )
            self.cache.clear()
        return self._projection

    def _renderer_for(self, surface: pygame.Surface) -> Renderer:
        """Resize to the surface, and find the renderer whose RLE sprites are tied to it."""
        if not isinstance(surface, pygame.Surface):
            raise HudError(f"A HUD draws on a pygame.Surface, not on {brief(surface)}.")
        if surface.get_size() != self._size:
            self.resize(surface.get_size())
        pixel_format = surface.get_bitsize(), surface.get_masks()
        for target in self._targets:
            if target.surface() is surface and target.label[0] == pixel_format:
                return target.renderer
        for target in self._targets:
            if target.surface() is None and target.label[0] == pixel_format:
                target.surface = weakref.ref(surface)
                return target.renderer
        if len(self._targets) == _TARGETS_KEPT:
            self._targets.pop(0).renderer.close()
        taken = [target.label for target in self._targets]
        label = next(
            (pixel_format, n) for n in range(_TARGETS_KEPT) if (pixel_format, n) not in taken
        )
        renderer = Renderer(self._stage, self.name, self.cache, label, run_length_for(surface))
        self._targets.append(_Target(weakref.ref(surface), label, renderer))
        return renderer
