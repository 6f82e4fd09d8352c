"""One picture that a HUD produces: its main screen, or another monitor."""

import itertools
import weakref
from collections.abc import Callable

import pygame

from ecs_hud.arguments import whole_pair
from ecs_hud.draw.draw_list import DrawList
from ecs_hud.draw.projection import Mode, Projection, Viewport
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Point, Rect, Size
from ecs_hud.limits import MAX_IMAGE_SIDE
from ecs_hud.render.cache import BakeCache
from ecs_hud.render.overlay import ByteOrder, Overlay, OverlayBackend
from ecs_hud.render.surface import SurfaceBackend
from ecs_hud.systems.layout import Layout, refresh
from ecs_hud.systems.layout.display_list import DisplayEntry, display_list
from ecs_hud.systems.layout.picking import element_box, elements_at, output_rect
from ecs_hud.systems.layout.preloading import sprite_frames

# Enough for a host that swaps between back buffers, and takes a screenshot too.
_TARGETS_KEPT = 3


class Output:
    """A virtual screen with its viewport. Elements choose theirs by `Layer.output`."""

    def __init__(self, world: World, name: str, mode: Mode) -> None:
        #: What `Layer.output` and `hud.output` know it by.
        self.name = name
        #: How its virtual screen is laid over it.
        self.viewport = Viewport(mode)
        #: The surfaces that are baked for it.
        self.cache = BakeCache()
        self._world = world
        self._size = world.screens[name]
        self._settings: object = None
        self._targets: list[tuple[weakref.ref[pygame.Surface], SurfaceBackend]] = []
        self._last_target: Callable[[], object] = object
        self._last_backend: SurfaceBackend
        self._overlays: dict[object, OverlayBackend] = {}
        self.project()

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
        screens = self._world.screens
        if self._size == screens[self.name]:
            self._size = size
        screens[self.name], self._settings = size, None

    def project(self) -> Projection:
        """Tell the layout of any new size or viewport setting."""
        view = self.viewport
        settings = self._size, view.mode, view.scale, view.safe_area, view.max_aspect
        if settings != self._settings:
            self._settings = settings
            self._projection = Projection(view, self._world.screens[self.name], self._size)
            self._draw_list = self._world.resource(Layout).project(self.name, self._projection)
            self.cache.clear()
        return self._projection

    @property
    def draw_list(self) -> DrawList:
        """What a back end draws, brought up to date."""
        self.project()
        refresh(self._world)
        return self._draw_list

    @property
    def display_list(self) -> list[DisplayEntry]:
        """What is shown, back to front."""
        return display_list(self._world.resource(Layout), self.draw_list)

    def draw(self, surface: pygame.Surface) -> None:
        """Draw over a surface of any size and format, within its clip."""
        if self._last_target() is surface is not None and (
            surface.get_size(),
            surface.get_masks(),
        ) == (self._size, self._last_backend.pixel_format[1]):
            self.project()
            refresh(self._world)
        else:
            self._last_backend = self._backend_for(surface)
            self._last_target = weakref.ref(surface)
        self._last_backend.draw(surface)

    def preload(self, surface: pygame.Surface) -> None:
        """Bake every frame of each sprite for this surface now, to avoid a stutter later.

        It leaves out the parts of hidden parents, and stops before the cache is full.
        """
        backend = self._backend_for(surface)
        backend.preload(surface, sprite_frames(self._world.resource(Layout), self._draw_list))

    def overlay(
        self,
        *,
        premultiplied: bool = False,
        bottom_up: bool = False,
        byte_order: ByteOrder = "RGBA",
    ) -> Overlay:
        """The picture as output-size pixels, with the rectangles that changed since last asked."""
        draw_list = self.draw_list
        style = str(byte_order), bool(premultiplied), bool(bottom_up)
        if style not in self._overlays:
            self._overlays[style] = OverlayBackend(draw_list, self.cache, byte_order, *style[1:])
        return self._overlays[style].update()

    def track_overlay(
        self,
        *,
        premultiplied: bool = False,
        bottom_up: bool = False,
        byte_order: ByteOrder = "RGBA",
    ) -> Callable[[], Overlay]:
        """An `overlay` function for one more consumer, with pixels and changes of its own."""
        style = byte_order, bool(premultiplied), bool(bottom_up)
        backend = OverlayBackend(self._draw_list, self.cache, *style)

        def overlay() -> Overlay:
            self.project()
            refresh(self._world)
            return backend.update()

        return overlay

    def to_virtual(self, position: Point) -> Point:
        """An output position on the virtual screen, following the element under it, if any."""
        position, projection = whole_pair(position, "A position"), self.project()
        if not projection.uniform:
            pinned = [origin for row in projection.origins for origin in row]
            for node in elements_at(self.draw_list, position):
                if node.origin in pinned:  # Any other is a marker's.
                    return projection.to_virtual(position, node.origin)
        return projection.to_virtual(position, projection.center)

    def to_output(self, position: Point) -> Point:
        """The first output pixel of a virtual position, for an element pinned to the centre."""
        point, projection = Rect(*whole_pair(position, "A position"), 0, 0), self.project()
        x, y, _, _ = projection.to_output(point, projection.center)
        return x, y

    def pixel_at(self, position: Point) -> Point:
        """The reverse of `to_virtual`: as `to_output`, but following the element there, if any."""
        point, projection = Rect(*whole_pair(position, "A position"), 0, 0), self.project()
        found = []
        for origin in () if projection.uniform else itertools.chain(*projection.origins):
            x, y, _, _ = projection.to_output(point, origin)
            there = elements_at(self.draw_list, (x, y))
            found += [(node.order, (x, y)) for node in there if node.origin == origin]
        return max(found)[1] if found else self.to_output(position)

    def hit_test(self, position: Point) -> str | None:
        """The name of the topmost element whose rectangle holds an output position."""
        node = next(elements_at(self.draw_list, whole_pair(position, "A position")), None)
        return None if node is None else node.entity.name

    def rect_of(self, name: str) -> Rect | None:
        """An element's rectangle in output pixels; None while it is not on this output."""
        entity, draw_list = self._world[name], self.draw_list
        node = self._world.resource(Layout).nodes.get(entity)
        if node is None or node.draw_list is not draw_list or (box := element_box(node)) is None:
            return None
        return output_rect(node, box)

    def _backend_for(self, surface: pygame.Surface) -> SurfaceBackend:
        """Resize to the surface, and find the back end whose RLE sprites are tied to it."""
        if not isinstance(surface, pygame.Surface):
            raise HudError(f"A HUD draws on a pygame.Surface, not on {brief(surface)}.")
        if surface.get_size() != self._size:
            self.resize(surface.get_size())
        draw_list, targets = self.draw_list, self._targets
        pixel_format = surface.get_bitsize(), surface.get_masks()
        for wanted in surface, None:  # A new surface takes the place of one that has gone.
            for index, (target, backend) in enumerate(targets):
                if target() is wanted and backend.pixel_format == pixel_format:
                    if wanted is None:
                        targets[index] = weakref.ref(surface), backend
                    return backend
        del targets[: 1 - _TARGETS_KEPT]
        targets.append((weakref.ref(surface), SurfaceBackend(draw_list, self.cache, surface)))
        return targets[-1][1]
