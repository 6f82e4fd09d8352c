"""The demo's share of game logic: finding a way, and choosing poses along it."""

from collections import deque
from collections.abc import Collection

from ecs_hud.geometry import Point
from ecs_hud.kits.blupi import BlupiHud

CELLS_PER_SECOND = 4.0

#: One step for each eighth of a turn.
_STEPS = (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)
_WALKING_POSES, _STANDING = 6, 48
_WET_FLOORS = range(2, 15)
_MOST_CELLS_SEARCHED = 4000


class Walker:
    """Leads one character from cell to cell."""

    def __init__(self, hud: BlupiHud, record: int) -> None:
        self._hud, self._record = hud, record
        self._way: deque[Point] = deque()
        #: How much of the present step is done.
        self._share = 0.0

    @property
    def goal(self) -> Point:
        return self._way[-1] if self._way else self._hud.characters[self._record].cell

    def stop(self) -> None:
        """Go no further than the step that is under way."""
        self._way = deque(list(self._way)[:1])

    def head_for(self, goal: Point, taken: Collection[Point]) -> None:
        """Walk as near to a cell as can be, but not onto one that is taken."""
        self.stop()
        self._way += _find_way(self._hud, self.goal, goal, taken)

    def walk(self, seconds: float) -> None:
        if not self._way:
            return
        hud, (x, y) = self._hud, self._hud.characters[self._record].cell
        dx, dy = self._way[0][0] - x, self._way[0][1] - y
        way = _STEPS.index((dx, dy))
        self._share += seconds * CELLS_PER_SECOND / (1.4 if dx and dy else 1)
        if self._share >= 1:
            self._share = 0.0
            icon = _WALKING_POSES * way if len(self._way) > 1 else _STANDING + way
            hud.move_character(self._record, self._way.popleft(), icon=icon)
        else:
            hud.move_character(
                self._record,
                (x, y),
                destination=self._way[0],
                offset=(30 * (dx - dy) * self._share, 15 * (dx + dy) * self._share),
                icon=_WALKING_POSES * (way + self._share),
                facing=16 * way,
            )


def _find_way(hud: BlupiHud, start: Point, goal: Point, taken: Collection[Point]) -> list[Point]:
    came_from = _search(hud, start, goal)
    free = [cell for cell in came_from if cell not in taken] or [start]
    way = [min(free, key=lambda cell: (cell[0] - goal[0]) ** 2 + (cell[1] - goal[1]) ** 2)]
    while way[-1] != start:
        way.append(came_from[way[-1]])
    return way[-2::-1]


def _search(hud: BlupiHud, start: Point, goal: Point) -> dict[Point, Point]:
    """Spread out from a cell until the goal has been passed, noting how each cell was reached."""
    came_from, queue = {start: start}, deque([start])
    refused: set[Point] = set()
    while queue and len(came_from) < _MOST_CELLS_SEARCHED:
        x, y = cell = queue.popleft()
        for dx, dy in (*_STEPS[::2], *_STEPS[1::2]):
            beside = x + dx, y + dy
            cuts_corner = not refused.isdisjoint(((x + dx, y), (x, y + dy)))
            if beside in came_from or beside in refused or cuts_corner:
                continue
            if hud.is_blocked(beside) or hud.tile(beside)["floor"] in _WET_FLOORS:
                refused.add(beside)
            else:
                came_from[beside] = cell
                queue.append(beside)
        if cell == goal:
            break
    return came_from
