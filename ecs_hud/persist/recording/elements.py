"""Applying the recorded differences in a world's components."""

from collections.abc import Mapping
from typing import Any

from ecs_hud.ecs.fields import fields_of, is_record
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError, brief
from ecs_hud.persist.codec.decoding import dangling, rebuild
from ecs_hud.persist.codec.fingerprint import same
from ecs_hud.persist.codec.registry import Registry, is_hosts
from ecs_hud.persist.recording.values import (
    StandInDecoder,
    patched,
)
from ecs_hud.persist.saves.document import MAX_ELEMENTS
from ecs_hud.persist.saves.editing import parts_of, set_fields
from ecs_hud.persist.saves.stock import stored_kind, stored_name

#: The most that the arrays and art of a replay may hold at one time.
MAX_HELD_BYTES = 1 << 30


class Holdings(dict[object, int]):
    """How many bytes of arrays each field or sheet of a replay was last given."""

    total = 0

    def note(self, holder: object, size: int) -> None:
        self.total += size - self.pop(holder, 0)
        if size:
            self[holder] = size
        if self.total > MAX_HELD_BYTES:
            raise HudError(f"its arrays and art pass the limit of {MAX_HELD_BYTES:,} bytes.")


class ElementWriter:
    """Applies what an `ElementTracker` reported. Components of unknown types are left out."""

    def __init__(self, world: World, registry: Registry, holdings: Holdings) -> None:
        self._world, self._registry, self._holdings = world, registry, holdings
        #: Whether the host's systems would meet a stand-in for one of the host's objects.
        self.has_stood_in = False

    def decode(self, data: Any, hint: Any, where: str, holder: object, is_own: bool = True) -> Any:
        """Decode the value that `holder` is to hold."""
        decoder = StandInDecoder(self._registry, self._entity, checked=False)
        value = decoder.value(data, hint, where)
        self._holdings.note(holder, decoder.array_bytes)
        self.has_stood_in |= decoder.has_stood_in and is_own
        return value

    def clear_for(self, elements: Mapping[str, Mapping[str, Any]]) -> None:
        """Take away whatever a full report of another world does not have."""
        world = self._world
        for entity in world.get_entities():
            if entity.name not in elements:
                world.delete_entity(entity)
                continue
            for kind in filter(is_record, parts_of(world, entity)):
                if stored_name(kind) not in elements[entity.name]:
                    world.remove_component(entity, kind)

    def apply(self, changes: Mapping[str, Any]) -> None:
        world, elements = self._world, changes.get("elements", {})
        for name in changes.get("deleted", ()):
            if name in world:
                world.delete_entity(world[name])
        new = [name for name in elements if name not in world]
        if new and len(new) + len(world.get_entities()) > MAX_ELEMENTS:
            raise HudError(f"it has more than {MAX_ELEMENTS:,} elements.")
        for name in new:
            world.spawn(name)
        for name, components in elements.items():
            for kind_name, fields in components.items():
                self._apply_component(world[name], kind_name, fields)
        world.reorder(world[name] for name in changes.get("order", ()) if name in world)

    def _apply_component(self, entity: Entity, name: str, fields: Mapping[str, Any] | None) -> None:
        world = self._world
        held = (kind for kind in parts_of(world, entity) if stored_name(kind) == name)
        kind = next(held, None) or stored_kind(name, self._registry)
        if kind is None or not is_record(kind):
            return
        if fields is None:
            world.try_remove_component(entity, kind)
            return
        current: object = world.try_component(entity, kind)
        where, known = f"element {brief(entity.name)}, {name}", fields_of(kind)
        values = {}
        for key in filter(known.__contains__, fields):
            data, now = fields[key], getattr(current, key, None)
            if isinstance(data, dict) and "$patch" in data:
                values[key] = patched(now, data)  # type: ignore[arg-type]
                continue
            holder = entity.name, name, key
            value = self.decode(data, known[key].hint, f"{where}.{key}", holder, is_hosts(kind))
            if current is None or not same(value, now):
                values[key] = value
        if current is None:
            unrecorded = {key: None for key, field in known.items() if field.default is None}
            world.add_component(entity, rebuild(kind, unrecorded | values, where))
        else:
            set_fields(world, entity, kind, values)

    def _entity(self, name: str, gone: int) -> Entity:
        return self._world[name] if name in self._world and not gone else dangling(name, gone)
