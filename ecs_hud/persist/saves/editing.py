"""Changing components in place, since hosts hold on to them."""

import dataclasses
from collections.abc import Iterable, Mapping
from typing import Any

from ecs_hud.ecs.fields import fields_of, saved_name
from ecs_hud.ecs.world import Entity, World


def values_of(component: object) -> dict[str, Any]:
    """A component's fields by name. One with `init=False` may not be set yet."""
    names = fields_of(type(component))
    return {name: getattr(component, name) for name in names if hasattr(component, name)}


def parts_of(world: World, entity: Entity) -> dict[type, Any]:
    """An entity's components by type."""
    return {type(part): part for part in world.components_for_entity(entity)}


def set_fields(world: World, entity: Entity, kind: Any, values: Mapping[str, Any]) -> None:
    """Assign to a component's fields. A frozen one is replaced."""
    component = entity[kind]
    if dataclasses.is_dataclass(kind) and not kind.__dataclass_params__.frozen:  # type: ignore[union-attr]
        for name, value in values.items():
            setattr(component, name, value)
    elif values:
        from ecs_hud.persist.codec.decoding import rebuild  # A plain HUD loads no decoder.

        where = f"Element {entity.name!r}, {saved_name(kind)}"
        world.add_component(entity, rebuild(kind, {**values_of(component), **values}, where))


def order_parts(world: World, entity: Entity, kinds: Iterable[type]) -> None:
    """Have these components come in this order, which is that in which they are drawn."""
    wanted = [kind for kind in kinds if kind in entity.parts]
    if wanted != [kind for kind in entity.parts if kind in wanted]:
        for kind in wanted:
            world.add_component(entity, world.remove_component(entity, kind))
