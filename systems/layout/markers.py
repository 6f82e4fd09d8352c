"""Markers: from a place in the host's world to a pixel of the output."""

import math

import numpy as np

from ecs_hud.arguments import whole
from ecs_hud.components.computed import Computed
from ecs_hud.components.placement import Camera, Marker
from ecs_hud.draw.draw_list import FAR, DrawList
from ecs_hud.draw.projection import Projection
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Rect, halves_of
from ecs_hud.limits import MAX_IMAGE_SIDE
from ecs_hud.systems.layout.state import ANY_ORIGIN, ANY_SIZE, ANY_SPOT, Layout, Lens

# A place in the camera's own plane is infinitely far out; this keeps its direction.
_LEAST_DEPTH = 1e-9


def lens_of(layout: Layout, name: str | None, draw_list: DrawList) -> Lens:
    """How the camera of this name sees."""
    if (name, draw_list) not in layout.lenses:
        layout.lenses[name, draw_list] = _lens(layout, name, draw_list.projection)
    return layout.lenses[name, draw_list]


def _lens(layout: Layout, name: str | None, projection: Projection) -> Lens:
    if name is None:
        return lambda marker: (marker.x, marker.y, True)
    camera = layout.world[name][Camera]
    # Python's arithmetic is quickest with floats on both sides.
    left, top, width, height = map(float, _inset(layout, name) or (0, 0, *projection.output))
    if (matrix := camera.matrix) is not None:
        (xx, xy, xz, xw), (yx, yy, yz, yw), (wx, wy, wz, ww) = _rows(matrix, camera.transposed)
        half_width, half_height = width / 2, height / 2

        def in_perspective(marker: Marker) -> tuple[float, float, bool]:
            x, y, z = marker.x, marker.y, marker.z
            depth = wx * x + wy * y + wz * z + ww
            reach = depth if depth > _LEAST_DEPTH else max(-depth, _LEAST_DEPTH)
            across, up = xx * x + xy * y + xz * z + xw, yx * x + yy * y + yz * z + yw
            x, y = (1.0 + across / reach) * half_width, (1.0 - up / reach) * half_height
            return left + x, top + y, depth > 0.0

        return in_perspective
    to, zoom, at_x, at_y = halves_of(camera.to), camera.zoom, camera.x, camera.y
    left, top = left + width * to[0] // 2, top + height * to[1] // 2
    wide, tall = (projection.across.scale, projection.down.scale) if camera.inset else (1, 1)
    cos, sin = math.cos(math.radians(camera.angle)), math.sin(math.radians(camera.angle))

    def from_above(marker: Marker) -> tuple[float, float, bool]:
        x, y = (marker.x - at_x) * zoom, (marker.y - at_y) * zoom
        return (x * cos + y * sin) * wide + left, (y * cos - x * sin) * tall + top, True

    return from_above


def _inset(layout: Layout, name: str | None) -> Rect | None:
    """The part of the output that a camera draws in, if that is its element's own box."""
    if name is None or not layout.world[name][Camera].inset:
        return None
    node = layout.nodes[layout.world[name]]
    return node.draw_list.projection.to_output(node.box, node.origin)


def _rows(matrix: object, transposed: bool) -> list[list[float]]:
    """The rows that give x, y and w."""
    try:
        square = np.asarray(matrix, float).reshape(4, 4)
    except (TypeError, ValueError):
        raise HudError(f"a camera's matrix is 4x4 numbers, not {brief(matrix)}.") from None
    x, y, _, w = (square.T if transposed else square).tolist()
    return [x, y, w]


def place_marker(layout: Layout, node: Computed, marker: Marker) -> str:
    """Set a marker's origin and bearing. Returns the rule that hides it, if one does."""
    world, projection = layout.world, node.draw_list.projection
    node.freedom &= ~(ANY_ORIGIN | ANY_SIZE)
    if marker.camera is not None and not (
        marker.camera in world and Camera in world[marker.camera]
    ):
        return f"its marker's camera {brief(marker.camera)} is not an element with a Camera"
    x, y, is_ahead = lens_of(layout, marker.camera, node.draw_list)(marker)
    if not (math.isfinite(x) and math.isfinite(y)):
        return "its marker is not at a finite position"
    if marker.margin is None and not marker.arrow:
        node.origin = math.floor(max(-FAR, min(x, FAR))), math.floor(max(-FAR, min(y, FAR)))
        node.freedom |= ANY_SPOT
        return "" if is_ahead else "its marker is behind the camera"

    node.freedom = 0
    margin = whole(marker.margin or 0, "margin", -MAX_IMAGE_SIDE, MAX_IMAGE_SIDE)
    inset = _inset(layout, marker.camera)
    room = _room(node, margin, inset or projection.area)
    if not (is_ahead and room.x <= x < room.right + 1 and room.y <= y < room.bottom + 1):
        left, top, width, height = inset or (0, 0, *projection.output)
        middle_x, middle_y = left + width / 2, top + height / 2
        dx, dy = x - middle_x, y - middle_y
        if not (dx or dy):
            dy = 1
        node.bearing = math.degrees(math.atan2(dx, -dy)) % 360
        if marker.camera is not None:  # It goes where the line to its place leaves the screen.
            across = ((room.right if dx > 0 else room.x) - middle_x) / dx if dx else math.inf
            down = ((room.bottom if dy > 0 else room.y) - middle_y) / dy if dy else math.inf
            share = min(across, down)
            x, y = round(middle_x + dx * share), round(middle_y + dy * share)
    node.origin = (
        max(room.x, min(math.floor(x), room.right)),
        max(room.y, min(math.floor(y), room.bottom)),
    )
    return "its marker is in view" if marker.arrow and node.bearing is None else ""


def _room(node: Computed, margin: float, area: Rect) -> Rect:
    """The origins, both edges included, at which all of an element's box is in an area."""
    projection = node.draw_list.projection
    box = projection.to_output(node.box, (0, 0))
    across, down = round(margin * projection.across.scale), round(margin * projection.down.scale)
    return Rect(
        area.x + across - box.x,
        area.y + down - box.y,
        area.width - 2 * across - box.width,
        area.height - 2 * down - box.height,
    )
