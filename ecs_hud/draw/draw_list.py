"""The draw list: what one output shows, as plain data that is patched where it changes."""

import weakref
from bisect import bisect_left, insort
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from ecs_hud.draw.affine import Affine
from ecs_hud.draw.primitives import Picture
from ecs_hud.draw.projection import Projection
from ecs_hud.geometry import Point, Rect

OPAQUE = 255
#: No origin is more output pixels away, so that a few such lengths fit 32 bits.
FAR = 1 << 28

_ORDER = attrgetter("order")


class Effects(NamedTuple):
    """What is done to a picture as it is drawn. Places are in output pixels."""

    #: From 1 to `OPAQUE`.
    opacity: int = OPAQUE
    clip: Rect | None = None
    #: Only what lies inside the ellipse that fills each of these is drawn. `clip` is within them.
    masks: tuple[Rect, ...] = ()
    #: From where a pixel would be drawn to where it is. Clips and masks apply afterwards.
    transform: Affine | None = None
    #: Whether `transform` filters, where it would take the nearest pixel.
    smooth: bool = False


#: Back ends test for this very object.
NO_EFFECTS = Effects()


class DrawItem:
    """A picture in its place."""

    __slots__ = ("effects", "order", "origin", "picture", "x", "y")

    def __init__(self) -> None:
        #: None while it is hidden or blank, and once it has left the list.
        self.picture: Picture | None = None
        #: The picture's (0, 0), in virtual pixels from `origin`.
        self.x = self.y = 0
        #: The output pixel at which the virtual screen begins for this item.
        self.origin: Point = (0, 0)
        self.effects = NO_EFFECTS
        #: Sorts it from back to front; empty while it is in no list.
        self.order: tuple[float, ...] = ()


class Patch:
    """What one back end has still to catch up with."""

    __slots__ = ("__weakref__", "is_stale", "items")

    def __init__(self) -> None:
        #: Those that came, went or changed. The back end empties it.
        self.items: dict[DrawItem, None] = {}
        #: Whether it must start afresh instead. The back end resets it.
        self.is_stale = True


class DrawList:
    """The items of one output, back to front."""

    def __init__(self, projection: Projection) -> None:
        self.projection = projection
        self.items: list[DrawItem] = []
        #: The items that have been written to since `publish`.
        self.changed: dict[DrawItem, None] = {}
        self._patches: list[weakref.ref[Patch]] = []

    def track(self) -> Patch:
        """A patch of its own for a back end, kept up for as long as that holds it."""
        patch = Patch()
        self._patches = [*(one for one in self._patches if one()), weakref.ref(patch)]
        return patch

    def index(self, item: DrawItem) -> int:
        return bisect_left(self.items, item.order, key=_ORDER)

    def add(self, item: DrawItem, order: tuple[float, ...]) -> None:
        item.order = order
        if self.items and order < self.items[-1].order:
            insort(self.items, item, key=_ORDER)
        else:
            self.items.append(item)
        self.changed[item] = None

    def remove(self, items: Iterable[DrawItem]) -> None:
        for item in items:
            if item.order:
                del self.items[self.index(item)]
                item.picture, item.order = None, ()
                self.changed[item] = None

    def project(self, projection: Projection) -> None:
        self.projection = projection
        for reference in self._patches:
            if patch := reference():
                patch.is_stale = True

    def publish(self) -> None:
        """Hand the changes to each back end."""
        for reference in self._patches:
            if (patch := reference()) is None:
                continue
            patch.items |= self.changed
            # One that is seldom drawn must not keep every item that has come and gone.
            if len(patch.items) > 2 * len(self.items) + 1000:
                patch.is_stale = True
                patch.items.clear()
        self.changed.clear()
