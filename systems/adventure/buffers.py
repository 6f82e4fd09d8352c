"""Back and Front. Back is Aux under the scene's cutouts; Front is Back under the overlays."""

from collections.abc import Iterable
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from ecs_hud.base.frame import Frame
from ecs_hud.base.geometry import Rect
from ecs_hud.base.world import World
from ecs_hud.components.adventure.content import Game, Indices, Location
from ecs_hud.components.adventure.state import DETAIL, SCREEN, Aux, Cutout
from ecs_hud.components.drawables import Canvas
from ecs_hud.components.placement import Hidden, Layer, Visibility
from ecs_hud.systems.adventure.scene import current_location
from ecs_hud.systems.painting import stamp

#: Beyond this many changed rectangles, one around them all is cheaper.
_MOST_AREAS = 16


def compose_buffers(world: World, frame: Frame) -> None:
    """Redraw the parts of Back and Front that have changed."""
    aux, location, buffers = (
        world.single(Aux).pixels,
        current_location(world),
        world.resource(Buffers),
    )
    if aux is None:
        return
    is_dim = frame.assets[Game].style.dim_behind_detail and world[DETAIL][Visibility].shown
    # The second half of the screen's palette holds the same colours at half brightness.
    buffers.compose(aux, location, _shown_cutouts(world), len(location.palette) if is_dim else 0)
    world[SCREEN][Canvas].pixels = buffers.front


class _Mark(NamedTuple):
    """A cutout as it is painted. Equal marks paint equal pixels."""

    on_front: bool
    turn: int
    #: The picture's identity. It is not reused while `Buffers` holds the picture.
    picture: int
    rect: Rect
    transparent: int | None
    depth_layer: int | None


class Buffers:
    """Holds Back and Front, with what they were last made of."""

    def __init__(self, world: World) -> None:
        width, height = world.assets[Game].style.size
        self.back: Indices = np.zeros((height, width), np.uint8)
        self.front: Indices = np.zeros((height, width), np.uint8)
        #: The rectangles of Front that the last frame redrew.
        self.redrawn: list[Rect] = []
        self._screen = Rect(0, 0, width, height)
        self._ground: tuple[bytes, Location, int] | None = None
        self._marks: dict[_Mark, Indices] = {}

    def compose(
        self, aux: Indices, location: Location, marks: dict[_Mark, Indices], shade: int
    ) -> None:
        ground = aux.tobytes(), location, shade
        if ground == self._ground:
            changed = marks.keys() ^ self._marks.keys()
            on_back = self._areas(mark.rect for mark in changed if not mark.on_front)
            self.redrawn = self._areas(
                [*on_back, *(mark.rect for mark in changed if mark.on_front)]
            )
        else:  # As in the original, Back gets a full copy whenever Aux is modified.
            on_back = self.redrawn = [self._screen]
        self._ground, self._marks = ground, marks
        for area in on_back:
            self.back[area.slices] = aux[area.slices]
            self._paint(False, area, location.depth)
        for area in self.redrawn:
            self.front[area.slices] = self.back[area.slices]
            if shade:
                self.front[area.slices] += shade
            self._paint(True, area, location.depth)

    def _areas(self, rects: Iterable[Rect]) -> list[Rect]:
        """The rectangles on screen, with those that overlap joined."""
        areas: list[Rect] = []
        for rect in sorted(rects):
            area = rect.clipped(self._screen)
            if area.empty:
                continue
            if areas and (len(areas) == _MOST_AREAS or not area.clipped(areas[-1]).empty):
                area = area.joined(areas.pop())
            areas.append(area)
        return areas

    def _paint(self, on_front: bool, area: Rect, depth: Indices | None) -> None:
        target = (self.front if on_front else self.back)[area.slices]
        for mark, picture in self._marks.items():
            if mark.on_front == on_front and not mark.rect.clipped(area).empty:
                stamp(
                    target,
                    picture,
                    mark.rect.x - area.x,
                    mark.rect.y - area.y,
                    transparent=mark.transparent,
                    depth=None if depth is None or mark.depth_layer is None else depth[area.slices],
                    layer=mark.depth_layer or 0,
                )


def _shown_cutouts(world: World) -> dict[_Mark, Indices]:
    """Back to front."""
    hidden = dict(world.get_component(Hidden))
    shown = [
        (layer.order, cutout, cutout.picture)
        for entity, (cutout, visibility, layer) in world.get_components(Cutout, Visibility, Layer)
        if visibility.shown and cutout.picture is not None and entity not in hidden
    ]
    shown.sort(key=itemgetter(0))
    return {
        _Mark(
            cutout.buffer == "front",
            turn,
            id(picture),
            cutout.rect,
            cutout.transparent,
            cutout.depth_layer,
        ): picture
        for turn, (_, cutout, picture) in enumerate(shown)
    }
