"""What the two buttons and the pointer do, according to what is on screen."""

from ecs_hud.components.adventure.content import FARTHEST, Game
from ecs_hud.components.adventure.events import SceneClicked
from ecs_hud.components.adventure.state import LABEL, Choice, Hover, Inventory, Place
from ecs_hud.ecs.events import Announcement
from ecs_hud.ecs.frame import Frame, Stroke
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point, Rect
from ecs_hud.systems.adventure.choices import choice_at
from ecs_hud.systems.adventure.dialogue import dismiss, hover_answer, turn_page
from ecs_hud.systems.adventure.inventory import choose_slot, close_panel, hover_slot, open_panel
from ecs_hud.systems.adventure.labels import label_of, why_no_label
from ecs_hud.systems.adventure.scene import interruption, shown_page
from ecs_hud.systems.adventure.zones import target_at
from ecs_hud.systems.controls.pointing import aim_of

CLICK, INVENTORY = "click", "inventory"


def read_buttons(world: World, frame: Frame) -> None:
    """Act on each press and release in turn, where the pointer was at the time."""
    for stroke in frame.input.strokes:
        if stroke.action == INVENTORY:
            _right_button(world, frame, stroke)
        elif stroke.action == CLICK and not stroke.pressed:
            _click(world, frame, stroke.pointer)
    inventory = world.single(Inventory)
    # A save can hold an open panel, but not the button that keeps it open.
    if inventory.panel_at is not None and INVENTORY not in frame.input.held:
        close_panel(inventory)


def follow_pointer(world: World, frame: Frame) -> None:
    """Find the slot, answer or label under the pointer. A label is announced as it appears."""
    hover, inventory, page = world.single(Hover), world.single(Inventory), shown_page(world)
    pointer = frame.input.pointer
    hover.position = pointer if pointer and max(map(abs, pointer)) <= FARTHEST else None
    if page is not None:
        hover_answer(world, page, choice_at(world, frame, aim_of(world, Choice, pointer)))
    elif inventory.panel_at is not None:
        hover_slot(inventory, choice_at(world, frame, aim_of(world, Choice, pointer)))
    target = None if pointer is None or why_no_label(world) else target_at(world, pointer)
    if target != hover.target and (text := label_of(world, target)):
        frame.emit(Announcement(LABEL, text))
    hover.target = target


def _right_button(world: World, frame: Frame, stroke: Stroke) -> None:
    inventory, style = world.single(Inventory), frame.assets[Game].style
    if stroke.pressed and not interruption(world):
        open_panel(inventory, style, stroke.pointer or (style.size[0] // 2, style.size[1] // 2))
    elif not stroke.pressed and inventory.panel_at is not None:
        hover_slot(inventory, choice_at(world, frame, aim_of(world, Choice, stroke.pointer)))
        choose_slot(inventory, style, frame.emit)
        close_panel(inventory)


def _click(world: World, frame: Frame, pointer: Point | None) -> None:
    place, page = world.single(Place), shown_page(world)
    if page is not None:
        hover_answer(world, page, choice_at(world, frame, pointer))
        turn_page(world, frame, page, page.hovered)
    elif place.slide is not None and place.slide_until_click:
        dismiss(world, frame)
    elif pointer is not None and Rect(0, 0, *frame.assets[Game].style.size).contains(pointer):
        if place.slide is not None:
            frame.emit(SceneClicked(pointer, None, None))
        elif not interruption(world):
            frame.emit(
                SceneClicked(pointer, target_at(world, pointer), world.single(Inventory).held)
            )
