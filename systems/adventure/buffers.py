"""Back and Front. Back is Aux under the scene's cutouts; Front is Back under the overlays."""

from operator import itemgetter

import numpy as np

from ecs_hud.assets.image import read_only
from ecs_hud.components.adventure.content import Game, Indices, Location
from ecs_hud.components.adventure.state import DETAIL, SCREEN, Aux, Cutout
from ecs_hud.components.drawables import Canvas
from ecs_hud.components.placement import Hidden, Layer, Visibility
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Rect
from ecs_hud.systems.adventure.scene import current_location
from ecs_hud.systems.painting import stamp

#: Beyond this many changed rectangles, the rest are joined into one.
_MOST_AREAS = 16

#: Left, top, right and bottom: plain tuples, as this is the busiest loop of a frame.
_Box = tuple[int, int, int, int]
#: A cutout's box, transparent index, depth layer, turn, and the identity of its picture.
#: Equal marks paint equal pixels: an identity is not reused while `_Marks` holds the picture.
_Mark = tuple[_Box, int | None, int | None, int, int]
_Marks = dict[_Mark, Indices]


def compose_buffers(world: World, frame: Frame) -> None:
    """Redraw the parts of Back and Front that have changed."""
    aux, location = world.single(Aux).pixels, current_location(world)
    if aux is not None:
        is_dim = frame.assets[Game].style.dim_behind_detail and world[DETAIL][Visibility].shown
        # The second half of the screen's palette holds the same colours at half brightness.
        shade = len(location.palette) if is_dim else 0
        buffers = world.resource(Buffers)
        buffers.compose(aux, location, shade, *_shown_cutouts(world))
        world[SCREEN][Canvas].pixels = buffers.on_screen


class Buffers:
    """Holds Back and Front, with what they were last made of."""

    def __init__(self, world: World) -> None:
        width, height = self._size = world.assets[Game].style.size
        self.back: Indices = np.zeros((height, width), np.uint8)
        self.front: Indices = np.zeros((height, width), np.uint8)
        #: Front for the canvas. It is read-only, or this cache could not trust its own pixels.
        self.on_screen = read_only(self.front)
        self._redrawn: list[_Box] = []
        self._setting: tuple[Location, int] | None = None
        self._aux_bytes = b""
        self._scene: _Marks = {}
        self._overlays: _Marks = {}

    @property
    def redrawn(self) -> tuple[Rect, ...]:
        """The rectangles of Front that the last frame painted."""
        return tuple(Rect(x, y, right - x, bottom - y) for x, y, right, bottom in self._redrawn)

    def compose(
        self, aux: Indices, location: Location, shade: int, scene: _Marks, overlays: _Marks
    ) -> None:
        aux_bytes = aux.tobytes()
        if (location, shade) == self._setting:
            on_back = self._changed(scene, self._scene)
            if aux_bytes != self._aux_bytes:
                on_back.append(_difference(aux, self._aux_bytes))
            self._redrawn = on_back + self._changed(overlays, self._overlays)
        else:
            on_back = self._redrawn = [(0, 0, *self._size)]
        self._setting, self._aux_bytes = (location, shade), aux_bytes
        self._scene, self._overlays = scene, overlays
        for box in on_back:
            _paint(self.back, box, aux, 0, scene, location.depth)
        for box in self._redrawn:
            _paint(self.front, box, self.back, shade, overlays, location.depth)

    def _changed(self, marks: _Marks, old: _Marks) -> list[_Box]:
        """Where on screen marks came or went, with neighbours that overlap joined."""
        if not marks and not old:
            return []
        boxes: list[_Box] = []
        width, height = self._size
        for left, top, right, bottom in sorted(mark[0] for mark in marks.keys() ^ old.keys()):
            box = max(left, 0), max(top, 0), min(right, width), min(bottom, height)
            if box[0] >= box[2] or box[1] >= box[3]:
                continue
            if boxes and (len(boxes) == _MOST_AREAS or _overlap(box, boxes[-1])):
                last = boxes.pop()
                box = last[0], min(last[1], box[1]), max(last[2], box[2]), max(last[3], box[3])
            boxes.append(box)
        return boxes


def _paint(
    buffer: Indices, box: _Box, under: Indices, shade: int, marks: _Marks, depth: Indices | None
) -> None:
    """Copy a box from the buffer beneath, and stamp the marks that reach into it."""
    left, top, right, bottom = box
    area = slice(top, bottom), slice(left, right)
    target = buffer[area]
    target[:] = under[area] + shade if shade else under[area]
    for (place, transparent, layer, _, _), picture in marks.items():
        if _overlap(place, box):
            x, y = place[0] - left, place[1] - top
            nearness = None if depth is None or layer is None else depth[area]
            stamp(target, picture, x, y, transparent=transparent, depth=nearness, layer=layer or 0)


def _difference(new: Indices, old: bytes) -> _Box:
    rows, columns = np.nonzero(new != np.frombuffer(old, np.uint8).reshape(new.shape))
    return int(columns.min()), int(rows[0]), int(columns.max()) + 1, int(rows[-1]) + 1


def _overlap(one: _Box, other: _Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _shown_cutouts(world: World) -> tuple[_Marks, _Marks]:
    """Those of Back and those of Front, each in drawing order."""
    hidden = dict(world.get_component(Hidden))
    shown = [
        (layer.order, cutout, cutout.picture)
        for entity, (cutout, visibility, layer) in world.get_components(Cutout, Visibility, Layer)
        if visibility.shown and cutout.picture is not None and entity not in hidden
    ]
    shown.sort(key=itemgetter(0))
    scene: _Marks = {}
    overlays: _Marks = {}
    for _, cutout, picture in shown:
        marks, (height, width) = scene if cutout.buffer == "back" else overlays, picture.shape
        box = cutout.x, cutout.y, cutout.x + width, cutout.y + height
        marks[box, cutout.transparent, cutout.depth_layer, len(marks), id(picture)] = picture
    return scene, overlays
