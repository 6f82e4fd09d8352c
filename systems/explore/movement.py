"""Who may enter which tile, and walking there a pixel at a time."""

from ecs_hud.components.explore.environment import Block, Environment
from ecs_hud.components.explore.functions import Director, Nothing
from ecs_hud.components.explore.party import Steering
from ecs_hud.components.explore.pieces import Character, Piece, Prop
from ecs_hud.components.explore.units import ENTRY_SIDES, STEPS, Direction
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point, Rect, Size
from ecs_hud.systems.explore.pieces import active, leader, piece_at, put, report_move, rest_pixel
from ecs_hud.systems.explore.terrain import row_order, terrain_of

_STILL = (0, 0)
_DIRECTIONS = {step: direction for direction, step in STEPS.items()}
#: A pushed piece's picture crosses a tile in this many steps.
_GLIDE_STEPS = 4


def neighbour(tile: Point, direction: Direction) -> Point:
    dx, dy = STEPS[direction]
    return tile[0] + dx, tile[1] + dy


def is_floor(block: Block) -> bool:
    return not block.level and not isinstance(block.function, Nothing)


def may_enter(world: World, mover: Piece, tile: Point, direction: Direction) -> bool:
    return _is_open(world, tile, direction) and object_in_the_way(world, mover, tile) is None


def object_in_the_way(world: World, mover: Piece, tile: Point) -> Prop | None:
    """Any object stops another, but only a solid one stops a character."""
    prop = piece_at(world, Prop, tile)
    return prop if prop is not None and (prop.solid or isinstance(mover, Prop)) else None


def _is_open(world: World, tile: Point, direction: Direction) -> bool:
    """Whether nothing but an object could keep a mover out."""
    block = terrain_of(world).block(tile)
    if isinstance(block.function, Director) and block.function.enter != ENTRY_SIDES[direction]:
        return False
    return is_floor(block) and piece_at(world, Character, tile) is None


def slide(world: World, piece: Piece, direction: Direction, tiles: int) -> None:
    """Move a piece by whole tiles until one refuses it. Only the first and last hear of it."""
    start = tile = piece.tile
    for _ in range(tiles):
        if not may_enter(world, piece, neighbour(tile, direction), direction):
            break
        tile = neighbour(tile, direction)
    if tile != start:
        x, y = piece.pixel[0] + piece.lag[0], piece.pixel[1] + piece.lag[1]
        put(world, piece, tile)
        piece.lag = x - piece.pixel[0], y - piece.pixel[1]
        report_move(world, piece, start)


def catch_up_pictures(world: World, frame: Frame) -> None:
    """Let the pictures of pushed pieces glide to where the rules already have them."""
    width, height = frame.assets[Environment].settings.tile_size
    for piece in (*active(world, Prop), *active(world, Character)):
        if piece.lag != _STILL:
            piece.lag = _glided(piece.lag[0], width), _glided(piece.lag[1], height)


def _glided(lag: int, tile_side: int) -> int:
    """A long lag shrinks faster, so that endless pushing cannot pile it up."""
    return lag - _at_most(lag, max(tile_side, abs(lag)) // _GLIDE_STEPS)


def _at_most(distance: int, limit: int) -> int:
    return max(-limit, min(limit, distance))


def walk_characters(world: World, frame: Frame) -> None:
    """Move the heroes and then the NPCs, in slot order: by the keys, a heading or a patrol."""
    steering, steered = world.single(Steering), leader(world)
    keys = steering.held if steering.held != _STILL else steering.tapped
    steering.tapped = _STILL
    for walker in sorted(active(world, Character), key=lambda one: (not one.is_hero, one.slot)):
        dx, dy = keys if walker is steered and keys != _STILL else walker.heading
        if dx or dy:
            _walk(world, walker, (dx * walker.speed, dy * walker.speed))
            if walker is steered and not walker.stride and keys in _DIRECTIONS:
                _round_corner(world, walker)
        elif walker.patrol:
            _patrol(world, walker)
        else:
            walker.stride = 0


def _round_corner(world: World, walker: Character) -> None:
    """Spare the player exact aim: if only a corner is in the way, sidestep into line."""
    if _is_open(world, neighbour(walker.tile, walker.facing), walker.facing):
        facing, (x, y) = walker.facing, rest_pixel(world, walker.tile)
        goal = (walker.pixel[0], y) if STEPS[facing][0] else (x, walker.pixel[1])
        _walk_toward(world, walker, goal)
        walker.facing = facing


def _patrol(world: World, walker: Character) -> None:
    goal = rest_pixel(world, walker.patrol[walker.waypoint % len(walker.patrol)])
    _walk_toward(world, walker, goal)
    if walker.pixel == goal:
        walker.waypoint = (walker.waypoint + 1) % len(walker.patrol)


def _walk_toward(world: World, walker: Character, goal: Point) -> None:
    dx, dy = goal[0] - walker.pixel[0], goal[1] - walker.pixel[1]
    _walk(world, walker, (_at_most(dx, walker.speed), _at_most(dy, walker.speed)))


def _walk(world: World, walker: Character, pixels: Point) -> None:
    """Go along x and then along y. On a diagonal, a walker keeps facing either of the two."""
    dx, dy = pixels
    legs = {
        _DIRECTIONS[step]: abs(distance)
        for step, distance in (((_at_most(dx, 1), 0), dx), ((0, _at_most(dy, 1)), dy))
        if distance
    }
    if legs and walker.facing not in legs:
        walker.facing = next(iter(legs))
    walked = [_advance(world, walker, direction, distance) for direction, distance in legs.items()]
    walker.stride = walker.stride + max(walked) if any(walked) else 0


def _advance(world: World, walker: Character, direction: Direction, distance: int) -> int:
    """Go a pixel at a time until something is in the way. Returns how far that was."""
    size = world.assets[Environment].settings.tile_size
    box = _base_box(walker, size)
    covered = _covered(box, size)
    for gone in range(distance):
        box = box.moved(*STEPS[direction])
        centre = (box.x + box.width // 2) // size[0], (box.y + box.height // 2) // size[1]
        covered, before = _covered(box, size), covered
        # The centre's tile is tested too, as it may have been filled since the box reached it.
        entered = (covered - before | {centre}) - {walker.tile}
        if entered and not _make_way(world, walker, sorted(entered, key=row_order), direction):
            return gone
        walker.pixel = neighbour(walker.pixel, direction)
        if centre != walker.tile:
            start, walker.tile = walker.tile, centre
            report_move(world, walker, start)
    return distance


def _make_way(world: World, walker: Character, tiles: list[Point], direction: Direction) -> bool:
    """Whether the walker can enter all these tiles, shoving their objects if that is enough."""
    if not all(_is_open(world, tile, direction) for tile in tiles):
        return False
    props = [prop for tile in tiles if (prop := object_in_the_way(world, walker, tile))]
    for prop in props:
        if not (prop.push and may_enter(world, prop, neighbour(prop.tile, direction), direction)):
            return False
    for prop in props:
        slide(world, prop, direction, 1)
    return True


def _base_box(walker: Character, tile_size: Size) -> Rect:
    width, height = tile_size
    left, top, right, bottom = walker.box or (width // 4, height // 2, width - width // 4, height)
    x, y = walker.pixel[0] - width // 2, walker.pixel[1] - height
    return Rect(x + left, y + top, right - left, bottom - top)


def _covered(box: Rect, tile_size: Size) -> set[Point]:
    width, height = tile_size
    return {
        (x, y)
        for x in range(box.x // width, (box.right - 1) // width + 1)
        for y in range(box.y // height, (box.bottom - 1) // height + 1)
    }
