"""Characters: where each is sorted among the objects, and what is drawn with it."""

from collections.abc import Iterator

from ecs_hud.components.blupi.interface import Display
from ecs_hud.components.blupi.layout import HALF_ICONS, MAP, Channel
from ecs_hud.components.blupi.tables import CARRY_SHIFTS
from ecs_hud.components.blupi.world import BOAT, FULL_ENERGY, Character, Level
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point
from ecs_hud.systems.blupi.selection import characters_of
from ecs_hud.systems.blupi.terrain import is_blocked, is_valid, object_at, sheets_of
from ecs_hud.systems.isometric import Draft, IsoProjection, draft_of
from ecs_hud.systems.isometric.draft import Placed

#: A sheet, if its channel has one; an icon; and where that lies from the character's base.
_Part = tuple[str | None, int, Point]

_BASE_RISE = 35
_RINGS = range(120, 138)
_REPEAT_RING, _ARROW, _STOP_SIGN = 116, 132, 46
_BOUNCE = (0, 1, 2, 3, 4, 5, 5, 4, 3, 2, 1, 0)
_DOORWAYS = frozenset((18, 28, 101, 103, 105, 113, 116, 120, 122))
_DOORPOST_X, _DOOR_HEIGHT = 34, 60
#: Further from the corner than these, a character neither shows nor displaces one that does.
_NEAR_COLUMNS, _NEAR_ROWS = range(-9, 24), range(-10, 48)


def stand_characters(world: World, frame: Frame) -> None:
    """Stand the characters near the viewport on their sort cells, one to a cell."""
    draft = draft_of(world, MAP)
    corner_x, corner_y = draft.projection.corner
    taken: set[Point] = set()
    for character in characters_of(world):
        x, y = character.cell[0] - corner_x, character.cell[1] - corner_y
        if x - y not in _NEAR_COLUMNS or x + y not in _NEAR_ROWS:
            continue
        if character.channel == -1 or character.icon == -1:
            continue
        cell = _free_cell(_sort_cell(world, character), character.cell, taken)
        if cell is not None:
            taken.add(cell)
            if is_valid(cell) and not character.hidden:
                draft.stand(cell, _art(world, draft, character))


def base_of(character: Character, projection: IsoProjection) -> Point:
    """The top left of its sprite in the viewport, were it on the ground."""
    x, y = projection.position_of(character.cell)
    return x + character.offset[0], y + character.offset[1] - _BASE_RISE


def _sort_cell(world: World, character: Character) -> Point:
    """The cell whose turn it is drawn in, nudged so that it passes objects on the right side."""
    (x, y), (to_x, to_y) = character.cell, character.destination or character.cell
    dx, dy = to_x - x, to_y - y
    if (dx, dy) == (-1, 1):
        x, y = to_x, to_y
    elif dx != -dy:
        x, y = min(x, to_x), min(y, to_y)
    if x % 2 and not is_blocked(world, (x, y)) and is_blocked(world, (x, y + 1)):
        x -= 1
    if not x % 2 and y % 2 and is_blocked(world, (x + 1, y)):
        y -= 1
    if x % 2 and y % 2 and dx and not dy and is_blocked(world, (x + 1, y - 1)):
        x += 1
    return x, y


def _free_cell(wanted: Point, own: Point, taken: set[Point]) -> Point | None:
    x, y = wanted
    if (x, y) in taken:
        x = x - 1 if x == own[0] else own[0]
    if (x, y) in taken:
        y = y - 1 if y == own[1] else own[1]
    if (x, y) in taken:
        x = x - 2 if x == own[0] else own[0]
    return None if (x, y) in taken else (x, y)


def _art(world: World, draft: Draft, character: Character) -> list[Placed]:
    sheets, (left, top) = sheets_of(world), base_of(character, draft.projection)
    doorpost = _doorpost(world, character, draft.projection)
    groups = (
        (_rings(character), doorpost),
        (_signs(character, sheets, world.single(Level).tick), None),
        (_body_and_load(character, sheets), doorpost),
    )
    art: list[Placed] = []
    for parts, edge in groups:
        for sheet, icon, (dx, dy) in parts:
            if sheet is not None and icon >= 0:
                x, y = left + dx, top + dy
                crop = None if edge is None or edge <= x else (edge - x, 0, *draft.size)
                art += draft.place(sheet, icon, (x, y), crop)
    return art


def _rings(character: Character) -> Iterator[_Part]:
    at = 0, 24 if character.vehicle == BOAT else 30
    if character.selected:
        level = character.energy * len(_RINGS) // FULL_ENERGY
        yield HALF_ICONS, _RINGS[min(max(level, 0), len(_RINGS) - 1)], at
    if character.repeating:
        yield HALF_ICONS, _REPEAT_RING, at


def _signs(character: Character, sheets: dict[int, str], tick: int) -> Iterator[_Part]:
    if character.pointed_out:
        yield sheets[Channel.BLUPI], _ARROW, (0, -60 - 4 * _BOUNCE[tick % len(_BOUNCE)])
    if character.stopping:
        yield sheets[Channel.BUTTON], _STOP_SIGN, (9, -24)


def _body_and_load(character: Character, sheets: dict[int, str]) -> Iterator[_Part]:
    yield sheets.get(character.channel), character.icon, (0, character.z)
    dx, dy = CARRY_SHIFTS.get(character.icon, (0, 0))
    overhead = dx - 30, dy + character.z - 96
    yield sheets.get(character.carried_channel), character.carried_icon, overhead


def _doorpost(world: World, character: Character, projection: IsoProjection) -> int | None:
    """The x left of which a building's wall hides a character in its doorway."""
    x, y = map(min, character.cell, character.destination or character.cell)
    is_at_door = x % 2 and y % 2 and character.z > -_DOOR_HEIGHT
    if is_at_door and object_at(world, (x, y)) in _DOORWAYS and not world.single(Display).outlines:
        return projection.position_of((x, y))[0] + _DOORPOST_X
    return None
