"""Moving elements without arranging them again: the loops that crowds run through."""

from math import floor

from ecs_hud.components.boxes import Extent, Scroll
from ecs_hud.components.computed import Computed
from ecs_hud.components.placement import Marker
from ecs_hud.draw.draw_list import FAR
from ecs_hud.draw.paintings import BAD_FIELD
from ecs_hud.geometry import Point
from ecs_hud.systems.layout.markers import lens_of
from ecs_hud.systems.layout.state import ANY_ORIGIN, ANY_PLACE, ANY_SPOT, ROAMS, Layout

# As floats, which a float is compared with sooner.
_NEAR, _FAR = -float(FAR), float(FAR)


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
            dx, dy = x - node.anchor_x, y - node.anchor_y
            if dx or dy:
                node.anchor_x, node.anchor_y = x, y
                shift(layout, node, dx, dy)
                if node.freedom & ROAMS and nearest_origin(node) != node.origin:
                    dirty[node] = None
        else:
            node.fault = ""
            dirty[node] = None
        if (parent := node.parent) and parent.container and Scroll in parent.entity.parts:
            dirty[parent] = None
    layout.moved.changed.clear()


def shift(layout: Layout, node: Computed, dx: int, dy: int) -> None:
    """Move an element and its children. One that depends on where it is must be arranged."""
    if node.freedom & ANY_PLACE:
        node.x += dx
        node.y += dy
        for item in node.items:
            item.x += dx
            item.y += dy
            node.draw_list.changed[item] = None
        if node.children:
            for child in node.children:
                if child.freedom & ANY_ORIGIN or Marker not in child.entity.parts:
                    shift(layout, child, dx, dy)
    elif not node.hidden:
        layout.dirty[node] = None


def follow_markers(layout: Layout) -> None:
    """Carry each marker that has moved, or whose camera has, to its new pixel."""
    moved, nodes, dirty = layout.marked.changed, layout.nodes, layout.dirty
    cameras = {entity.name for entity in layout.cameras.changed}
    camera, draw_list, is_due = object(), None, True
    if cameras:
        layout.lenses.clear()
    for entity, marker in layout.world.get_component(Marker) if cameras else moved.items():
        if marker.camera is not camera:
            camera, draw_list = marker.camera, None
            is_due = not cameras or str(camera) in cameras
        if not (is_due or entity in moved):
            continue
        node = nodes[entity]
        try:
            if node.freedom & ANY_SPOT and node not in dirty:
                if node.draw_list is not draw_list:
                    lens, draw_list = lens_of(layout, marker.camera, node.draw_list), node.draw_list
                x, y, is_ahead = lens(marker)
                if is_ahead and _NEAR < x < _FAR and _NEAR < y < _FAR:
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
    node.origin = origin
    for item in node.items:
        item.origin = origin
        node.draw_list.changed[item] = None
    if node.children:
        for child in node.children:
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
