"""Turns a draw list into one small row of numbers for each item, patched where it changes."""

import math
import struct
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ecs_hud.draw.draw_list import NO_EFFECTS, DrawItem, DrawList, Effects
from ecs_hud.draw.primitives import Fill, Picture, Pixmap, Quad
from ecs_hud.errors import MISSHAPEN
from ecs_hud.geometry import Point, Rect, Size
from ecs_hud.hosts.gl.atlas import Atlas, AtlasFullError
from ecs_hud.hosts.gl.records import Grid, Records
from ecs_hud.render.bake import Baker
from ecs_hud.render.blend import Words
from ecs_hud.render.live import CanvasView, LiveView, words_of
from ecs_hud.render.placing import place, window_of
from ecs_hud.render.scene import SceneView
from ecs_hud.render.spans import Spans, unscaled_span
from ecs_hud.render.warp import sampling_of, texture_of

#: The addresses of a shape and of its effects, the position and the origin.
ROW = struct.Struct("2i4h")
_BLANK, _NO_SHAPE = bytes(ROW.size), 0

# With places and scales inside these, the shaders' arithmetic fits 32 bits.
_REACH = Rect(-(1 << 14), -(1 << 14), 1 << 15, 1 << 15)
_LARGEST_SCALE = 1 << 14
# Each pixel of a shape looks at each of its parts. Past both of these, it is baked instead.
_FEW_PARTS, _MOST_LOOKS = 9, 4 << 20
_LARGEST_FLAT_PIXELS = 4 << 20
_RECORDS_KEPT = 50_000


@dataclass(slots=True)
class _Live:
    """A canvas or a scene at its own size, and where its pixels are in the atlas."""

    view: LiveView
    address: int | None = None


class Instances:
    """The rows of one draw list. What the shaders cannot compose is baked, as for a surface."""

    def __init__(self, draw_list: DrawList, atlas: Atlas) -> None:
        self._draw_list, self._patch = draw_list, draw_list.track()
        self._baker = Baker(premultiplied=False, run_length="none")
        #: So many virtual pixels across and down, to so many of the output's.
        self.scale = 1, 1, 1, 1
        #: Why a canvas or a scene was left out, for the layer to raise.
        self.fault: Exception | None = None
        self._atlas = atlas
        self._order: list[DrawItem] = []
        self._rows_by_item: dict[DrawItem, bytes] = {}
        self._live: dict[DrawItem, _Live] = {}
        self._records: Records
        #: For a picture, the shape that shows it anywhere. Other keys are those of bitmaps.
        self._shapes: dict[object, int] = {}
        self._effects: dict[Effects, int] = {}
        self._warpable: dict[tuple[Picture, bool], tuple[int, Size]] = {}

    def __len__(self) -> int:
        return len(self._rows_by_item)

    def passes(self) -> Iterator[list[tuple[int, bytes]]]:
        """For each draw call, the rows to write, each run of them with its index.

        There is one call, unless what is shown at once does not fit in the atlas.
        """
        patch, held = self._patch, len(self._shapes) + len(self._effects) + len(self._warpable)
        if not patch.is_stale and held < _RECORDS_KEPT + 2 * len(self._order):
            try:
                writes = self._catch_up() if patch.items or self._live else []
            except AtlasFullError:
                pass
            else:
                yield writes
                return
        yield from self._afresh()

    def _catch_up(self) -> list[tuple[int, bytes]]:
        changed, items, rows = self._patch.items, self._draw_list.items, self._rows_by_item
        self._follow(changed)
        for item in list(self._live):
            if not (item.picture and item.picture.live):
                del self._live[item]
            elif item not in changed and self._refresh(item) is None:
                changed[item], rows[item] = None, _BLANK
        if not changed:
            return []
        if len(rows) != len(items) or items != self._order:
            self._order = items.copy()
            rows = self._rows_by_item = {item: rows.get(item, _BLANK) for item in items}
        elif 64 * len(changed) < len(rows):
            writes = [(self._draw_list.index(item), rows[item]) for item in changed]
            changed.clear()
            return writes
        changed.clear()
        return [(0, b"".join(rows.values()))]

    def _afresh(self) -> Iterator[list[tuple[int, bytes]]]:
        atlas, patch, is_whole = self._atlas, self._patch, True
        patch.items.clear()
        patch.is_stale = True  # Until the last item is in.
        self._order = self._draw_list.items.copy()
        self._live = {item: self._live[item] for item in self._order if item in self._live}
        self._empty_atlas()
        for item in self._order:
            while item not in self._rows_by_item:
                try:
                    self._follow([item])
                except AtlasFullError:
                    if atlas.capacity < atlas.limit:
                        atlas.capacity = min(2 * atlas.capacity, atlas.limit)
                    elif not self._rows_by_item:  # One picture alone is larger than the limit.
                        atlas.capacity *= 2
                    else:
                        yield [(0, b"".join(self._rows_by_item.values()))]
                        is_whole = False
                        self._empty_atlas()
        if 2 * atlas.used > atlas.capacity:
            atlas.capacity = max(atlas.capacity, min(2 * atlas.capacity, atlas.limit))
        patch.is_stale = not is_whole
        yield [(0, b"".join(self._rows_by_item.values()))]

    def _empty_atlas(self) -> None:
        projection = self._draw_list.projection
        across, down = (
            [side // math.gcd(*axis) for side in axis]
            for axis in (projection.across, projection.down)
        )
        self.scale = across[0], down[0], across[1], down[1]
        self._spans = Spans(projection.across), Spans(projection.down)
        self._atlas.used, self._records = 0, Records(self._atlas)
        # A row of zeros reads these, and draws nothing.
        self._shapes = {None: self._records.parts(Rect(0, 0, 0, 0), (), Grid.VIRTUAL)}
        self._effects = {NO_EFFECTS: self._records.effects(NO_EFFECTS, projection.bounds)}
        self._rows_by_item, self._warpable = {}, {}
        for live in self._live.values():
            live.address = None

    def _follow(self, items: Collection[DrawItem]) -> None:
        """The loop that thousands of widgets run through."""
        rows, shapes, known, pack = self._rows_by_item, self._shapes, self._effects, ROW.pack
        last, effects = NO_EFFECTS, known[NO_EFFECTS]
        for item in items:
            x, y = item.origin
            try:
                if item.effects is not last:  # Siblings mostly share theirs.
                    effects, last = known[item.effects], item.effects
                rows[item] = pack(shapes[item.picture], effects, item.x, item.y, x, y)
            except (KeyError, struct.error):
                rows[item] = self._row_for(item)

    def _row_for(self, item: DrawItem) -> bytes:
        picture, effects, projection = item.picture, item.effects, self._draw_list.projection
        if picture is None:
            return _BLANK
        if effects.transform is not None:
            return self._warped_row(item, picture)
        # A picture that snaps can lie a pixel from its box.
        x, y, width, height = projection.to_output(picture.box.moved(item.x, item.y), item.origin)
        shown = projection.bounds.clipped(effects.clip or projection.bounds)
        if shown.clipped(Rect(x - 1, y - 1, width + 2, height + 2)).empty:
            self._live.pop(item, None)
            return _BLANK
        if effects not in self._effects:
            self._effects[effects] = self._records.effects(effects, projection.bounds)
        is_near = max(map(abs, (item.x, item.y, *item.origin))) < 1 << 15
        if is_near and (shape := self._shape_for(item, picture, width * height)):
            return ROW.pack(shape, self._effects[effects], item.x, item.y, *item.origin)
        if shape := self._placed_shape(item, picture):
            return ROW.pack(shape, self._effects[effects], 0, 0, 0, 0)
        return _BLANK

    def _shape_for(self, item: DrawItem, picture: Picture, pixels: int) -> int | None:
        """A shape that shows the picture wherever it is put, if there can be one."""
        box = picture.box
        if picture in self._shapes:
            return self._shapes[picture]
        if box.clipped(_REACH) != box or max(self.scale) >= _LARGEST_SCALE:
            return None
        if picture.live is not None:
            return self._live_shape(item, picture, box)
        parts: Any = picture.primitives
        if all(map(self._is_part, parts)) and (
            len(parts) <= _FEW_PARTS or len(parts) * pixels <= _MOST_LOOKS
        ):
            shape = self._records.parts(box, parts, Grid.SHARP if picture.sharp else Grid.VIRTUAL)
        elif not picture.sharp and box.width * box.height <= _LARGEST_FLAT_PIXELS:
            flat = self._baker.bake(picture, unscaled_span(box.width), unscaled_span(box.height))
            shape = self._bitmap(box, flat.words, Grid.VIRTUAL)
        elif (picture.snaps or self.scale[:2] == (1, 1)) and not self._window(item, picture, True):
            if (bitmap := self._baker.bake_anywhere(picture, *self._spans)) is None:
                return None
            shape = self._bitmap(_box_of(bitmap.words, (bitmap.left, bitmap.top)), bitmap.words)
        else:
            return None
        self._shapes[picture] = shape
        return shape

    def _is_part(self, primitive: object) -> bool:
        if type(primitive) is Quad:
            image = primitive.image
            return not image.smooth and image.pixels.nbytes <= self._atlas.limit // 4
        return type(primitive) is Fill

    def _placed_shape(self, item: DrawItem, picture: Picture) -> int | None:
        """A shape, in output pixels, that shows the picture only where it is now."""
        placed = place(item, picture, *self._spans, self._window(item, picture, False))
        if placed is None:
            return None
        (x, columns), (y, rows) = placed
        box = Rect(item.origin[0] + x, item.origin[1] + y, len(columns), len(rows))
        if picture.live is not None:
            return self._live_shape(item, picture, box, (picture.box[2:], columns, rows))
        if (key := (picture, columns, rows)) not in self._shapes:
            self._shapes[key] = self._records.pixels(self._baker.bake(*key).words)
        return self._records.bitmap(box, self._shapes[key], (box.height, box.width), Grid.OUTPUT)

    def _window(self, item: DrawItem, picture: Picture, is_reusable: bool) -> Rect | None:
        return window_of(item, picture, self._draw_list.projection, is_reusable)

    def _warped_row(self, item: DrawItem, picture: Picture) -> bytes:
        effects, projection = item.effects, self._draw_list.projection
        if picture.live is not None:
            texels = _texels_of(picture)
            shape = self._live_shape(item, picture, Rect(0, 0, *texels))
        else:
            if (key := (picture, effects.smooth)) not in self._warpable:
                texture = texture_of(picture, projection, effects.smooth, self._baker)
                box = _box_of(texture, (0, 0))
                self._warpable[key] = self._bitmap(box, texture), (box.width, box.height)
            shape, texels = self._warpable[key]
        sampling = sampling_of(item, picture.box, texels, projection)
        if sampling is None or shape == _NO_SHAPE:
            return _BLANK
        warp = self._records.effects(effects, projection.bounds, sampling)
        return ROW.pack(shape, warp, 0, 0, 0, 0)

    def _bitmap(self, box: Rect, words: Words, grid: Grid = Grid.OUTPUT) -> int:
        return self._records.bitmap(box, self._records.pixels(words), words.shape, grid)

    def _live_shape(self, item: DrawItem, picture: Picture, box: Rect, placed: Any = None) -> int:
        """Unless a view is `placed` on the output, it has the picture's own pixels."""
        width, height = texels = _texels_of(picture)
        size, columns, rows = placed or (texels, unscaled_span(width), unscaled_span(height))
        kind = CanvasView if isinstance(picture.live, Pixmap) else SceneView
        view = self._live[item].view if item in self._live else None
        if not isinstance(view, kind) or view.placement != (size, columns, rows):
            self._live[item] = _Live(kind(size, columns, rows, premultiplied=False))
        if (address := self._refresh(item)) is None:
            return _NO_SHAPE
        grid = Grid.OUTPUT if placed else Grid.SHARP
        return self._records.bitmap(box, address, (len(rows), len(columns)), grid)

    def _refresh(self, item: DrawItem) -> int | None:
        """Copy the rows of a canvas or a scene that have changed. Returns its pixels' address."""
        live, source = self._live[item], item.picture and item.picture.live
        try:
            spans = [(area.y, area.bottom) for area in live.view.update(source)]
        except MISSHAPEN as error:
            self.fault = error
            del self._live[item]  # Until the item changes.
            return None
        surface = live.view.surface
        if live.address is None:
            live.address = self._atlas.reserve(4 * surface.get_width() * surface.get_height())
            spans = [(0, surface.get_height())]
        if spans:
            tops, bottoms = zip(*spans, strict=True)
            opaque = np.uint32(0 if surface.get_masks()[3] else 0xFF000000)
            words = words_of(surface)[min(tops) : max(bottoms)] | opaque
            self._atlas.write(live.address, words, min(tops))
        return live.address


def _texels_of(picture: Picture) -> Size:
    live, box = picture.live, picture.box
    return live.pixels.shape[1::-1] if isinstance(live, Pixmap) else (box.width, box.height)


def _box_of(words: Words, position: Point) -> Rect:
    return Rect(*position, words.shape[1], words.shape[0])
