"""What keys and pads do to the control that has the focus."""

from ecs_hud.components.controls import Draggable, Interaction, Slider, TextField
from ecs_hud.ecs.events import Cancelled, Submitted
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.geometry import Point
from ecs_hud.systems.controls import acting, dragging, focus, navigation, text_field
from ecs_hud.systems.controls.pointer import SCROLL_STEP, let_go
from ecs_hud.systems.controls.state import find, scrollers, top_modal, usable
from ecs_hud.systems.layout.scrolling import scroll_by

REPEAT_DELAY_SECONDS, REPEAT_SECONDS = 0.4, 0.08

_DIRECTIONS = {"ui_left": (-1, 0), "ui_right": (1, 0), "ui_up": (0, -1), "ui_down": (0, 1)}
_TABS = {"ui_next": 1, "ui_previous": -1}
_REPEATING = frozenset({*_DIRECTIONS, *_TABS, "ui_erase", "ui_delete"})


def press(world: World, frame: Frame, state: Interaction, action: str) -> None:
    state.repeating = action if action in _REPEATING else None
    state.repeat_seconds = REPEAT_DELAY_SECONDS + frame.real_seconds
    _act(world, frame, state, action)


def follow_held(world: World, frame: Frame, state: Interaction) -> None:
    """Repeat the last key while it is held, at most once a frame."""
    if state.repeating is None or state.repeating not in frame.input.held:
        state.repeating = None
        return
    state.repeat_seconds -= frame.real_seconds
    if state.repeat_seconds <= 0:
        state.repeat_seconds = max(0.0, state.repeat_seconds + REPEAT_SECONDS)
        _act(world, frame, state, state.repeating)


def _act(world: World, frame: Frame, state: Interaction, action: str) -> None:
    modal, element = top_modal(world), find(world, state.focus)
    if not focus.can_focus(world, element, modal):
        element = None
    state.by_pointer = False
    field = usable(element, TextField, modal)
    if action == "ui_cancel":
        _cancel(world, frame, state, modal)
    elif action in _TABS:
        stops = focus.stops(world, state, modal)
        focus.move(world, state, navigation.in_turn(stops, element, _TABS[action]))
    elif element is None or (
        field and text_field.edit(world, frame, state, element, field, action)
    ):
        return
    elif action in _DIRECTIONS:
        _steer(world, frame, state, element, _DIRECTIONS[action])
    elif action in ("ui_accept", "ui_grab") and state.pressed_at is None:
        if state.dragged is not None:
            dragging.drop(world, frame, state, element, modal)
        elif field:
            frame.emit(Submitted(element.name, field.text, **acting.item_of(element)))
        elif action == "ui_accept" and acting.click(world, frame, element, modal):
            state.pressed = element.name
        elif usable(element, Draggable, modal):
            state.dragged = element.name


def _cancel(world: World, frame: Frame, state: Interaction, modal: str | None) -> None:
    if state.dragged is not None:
        let_go(state)
    elif modal is not None:
        frame.emit(Cancelled(modal, **acting.item_of(world[modal])))
    else:
        state.focus = None


def _steer(world: World, frame: Frame, state: Interaction, element: Entity, way: Point) -> None:
    """Move a slider along its length, or else the focus, or else scroll to what takes none."""
    (dx, dy), modal = way, top_modal(world)
    slider = usable(element, Slider, modal)
    if slider and (steps := -dy if acting.is_upright(element) else dx):
        acting.nudge(world, frame, element, slider, steps)
        return
    stops = focus.stops(world, state, modal)
    for box in scrollers(element, modal):
        if inner := navigation.toward(navigation.within(stops, box), element, way):
            focus.move(world, state, inner)
            return
        if scroll_by(box, dx * SCROLL_STEP, dy * SCROLL_STEP):
            return
    focus.move(world, state, navigation.toward(stops, element, way))
