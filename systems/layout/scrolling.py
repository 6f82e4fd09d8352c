"""How far a `Scroll` slides its children."""

import math

from ecs_hud.components.boxes import Scroll, Stack
from ecs_hud.components.computed import Computed
from ecs_hud.components.placement import Anchor
from ecs_hud.draw.paintings import BAD_FIELD
from ecs_hud.ecs.world import Entity
from ecs_hud.geometry import Size
from ecs_hud.systems.layout.measure import is_in_flow, size_in_flow
from ecs_hud.systems.layout.stacks import constraint_of
from ecs_hud.systems.layout.state import Layout


def scroll_children(layout: Layout, node: Computed) -> None:
    """Hold an element's scroll to what its children reach."""
    container, scroll = node.container, node.entity.parts.get(Scroll)
    assert container is not None
    if scroll is None:
        container.scroll = container.scroll_limit = 0, 0
        return
    is_stack = Stack in node.entity.parts
    reach = container.flow.reach if is_stack and container.flow else _reach(layout, node)
    across, down = max(0, reach[0] - node.size[0]), max(0, reach[1] - node.size[1])
    container.scroll_limit = across, down
    # A column keeps to its last row, and not also to the end of its longest.
    is_row = is_stack and node.entity[Stack].direction in ("left", "right") and not down
    container.scroll = (
        _held(scroll.x, across, scroll.keep_end and is_row),
        _held(scroll.y, down, scroll.keep_end),
    )


def scroll_by(element: Entity, dx: float, dy: float) -> bool:
    """Slide an element's `Scroll` by virtual pixels. Returns whether there was room to."""
    scroll, node = element[Scroll], element[Computed]
    moved = False
    for name, step, shown, limit in zip(
        "xy", (dx, dy), node.scroll, node.scroll_limit, strict=True
    ):
        now = getattr(scroll, name)
        start = shown if now is None else max(0, min(now, limit))
        if (end := max(0, min(start + step, limit))) != start:
            setattr(scroll, name, None if scroll.keep_end and end == limit else end)
            moved = True
    return moved


def _held(offset: float | None, limit: int, keep_end: bool) -> int:
    if offset is None:
        return limit if keep_end else 0
    return limit if offset >= limit else math.floor(offset) if offset > 0 else 0


def _reach(layout: Layout, node: Computed) -> Size:
    """How far right and down the children go that count from the top left."""
    width = height = 0
    for child in node.children:
        anchor = child.entity[Anchor]
        if is_in_flow(child):
            try:
                size = size_in_flow(layout, child, constraint_of(child, node.size))
                width = max(width, math.floor(anchor.x) + size[0])
                height = max(height, math.floor(anchor.y) + size[1])
            except BAD_FIELD:  # Arranging it reports this.
                continue
    return width, height
