"""The demo's path finding and walk cycle: a host's work, not the kit's."""

import heapq
import math
from collections.abc import Generator, Iterator, Sequence
from itertools import product
from typing import Any

from ecs_hud.geometry import Point
from ecs_hud.kits.adventure import AdventureHud

PLAYER = "player"
#: Left, top, right and bottom.
Box = tuple[int, int, int, int]
#: Yields once for each frame that it takes, and is sent that frame's seconds.
Script = Generator[None, Any, None]

_PIXELS_PER_SECOND, _PIXELS_PER_STEP = 84, 5
#: The bundled sheet has a row for each way: standing, then the steps.
_RIGHT, _LEFT, _DOWN, _UP = range(4)
_ROW_LENGTH = 7
_CELLS_ACROSS = 80


def find_path(
    start: Point, goal: Point, floor: Box, blocked: Sequence[Box], cell: int
) -> list[Point]:
    """Straight stretches around the blocked boxes, to the reachable point nearest the goal."""

    def is_free(x: float, y: float) -> bool:
        return _holds(floor, x, y) and not any(_holds(box, x, y) for box in blocked)

    came_from: dict[Point, Point | None] = {start: None}
    queue = [(0.0, start)]
    while queue:
        cost, here = heapq.heappop(queue)
        for dx, dy in product((0, -cell, cell), repeat=2):
            there = here[0] + dx, here[1] + dy
            if there not in came_from and is_free(*there):
                came_from[there] = here
                heapq.heappush(queue, (cost + math.hypot(dx, dy), there))
    trail = [min(came_from, key=lambda point: math.dist(point, goal))]
    while (previous := came_from[trail[-1]]) is not None:
        trail.append(previous)
    path = [trail.pop()]
    while trail:
        in_sight = (
            at for at, end in enumerate(trail) if all(is_free(*p) for p in _line(path[-1], end))
        )
        farthest = next(in_sight, len(trail) - 1)
        path.append(trail[farthest])
        del trail[farthest:]
    return path[1:]


class Walker:
    """Moves the player by its feet."""

    def __init__(self, hud: AdventureHud) -> None:
        self._hud = hud
        self._way = _DOWN

    @property
    def feet(self) -> Point:
        figure, (dx, dy) = self._hud.figure(PLAYER), self._corner_to_feet()
        return int(figure.x) + dx, int(figure.y) + dy

    def place(self, feet: tuple[float, float], step: int = 0) -> None:
        figure, (dx, dy) = self._hud.figure(PLAYER), self._corner_to_feet()
        has_walk_cycle = len(self._hud.game.sheets[figure.sheet]) == 4 * _ROW_LENGTH
        frame = self._way * _ROW_LENGTH + step if has_walk_cycle else None
        self._hud.move_figure(PLAYER, (round(feet[0]) - dx, round(feet[1]) - dy), frame)

    def walk(self, goal: Point, floor: Box, blocked: Sequence[Box]) -> Script:
        cell, walked = max(1, max(self._hud.size) // _CELLS_ACROSS), 0.0
        for end in find_path(self.feet, goal, floor, blocked, cell):
            start = self.feet
            self.face(end)
            done, length = 0.0, math.dist(start, end)
            while done < length:
                stride = min((yield) * _PIXELS_PER_SECOND, length - done + 1e-6)
                done, walked = done + stride, walked + stride
                step = 1 + int(walked / _PIXELS_PER_STEP) % (_ROW_LENGTH - 1)
                self.place(_between(start, end, done / length), step)
        self.place(self.feet)

    def face(self, point: Point) -> None:
        dx, dy = point[0] - self.feet[0], point[1] - self.feet[1]
        if abs(dx) > abs(dy):
            self._way = _RIGHT if dx > 0 else _LEFT
        else:
            self._way = _DOWN if dy >= 0 else _UP
        self.place(self.feet)

    def _corner_to_feet(self) -> Point:
        height, width = self._hud.game.sheets[self._hud.figure(PLAYER).sheet][0].shape
        return width // 2, height


def _holds(box: Box, x: float, y: float) -> bool:
    return box[0] <= x <= box[2] and box[1] <= y <= box[3]


def _between(start: Point, end: Point, share: float) -> tuple[float, float]:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _line(start: Point, end: Point) -> Iterator[tuple[float, float]]:
    count = math.ceil(math.dist(start, end) / 2)
    return (_between(start, end, (step + 1) / count) for step in range(count))
