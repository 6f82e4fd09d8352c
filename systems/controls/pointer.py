"""What the pointer's button and the wheel do."""

import math

from ecs_hud.components.computed import Computed
from ecs_hud.components.controls import (
    Button,
    Control,
    Draggable,
    Interaction,
    Slider,
    TextField,
    Toggle,
)
from ecs_hud.ecs.frame import Frame, Stroke
from ecs_hud.ecs.world import Entity, World
from ecs_hud.geometry import Point
from ecs_hud.systems.controls import acting, dragging, text_field
from ecs_hud.systems.controls.pointing import element_at
from ecs_hud.systems.controls.state import find, name_of, nearest, scrollers, top_modal, usable
from ecs_hud.systems.layout.picking import to_local
from ecs_hud.systems.layout.scrolling import scroll_by

CLICK = "ui_click"
_WHEEL = {"ui_scroll_up": -1, "ui_scroll_down": 1}
ACTIONS = frozenset({CLICK, *_WHEEL})

#: Virtual pixels for a notch of the wheel, or a press of a key.
SCROLL_STEP = 32
#: A press that moves fewer virtual pixels than this is still a click.
_SLOP = 4


def follow_stroke(world: World, frame: Frame, state: Interaction, stroke: Stroke) -> None:
    pixel, modal = stroke.output_pointer, top_modal(world)
    if stroke.action == CLICK:
        _move(world, frame, state, pixel, modal)
        (_press if stroke.pressed else _release)(world, frame, state, pixel, modal)
    elif stroke.pressed:
        step = _WHEEL[stroke.action] * SCROLL_STEP
        for box in scrollers(element_at(world, pixel), modal):
            is_row = not box[Computed].scroll_limit[1]
            if scroll_by(box, *((step, 0) if is_row else (0, step))):
                break


def follow_pointer(world: World, frame: Frame, state: Interaction) -> None:
    """Carry on a drag, and find what is hovered."""
    pixel, modal = frame.input.output_pointer, top_modal(world)
    if state.pressed_at is not None and CLICK not in frame.input.held:
        let_go(state)
    _move(world, frame, state, pixel, modal)
    pointed = element_at(world, pixel)
    control = nearest(pointed, Control)
    state.pointed = name_of(pointed)
    state.hovered = name_of(control) if usable(control, Control, modal) else None
    if state.dragged is not None and state.pressed_at is not None:
        state.target = name_of(dragging.target_at(world, state, pixel, modal))


def let_go(state: Interaction) -> None:
    state.pressed = state.pressed_at = state.scrolled = state.dragged = state.target = None


def _press(
    world: World, frame: Frame, state: Interaction, pixel: Point | None, modal: str | None
) -> None:
    let_go(state)
    pointed = element_at(world, pixel)
    element = nearest(pointed, Control)
    if modal is None and usable(find(world, state.focus), TextField, modal):
        state.focus = None
    state.by_pointer, state.pressed_at = True, pixel
    state.scrolled = name_of(next(iter(scrollers(pointed, modal)), None))
    if element is None or pixel is None or not usable(element, Control, modal):
        return
    state.pressed = element.name
    if slider := usable(element, Slider, modal):
        acting.slide_to(world, frame, element, slider, pixel)
    elif field := usable(element, TextField, modal):
        caret = text_field.caret_at(frame, state, element, field, pixel)
        state.focus, state.caret, state.caret_in = element.name, caret, element.name


def _move(
    world: World, frame: Frame, state: Interaction, pixel: Point | None, modal: str | None
) -> None:
    if pixel == state.pointer:
        return
    state.pointer = pixel
    if pixel is None:
        return
    state.by_pointer = True
    element, box, start = find(world, state.pressed), find(world, state.scrolled), state.pressed_at
    if start is None or state.dragged is not None:
        return
    if element and (slider := usable(element, Slider, modal)):
        acting.slide_to(world, frame, element, slider, pixel)
    elif element and usable(element, Draggable, modal):
        if math.hypot(*_travel(element, start, pixel)) >= _SLOP:
            state.dragged = element.name
    elif box and box in scrollers(box, modal):
        dx, dy = _travel(box, start, pixel)
        if element is None or (math.hypot(dx, dy) >= _SLOP and _can_follow(box, dx, dy)):
            scroll_by(box, -dx, -dy)
            state.pressed, state.pressed_at = None, pixel


def _release(
    world: World, frame: Frame, state: Interaction, pixel: Point | None, modal: str | None
) -> None:
    if state.pressed_at is None:
        return
    pressed = find(world, state.pressed)
    if state.dragged is not None:
        dragging.drop(world, frame, state, dragging.target_at(world, state, pixel, modal), modal)
    elif pressed and nearest(element_at(world, pixel), Control) is pressed:
        # A click on an item that can only be dragged is one on the slot that holds it.
        acting.click(world, frame, nearest(pressed, Button, Toggle, Slider, TextField), modal)
    let_go(state)


def _travel(element: Entity, start: Point, end: Point) -> tuple[float, float]:
    (x0, y0), (x1, y1) = (to_local(element[Computed], pixel) for pixel in (start, end))
    return x1 - x0, y1 - y0


def _can_follow(box: Entity, dx: float, dy: float) -> bool:
    """A hand that slips sideways on a button in a column is still clicking."""
    return bool(box[Computed].scroll_limit[abs(dy) >= abs(dx)])
