"""Arranging: each element's place, from its parent down, written to its items of the draw list."""

from math import floor
from operator import attrgetter

from ecs_hud.components.boxes import Extent, Scroll, Stack
from ecs_hud.components.computed import Computed, Constraint, Slot
from ecs_hud.components.placement import Anchor, Camera, Clip, Marker, Transform
from ecs_hud.draw.paintings import BAD_FIELD, NO_PAINTINGS
from ecs_hud.draw.projection import Projection
from ecs_hud.errors import brief
from ecs_hud.geometry import Point, Size, halves_of
from ecs_hud.systems.layout.effects import effects_of
from ecs_hud.systems.layout.markers import place_marker
from ecs_hud.systems.layout.measure import flow, painting_of, size_of, why_hidden
from ecs_hud.systems.layout.moves import follow_markers, follow_moves, nearest_origin, shift
from ecs_hud.systems.layout.scrolling import scroll_children
from ecs_hud.systems.layout.stacks import HALVES, constraint_of, inset, padding_of
from ecs_hud.systems.layout.state import ANY_ORIGIN, ANY_PLACE, ANY_SIZE, ROAMS, Layout

AT_ORIGIN = Anchor()

_DEPTH = attrgetter("depth")
_UNBOUNDED = None, None
_TOP_LEFT = 0, 0
_PARTICULAR = frozenset({Extent, Stack, Scroll, Marker, Transform, Clip, Camera})


def arrange(layout: Layout) -> None:
    """Place each element that has changed, and whatever follows from it."""
    if layout.moved.changed:
        follow_moves(layout)
    if layout.marked.changed or layout.cameras.changed:
        follow_markers(layout)
    _arrange_dirty(layout)
    if layout.cameras.changed:  # A camera's box has just been placed.
        follow_markers(layout)
        _arrange_dirty(layout)
        layout.cameras.changed.clear()  # One that hangs from its own marker would never rest.
        layout.lenses.clear()


def _arrange_dirty(layout: Layout) -> None:
    dirty = layout.dirty
    while dirty:
        for node in sorted(dirty, key=_DEPTH):
            if node in dirty:
                _arrange(layout, node)
    dirty.clear()  # Walking an emptied dict costs as much as it did when it was full.


def _arrange(layout: Layout, node: Computed) -> None:
    hidden, inherited = node.hidden, (node.size, node.origin, node.effects)
    before = _content_corner(node) if node.children else _TOP_LEFT
    try:
        node.hidden = _why_hidden(node) or _place(layout, node)
    except BAD_FIELD as error:
        node.hidden = layout.reject(node, error)
        layout.reflow(node.parent)
    layout.dirty.pop(node, None)
    if node.hidden:
        node.freedom = 0
        for item in node.items:
            item.by_value = NO_PAINTINGS
            if item.picture is not None:
                item.picture = None
                node.draw_list.changed[item] = None
        if node in layout.announced:
            layout.unannounced[node] = None
    elif hidden and any(getattr(item.drawable, "announce", False) for item in node.items):
        layout.unannounced[node] = None
    if node.children:
        is_same = hidden == node.hidden and inherited == (node.size, node.origin, node.effects)
        _arrange_children(layout, node, before if is_same else None)


def _arrange_children(layout: Layout, node: Computed, before: Point | None) -> None:
    """Arrange the children, or just shift those for which only the place differs.

    Args:
        before: where they counted from, if nothing else that they inherit has changed.
    """
    x, y = _content_corner(node)
    container = node.container
    if before == (x, y) and container is None:
        return
    slots = container.flow.slots if container and container.flow and not node.hidden else {}
    for child in node.children:
        old, new = child.slot, slots.get(child)
        child.slot = new
        if before is None or child in layout.dirty or (old and old[2]) != (new and new[2]):
            _arrange(layout, child)
            continue
        dx, dy = x - before[0], y - before[1]
        if old and new:
            dx, dy = dx + new.x - old.x, dy + new.y - old.y
        if (dx or dy) and Marker not in child.entity.parts:
            shift(layout, child, dx, dy)


def _content_corner(node: Computed) -> Point:
    x, y = node.scroll
    return node.x - x, node.y - y


def _why_hidden(node: Computed) -> str:
    parent, reason = node.parent, why_hidden(node)
    # A parent that is away explains a binding that has no value, as that of a closed menu.
    if parent is not None and parent.hidden and (not reason or reason.startswith("its binding")):
        return f"its parent {brief(parent.entity.name)} is hidden: {parent.hidden}"
    return reason


def _place(layout: Layout, node: Computed) -> str:
    """Work out all of an element's `Computed`. Returns the rule that hides it, if one does."""
    parts, parent, slot = node.entity.parts, node.parent, node.slot
    anchor, projection = parts.get(Anchor, AT_ORIGIN), node.draw_list.projection
    is_plain = _PARTICULAR.isdisjoint(parts)
    try:
        dx, dy = floor(anchor.x), floor(anchor.y)
    except (ValueError, OverflowError):
        return "its anchor is not a finite position"

    constraint: Constraint = _UNBOUNDED
    if slot is not None:
        constraint = slot.constraint
    elif Extent in parts:
        room = projection.visible(halves_of(anchor.to)) if parent is None else parent.size
        constraint = constraint_of(node, room)
    node.size = size = size_of(layout, node, constraint)
    pivot = halves_of(anchor.pivot or anchor.to)
    x, y = corner_of(node, anchor, slot, size)
    node.x, node.y, node.anchor_x, node.anchor_y = x + dx, y + dy, dx, dy

    node.freedom = ANY_PLACE | ANY_ORIGIN
    if is_plain and pivot == _TOP_LEFT and not (parent and parent.container):
        node.freedom |= ANY_SIZE
    _paint(layout, node, constraint, pivot)
    node.bearing = None
    if Marker in parts:
        if reason := place_marker(layout, node, parts[Marker]):
            return reason
    else:
        node.origin = _origin(node, anchor, projection)
    if node.container is not None:
        scroll_children(layout, node)
    if (effects := effects_of(node, is_plain)) is None:
        return "it is fully transparent"
    if not is_plain and Camera in parts:
        node.freedom, layout.cameras.changed[node.entity] = 0, parts[Camera]
    node.effects = effects
    _write_items(node, pivot)
    return ""


def corner_of(node: Computed, anchor: Anchor, slot: Slot | None, size: Size) -> Point:
    """Where an anchor of (0, 0) puts the top left of a box of this size."""
    parent = node.parent
    if Marker in node.entity.parts:
        (x, y), room = _TOP_LEFT, _TOP_LEFT
    elif parent is None:
        (x, y), room = _TOP_LEFT, node.draw_list.projection.screen
    else:
        (x, y), room = _content_corner(parent), parent.size
    if slot is not None:
        return x + slot.x, y + slot.y
    if anchor.to == "top_left" and anchor.pivot is None:
        return x, y
    to, pivot = halves_of(anchor.to), halves_of(anchor.pivot or anchor.to)
    return (
        x + room[0] * to[0] // 2 - size[0] * pivot[0] // 2,
        y + room[1] * to[1] // 2 - size[1] * pivot[1] // 2,
    )


def _origin(node: Computed, anchor: Anchor, projection: Projection) -> Point:
    """Where the virtual screen begins for an element, by the edges that it keeps to."""
    if anchor.pin is not None:
        node.freedom &= ~ANY_ORIGIN
        across, down = halves_of(anchor.pin)
    elif node.parent is not None:
        return node.parent.origin
    elif anchor.to != "top_left" or projection.uniform:
        across, down = halves_of(anchor.to)
    else:
        node.freedom = node.freedom & ~ANY_SIZE | ROAMS
        return nearest_origin(node)
    return projection.origins[across][down]


def _paint(layout: Layout, node: Computed, constraint: Constraint, pivot: Point) -> None:
    """Give each item the painting that it is to show in the element's box."""
    if (stack := node.entity.parts.get(Stack)) is not None:
        flow(layout, node, constraint)
        constraint = inset(constraint, padding_of(stack))
    for item in node.items:
        painting = item.painting
        if painting is None or not painting.covers:
            painting = painting_of(layout, item, constraint)
        if painting.covers:
            node.freedom &= ~ANY_SIZE
            painting_of(layout, item, node.size)
        elif (edge := getattr(item.drawable, "wrap_at_x", None)) is not None:
            node.freedom = 0
            left = node.x + node.size[0] * pivot[0] // 2 - painting.size[0] * pivot[0] // 2
            if left + painting.size[0] > edge:
                broken = painting_of(layout, item, constraint, room=edge - left)
                if node.size == painting.size:
                    node.size = broken.size


def _write_items(node: Computed, pivot: Point) -> None:
    """A drawable that is smaller than the box lies at its pivot, or as its stack aligns things."""
    stack, (width, height) = node.entity.parts.get(Stack), node.size
    for item in node.items:
        painting = item.painting
        assert painting is not None
        x, y, across, down = node.x, node.y, width, height
        if stack is not None and not painting.covers:
            left, top, right, bottom = padding_of(stack)
            x, y, across, down = x + left, y + top, width - left - right, height - top - bottom
            pivot = HALVES[stack.justify], HALVES[stack.align]
            if stack.direction in ("down", "up"):
                pivot = pivot[::-1]
        if pivot != _TOP_LEFT:
            x += across * pivot[0] // 2 - painting.size[0] * pivot[0] // 2
            y += down * pivot[1] // 2 - painting.size[1] * pivot[1] // 2
        shown = painting.picture, x, y, node.origin, node.effects
        if shown != (item.picture, item.x, item.y, item.origin, item.effects):
            item.picture, item.x, item.y, item.origin, item.effects = shown
            node.draw_list.changed[item] = None
