"""The private esper world of one HUD."""

from collections.abc import Callable, Collection, Iterable, Iterator
from operator import attrgetter
from typing import Any, TypeVar, overload

from ecs_hud.assets.catalog import Assets
from ecs_hud.ecs.changes import Changes, FieldLogs, Watched, attach, detach
from ecs_hud.ecs.entity import Derived
from ecs_hud.ecs.entity import Entity as Entity
from ecs_hud.ecs.private_esper import private_esper
from ecs_hud.ecs.queries import Memo, Queries
from ecs_hud.errors import HudError, UnknownNameError, brief, unknown
from ecs_hud.geometry import Size

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")

MAIN_OUTPUT = "main"


class World:
    """Named entities and their components, under esper's method names.

    It differs from esper in two ways: queries come in spawn order, and deletion is immediate,
    which is safe inside a loop over a query.
    """

    def __init__(self, size: Size = (640, 480), assets: Assets | None = None) -> None:
        #: The same as `hud.assets`.
        self.assets = assets or Assets()
        #: The size of each output's virtual screen.
        self.screens = {MAIN_OUTPUT: size}
        #: Every component type that has been attached here, oldest first.
        self.component_types: dict[type, None] = {}
        self._esper = private_esper()
        self._by_name: dict[str, Entity] = {}
        self._by_id: dict[int, Entity] = {}
        self._trackers: list[Changes] = []
        self._logs: Memo[type, FieldLogs] = Memo(self._logs_for)
        self._queries = Queries(self._search)
        # Systems ask in every frame, so a repeated question runs no Python at all.
        self.get_component = self._queries.lists.__getitem__  # type: ignore[assignment,method-assign]
        self.single = self._queries.singles.__getitem__  # type: ignore[assignment,method-assign]
        self.resource = Memo(self.resource).__getitem__  # type: ignore[assignment,method-assign]
        self.try_component = self._esper.try_component  # type: ignore[method-assign]
        #: As in esper. `hud.systems.add` also names and orders one.
        self.add_processor = self._esper.add_processor
        #: As in esper.
        self.remove_processor = self._esper.remove_processor
        #: As in esper.
        self.get_processor = self._esper.get_processor
        #: As in esper. `hud.update` and `hud.step` call it for you.
        self.process = self._esper.process
        #: As in esper, for this world's own events.
        self.set_handler = self._esper.set_handler
        #: As in esper.
        self.remove_handler = self._esper.remove_handler
        #: As in esper. To reach the host, use `frame.emit`.
        self.dispatch_event = self._esper.dispatch_event
        #: As in esper, but there never are any.
        self.clear_dead_entities = self._esper.clear_dead_entities
        #: As in esper, but never needed: queries follow every change.
        self.clear_cache = self._esper.clear_cache

    def spawn(self, name: str, *components: object) -> Entity:
        """Create an entity under a new name, or raise a HudError."""
        if not isinstance(name, str) or not name:
            raise HudError(f"An element's name is text, not {brief(name)}. Give the name first.")
        if name in self._by_name:
            raise HudError(f"There is already an element called {brief(name)}. Choose another.")
        if len(set(map(_kind_of, components))) < len(components):
            raise HudError(f"{brief(name)} has two components of one type. Spawn two elements.")
        entity = Entity(number := self._esper.create_entity(*components))
        entity.name, entity.sequence, entity.parts = name, number, self._esper._entities[number]
        self._by_name[name] = self._by_id[entity] = entity
        for tracker in self._logs[Entity].trackers:
            tracker.added[entity] = None
        for kind, component in entity.parts.items():
            logs = self._logs[kind]
            for tracker in logs.trackers:
                tracker.added[entity] = component
            if isinstance(component, Watched):
                attach(component, entity, logs)
        self._queries.update(entity, entity.parts)
        return entity

    def create_entity(self, *components: object) -> Entity:
        """Create an entity with a made-up name."""
        number = len(self._by_name) + 1
        while f"#{number}" in self._by_name:
            number += 1
        return self.spawn(f"#{number}", *components)

    def delete_entity(self, entity: int, immediate: bool = True) -> None:
        """Delete an entity now. One that is already gone is left in peace."""
        if (found := self._by_id.pop(entity, None)) is None:
            return
        del self._by_name[found.name]
        self._esper.delete_entity(found, immediate=True)
        parts, found.parts = found.parts, {}
        leaving: dict[Changes, object] = dict.fromkeys(self._logs[Entity].trackers)
        for kind, component in parts.items():
            for tracker in self._logs[kind].trackers:
                leaving[tracker] = component
            if isinstance(component, Watched):
                detach(component, found)
        for tracker, component in leaving.items():
            tracker.note_removal(found, component)
        self._queries.update(found, parts)

    def revive(self, entity: Entity, *components: object) -> None:
        """Bring a deleted entity back with these components, so that references to it are good."""
        if entity in self._by_id or entity.name in self._by_name:
            raise HudError(f"There is already an element called {brief(entity.name)}.")
        entity.parts = self._esper._entities[int(entity)] = {}
        self._by_name[entity.name] = self._by_id[entity] = entity
        for tracker in self._logs[Entity].trackers:
            tracker.added[entity] = None
        for component in components:
            self.add_component(entity, component)

    def clear_database(self) -> None:
        """Delete every entity, the HUD's clock among them."""
        for entity in self.get_entities():
            self.delete_entity(entity)

    def add_component(self, entity: int, component: object, type_alias: type | None = None) -> None:
        """Attach a component, in place of any other of its type."""
        found, kind = self._existing(entity), _kind_of(component)
        kind = type_alias or kind
        if isinstance(old := found.parts.get(kind), Watched):
            detach(old, found)
        logs = self._logs[kind]
        for tracker in logs.trackers:
            is_new = entity in tracker.added or _tracked_part(tracker, found) is None
            (tracker.added if is_new else tracker.changed)[found] = component
            if found in tracker.changed:
                tracker.changed[found] = component
        self._esper.add_component(found, component, type_alias)
        if isinstance(component, Watched):
            attach(component, found, logs)
        self._restructured(found, kind)

    def remove_component(self, entity: int, kind: type[A]) -> A:
        """Detach and return a component, or raise a HudError."""
        found = self._existing(entity)
        component = found[kind]
        self._esper.remove_component(found, kind)
        if isinstance(component, Watched):
            detach(component, found)
        for tracker in self._logs[kind].trackers:
            if (other := _tracked_part(tracker, found)) is None:
                tracker.note_removal(found, component)
            else:
                (tracker.added if found in tracker.added else tracker.changed)[found] = other
        self._restructured(found, kind)
        return component

    def try_remove_component(self, entity: int, kind: type[A]) -> A | None:
        """Detach and return a component, or None if the entity has none."""
        return self.remove_component(entity, kind) if self.has_component(entity, kind) else None

    def reorder(self, entities: Iterable[Entity]) -> None:
        """Let these entities swap places in the spawn order, so that they come as given."""
        ordered = list(entities)
        places = sorted(entity.sequence for entity in ordered)
        for entity, place in zip(ordered, places, strict=True):
            if entity.sequence != place:
                entity.sequence = place
                self._queries.forget(entity.parts)
                for tracker in self._logs[Entity].trackers:
                    tracker.changed[entity] = None
                for kind, component in entity.parts.items():
                    for tracker in self._logs[kind].trackers:
                        tracker.changed[entity] = component

    def __getitem__(self, name: str) -> Entity:
        """The entity of that name, or a HudError that suggests the nearest."""
        try:
            return self._by_name[name]
        except (KeyError, TypeError):
            raise unknown("element", name, self._by_name) from None

    def __contains__(self, name: object) -> bool:
        """Whether there is an entity of that name."""
        return name in self._by_name

    def __iter__(self) -> Iterator[str]:
        """The entities' names, in spawn order."""
        return (entity.name for entity in self.get_entities())

    def get_entities(self) -> list[Entity]:
        """Every entity, in spawn order."""
        return sorted(self._by_id.values(), key=attrgetter("sequence"))

    def entity_exists(self, entity: int) -> bool:
        """Whether an entity is here, and not deleted."""
        return entity in self._by_id

    def component_for_entity(self, entity: int, kind: type[A]) -> A:
        """The component of that type, or a HudError."""
        return self._existing(entity)[kind]

    def components_for_entity(self, entity: int) -> tuple[Any, ...]:
        """All of an entity's components, or a HudError if it is gone."""
        parts = self._existing(entity).parts.values()
        return tuple(part for part in parts if not isinstance(part, Derived))

    def has_component(self, entity: int, kind: type) -> bool:
        """Whether an entity has a component of that type."""
        return self.try_component(entity, kind) is not None

    def has_components(self, entity: int, *kinds: type) -> bool:
        """Whether an entity has all of these."""
        return self.try_components(entity, *kinds) is not None

    def try_component(self, entity: int, kind: type[A]) -> A | None:
        """The component of that type, or None."""
        return self._esper.try_component(entity, kind)  # type: ignore[no-any-return]

    def try_components(self, entity: int, *kinds: type) -> tuple[Any, ...] | None:
        """The components of these types, or None unless it has them all."""
        return self._esper.try_components(entity, *kinds)  # type: ignore[no-any-return]

    def get_component(self, kind: type[A]) -> list[tuple[Entity, A]]:
        """Every entity that has this component, with the component."""
        return self._queries.lists[kind]

    @overload
    def get_components(self, a: type[A], /) -> list[tuple[Entity, tuple[A]]]: ...
    @overload
    def get_components(self, a: type[A], b: type[B], /) -> list[tuple[Entity, tuple[A, B]]]: ...
    @overload
    def get_components(
        self, a: type[A], b: type[B], c: type[C], /
    ) -> list[tuple[Entity, tuple[A, B, C]]]: ...
    @overload
    def get_components(
        self, a: type[A], b: type[B], c: type[C], d: type[D], /
    ) -> list[tuple[Entity, tuple[A, B, C, D]]]: ...
    @overload
    def get_components(self, *kinds: type) -> list[tuple[Entity, tuple[Any, ...]]]: ...
    def get_components(self, *kinds: type) -> list[tuple[Entity, Any]]:
        """Every entity that has all of these components, with the components."""
        return self._queries.lists[kinds]

    def single(self, kind: type[A]) -> A:
        """The component that exactly one entity has, such as a player or a camera."""
        return self._queries.singles[kind]  # type: ignore[no-any-return]

    def resource(self, factory: Callable[["World"], A]) -> A:
        """This world's one `factory(world)`, made on first use: a system's cache, never saved."""
        return factory(self)

    def track(
        self, *kinds: type, only: Collection[str] | None = None, ignore: Collection[str] = ()
    ) -> Changes:
        """Collect what happens to components of these types, or of subclasses, from now on.

        Those that are here already count as added. With no types, it follows which entities there
        are, and which components they have. Call it once, in a `resource`.

        Args:
            only: the fields to report; by default all. Only a `Watched` component reports any.
            ignore: fields not to report.
        """
        tracker = Changes(kinds, only, ignore)
        present = {kind for kind in self.component_types if issubclass(kind, kinds)}
        for entity in self.get_entities() if present or not kinds else ():
            if not kinds:
                tracker.added[entity] = None
            elif not present.isdisjoint(entity.parts):
                tracker.added[entity] = _tracked_part(tracker, entity)
        self._trackers.append(tracker)
        self._renew_logs()
        return tracker

    def untrack(self, changes: Changes) -> None:
        """Stop collecting for a `track`."""
        self._trackers.remove(changes)
        self._renew_logs()

    def _renew_logs(self) -> None:
        for kind, logs in self._logs.items():
            logs.trackers = self._logs_for(kind).trackers
            logs.clear()

    def _logs_for(self, kind: type) -> FieldLogs:
        """The trackers of a type. Under `Entity` are those that follow every entity."""
        if kind is Entity:
            return FieldLogs(tracker for tracker in self._trackers if not tracker.kinds)
        if issubclass(kind, Derived):
            return FieldLogs()
        self.component_types[kind] = None
        return FieldLogs(tracker for tracker in self._trackers if issubclass(kind, tracker.kinds))

    def _restructured(self, entity: Entity, kind: type) -> None:
        self._queries.update(entity, (kind,))
        if not issubclass(kind, Derived):
            for tracker in self._logs[Entity].trackers:
                tracker.changed[entity] = None

    def _search(self, kinds: tuple[type, ...]) -> Iterable[Entity]:
        return (self._by_id[number] for number, _ in self._esper.get_components(*kinds))

    def _existing(self, entity: int) -> Entity:
        if entity not in self._by_id:
            raise UnknownNameError(f"There is no entity {brief(entity)}. Was it deleted?")
        return self._by_id[entity]


def _tracked_part(tracker: Changes, entity: Entity) -> object:
    kinds = tracker.kinds
    for kind, part in entity.parts.items():
        if issubclass(kind, kinds) and not issubclass(kind, Derived):
            return part
    return None


def _kind_of(component: object) -> type:
    if isinstance(component, type):
        name = component.__name__
        raise HudError(f"A component is an instance: write {name}(...), not {name}.")
    return type(component)
