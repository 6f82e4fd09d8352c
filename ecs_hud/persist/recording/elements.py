"""The differences in a world's components from one look to the next, and applying them."""

from collections.abc import Mapping
from operator import is_
from typing import Any, NamedTuple

import numpy as np

from ecs_hud.ecs.fields import fields_of, is_record, saved_name
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError, brief
from ecs_hud.persist.codec import Decoder, Registry
from ecs_hud.persist.codec.decoding import build, dangling
from ecs_hud.persist.codec.fingerprint import fingerprint, same, same_print
from ecs_hud.persist.codec.registry import is_hosts
from ecs_hud.persist.recording.values import (
    StandInDecoder,
    encode,
    encode_for_display,
    make_patch,
    patched,
)
from ecs_hud.persist.saves.document import MAX_ELEMENTS
from ecs_hud.persist.saves.editing import parts_of, set_fields

#: The most that the arrays and art of a replay may hold at one time.
MAX_HELD_BYTES = 1 << 30


class _Seen(NamedTuple):
    values: list[Any]
    prints: list[Any]


class ElementTracker:
    """Remembers every field of every dataclass component."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._entities: dict[str, Entity] = {}
        self._seen: dict[str, dict[type, _Seen]] = {}

    def look(self, report: bool = True) -> dict[str, Any]:
        """Catch up with the world. With `report`, say what has changed; None is a removal."""
        entities = {entity.name: entity for entity in self._world.get_entities()}
        deleted = [name for name, was in self._entities.items() if entities.get(name) is not was]
        for name in deleted:
            del self._entities[name], self._seen[name]
        expected_order = list(self._entities | entities)
        elements = {}
        for name, entity in entities.items():
            is_new = name not in self._seen
            if (changes := self._look_at(entity, report)) or is_new:
                elements[name] = changes
        self._entities = entities
        order = list(entities) if list(entities) != expected_order else []
        found = {"deleted": deleted, "elements": elements, "order": order}
        return {key: value for key, value in found.items() if value}

    def _look_at(self, entity: Entity, report: bool) -> dict[str, Any]:
        before = self._seen.get(entity.name, {})
        now = self._seen[entity.name] = {}
        changes: dict[str, Any] = {}
        for part in self._world.components_for_entity(entity):
            kind = type(part)
            old = before.pop(kind, None)
            if old is None and not is_record(kind):
                continue
            values = [getattr(part, name, None) for name in fields_of(kind)]
            if old is not None and all(map(is_, values, old.prints)):
                now[kind] = old
                continue
            prints = [
                value if old and value is old.prints[index] else fingerprint(value)
                for index, value in enumerate(values)
            ]
            now[kind] = _Seen(values, prints)
            if report and ((fields := _changed_fields(kind, old, now[kind])) or old is None):
                changes[saved_name(kind)] = fields
        return dict.fromkeys(map(saved_name, before)) | changes


def _changed_fields(kind: type, old: _Seen | None, new: _Seen) -> dict[str, Any]:
    changes = {}
    for index, (name, field) in enumerate(fields_of(kind).items()):
        value, printed = new.values[index], new.prints[index]
        if old is not None and same_print(old.prints[index], printed):
            continue
        try:
            if old and _was_painted(value, old.values[index], printed, old.prints[index]):
                changes[name] = make_patch(old.prints[index][-1], value)
            else:
                changes[name] = (encode if is_hosts(kind) else encode_for_display)(
                    value, field.hint
                )
        except HudError:  # A surface or a callback, say. The replaying HUD keeps its own.
            continue
    return changes


def _was_painted(value: object, old_value: object, printed: Any, old_print: Any) -> bool:
    return isinstance(value, np.ndarray) and value is old_value and printed[:-1] == old_print[:-1]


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

    def decoder(self) -> Decoder:
        return StandInDecoder(self._registry, self._entity, checked=False)

    def clear_for(self, elements: Mapping[str, Mapping[str, Any]]) -> None:
        """Take away whatever a full report of another world does not have."""
        world = self._world
        for entity in world.get_entities():
            if entity.name not in elements:
                world.delete_entity(entity)
                continue
            for kind in filter(is_record, parts_of(world, entity)):
                if saved_name(kind) not in elements[entity.name]:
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
        held = (kind for kind in parts_of(world, entity) if saved_name(kind) == name)
        kind = next(held, None) or self._registry.get(name)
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
            decoder = self.decoder()
            value = decoder.value(data, known[key].hint, f"{where}.{key}")
            self._holdings.note((entity.name, name, key), decoder.array_bytes)
            if current is None or not same(value, now):
                values[key] = value
        if current is None:
            unrecorded = {key: None for key, field in known.items() if field.default is None}
            world.add_component(entity, build(kind, unrecorded | values, where))
        else:
            set_fields(world, entity, kind, values)

    def _entity(self, name: str, gone: int) -> Entity:
        return self._world[name] if name in self._world and not gone else dangling(name, gone)
