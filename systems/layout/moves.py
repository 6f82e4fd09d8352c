"""Moving elements without arranging them again: the loops that crowds run through."""

from math import floor

from ecs_hud.components.boxes import Extent, Scroll
from ecs_hud.components.computed import Computed
from ecs_hud.components.placement import Marker
from ecs_hud.draw.draw_list import FAR
from ecs_hud.draw.paintings import BAD_FIELD
from ecs_hud.geometry import Point
from ecs_hud.systems.layout.markers import Lens, lens_of
from ecs_hud.systems.layout.state import ANY_ORIGIN, ANY_PLACE, ANY_SPOT, ROAMS, Layout


def follow_moves(layout: Layout) -> None:
    """Shift each element whose anchor has a new x or y."""
    nodes, dirty = layout.nodes, layout.dirty
    for entity, anchor in layout.moved.changed.items():
        node = nodes[entity]
        if node.freedom & ANY_PLACE:
            try:
                x, y = floor(anchor.x), floor(anchor.y)
            except BAD_FIELD:
                layout.invalidate(node)
                continue
            if x != node.anchor_x or y != node.anchor_y:
                shift(layout, node, x - node.anchor_x, y - node.anchor_y)
                node.anchor_x, node.anchor_y = x, y
                if node.freedom & ROAMS and nearest_origin(node) != node.origin:
                    dirty[node] = None
        else:
            node.fault = ""
            dirty[node] = None
        if node.parent is not None and Scroll in node.parent.entity.parts:
            dirty[node.parent] = None
    layout.moved.changed.clear()


def shift(layout: Layout, node: Computed, dx: int, dy: int) -> None:
    """Move an element and its children. One that depends on where it is must be arranged."""
    moving = [node]
    for node in moving:
        if node.freedom & ANY_PLACE:
            node.x += dx
            node.y += dy
            for item in node.items:
                item.x += dx
                item.y += dy
                node.draw_list.changed[item] = None
            for entity in node.children:
                if Marker not in entity.parts:
                    moving.append(layout.nodes[entity])
        elif not node.hidden:
            layout.dirty[node] = None


def follow_markers(layout: Layout) -> None:
    """Carry each marker that has moved, or whose camera has, to its new pixel."""
    moved, nodes, dirty = layout.marked.changed, layout.nodes, layout.dirty
    if cameras := {entity.name for entity in layout.cameras.changed}:
        markers = layout.world.get_component(Marker)
        moved |= {entity: one for entity, one in markers if str(one.camera) in cameras}
    lenses: dict[object, Lens] = {}
    camera = draw_list = None
    for entity, marker in moved.items():
        node = nodes[entity]
        try:
            if node.freedom & ANY_SPOT and node not in dirty:
                if node.draw_list is not draw_list or marker.camera is not camera:
                    if (key := (marker.camera, node.draw_list)) not in lenses:
                        lenses[key] = lens_of(layout, marker.camera, node.draw_list.projection)
                    (camera, draw_list), lens = key, lenses[key]
                x, y, is_ahead = lens(marker)
                if is_ahead and -FAR < x < FAR and -FAR < y < FAR:
                    if (origin := (floor(x), floor(y))) != node.origin:
                        _carry(layout, node, origin)
                    continue
        except BAD_FIELD:
            pass
        node.fault = ""
        dirty[node] = None
    moved.clear()
    layout.cameras.changed.clear()


def _carry(layout: Layout, node: Computed, origin: Point) -> None:
    node.origin, changed = origin, node.draw_list.changed
    for item in node.items:
        item.origin = origin
        changed[item] = None
    for entity in node.children:
        child = layout.nodes[entity]
        if child.freedom & ANY_ORIGIN:
            _carry(layout, child, origin)
        elif not child.hidden:
            layout.dirty[child] = None


def nearest_origin(node: Computed) -> Point:
    """The origin that keeps an element to whichever edge, or the middle, it is nearest."""
    projection = node.draw_list.projection
    across = _nearest(node.x, node.size[0], projection.screen[0])
    down = _nearest(node.y, node.size[1], projection.screen[1])
    if (extent := node.entity.parts.get(Extent)) is not None:
        # A share of the visible screen is measured from that screen's own edge.
        across = 0 if isinstance(extent.width, str) else across
        down = 0 if isinstance(extent.height, str) else down
    return projection.origins[across][down]


def _nearest(start: int, length: int, screen: int) -> int:
    """0, 1 or 2: whether a span is nearest to the screen's start, middle or end."""
    end = screen - start - length
    if abs(start - end) <= 2 * max(0, min(start, end)):
        return 1
    return 0 if start < end else 2
