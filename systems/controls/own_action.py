"""A button that stands in for a key: it holds an action down for the systems that follow."""

from dataclasses import replace

from ecs_hud.components.controls import Button, Interaction
from ecs_hud.ecs.frame import Frame, Stroke
from ecs_hud.ecs.world import World
from ecs_hud.systems.controls.pointing import virtual_middle
from ecs_hud.systems.controls.state import find, usable


class _Held:
    """Outside the `Interaction`, so that a load lets the action go."""

    def __init__(self, _world: World) -> None:
        self.stroke: Stroke | None = None
        self.by_focus = False


def follow_press(world: World, frame: Frame, state: Interaction, cause: Stroke) -> None:
    """Press or release it where the pointer is, or for a key in the middle of the button."""
    held, element = world.resource(_Held), find(world, state.pressed)
    button = usable(element, Button, None)
    action = button.action if button else ""
    if held.stroke and held.stroke.action != action:
        place = held.stroke if held.by_focus else cause
        frame.input.add(replace(place, action=held.stroke.action, pressed=False))
        held.stroke = None
    if element and action and not held.stroke:
        held.by_focus = state.pressed_at is None
        place = replace(cause, pointer=virtual_middle(element)) if held.by_focus else cause
        frame.input.add(stroke := replace(place, action=action, pressed=True))
        held.stroke = stroke  # Only now, or a wrong action would fail again at each release.
