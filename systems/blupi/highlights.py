"""What lies on the floor: the marks of cells, and the drag box."""

from ecs_hud.components.blupi.interface import ActionMenu, Display, Grab, Hover
from ecs_hud.components.blupi.layout import CELL_SIZE, HALF_ICONS, MAP, Channel
from ecs_hud.components.blupi.world import BOAT, Character, Level, TileStates
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point
from ecs_hud.systems.blupi.floors import OPEN_WATER, SHORES_AND_WATER
from ecs_hud.systems.blupi.selection import characters_of, selected_characters
from ecs_hud.systems.blupi.terrain import is_valid, map_of, object_at, sheets_of, tile_of
from ecs_hud.systems.isometric import Draft, draft_of

_DISC, _DIAMOND, _HATCHED, _CROSS = 113, 114, 115, 119
_FORBIDDING_OBJECTS = frozenset((12, 17, 18, *range(20, 27), *range(99, 113), 115, 116))
_FALLING, _RISING = 0, 1
_PIECE_WIDTH, _PIECE_HEIGHT = 64, 33
_CRAWL_PER_TICK = 3


def lay_highlights(world: World, frame: Frame) -> None:
    """Mark the host's cells, and those that the pointer or the menu concerns."""
    draft = draft_of(world, MAP)
    for cell, icon in (*world.single(Display).highlights, *_pointer_marks(world)):
        draft.marks += draft.place(HALF_ICONS, icon, draft.projection.position_of(cell))


def _pointer_marks(world: World) -> list[tuple[Point, int]]:
    hover, grab, menu = world.single(Hover), world.single(Grab), world.single(ActionMenu)
    if menu.actions:
        return [(menu.cell, _HATCHED)]
    if grab.cell is not None and grab.dragged_to is not None:
        return [(grab.cell, _DISC), (grab.dragged_to, _DISC)]
    if hover.character is not None:
        return [(one.cell, _DISC) for one in characters_of(world) if one.record == hover.character]
    if hover.cell is None:
        return []
    icon = world.single(Display).hover_icon
    if icon is None:
        selected = selected_characters(world)
        icon = _DIAMOND if any(_may_go(world, one, hover.cell) for one in selected) else _CROSS
    return [(hover.cell, icon)]


def _may_go(world: World, character: Character, cell: Point) -> bool:
    if not is_valid(cell) or object_at(world, cell) in _FORBIDDING_OBJECTS:
        return False
    if 0 <= world.single(TileStates).workers.item(tile_of(cell)) != character.record:
        return False
    floor = map_of(world).floors.item(tile_of(cell))
    return floor == OPEN_WATER if character.vehicle == BOAT else floor not in SHORES_AND_WATER


def drag_box(grab: Grab) -> tuple[Point, Point] | None:
    """The first and the last cell of the box that is being dragged."""
    if grab.cell is None or grab.dragged_to is None:
        return None
    (x0, x1), (y0, y1) = map(sorted, zip(grab.cell, grab.dragged_to, strict=True))
    return (x0, y0), (x1, y1)


def lay_drag_box(world: World, frame: Frame) -> None:
    """Draw the box's four edges in dashes that crawl."""
    if box := drag_box(world.single(Grab)):
        (x0, y0), (x1, y1) = box
        top, right, left, bottom = (x0, y0), (x1 + 1, y0), (x0, y1 + 1), (x1 + 1, y1 + 1)
        draft = draft_of(world, MAP)
        _lay_edge(world, draft, _FALLING, top, right)
        _lay_edge(world, draft, _FALLING, left, bottom)
        _lay_edge(world, draft, _RISING, left, top)
        _lay_edge(world, draft, _RISING, bottom, right)


def _lay_edge(world: World, draft: Draft, piece: int, start: Point, end: Point) -> None:
    """Lay pieces from the top corner of one cell, rightward to that of another."""
    x, y = draft.projection.position_of(start)
    length = draft.projection.position_of(end)[0] - x
    crawl = 2 * world.single(Level).tick * _CRAWL_PER_TICK % _PIECE_WIDTH
    for along in range(-crawl, length, _PIECE_WIDTH):
        down = along // 2 - 1 if piece == _FALLING else -along // 2 - _PIECE_HEIGHT
        first, last = max(0, -along), min(_PIECE_WIDTH, length - along)
        position = x + CELL_SIZE[0] // 2 + along, y + down
        crop = first, 0, last - first, _PIECE_HEIGHT
        draft.marks += draft.place(sheets_of(world)[Channel.HILI], piece, position, crop)
