"""Finding the field that a binding or a tween names, such as "anchor.x"."""

import dataclasses
import sys
from collections.abc import Mapping
from typing import Any

from ecs_hud.color import to_rgba
from ecs_hud.components.binding import Bind, Repeat
from ecs_hud.components.placement import Copy
from ecs_hud.components.widgets import Toasts
from ecs_hud.ecs.fields import fields_of, is_record, saved_name
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError, blamed_on, brief, unknown
from ecs_hud.persist.codec import Decoder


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


def check_ends(components: tuple[Any, ...], ends: Mapping[str, Any], where: str) -> None:
    """Each end of a tween must be a value for its field, and one that can be moved toward."""
    for target, end in ends.items():
        component, field = target_among(components, target, where)
        now, hint = getattr(component, field), fields_of(type(component))[field].hint
        if _is_number(now) and _is_number(end):
            continue
        if not isinstance(now, str | tuple) or _is_number(end) or is_record(type(now)):
            raise HudError(
                f"{where}: {target} cannot move from {brief(now)} to {brief(end)}. "
                "Give it a number, a size or a colour at both ends."
            )
        if isinstance(now, str) or isinstance(end, str) or len(now) != len(end):
            with blamed_on(f"{where}.{target}"):
                to_rgba(now), to_rgba(end)
        Decoder().value(end, hint, f"{where}.{target}")


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)
