"""The layout as hosts and tests read it."""

import functools
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from ecs_hud.components.computed import Computed, PaintedItem
from ecs_hud.components.placement import Marker
from ecs_hud.draw.draw_list import DrawList
from ecs_hud.draw.figures import Figure
from ecs_hud.draw.primitives import Contour
from ecs_hud.ecs.fields import saved_name
from ecs_hud.ecs.world import Entity
from ecs_hud.geometry import Point, Rect
from ecs_hud.systems.layout.effects import clip_of
from ecs_hud.systems.layout.picking import items_of, output_rect
from ecs_hud.systems.layout.state import Layout


@dataclass(frozen=True, slots=True, kw_only=True)
class DisplayEntry:
    """One thing that is shown, in virtual pixels. It may gain fields."""

    #: Its element's.
    name: str
    #: The drawable's name in layouts: "sprite", "text", "bar" and so on.
    kind: str
    #: Its left edge.
    x: int
    #: Its top edge.
    y: int
    #: Of its box, before any clip.
    width: int
    #: Of its box, before any clip.
    height: int
    #: The sheet that it is drawn from, if any.
    sheet: str | None = None
    #: The frame that a sprite or a panel shows.
    frame: int | None = None
    #: What a text or a number says.
    text: str | None = None
    #: What a bar, gauge, icon row or number stands for.
    value: float | None = None
    #: A shape's.
    figures: tuple[Figure, ...] = ()
    #: With its fade and its parents' multiplied in.
    opacity: float = 1.0
    #: The part of the screen that it is held to, if any.
    clip: Rect | None = None

    @property
    def rect(self) -> Rect:
        """Its position and size together."""
        return Rect(self.x, self.y, self.width, self.height)


def display_list(layout: Layout, draw_list: DrawList) -> list[DisplayEntry]:
    """What one output shows, back to front."""
    shown = ((item, describe(layout, item)) for item in items_of(draw_list) if not item.node.hidden)
    return [_entry(item, facts) for item, facts in shown if item.picture is not None or facts]


def describe(layout: Layout, item: PaintedItem) -> Mapping[str, Any]:
    """What a shown item's painter says of it."""
    assert item.painting is not None
    tell = layout.paintings.painters[type(item.drawable)].describe
    return {} if tell is None else tell(item.drawable, item.painting.space)


def explain(layout: Layout, entity: Entity) -> str:
    """Say that an element is shown, or which rule hides it."""
    if (node := layout.nodes.get(entity)) is None:
        return "hidden: it holds state, and has nothing to draw"
    if node.hidden:
        return f"hidden: {node.hidden}"
    boxes = [item.picture.box.moved(item.x, item.y) for item in node.items if item.picture]
    if not boxes:
        return "hidden: it is blank" if node.items else "shown"
    bounds = node.draw_list.projection.bounds
    if all(output_rect(node, box, clipped=False).clipped(bounds).empty for box in boxes):
        return "hidden: it is outside the screen"
    if all(output_rect(node, box).clipped(bounds).empty for box in boxes):
        return "hidden: it is outside its clip"
    return "shown"


def lineage(node: Computed | None) -> Iterator[Computed]:
    """An element and its ancestors, nearest first."""
    while node is not None:
        yield node
        node = node.parent


def _screen_offset(node: Computed) -> Point:
    """Where on the virtual screen an element's own pixels begin: at its marker, if it has one."""
    if not any(Marker in one.entity.parts for one in lineage(node)):
        return 0, 0
    projection = node.draw_list.projection
    return projection.to_virtual(node.origin, projection.center)


def _virtual_clip(node: Computed) -> Rect | None:
    if node.effects.clip is None:
        return None
    clips = [clip.moved(*_screen_offset(one)) for one in lineage(node) if (clip := clip_of(one))]
    return functools.reduce(Rect.clipped, clips)


def _entry(item: PaintedItem, facts: Mapping[str, Any]) -> DisplayEntry:
    node, drawable, painting = item.node, item.drawable, item.painting
    assert painting is not None
    x, y = _screen_offset(node)
    primitives = () if item.picture is None else item.picture.primitives
    return DisplayEntry(
        name=node.entity.name,
        kind=saved_name(type(drawable)),
        x=x + item.x + painting.offset[0],
        y=y + item.y + painting.offset[1],
        width=painting.size[0],
        height=painting.size[1],
        sheet=getattr(drawable, "sheet", None),
        frame=facts.get("frame"),
        text=facts.get("text"),
        value=getattr(drawable, "value", None),
        figures=tuple(one.figure for one in primitives if isinstance(one, Contour)),
        opacity=node.opacity,
        clip=_virtual_clip(node),
    )
