"""Which control comes next, by Tab or in a direction."""

import math
from collections.abc import Sequence

from ecs_hud.components.computed import Computed
from ecs_hud.ecs.world import Entity
from ecs_hud.geometry import Point, Rect
from ecs_hud.systems.controls.pointing import middle_of, screen_box
from ecs_hud.systems.controls.state import is_inside

#: A pixel to the side counts as this many ahead, so that rows and columns hold.
_SIDEWAYS = 3


def in_turn(stops: Sequence[Entity], start: Entity | None, step: int) -> Entity | None:
    """The next or the previous, round and round."""
    if not stops:
        return None
    if start is None or start not in stops:
        return stops[0 if step > 0 else -1]
    return stops[(stops.index(start) + step) % len(stops)]


def toward(stops: Sequence[Entity], start: Entity, way: Point) -> Entity | None:
    """The nearest that lies that way, if any does."""
    here = _facing(screen_box(start), way)
    costs = {}
    for stop in stops:
        there = _facing(screen_box(stop), way)
        if 2 * there.x >= here.x + here.right and stop is not start:
            aside = max(0, there.y - here.bottom + 1, here.y - there.bottom + 1)
            cost = max(0, there.x - here.right) + _SIDEWAYS * aside
            is_in_view = not screen_box(stop, clipped=True).empty
            is_far = not is_in_view and not _share_clip(start, stop)
            costs[stop] = is_far, cost, abs(middle_of(there)[1] - middle_of(here)[1])
    return min(costs, key=costs.__getitem__, default=None)


def closest(stops: Sequence[Entity], pixel: Point) -> Entity | None:
    return min(stops, key=lambda one: math.dist(middle_of(screen_box(one)), pixel), default=None)


def within(stops: Sequence[Entity], box: Entity) -> list[Entity]:
    return [stop for stop in stops if is_inside(stop, box.name)]


def _share_clip(first: Entity, second: Entity) -> bool:
    return first[Computed].clip == second[Computed].clip


def _facing(box: Rect, way: Point) -> Rect:
    """Turn a box so that the way to go is to the right."""
    x, y, length, breadth = box if way[0] else (box.y, box.x, box.height, box.width)
    return Rect(x if sum(way) > 0 else -x - length, y, length, breadth)
