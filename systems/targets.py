"""Finding the field that a binding or a tween names, such as "anchor.x"."""

import dataclasses
import sys
from typing import Any

from ecs_hud.ecs.fields import fields_of, saved_name
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import brief, unknown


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
