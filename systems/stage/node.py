"""One drawable on the stage, and the rules that place it."""

from math import floor
from typing import Any, NamedTuple

from ecs_hud.components.binding import Bind
from ecs_hud.components.drawables import Text
from ecs_hud.components.placement import Anchor, Clip, Layer, Visibility
from ecs_hud.components.timing import Fade
from ecs_hud.draw.primitives import Picture
from ecs_hud.ecs.changes import Watched
from ecs_hud.ecs.watched import unwatch, watch
from ecs_hud.ecs.world import MAIN_OUTPUT, Entity
from ecs_hud.errors import brief, unknown
from ecs_hud.geometry import CORNERS, Point, Rect, Size
from ecs_hud.systems.looks.library import NO_LOOK, Look, LookLibrary

OPAQUE = 255

_AT_ORIGIN = Anchor()
_ALWAYS_SHOWN = Visibility()
NO_LOOKS: dict[object, Look] = {}


#: A set of nodes that keeps their order, so that a loop over thousands reads memory in order.
Nodes = dict["Node", None]


class Changes(NamedTuple):
    """The nodes that wait to be settled, by which of their components changed."""

    revalued: Nodes
    redrawn: Nodes
    moved: Nodes
    relayered: Nodes
    other: Nodes


class Node:
    """An entity's drawable with its placement worked out. A bare anchor has no drawable."""

    __slots__ = (
        "_library", "anchor", "anchoring", "announced", "bind", "by_value", "children",
        "clip", "drawable", "entity", "fade", "hidden", "is_text", "key_of", "layer", "look",
        "looks", "opacity", "order", "origin", "output", "own_clip", "parent", "parent_name",
        "picture", "pin", "screen", "stranded", "visibility", "x", "y",
    )  # fmt: skip

    def __init__(
        self, entity: Entity, drawable: Any, parts: dict[type, Any], library: LookLibrary
    ) -> None:
        self.entity = entity
        self.drawable = drawable
        self.is_text = type(drawable) is Text
        self.anchor: Anchor = parts.get(Anchor, _AT_ORIGIN)
        self.visibility: Visibility = parts.get(Visibility, _ALWAYS_SHOWN)
        self.layer: Layer | None = parts.get(Layer)
        self.own_clip: Clip | None = parts.get(Clip)
        self.fade: Fade | None = parts.get(Fade)
        self.bind: Bind | None = parts.get(Bind)
        self._library = library
        self.looks = library.memos.get(type(drawable), NO_LOOKS)
        self.key_of = library.keys.get(type(drawable), id)
        #: The looks that differ from its own only in their value, once it has needed them.
        self.by_value = NO_LOOKS

        self.parent: Node | None = None
        self.parent_name: str | None = None
        self.children: tuple[Node, ...] = ()
        #: Why it is `Hidden`, or has no place among the parents and outputs.
        self.stranded = ""
        self.order: float = 0
        self.output = MAIN_OUTPUT
        self.screen: Size = (0, 0)

        #: The rule that hides it; empty while it shows.
        self.hidden = "it has not been placed yet"
        self.look: Look = NO_LOOK
        #: What to draw: None while it is hidden or blank.
        self.picture: Picture | None = None
        self.x = self.y = 0
        #: Where an anchor of (0, 0) would put it, if that holds for any x and y; else None.
        self.origin: Point | None = None
        #: The anchor's other fields, as they were when `origin` was worked out.
        self.anchoring: tuple[object, ...] = ()
        self.opacity = OPAQUE
        self.clip: Rect | None = None
        self.pin: Point | None = None
        self.announced: str | None = None

    def listen(self, changes: Changes) -> None:
        """Have the components report their changes."""
        for part, nodes in self._reports(changes):
            watch(part, nodes, self)
        if hasattr(self.drawable, "value"):
            watch(self.drawable, changes.revalued, self, value_only=True)

    def stop_listening(self, changes: Changes) -> None:
        for part, _ in self._reports(changes):
            unwatch(part, self)

    def _reports(self, changes: Changes) -> list[tuple[Watched, Nodes]]:
        """Its own components, each with where its changes wait."""
        reports = (
            (self.drawable, changes.redrawn), (self.anchor, changes.moved),
            (self.layer, changes.relayered), (self.visibility, changes.other),
            (self.own_clip, changes.other), (self.fade, changes.other), (self.bind, changes.other),
        )  # fmt: skip
        return [
            (part, nodes)
            for part, nodes in reports
            if part is not None and part is not _AT_ORIGIN and part is not _ALWAYS_SHOWN
        ]

    def settle(self) -> None:
        """Work out look, place and opacity from the components and the parent."""
        if hidden := self._rule_that_hides():
            self.hide(hidden)
            return
        look = NO_LOOK if self.drawable is None else self._library.look(self.drawable)
        if not self.try_place(look):
            self.hide("its anchor is not a finite position")
            return
        edge = self.drawable.wrap_at_x if self.is_text else None
        if edge is not None and self.x + look.width > edge:
            look = self._library.look(self.drawable, room=edge - self.x)
        self.hidden, self.look, self.picture = "", look, look.picture
        if self.children or edge is not None:
            self.origin = None
        self._inherit()

    def hide(self, reason: str) -> None:
        self.hidden, self.picture, self.origin = reason, None, None

    def find_pin(self) -> Point:
        """The halves of the screen's width and height at which its margin is measured."""
        anchor = self.anchor
        if anchor.pin is not None:
            self.pin = _halves(anchor.pin)
        elif self.parent is not None:
            self.pin = self.parent.pin or self.parent.find_pin()
        elif anchor.to != "top_left":
            self.pin = CORNERS[anchor.to]
        else:
            self.pin = (
                _nearest(self.x, self.look.width, self.screen[0]),
                _nearest(self.y, self.look.height, self.screen[1]),
            )
        return self.pin

    @property
    def rect(self) -> Rect:
        """Its box on the virtual screen."""
        look = self.look
        return Rect(self.x + look.offset[0], self.y + look.offset[1], look.width, look.height)

    def _rule_that_hides(self) -> str:
        visibility, parent, fade = self.visibility, self.parent, self.fade
        if self.stranded:
            return self.stranded
        if not visibility.shown and (fade is None or not fade.level > 0):
            return visibility.reason or "its Visibility is off"
        if parent is not None and parent.hidden:
            return f"its parent {brief(parent.entity.name)} is hidden: {parent.hidden}"
        if self.bind is not None and self.bind.missing is not None:
            return f"its binding {brief(self.bind.missing)} {self.bind.why}"
        return ""

    def try_place(self, look: Look) -> bool:
        """Take the place that the anchor gives this look, unless that is NaN or infinite."""
        anchor, parent = self.anchor, self.parent
        try:
            dx, dy = floor(anchor.x), floor(anchor.y)
        except (ValueError, OverflowError):
            return False
        x, y = (0, 0) if parent is None else (parent.x, parent.y)
        if anchor.to != "top_left" or anchor.pivot is not None:
            width, height = (
                self.screen if parent is None else (parent.look.width, parent.look.height)
            )
            to_x, to_y = _halves(anchor.to)
            pivot_x, pivot_y = _halves(anchor.pivot or anchor.to)
            x += width * to_x // 2 - look.width * pivot_x // 2
            y += height * to_y // 2 - look.height * pivot_y // 2
        if anchor.pin is not None:
            _halves(anchor.pin)
        self.x, self.y, self.look, self.pin = x + dx, y + dy, look, None
        self.origin, self.anchoring = (x, y), (anchor.to, anchor.pivot, anchor.parent, anchor.pin)
        return True

    def _inherit(self) -> None:
        """Combine its own opacity and clip with its parent's."""
        parent, own = self.parent, self.own_clip
        opacity = self.visibility.opacity * (OPAQUE if parent is None else parent.opacity)
        if self.fade is not None:
            opacity *= self.fade.level
        self.opacity = OPAQUE if opacity >= OPAQUE else round(opacity) if opacity > 0 else 0
        self.clip = None if parent is None else parent.clip
        if own is not None:
            clip = Rect(floor(own.x), floor(own.y), floor(own.width), floor(own.height))
            self.clip = clip if self.clip is None else clip.clipped(self.clip)
        if not self.opacity:
            self.hide("it is fully transparent")


def _halves(corner: str) -> Point:
    if corner not in CORNERS:
        raise unknown("anchor point", corner, CORNERS)
    return CORNERS[corner]


def _nearest(start: int, length: int, screen: int) -> int:
    """0, 1 or 2: whether a span is nearest to the screen's start, middle or end."""
    end = screen - start - length
    if abs(start - end) <= 2 * max(0, min(start, end)):
        return 1
    return 0 if start < end else 2
