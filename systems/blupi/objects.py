"""The objects that are not drawn plainly: outlined, animated, or two icons high."""

import math

from ecs_hud.components.blupi.interface import Display, Grab, Hover
from ecs_hud.components.blupi.layout import MAP, Channel
from ecs_hud.components.blupi.world import TileAnimation
from ecs_hud.ecs.events import SettingChanged
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point
from ecs_hud.systems.blupi.animations import cycle_icon
from ecs_hud.systems.blupi.highlights import drag_box
from ecs_hud.systems.blupi.terrain import is_valid, object_at, sheets_of, tile_of
from ecs_hud.systems.isometric import Draft, draft_of
from ecs_hud.systems.isometric.draft import Placed

OBJECT_SIDE = 120

_ROCKET, _ROCKET_NOSE = 12, 13
_GOODS = frozenset((14, 36, 44, 60, 64, 80, 82, 84, 85, 92, 93, 95, 123, 125))


def toggle_outlines(world: World, frame: Frame) -> None:
    """Switch between solid objects and their outlines."""
    if frame.input.presses("outlines") % 2:
        display = world.single(Display)
        display.outlines = not display.outlines
        frame.emit(SettingChanged("outlines", display.outlines))


def stand_objects(world: World, frame: Frame) -> None:
    """Take the special objects out of the draft's plain ones, and stand their art instead."""
    draft, sheets = draft_of(world, MAP), sheets_of(world)
    _stand_animated(world, draft)
    outlined = _outlined_tiles(world, draft)
    if not outlined and _ROCKET not in draft.objects:
        return
    for index, (tile, icon) in enumerate(zip(draft.tiles(), draft.objects, strict=True)):
        if icon == _ROCKET or (icon >= 0 and tile in outlined):
            sheet = sheets[Channel.OUTLINE if tile in outlined else Channel.OBJECT]
            cell = 2 * tile[0], 2 * tile[1]
            x, y = _position_of(draft, cell)
            draft.stand(cell, draft.place(sheet, icon, (x, y)))
            if icon == _ROCKET:
                draft.stand(cell, draft.place(sheet, _ROCKET_NOSE, (x, y - OBJECT_SIDE)))
            draft.objects[index] = -1


def _position_of(draft: Draft, cell: Point) -> Point:
    x, y = draft.projection.tile_position_of(cell)
    return x, y - OBJECT_SIDE // 2


def _outlined_tiles(world: World, draft: Draft) -> set[Point]:
    hover = world.single(Hover)
    if world.single(Display).outlines:
        return set(draft.tiles())
    if box := drag_box(world.single(Grab)):
        (left, top), (right, bottom) = map(tile_of, box)
        return {
            (x, y) for x, y in draft.tiles() if left <= x <= right + 1 and top <= y <= bottom + 1
        }
    if hover.cell is not None and hover.character is None:
        x, y = hover.cell
        # Small goods lie on the last cell of their tile.
        if (x % 2 and y % 2) or object_at(world, hover.cell) not in _GOODS:
            return {tile_of(hover.cell)}
    return set()


def _stand_animated(world: World, draft: Draft) -> None:
    (base_x, base_y), index_of = draft.base, draft.window.index_of
    for _, animation in world.get_component(TileAnimation):
        x, y = animation.cell[0] // 2, animation.cell[1] // 2
        index = index_of.get((x - base_x, y - base_y))
        if index is not None and not animation.is_floor and is_valid(cell := (2 * x, 2 * y)):
            draft.stand(cell, _animated_art(world, draft, animation, _position_of(draft, cell)))
            draft.objects[index] = -1


def _animated_art(world: World, draft: Draft, animation: TileAnimation, at: Point) -> list[Placed]:
    """The tile's object, the rows of the new one that have replaced its own, and the effect."""
    sheets = sheets_of(world)
    solid = sheets[Channel.OBJECT]
    old = sheets[Channel.OUTLINE] if world.single(Display).outlines else solid
    height = min(max(math.trunc(animation.counter * animation.rise / 100), -120), 120)
    cut = OBJECT_SIDE - height if height >= 0 else -height
    upper, lower = (0, 0, OBJECT_SIDE, cut), (0, cut, OBJECT_SIDE, OBJECT_SIDE - cut)
    old_rows, new_rows = (upper, lower) if height >= 0 else (lower, upper)
    art = draft.place(old, object_at(world, animation.cell), at, old_rows)
    if (sheet := sheets.get(animation.channel)) is not None:
        if height:
            art += draft.place(old if sheet == solid else sheet, animation.icon, at, new_rows)
        art += draft.place(sheet, cycle_icon(animation), at)
    return art
