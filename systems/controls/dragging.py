"""Drag and drop: where a thing may go, and the ghost that shows it on its way."""

import copy

from ecs_hud.components.boxes import Extent
from ecs_hud.components.computed import Computed
from ecs_hud.components.controls import (
    ClickThrough,
    ControlLook,
    Draggable,
    DropTarget,
    Interaction,
)
from ecs_hud.components.placement import Anchor, Layer, Marker, Visibility
from ecs_hud.ecs.events import Dropped
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import MAIN_OUTPUT, Entity, World
from ecs_hud.geometry import Point
from ecs_hud.systems.controls.acting import item_of
from ecs_hud.systems.controls.pointing import element_at, output_of, screen_box
from ecs_hud.systems.controls.state import find, is_shown, nearest, top_modal, usable
from ecs_hud.systems.hierarchy import remove, tree_of

GHOST = "hud_dragged"
#: Ghosts and tooltips lie over all else.
TOP_LAYER = 900_000


def accepts(element: Entity | None, dragged: Entity, modal: str | None) -> bool:
    target, load = usable(element, DropTarget, modal), usable(dragged, Draggable, modal)
    if target is None or load is None or element is dragged:
        return False
    return not target.accepts or load.kind in target.accepts


def target_at(
    world: World, state: Interaction, pixel: Point | None, modal: str | None
) -> Entity | None:
    """The target that would take what is dragged. An item that lies on a slot does not hide it."""
    dragged, pointed = find(world, state.dragged), element_at(world, pixel)
    target = nearest(pointed, DropTarget)
    if target is None and pixel is not None and nearest(pointed, Draggable):
        target = nearest(element_at(world, pixel, under=Draggable), DropTarget)
    return target if dragged and accepts(target, dragged, modal) else None


def drop(
    world: World, frame: Frame, state: Interaction, target: Entity | None, modal: str | None
) -> None:
    dragged = find(world, state.dragged)
    if dragged and target and accepts(target, dragged, modal):
        keys = item_of(dragged) | item_of(target, "target_")
        frame.emit(Dropped(dragged.name, target.name, **keys))
    state.dragged = state.target = None


def show_ghost(world: World, state: Interaction) -> None:
    """Keep a copy of what is dragged under the pointer, or beside the focus."""
    if state.dragged is None and GHOST not in world:
        return
    dragged, modal = find(world, state.dragged), top_modal(world)
    corner = _ghost_corner(world, state, dragged) if usable(dragged, Draggable, modal) else None
    if dragged is None or corner is None:
        state.dragged = state.target = None
    elif state.pressed_at is None:
        state.target = state.focus if accepts(find(world, state.focus), dragged, modal) else None
    if GHOST in world and (state.dragged is None or state.ghost_of != state.dragged):
        remove(world, world[GHOST])
    state.ghost_of = state.dragged
    if dragged is not None and corner is not None:
        ghost = find(world, GHOST) or _spawn_ghost(world, dragged)
        ghost[Marker].x, ghost[Marker].y = corner
        by_keys = state.pressed_at is None
        ghost[Layer].output = (
            output_of(find(world, state.focus) or dragged) if by_keys else MAIN_OUTPUT
        )


def _ghost_corner(world: World, state: Interaction, dragged: Entity | None) -> Point | None:
    if dragged is not None and state.pressed_at is not None:
        (x, y, _, _), start = screen_box(dragged), state.pressed_at
        end = state.pointer or start
        return x + end[0] - start[0], y + end[1] - start[1]
    if focused := find(world, state.focus):
        x, y, _, height = screen_box(focused)
        return x + height // 4, y - height // 4
    return None


def _spawn_ghost(world: World, dragged: Entity) -> Entity:
    root = dragged[Computed]
    parts = Anchor(), Marker(), Layer(TOP_LAYER), Visibility(opacity=0.85), ClickThrough()
    ghost = world.spawn(GHOST, *parts)
    ghost.saved = False
    shown = filter(is_shown, tree_of(world).subtree(dragged))
    items = [item for one in shown for item in one[Computed].items if item.picture]
    for number, item in enumerate(sorted(items, key=lambda item: item.order)):
        assert item.painting is not None
        drawable, space = copy.copy(item.drawable), item.painting.space
        if isinstance(drawable, ControlLook):
            drawable.state, drawable.focused = "idle", False
        if hasattr(drawable, "announce"):
            drawable.announce = False
        place = Anchor(item.x - root.x, item.y - root.y, parent=GHOST)
        extent = Extent(space.width, space.height)
        world.spawn(f"{GHOST}/{number}", place, extent, drawable).saved = False
    return ghost
