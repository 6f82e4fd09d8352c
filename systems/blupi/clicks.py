"""What presses, drags and releases do."""

from ecs_hud.components.blupi.events import ActionChosen, ButtonClicked, CellClicked
from ecs_hud.components.blupi.interface import ActionMenu, Display, Grab, Spot
from ecs_hud.components.blupi.layout import MINIMAP, PANEL_BUTTONS, VIEWPORT
from ecs_hud.components.blupi.world import FRIENDS
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point
from ecs_hud.systems.blupi.camera import cell_under, center_camera
from ecs_hud.systems.blupi.highlights import drag_box
from ecs_hud.systems.blupi.hover import friend_at, spot_at
from ecs_hud.systems.blupi.selection import characters_of, select, selected_records
from ecs_hud.systems.blupi.statistics import click_slot
from ecs_hud.systems.isometric import minimap_cell_at


def follow_clicks(world: World, frame: Frame) -> None:
    """Act on each press and release where the pointer was at the time, paused or not."""
    grab = world.single(Grab)
    for stroke in frame.input.strokes:
        match stroke.action, stroke.pressed, stroke.pointer:
            case "cancel", True, _:
                world.single(ActionMenu).actions = ()
                let_go(grab)
            case "order", True, (x, y):
                _order(world, frame, (x, y))
            case "point", True, (x, y):
                _press(world, grab, (x, y))
            case "ui_click", True, pointer if "point" not in frame.input.pressed:
                if spot_at(world, pointer).part != "menu":  # Even a disabled button closes it.
                    world.single(ActionMenu).actions = ()
            case "point", False, pointer:
                _drag(world, frame, grab, pointer)
                _release(world, frame, grab, pointer)
                let_go(grab)
    if "point" in frame.input.held:
        _drag(world, frame, grab, frame.input.pointer)
    elif grab.spot.part != "none":  # A save was made with the button down.
        let_go(grab)


def let_go(grab: Grab) -> None:
    grab.spot, grab.cell, grab.dragged_to = Spot(), None, None


def _order(world: World, frame: Frame, pointer: Point) -> None:
    menu = world.single(ActionMenu)
    if menu.actions:
        menu.actions = ()
    elif spot_at(world, pointer).part == "map":
        frame.emit(CellClicked(cell_under(world, pointer), pointer, direct=True))


def _press(world: World, grab: Grab, pointer: Point) -> None:
    let_go(grab)
    menu, spot = world.single(ActionMenu), spot_at(world, pointer)
    if menu.actions and spot.part != "menu":
        menu.actions = ()
        return
    grab.spot = spot
    if spot.part == "map":
        grab.cell = cell_under(world, pointer)
    elif spot.part == "minimap":
        pixel = pointer[0] - MINIMAP.x, pointer[1] - MINIMAP.y
        center_camera(world, minimap_cell_at(world, "minimap", pixel))


def _drag(world: World, frame: Frame, grab: Grab, pointer: Point | None) -> None:
    if grab.cell is not None and pointer is not None:
        x = min(max(pointer[0], VIEWPORT.x), VIEWPORT.right - 1)
        y = min(max(pointer[1], VIEWPORT.y), VIEWPORT.bottom - 1)
        cell = cell_under(world, (x, y))
        grab.dragged_to = None if cell == grab.cell else cell
        if grab.dragged_to is not None and not frame.input.down("extend"):
            select(world, frame, ())


def _release(world: World, frame: Frame, grab: Grab, pointer: Point | None) -> None:
    if box := drag_box(grab):
        _select_in_box(world, frame, *box)
    elif pointer is not None and spot_at(world, pointer) == grab.spot:
        _click(world, frame, grab.spot, pointer)


def _select_in_box(world: World, frame: Frame, first: Point, last: Point) -> None:
    records = set(selected_records(world))
    for character in characters_of(world):
        x, y = character.cell
        is_inside = first[0] <= x <= last[0] and first[1] <= y <= last[1]
        if is_inside and character.kind in FRIENDS and not character.hidden:
            records.add(character.record)
    select(world, frame, records)


def _click(world: World, frame: Frame, spot: Spot, pointer: Point) -> None:
    menu = world.single(ActionMenu)
    match spot:
        case Spot("map"):
            _click_map(world, frame, pointer)
        case Spot("slot", number):
            click_slot(world, frame, number)
        case Spot("briefing"):
            frame.emit(ButtonClicked("briefing"))
        case Spot("button", number):
            if (name := PANEL_BUTTONS[number][0]) not in world.single(Display).disabled_buttons:
                frame.emit(ButtonClicked(name))
        case Spot("menu", number) if menu.actions[number] not in menu.disabled:
            frame.emit(ActionChosen(menu.actions[number], menu.cell))
            menu.actions = ()


def _click_map(world: World, frame: Frame, pointer: Point) -> None:
    record = friend_at(world, pointer)
    if record is None:
        frame.emit(CellClicked(cell_under(world, pointer), pointer))
    else:
        kept = selected_records(world) if frame.input.down("extend") else ()
        select(world, frame, {record}.symmetric_difference(kept))
