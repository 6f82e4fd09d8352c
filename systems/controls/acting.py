"""What buttons, toggles and sliders do, however they are worked."""

import math
from typing import Any

from ecs_hud.components.binding import Bind
from ecs_hud.components.computed import Computed
from ecs_hud.components.controls import Button, Control, Slider, Toggle
from ecs_hud.components.placement import Copy
from ecs_hud.ecs.events import Clicked, ValueChanged
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.geometry import Point
from ecs_hud.systems.controls.state import lineage, usable
from ecs_hud.systems.layout.picking import to_local

_KEY_STEPS = 20
#: Enough to make 3 * 0.1 come out as 0.3.
_DIGITS = 12


def item_of(element: Entity, prefix: str = "") -> dict[str, Any]:
    """The fields of an event that name the repeated item that an element belongs to."""
    copy = next((one[Copy] for one in lineage(element) if Copy in one.parts), None)
    if copy is None or copy.repeat is None:
        return {}
    return {f"{prefix}key": copy.key, f"{prefix}group": copy.repeat}


def change(
    world: World, frame: Frame, element: Entity, control: Control, field: str, value: float | str
) -> None:
    """Set a control's value for the player, and report it."""
    setattr(control, field, value)
    frame.emit(ValueChanged(element.name, value, **item_of(element)))
    if Bind in element.parts:
        world.resource(_bound_changes).append((control, field, value))


def keep_changes(world: World) -> None:
    """Let this frame's changes outlast its bindings, as the host has yet to hear of them.

    The next key then adds to them. In the next frame the host's value counts again.
    """
    changes = world.resource(_bound_changes)
    for control, field, value in changes:
        setattr(control, field, value)
    changes.clear()


def _bound_changes(_world: World) -> list[tuple[Control, str, float | str]]:
    return []


def click(world: World, frame: Frame, element: Entity | None, modal: str | None) -> bool:
    """Work an element's toggle and button. Returns whether it has either."""
    toggle, button = usable(element, Toggle, modal), usable(element, Button, modal)
    if element and toggle:
        change(world, frame, element, toggle, "on", not toggle.on)
    if element and button and not button.action:
        frame.emit(Clicked(element.name, **item_of(element)))
    return bool(toggle or button)


def is_upright(element: Entity) -> bool:
    width, height = element[Computed].size
    return height > width


def slide_to(world: World, frame: Frame, element: Entity, slider: Slider, pixel: Point) -> None:
    """Give a slider the value under an output pixel."""
    node = element[Computed]
    (x, y), (width, height) = map(math.floor, to_local(node, pixel)), node.size
    share = 1 - y / height if is_upright(element) else x / max(1, width)
    _set(world, frame, element, slider, slider.minimum + share * (slider.maximum - slider.minimum))


def nudge(world: World, frame: Frame, element: Entity, slider: Slider, steps: int) -> None:
    """Move a slider toward its maximum, or with negative steps toward its minimum."""
    span = slider.maximum - slider.minimum
    step = math.copysign(slider.step or span / _KEY_STEPS, span)
    _set(world, frame, element, slider, slider.value + steps * step)


def _set(world: World, frame: Frame, element: Entity, slider: Slider, value: float) -> None:
    low, high = sorted((slider.minimum, slider.maximum))
    if slider.step and low < value < high and math.isfinite((high - low) / slider.step):
        value = slider.minimum + round((value - slider.minimum) / slider.step) * slider.step
    value = min(high, max(low, round(value, _DIGITS)))
    if value != slider.value:
        change(world, frame, element, slider, "value", value)
