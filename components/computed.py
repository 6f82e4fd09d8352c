"""What the layout has worked out for an element. Read it; only the layout writes it."""

from typing import Any, ClassVar, NamedTuple

from ecs_hud.draw.draw_list import NO_EFFECTS, OPAQUE, DrawItem, DrawList
from ecs_hud.draw.paintings import NO_PAINTINGS, Painting
from ecs_hud.ecs.entity import Derived, Entity
from ecs_hud.geometry import Point, Rect, Size

#: The width and height that a box is given. None leaves a side to its content.
Constraint = tuple[int | None, int | None]
#: Shared, so it is replaced and never added to.
_NO_CHILDREN: "dict[Computed, None]" = {}


class Slot(NamedTuple):
    """The place that a stack gives a child, from the stack's corner."""

    x: int
    y: int
    constraint: Constraint


class Flow(NamedTuple):
    """A stack, laid out under one constraint."""

    constraint: Constraint
    size: Size
    #: The size that holds all of its children, which a smaller box can scroll over.
    reach: Size
    slots: "dict[Computed, Slot]"


class Container:
    """What is kept for an element whose box or scrolling depends on its children."""

    __slots__ = ("flow", "scroll", "scroll_limit")

    def __init__(self) -> None:
        self.flow: Flow | None = None
        self.scroll: Point = (0, 0)
        self.scroll_limit: Point = (0, 0)


class PaintedItem(DrawItem):
    """An item of the draw list, with the drawable that it shows."""

    __slots__ = ("by_value", "drawable", "node", "painting")

    def __init__(self, node: "Computed", drawable: Any) -> None:
        super().__init__()
        self.node, self.drawable = node, drawable
        #: None once the drawable has changed.
        self.painting: Painting | None = None
        #: Where to look up a new `value`, while nothing else has changed and it shows.
        self.by_value = NO_PAINTINGS


class Computed(Derived):
    """An element's box, opacity, clip and transform, as of the last frame, draw or query.

    Every element that has a place has one: `hud["health"][Computed]`. It is never saved.
    """

    __slots__ = (
        "anchor_x", "anchor_y", "bearing", "children", "container", "depth", "draw_list", "effects",
        "entity", "fault", "freedom", "hidden", "items", "order", "origin", "parent", "size",
        "sizes", "slot", "stranded", "x", "y",
    )  # fmt: skip
    saved: ClassVar[bool] = False

    def __init__(self, entity: Entity, draw_list: DrawList) -> None:
        self.entity = entity
        # Its place in the tree and in the draw order.
        self.parent: Computed | None = None
        self.children = _NO_CHILDREN
        self.depth = 0
        self.draw_list = draw_list
        self.order: tuple[float, ...] = ()
        self.items: tuple[PaintedItem, ...] = ()
        self.stranded = ""

        #: The rule that hides it; empty while it shows.
        self.hidden = "it has not been placed yet"
        #: The left edge of its box, in virtual pixels from `origin`.
        self.x = 0
        #: The top edge.
        self.y = 0
        #: The box's width and height.
        self.size: Size = (0, 0)
        #: The output pixel that `x` and `y` count from.
        self.origin: Point = (0, 0)
        #: For a `Marker` that is kept to the edge, the degrees clockwise from up to its place.
        self.bearing: float | None = None
        self.effects = NO_EFFECTS

        # What lets the next change do less.
        self.fault = ""
        self.anchor_x = self.anchor_y = 0
        self.freedom = 0
        self.slot: Slot | None = None
        self.sizes: dict[Constraint, Size] | None = None
        self.container: Container | None = None

    @property
    def box(self) -> Rect:
        """`x`, `y` and `size` together, before any clip or transform."""
        return Rect(self.x, self.y, *self.size)

    @property
    def opacity(self) -> float:
        """From 0 to 1, with its fade and its parents' multiplied in."""
        return 0.0 if self.hidden else self.effects.opacity / OPAQUE

    @property
    def clip(self) -> Rect | None:
        """The part of the output that it is held to, if any."""
        return self.effects.clip

    @property
    def scroll(self) -> Point:
        """How far its `Scroll` has slid its children."""
        return self.container.scroll if self.container else (0, 0)

    @property
    def scroll_limit(self) -> Point:
        """How far that can slide them."""
        return self.container.scroll_limit if self.container else (0, 0)
