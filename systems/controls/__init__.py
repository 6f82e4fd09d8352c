"""Controls: one system acts on the player's input, and one shows the outcome."""

from ecs_hud.ecs.frame import Frame, Stroke
from ecs_hud.ecs.world import World
from ecs_hud.systems.controls import acting, focus, keys, own_action, pointer, text_field
from ecs_hud.systems.controls.claims import is_pausing
from ecs_hud.systems.controls.dragging import GHOST, show_ghost
from ecs_hud.systems.controls.state import Roster, interaction_of, is_engaged
from ecs_hud.systems.controls.tooltips import TOOLTIP, show_tooltip
from ecs_hud.systems.hierarchy import remove
from ecs_hud.systems.layout import refresh

_NOWHERE = Stroke("", pressed=False)


def run_controls(world: World, frame: Frame) -> None:
    """Act on each press in turn, on the controls as they were last shown, paused or not."""
    if not world.resource(Roster).catch_up() or not is_engaged(world, frame):
        return
    state, typed = interaction_of(world), 0
    if frame.input.strokes or frame.input.typed:
        focus.follow_modals(world, state)
    else:  # After a load, a bound group may be about to show again with its saved focus.
        refresh(world, quiet=True)
    strokes, frame.input.strokes = frame.input.strokes, []
    for stroke in strokes:
        frame.input.add(stroke)  # A button's own action follows what gave it.
        if stroke.action.startswith("ui_"):
            text_field.insert(world, frame, state, frame.input.typed[typed : stroke.typed_before])
            typed = max(typed, stroke.typed_before)
            if stroke.action in pointer.ACTIONS:
                pointer.follow_stroke(world, frame, state, stroke)
            elif stroke.pressed:
                keys.press(world, frame, state, stroke.action)
            elif stroke.action == "ui_accept" and state.pressed_at is None:
                state.pressed = None
            own_action.follow_press(world, frame, state, stroke)
    text_field.insert(world, frame, state, frame.input.typed[typed:])
    keys.follow_held(world, frame, state)
    pointer.follow_pointer(world, frame, state)
    own_action.follow_press(world, frame, state, _NOWHERE)
    if is_pausing(world):
        frame.stop_clock()


def show_controls(world: World, frame: Frame) -> None:
    """Settle the focus on what this frame shows, and show any tooltip and what is dragged."""
    if not (roster := world.resource(Roster)).catch_up():
        return
    roster.new.clear()
    if is_engaged(world, frame):
        state = interaction_of(world)
        acting.keep_changes(world)
        focus.settle(world, frame, state)
        show_ghost(world, state)
        show_tooltip(world, frame, state)


def dismiss(world: World) -> None:
    """Take away any tooltip and what is dragged, as a load ends both."""
    for name in (TOOLTIP, GHOST):
        if name in world:
            remove(world, world[name])
