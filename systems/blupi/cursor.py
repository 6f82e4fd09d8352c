"""The mouse cursor."""

from ecs_hud.components.blupi.interface import Display, Hover
from ecs_hud.components.blupi.tables import CURSORS
from ecs_hud.components.drawables import Sprite
from ecs_hud.components.placement import Anchor
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.blupi.camera import edge_direction
from ecs_hud.systems.showing import show_if

AUTO = "auto"

_BY_EDGE = {
    (-1, -1): "up_left", (0, -1): "up", (1, -1): "up_right",
    (-1, 0): "left", (1, 0): "right",
    (-1, 1): "down_left", (0, 1): "down", (1, 1): "down_right",
}  # fmt: skip
_BY_PART = {"map": "arrow", "minimap": "map"}


def show_cursor(world: World, frame: Frame) -> None:
    """Put the cursor's hot spot on the pointer, if the host wants a cursor."""
    name, pointer, element = world.single(Display).cursor, frame.input.pointer, world["cursor"]
    reason = "hud.cursor is None" if name is None else "the pointer is elsewhere"
    show_if(element, name is not None and pointer is not None, reason)
    if name is None or pointer is None:
        return
    if name == AUTO:
        by_part = _BY_PART.get(world.single(Hover).spot.part, "pointer")
        name = _BY_EDGE.get(edge_direction(world, pointer), by_part)
    element[Sprite].frame, (hot_x, hot_y) = CURSORS[name]
    element[Anchor].x, element[Anchor].y = pointer[0] - hot_x, pointer[1] - hot_y
