"""The differences in a world's components from one look to the next."""

from operator import is_
from typing import Any, NamedTuple

import numpy as np

from ecs_hud.ecs.changes import Watched
from ecs_hud.ecs.fields import fields_of, is_record
from ecs_hud.ecs.world import Entity, World
from ecs_hud.persist.codec.fingerprint import fingerprint, same_print
from ecs_hud.persist.codec.registry import is_hosts
from ecs_hud.persist.recording.values import OMITTED, ValueEncoder, make_patch
from ecs_hud.persist.saves.stock import stored_name


class _Seen(NamedTuple):
    values: list[Any]
    prints: list[Any]


class ElementTracker:
    """Looks at the entities that the world reports, and at those that can change unreported."""

    def __init__(self, world: World, encoder: ValueEncoder) -> None:
        self._world, self._encoder = world, encoder
        self._entities, self._fields = world.track(), world.track(Watched)
        self._seen: dict[Entity, dict[type, _Seen]] = {}
        self._sequences: dict[Entity, int] = {}
        #: Those with a component that is not `Watched`, or with a value that changes in place.
        self._polled: dict[Entity, None] = {}

    def close(self) -> None:
        self._world.untrack(self._entities)
        self._world.untrack(self._fields)

    def look(self, report: bool = True) -> dict[str, Any]:
        """Catch up with the world. With `report`, say what has changed; None is a removal."""
        added, restructured, removed = self._entities.take()
        for entity in removed:
            del self._seen[entity], self._sequences[entity]
            self._polled.pop(entity, None)
        # The first look lists every element, and so gives their order.
        is_reordered = bool(self._seen) and any(
            entity.sequence != self._sequences.get(entity, entity) for entity in restructured
        )
        elements = {}
        for entity in added | restructured | self._fields.changed | self._polled:
            self._sequences[entity] = entity.sequence
            if (changes := self._look_at(entity, report)) or entity in added:
                elements[entity.name] = changes
        self._fields.clear()
        order = list(self._world) if is_reordered and report else []
        found = {"deleted": [one.name for one in removed], "elements": elements, "order": order}
        return {key: value for key, value in found.items() if value}

    def _look_at(self, entity: Entity, report: bool) -> dict[str, Any]:
        before = self._seen.get(entity, {})
        now = self._seen[entity] = {}
        changes: dict[str, Any] = {}
        is_polled = False
        for part in self._world.components_for_entity(entity):
            kind = type(part)
            old = before.get(kind)
            if old is None and not is_record(kind):
                continue
            is_polled |= not isinstance(part, Watched)
            values = [getattr(part, name, None) for name in fields_of(kind)]
            if old is not None and all(map(is_, values, old.prints)):
                now[kind] = old
                continue
            prints = [
                value if old and value is old.prints[index] else fingerprint(value)
                for index, value in enumerate(values)
            ]
            is_polled |= not all(map(is_, values, prints))
            now[kind] = _Seen(values, prints)
            if report and ((fields := self._changed(kind, old, now[kind])) or old is None):
                changes[stored_name(kind)] = fields
        if is_polled:
            self._polled[entity] = None
        else:
            self._polled.pop(entity, None)
        return dict.fromkeys(stored_name(kind) for kind in before if kind not in now) | changes

    def _changed(self, kind: type, old: _Seen | None, new: _Seen) -> dict[str, Any]:
        changes = {}
        for index, (name, field) in enumerate(fields_of(kind).items()):
            value, printed = new.values[index], new.prints[index]
            if old is not None and same_print(old.prints[index], printed):
                continue
            is_painted = old is not None and _was_painted(new, old, index)
            if is_hosts(kind) and (name.startswith("_") or not is_painted):
                data = self._encoder.own(value, name, field)
            elif old is not None and is_painted:
                data = make_patch(old.prints[index][-1], value)
            else:
                data = self._encoder.drawn(value, field.hint)
            if data is not OMITTED:
                changes[name] = data
        return changes


def _was_painted(new: _Seen, old: _Seen, index: int) -> bool:
    array = new.values[index]
    return (
        isinstance(array, np.ndarray)
        and array.dtype.kind in "biuf"
        and array is old.values[index]
        and new.prints[index][:-1] == old.prints[index][:-1]
    )
