"""The painter registry: how each type of drawable is measured and painted."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from ecs_hud.assets.catalog import Assets
from ecs_hud.draw.figures import Figure
from ecs_hud.draw.primitives import Primitive
from ecs_hud.ecs.changes import Watched
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Rect, Size


class Drawable(Watched):
    """Base of the dataclasses that are drawn. Give yours a painter with `register_painter`."""

    __slots__ = ()


D = TypeVar("D", bound=Drawable)


class Space(NamedTuple):
    """What a painter is given beside its drawable."""

    #: The HUD's art, fonts and strings.
    assets: Assets
    #: The width that an `Extent` or a `Stack` gives the element; None leaves it to the drawable.
    width: int | None = None
    #: The height that they give it.
    height: int | None = None
    #: For a text that reaches its `wrap_at_x`, the pixels from its left edge to there.
    room: int | None = None
    #: For a text, the side that it is anchored by: 0 for the left, 1 the middle and 2 the right.
    side: int = 0

    def stretch(self, size: Size) -> Size:
        """A size of the drawable's own, with any side that the layout gives in its place."""
        return (
            size[0] if self.width is None else self.width,
            size[1] if self.height is None else self.height,
        )


class Painter(NamedTuple):
    measure: Callable[[Any, Space], Size | Rect | None]
    paint: Callable[[Any, Size, Space], Iterable[Primitive | Figure]]
    describe: Callable[[Any, Space], Mapping[str, Any]] | None
    strings: Callable[[Any, Assets], Hashable] | None
    cached: bool


_PAINTERS: WeakKeyDictionary[type, Painter] = WeakKeyDictionary()


def register_painter(
    kind: type[D],
    measure: Callable[[D, Space], Size | Rect | None],
    paint: Callable[[D, Size, Space], Iterable[Any]],
    *,
    describe: Callable[[D, Space], Mapping[str, Any]] | None = None,
    strings: Callable[[D, Assets], Hashable] | None = None,
    cached: bool = True,
) -> None:
    """Say how a `Drawable` and its subclasses look, in every HUD and on every back end.

    Args:
        measure: gives its size in virtual pixels; or a `Rect`, if it lies off its anchor; or None,
            to cover its element's box.
        paint: gives `Fill`s, `Quad`s and figures, back to front, from its top left corner.
        describe: gives the `text` or `frame` of its entry in the display list.
        strings: gives what it takes from the string table, so that it is painted again when that
            changes; None if it takes nothing.
        cached: whether drawables with equal fields share one painting. Turn it off if the picture
            depends on anything else.
    """
    if not (isinstance(kind, type) and issubclass(kind, Drawable)):
        raise HudError(f"A painter is for a dataclass derived from Drawable, not {brief(kind)}.")
    if not (callable(measure) and callable(paint)):
        raise HudError("A painter is two functions: measure(it, space), paint(it, size, space).")
    _PAINTERS[kind] = Painter(measure, paint, describe, strings, cached)


def painter_for(kind: type) -> Painter:
    """The painter of a type or of its nearest base, or a HudError."""
    for base in kind.__mro__:
        if base in _PAINTERS:
            return _PAINTERS[base]
    raise HudError(f"{kind.__name__} has no painter. Call register_painter for it.")
