"""Runs painters and remembers the results, so that a value seen before costs one lookup."""

from collections.abc import Callable, Hashable
from operator import attrgetter
from typing import Any

from ecs_hud.arguments import whole, whole_pair
from ecs_hud.assets.catalog import Assets
from ecs_hud.draw.figures import Figure
from ecs_hud.draw.painters import Painter, Space, painter_for
from ecs_hud.draw.primitives import Picture, Primitive, contour, held_bytes
from ecs_hud.ecs.fields import fields_of
from ecs_hud.ecs.queries import Memo
from ecs_hud.errors import MISSHAPEN, HudError
from ecs_hud.geometry import Point, Rect, Size

#: What a field of the wrong type or size raises on its way to being drawn.
BAD_FIELD = (HudError, *MISSHAPEN)
#: Everything is forgotten once this many paintings and primitives are held: about 25 MB.
MAX_HELD = 100_000
_BYTES_EACH = 250


class Painting:
    """A drawable, measured and painted."""

    __slots__ = ("covers", "offset", "picture", "size", "space", "value_type")

    def __init__(self, box: Size | Rect | None, space: Space) -> None:
        self.space = space
        #: Whether it has no size of its own, and takes its element's.
        self.covers = box is None
        #: How far it is drawn from where it is anchored.
        self.offset: Point = (0, 0)
        if isinstance(box, Rect):
            self.offset, box = (whole(box.x, "x"), whole(box.y, "y")), (box.width, box.height)
        self.size = space.stretch((0, 0)) if box is None else whole_pair(box, "A drawable's size")
        #: None if it is blank.
        self.picture: Picture | None = None
        #: 1 and True are one key, but need not look alike.
        self.value_type: type | None = None


#: The paintings of drawables that differ only in their `value`, by that.
ByValue = dict[Any, Painting]
#: For a drawable that is not cached. It stays empty.
NO_PAINTINGS: ByValue = {}


class Paintings:
    """The paintings of one world's drawables, by the values of their fields."""

    def __init__(self, assets: Assets) -> None:
        self.unbounded = Space(assets)
        self.painters: Memo[type, Painter] = Memo(painter_for)
        self._style_readers: Memo[type, Callable[[Any], tuple[Any, ...]]] = Memo(_style_reader)
        self._styles: dict[Hashable, ByValue] = {}
        self._pictures: dict[tuple[Primitive, ...], Picture] = {}
        self._held = 0

    def get(self, drawable: Any, space: Space) -> tuple[Painting, ByValue]:
        """A drawable's painting, and the table in which to look up its other values."""
        kind, value = type(drawable), getattr(drawable, "value", None)
        painter = self.painters[kind]
        if not painter.cached:
            return self._paint(drawable, space, painter), NO_PAINTINGS
        if self._held > MAX_HELD:
            self.forget()
        style = self._style_readers[kind](drawable)
        strings = painter.strings and painter.strings(drawable, space.assets)
        try:
            key = style, hash(tuple(map(type, style))), space, strings
            by_value = self._styles.setdefault(key, {})
            painting = by_value.get(value)
        except TypeError:  # A field holds something unhashable, such as a pygame.Color.
            return self._paint(drawable, space, painter), NO_PAINTINGS
        if painting is None or painting.value_type is not type(value):
            self._held += 1
            painting = by_value[value] = self._paint(drawable, space, painter)
            painting.value_type = type(value)
        return painting, by_value

    def forget(self) -> None:
        for by_value in self._styles.values():
            by_value.clear()
        self._styles.clear()
        self._pictures.clear()
        self._held = 0

    def _paint(self, drawable: object, space: Space, painter: Painter) -> Painting:
        painting = Painting(painter.measure(drawable, space), space)
        primitives = []
        for one in painter.paint(drawable, painting.size, space):
            primitive = contour(one) if isinstance(one, Figure) else one
            if primitive.box.width > 0 and primitive.box.height > 0:
                primitives.append(primitive)
        if primitives:
            painting.picture = self._picture(tuple(primitives))
        return painting

    def _picture(self, primitives: tuple[Primitive, ...]) -> Picture:
        """Equal pictures are one object, so that they share what a back end makes of them."""
        try:
            picture = self._pictures.get(primitives)
        except TypeError:
            return Picture(primitives)
        if picture is None:
            if self._held > MAX_HELD:
                self.forget()
            picture = self._pictures[primitives] = Picture(primitives)
            self._held += len(primitives) + sum(map(held_bytes, primitives)) // _BYTES_EACH
        return picture


def _style_reader(kind: type) -> Callable[[Any], tuple[Any, ...]]:
    """Reads a drawable's class, and all of its fields but `value`."""
    names = [name for name in fields_of(kind) if name != "value"]
    return attrgetter("__class__", *names) if names else lambda _drawable: (kind,)
