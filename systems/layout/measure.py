"""Measuring: the paintings that have changed, and the sizes of boxes, from the leaves up."""

import contextlib

from ecs_hud.components.binding import Bind
from ecs_hud.components.boxes import Stack
from ecs_hud.components.computed import Computed, Constraint, Flow, PaintedItem
from ecs_hud.components.drawables import Text
from ecs_hud.components.placement import Anchor, Marker, Visibility
from ecs_hud.components.timing import Fade
from ecs_hud.components.widgets import Number
from ecs_hud.draw.painters import Space
from ecs_hud.draw.paintings import BAD_FIELD, NO_PAINTINGS, Painting
from ecs_hud.errors import brief
from ecs_hud.geometry import Size, halves_of
from ecs_hud.systems.layout.stacks import constraint_of, flow_of, inset, padding_of
from ecs_hud.systems.layout.state import ANY_SIZE, Layout

LETTERING = Text, Number

_UNBOUNDED = None, None
_SIZES_KEPT = 8
# No element has this size, so one that has forgotten its real ones counts as changed.
_FORGOTTEN: dict[Constraint, Size] = {_UNBOUNDED: (-1, -1)}


def measure(layout: Layout) -> None:
    """Mark each element that a change affects, and each container whose size that alters."""
    nodes = layout.nodes
    if layout.restyled.changed:
        for entity in layout.restyled.changed:
            if entity in nodes:
                _restyle(layout, nodes[entity])
        layout.restyled.changed.clear()
    if layout.revalued.changed:
        _follow_values(layout)
    for changed in layout.dressed.changed, layout.anchored.changed, layout.resized.changed:
        if changed:
            for entity in changed:
                if (node := nodes.get(entity)) is not None:
                    layout.invalidate(node)
                    if changed is layout.resized.changed:
                        layout.reflow(node)
                        layout.reflow(node.parent)
            changed.clear()
    if layout.unmeasured:
        _measure_upward(layout)


def follow_assets(layout: Layout) -> None:
    """Mark whatever new art, fonts or strings may alter."""
    assets, painters = layout.world.assets, layout.paintings.painters
    if layout.revisions[0] != assets.revision:
        layout.paintings.forget()
        for node in layout.nodes.values():
            _repaint(layout, node)
    else:
        for item, strings in layout.labelled.items():
            read = painters[type(item.drawable)].strings
            with contextlib.suppress(*BAD_FIELD):  # Painting it reports this.
                if read and read(item.drawable, assets) == strings:
                    continue
            _repaint(layout, item.node)
    layout.revisions = assets.revision, assets.strings.revision


def _repaint(layout: Layout, node: Computed) -> None:
    for item in node.items:
        item.painting, item.by_value = None, NO_PAINTINGS
    layout.invalidate(node)


def _restyle(layout: Layout, node: Computed) -> None:
    """Swap in new paintings where each is as large as the last, as an animation's frames are."""
    paintings, is_stacked = layout.paintings, node.parent and node.parent.container
    if node.hidden and not (node.fault or is_stacked or node.container or Marker in node.entity):
        for item in node.items:
            item.painting = None
        return
    for item in node.items:
        old, kind = item.painting, type(item.drawable)
        if old is None or item.by_value is NO_PAINTINGS or paintings.painters[kind].strings:
            break
        try:
            new, item.by_value = paintings.get(item.drawable, old.space)
        except BAD_FIELD:  # Arranging it reports this.
            break
        if new.size != old.size or new.covers != old.covers or len(node.sizes or ()) > 1:
            break
        item.painting = new
        if item.picture is not new.picture:
            item.picture = new.picture
            node.draw_list.changed[item] = None
    else:
        return
    _repaint(layout, node)


def _follow_values(layout: Layout) -> None:
    """Swap in the painting of a new value, where that moves nothing.

    This is the loop that thousands of bound widgets run through.
    """
    nodes = layout.nodes
    for entity, drawable in layout.revalued.changed.items():
        node = nodes[entity]
        try:
            (item,) = node.items
            value = drawable.value
            painting = item.by_value.get(value)
            if painting is None or painting.value_type is not type(value):
                painting = _new_value(layout, item)
        except BAD_FIELD:  # Arranging it reports any fault.
            painting = None
        if painting is None:
            _restyle(layout, node)
            continue
        if node.freedom & ANY_SIZE and not node.children:
            node.size = painting.size
        elif painting.size != item.painting.size or (node.sizes and len(node.sizes) > 1):  # type: ignore[union-attr]
            _repaint(layout, node)
            continue
        item.painting = painting
        if item.picture is not painting.picture:
            item.picture = painting.picture
            node.draw_list.changed[item] = None
    layout.revalued.changed.clear()


def _new_value(layout: Layout, item: PaintedItem) -> Painting | None:
    if item.by_value is NO_PAINTINGS or item.painting is None:
        return None
    painting, item.by_value = layout.paintings.get(item.drawable, item.painting.space)
    return painting


def _measure_upward(layout: Layout) -> None:
    """Deepest first, so that a container is measured once however many children changed."""
    levels: dict[int, dict[Computed, None]] = {}
    for node in layout.unmeasured:
        levels.setdefault(node.depth, {})[node] = None
    for depth in range(max(levels), -1, -1):
        for node in levels.get(depth, ()):
            if node.container is not None and any(item.painting is None for item in node.items):
                node.container.flow = None
            parent = node.parent
            if parent is not None and parent.container and _moves_siblings(layout, node, parent):
                layout.reflow(parent)
                levels.setdefault(depth - 1, {})[parent] = None
    layout.unmeasured.clear()


def _moves_siblings(layout: Layout, node: Computed, parent: Computed) -> bool:
    """Whether an element no longer takes the room that its parent has counted on."""
    sizes, node.sizes = node.sizes, None
    if parent.hidden or Stack not in parent.entity.parts:
        return True
    if not is_in_flow(node):
        return sizes is not None
    if sizes is None:
        return True
    changes = [(old, size_in_flow(layout, node, one)) for one, old in sizes.items()]
    if len(changes) == 1 and _is_room_to_spare(parent, *changes[0]):
        return False
    return any(old != new for old, new in changes)


def _is_room_to_spare(parent: Computed, old: Size, new: Size) -> bool:
    """Whether a child changes only across its stack, and is the widest neither way."""
    stack, flow = parent.entity[Stack], parent.container and parent.container.flow
    if not flow or stack.columns is not None or stack.align != "start":
        return False
    if parent.sizes and parent.sizes.keys() != {flow.constraint}:
        return False
    across = int(stack.direction in ("left", "right"))
    room = flow.reach[across] - sum(padding_of(stack)[across::2])
    return old[1 - across] == new[1 - across] and max(old[across], new[across]) < room


def why_hidden(node: Computed) -> str:
    """The rule that hides an element before it is placed, leaving its parent aside."""
    if reason := node.stranded or node.fault:
        return reason
    parts = node.entity.parts
    visibility, fade = parts.get(Visibility), parts.get(Fade)
    if visibility is not None and not visibility.shown and (fade is None or not fade.level > 0):
        return visibility.reason or "its Visibility is off"
    if (bind := parts.get(Bind)) is not None and bind.missing is not None:
        return f"its binding {brief(bind.missing)} {bind.why}"
    return ""


def is_in_flow(node: Computed) -> bool:
    """Whether an element takes room in its parent's stack."""
    parts = node.entity.parts
    anchor = parts[Anchor]
    try:
        is_floating = anchor.to != "top_left" or anchor.pivot is not None or Marker in parts
        return not is_floating and not why_hidden(node)
    except BAD_FIELD:  # Arranging it reports this.
        return False


def size_in_flow(layout: Layout, node: Computed, constraint: Constraint) -> Size:
    """The room that a stack's child takes. It is remembered, to tell whether that changes."""
    if node.sizes is None:
        node.sizes = {}
    if (size := node.sizes.get(constraint)) is None or size[0] < 0:
        try:
            size = size_of(layout, node, constraint)
        except BAD_FIELD as error:
            size = 0, 0
            if not node.fault:
                layout.reject(node, error)
        layout.dirty[node] = None  # Its items now hold the paintings for this constraint.
        if len(node.sizes) > _SIZES_KEPT:
            node.sizes = dict(_FORGOTTEN)
        node.sizes[constraint] = size
    return size


def size_of(layout: Layout, node: Computed, constraint: Constraint) -> Size:
    """An element's box: what it is given, or else what its stack or its first drawable needs."""
    if node.container is not None and Stack in node.entity.parts:
        return flow(layout, node, constraint).size
    width, height = constraint
    if width is not None and height is not None:
        return width, height
    own = _content_size(layout, node, constraint)
    return own if constraint == _UNBOUNDED else Space(layout.world.assets, *constraint).stretch(own)


def flow(layout: Layout, node: Computed, constraint: Constraint) -> Flow:
    """A stack's size and the places of its children."""
    container, stack = node.container, node.entity[Stack]
    assert container is not None
    if container.flow is None or container.flow.constraint != constraint:
        container.flow = flow_of(
            stack,
            constraint,
            [*filter(is_in_flow, node.children)],
            _content_size(layout, node, inset(constraint, padding_of(stack))),
            lambda child, given: size_in_flow(layout, child, given),
            lambda child, room: _constraint_in_flow(layout, child, room),
        )
    return container.flow


def _constraint_in_flow(layout: Layout, node: Computed, room: Constraint) -> Constraint:
    try:
        return constraint_of(node, room)
    except BAD_FIELD as error:
        if not node.fault:
            layout.reject(node, error)
            layout.dirty[node] = None
        return 0, 0


def _content_size(layout: Layout, node: Computed, constraint: Constraint) -> Size:
    for item in node.items:
        if item.painting is None or not item.painting.covers:
            painting = painting_of(layout, item, constraint)
            if not painting.covers:
                return painting.size
    return 0, 0


def painting_of(
    layout: Layout, item: PaintedItem, constraint: Constraint, room: int | None = None
) -> Painting:
    """An item's painting under a constraint, which it keeps until either changes."""
    paintings, painting = layout.paintings, item.painting
    space, side = paintings.unbounded, 0
    if isinstance(item.drawable, LETTERING) and (anchor := item.node.entity.parts.get(Anchor)):
        side = halves_of(anchor.pivot or anchor.to)[0]
    if constraint != _UNBOUNDED or room is not None or side:
        space = Space(space.assets, *constraint, room, side)
    if painting is None or painting.space != space:
        drawable = item.drawable
        read = paintings.painters[type(drawable)].strings
        if read is not None and (strings := read(drawable, space.assets)) is not None:
            layout.labelled[item] = strings
        painting, item.by_value = paintings.get(drawable, space)
        item.painting = painting
        if getattr(drawable, "announce", False) or item.node in layout.announced:
            item.by_value = NO_PAINTINGS
            layout.unannounced[item.node] = None
    return painting
