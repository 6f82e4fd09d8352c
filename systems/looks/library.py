"""Remembers looks, so that a value seen before costs one dictionary lookup."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from ecs_hud.assets.catalog import Assets
from ecs_hud.components.drawables import Canvas, Scene, Text
from ecs_hud.draw.primitives import Picture, Primitive, picture_of
from ecs_hud.ecs.fields import fields_of
from ecs_hud.geometry import Point, Rect
from ecs_hud.systems.looks import SKETCHERS
from ecs_hud.systems.looks.sketch import Sketch
from ecs_hud.systems.looks.text import sketch_text

#: Everything is forgotten once the remembered looks hold this many primitives: about 25 MB.
MAX_MARKS = 100_000


@dataclass(frozen=True, slots=True, eq=False)
class Look:
    """A `Sketch` whose primitives have become a shared `Picture`."""

    width: int
    height: int
    picture: Picture | None = None
    offset: Point = (0, 0)
    frame: int | None = None
    text: str | None = None
    live: bool = False


NO_LOOK = Look(0, 0)

Memo = dict[object, Look]


def _never_the_same(_drawable: object) -> None:
    return None


class LookLibrary:
    """The looks of one world's drawables, by the values of their fields."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self.memos: dict[type, Memo] = {kind: {} for kind in SKETCHERS}
        self.keys: dict[type, Callable[[Any], object]] = {
            kind: attrgetter(*fields_of(kind)) for kind in SKETCHERS
        }
        # The renderer reads these two itself. A canvas is checked anew, as its array can change.
        self.keys |= {Scene: attrgetter("size"), Canvas: _never_the_same}
        self._pictures: dict[tuple[Primitive, ...], Picture] = {}
        self._by_value: dict[object, Memo] = {}
        self._marks_held = 0

    def look(self, drawable: object, room: int | None = None) -> Look:
        """The drawable's look. `room` is for a text that must break at the screen's edge."""
        kind = type(drawable)
        memo, key = self.memos[kind], self.keys[kind](drawable)
        if room is not None:
            key = key, room
        try:
            if (known := memo.get(key)) is not None:
                return known
        except TypeError:  # A field holds something unhashable, such as a pygame.Color.
            key = None
        if room is not None and isinstance(drawable, Text):
            look = self._finish(sketch_text(drawable, self._assets, room))
        else:
            look = self._finish(SKETCHERS[kind](drawable, self._assets))
        if key is not None:
            memo[key] = look
        return look

    def by_value(self, drawable: Any) -> Memo:
        """A table, by value, for the looks of the drawables whose other fields are like these."""
        style = [getattr(drawable, name) for name in fields_of(type(drawable)) if name != "value"]
        return self._by_value.setdefault((type(drawable), *style), {})

    def forget(self) -> None:
        for memo in (*self.memos.values(), *self._by_value.values()):
            memo.clear()
        self._by_value.clear()
        self._pictures.clear()
        self._marks_held = 0

    def _finish(self, sketch: Sketch) -> Look:
        if self._marks_held > MAX_MARKS:
            self.forget()
        picture = None
        if sketch.live:
            box = Rect(0, 0, *sketch.size)
            picture = None if box.empty else Picture((), box, sketch.stretched, is_art=False)
        elif primitives := tuple(
            primitive for primitive in sketch.primitives if not primitive.box.empty
        ):
            picture = self._shared(primitives)
        self._marks_held += 1 + len(sketch.text or "") // 100
        return Look(*sketch.size, picture, sketch.offset, sketch.frame, sketch.text, sketch.live)

    def _shared(self, primitives: tuple[Primitive, ...]) -> Picture:
        try:
            picture = self._pictures.get(primitives)
        except TypeError:  # A figure was given lists for its points.
            self._marks_held += len(primitives)
            return picture_of(primitives)
        if picture is None:
            picture = self._pictures[primitives] = picture_of(primitives)
            self._marks_held += len(primitives)
        return picture
