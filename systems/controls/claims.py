"""Which input is the controls' own."""

from contextlib import suppress

from ecs_hud.components.controls import Control, Draggable, Modal, TextField
from ecs_hud.draw.paintings import BAD_FIELD
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.controls.focus import can_focus
from ecs_hud.systems.controls.pointer import ACTIONS, CLICK
from ecs_hud.systems.controls.pointing import pointed_at
from ecs_hud.systems.controls.state import (
    Roster,
    find,
    nearest,
    open_modals,
    peek,
    scrollers,
    top_modal,
    usable,
)
from ecs_hud.systems.controls.text_field import EDITING
from ecs_hud.systems.layout import refresh


def wants(world: World, frame: Frame, action: str) -> bool:
    """Whether the controls would take an action, or "text", as they stand now."""
    with suppress(*BAD_FIELD):  # The next frame reports a wrong field.
        return world.resource(Roster).catch_up() and _wants(world, frame, action)
    return False


def _wants(world: World, frame: Frame, action: str) -> bool:
    refresh(world, quiet=True)
    state, modal = peek(world), top_modal(world)
    if action in ACTIONS:
        pointed = pointed_at(world, frame)
        is_on_control = action == CLICK and nearest(pointed, Control)
        return bool(modal or is_on_control or scrollers(pointed, modal))
    focused = find(world, state.focus)
    if action == "text" or action in EDITING:
        return usable(focused, TextField, modal) is not None
    if action == "ui_grab":
        return state.dragged is None and usable(focused, Draggable, modal) is not None
    is_cancelling = action == "ui_cancel" and state.dragged is not None
    return modal is not None or is_cancelling or can_focus(world, focused, modal)


def is_pausing(world: World) -> bool:
    """Whether a modal group that pauses the game is shown."""
    if world.get_component(Modal):
        refresh(world, quiet=True)
        with suppress(*BAD_FIELD):
            return any(world[name][Modal].pauses for name in open_modals(world))
    return False
