"""Finding the field that a binding or a tween names, such as "anchor.x"."""

import dataclasses
import sys
from typing import Any

from ecs_hud.components.binding import Bind, Repeat
from ecs_hud.components.placement import Copy
from ecs_hud.components.widgets import Toasts
from ecs_hud.ecs.fields import fields_of, saved_name
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError, brief, unknown


def find_target(world: World, entity: Entity, target: str) -> tuple[Any, str]:
    """The entity's component and field that `target` names, or a HudError."""
    return target_among(
        world.components_for_entity(entity), target, f"Element {brief(entity.name)}"
    )


def target_among(components: tuple[Any, ...], target: str, where: str) -> tuple[Any, str]:
    """The same among loose components."""
    records = {saved_name(type(one)): one for one in components if dataclasses.is_dataclass(one)}
    name, _, field = target.rpartition(".")
    if name in records and field in fields_of(type(records[name])):
        return records[name], sys.intern(field)
    known = (f"{kind}.{key}" for kind, one in records.items() for key in fields_of(type(one)))
    raise unknown("field", target, known, where)


def bindable_among(components: tuple[Any, ...], target: str, where: str) -> tuple[Any, str]:
    """The same for a binding, which cannot set what makes or deletes elements and bindings."""
    component, field = target_among(components, target, where)
    if isinstance(component, Bind | Copy | Repeat) or (
        isinstance(component, Toasts) and field == "showing"
    ):
        raise HudError(f"{where}: a binding cannot set {brief(target)}. Remove it.")
    return component, field
