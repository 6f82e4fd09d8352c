"""Change tracking: the one way in which any system learns what is new since it last asked."""

import dataclasses
from collections.abc import Callable, Collection, Iterable, Sequence
from types import MemberDescriptorType
from typing import TYPE_CHECKING, Any, NamedTuple, Self

if TYPE_CHECKING:
    from ecs_hud.ecs.entity import Entity

#: Entities in the order of their first change, each with the component concerned.
Log = dict["Entity", Any]

_assign = object.__setattr__
_SCALARS = frozenset({int, float, str})


class Changes:
    """What has happened to the entities that have some kinds of component. See `World.track`.

    Read `removed` first: an entity that left and came back is in `added` too. One that came and
    left unseen is in neither.
    """

    __slots__ = ("_ignore", "_only", "added", "changed", "kinds", "removed")

    def __init__(
        self, kinds: tuple[type, ...], only: Collection[str] | None, ignore: Collection[str]
    ) -> None:
        self.kinds, self._only, self._ignore = kinds, only, ignore
        #: The entities that now have one of the kinds, each with that component.
        self.added: Log = {}
        #: Those in which a field was assigned, or one such component came, went or was replaced.
        self.changed: Log = {}
        #: Those that were deleted, or lost the last such component.
        self.removed: Log = {}

    def __bool__(self) -> bool:
        """Whether anything has happened."""
        return bool(self.changed or self.added or self.removed)

    def clear(self) -> None:
        """Forget what has been read."""
        self.added.clear()
        self.changed.clear()
        self.removed.clear()

    def take(self) -> tuple[Log, Log, Log]:
        """Copies of `added`, `changed` and `removed`, which are then cleared."""
        logs = self.added.copy(), self.changed.copy(), self.removed.copy()
        self.clear()
        return logs

    def hears(self, field: str) -> bool:
        return field not in self._ignore and (self._only is None or field in self._only)

    def note_removal(self, entity: "Entity", component: object) -> None:
        self.changed.pop(entity, None)
        if entity in self.added:
            del self.added[entity]
        else:
            self.removed[entity] = component


class FieldLogs(dict[str, Sequence[Log]]):
    """For one component type in one world, the logs that each field reports to.

    A key may name several fields, with spaces between; "" stands for all of them.
    """

    __slots__ = ("trackers",)

    def __init__(self, trackers: Iterable[Changes] = ()) -> None:
        self.trackers = list(trackers)

    def __missing__(self, fields: str) -> Sequence[Log]:
        logs = self[fields] = tuple(
            tracker.changed
            for tracker in self.trackers
            if not fields or any(map(tracker.hears, fields.split()))
        )
        return logs


_UNATTACHED = FieldLogs()


class Watched:
    """Base of the components that report their own changes. Assigning to a field is all it takes.

    A list assigned to a field becomes a tuple, because a change inside it would go unseen.
    """

    __slots__ = ("_entity", "_logs")
    if TYPE_CHECKING:
        _entity: Entity
        _logs: "FieldLogs | _Holders"

    def __new__(cls, *_args: object, **_kwargs: object) -> Self:
        component = object.__new__(cls)
        _assign(component, "_logs", _UNATTACHED)
        return component

    if not TYPE_CHECKING:  # Type checkers would accept misspelt fields if they saw this.

        def __setattr__(self, name, value):
            kind = type(value)
            logs = self._logs[name]
            if logs:
                old = getattr(self, name, self)
                if old is value or (type(old) is kind and kind in _SCALARS and old == value):
                    return
            _assign(self, name, tuple(value) if kind is list else value)
            for log in logs:
                log[self._entity] = self

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        """A copy belongs to no entity."""
        fields = dataclasses.fields(self)  # type: ignore[arg-type]
        return None, {field.name: getattr(self, field.name) for field in fields}


def touch(component: Watched, field: str = "") -> None:
    """Report a change that no assignment showed, as one made inside a field's value."""
    for log in component._logs[field]:
        log[component._entity] = component


def slot_setter(kind: type, field: str) -> Callable[[Any, Any], None] | None:
    """Sets a watched field and reports nothing. None unless that is all that assigning adds."""
    slot = getattr(kind, field, None)
    is_plain = getattr(kind, "__setattr__", None) is Watched.__setattr__
    return slot.__set__ if is_plain and isinstance(slot, MemberDescriptorType) else None


def writer_of(kind: type, field: str) -> Callable[[Any, Any], None]:
    """Assigns one field of such components a value that is known to be new, and no list."""
    store = slot_setter(kind, field)
    if store is None:
        return lambda component, value: setattr(component, field, value)

    def write(component: Watched, value: object) -> None:
        store(component, value)
        for log in component._logs[field]:
            log[component._entity] = component

    return write


def attach(component: Watched, entity: "Entity", logs: FieldLogs) -> None:
    """Have a component report its changes as this entity's, and as those of any that share it."""
    holders = component._logs
    if holders is _UNATTACHED:
        _assign(component, "_entity", entity)
        _assign(component, "_logs", logs)
        return
    if isinstance(holders, FieldLogs):
        holders = _Holders(component._entity, holders)
        _assign(component, "_logs", holders)
    holders.by_id[id(entity)] = entity, logs


def detach(component: Watched, entity: "Entity") -> None:
    """Undo `attach`."""
    holders = component._logs
    if isinstance(holders, _Holders) and len(holders.by_id) > 1:
        holders.by_id.pop(id(entity), None)
    else:
        _assign(component, "_entity", None)
        _assign(component, "_logs", _UNATTACHED)


class _Holders:
    """Stands in for `FieldLogs` in a component that several entities share."""

    def __init__(self, entity: "Entity", logs: FieldLogs) -> None:
        self.by_id = {id(entity): (entity, logs)}

    def __getitem__(self, fields: str) -> Sequence[Any]:
        return [_Relay(log, entity) for entity, logs in self.by_id.values() for log in logs[fields]]


class _Relay(NamedTuple):
    log: Log
    entity: "Entity"

    def __setitem__(self, _first_holder: object, component: object) -> None:
        self.log[self.entity] = component
