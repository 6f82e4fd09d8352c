"""The private esper world of one HUD."""

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping
from operator import attrgetter
from types import MappingProxyType
from typing import Any, Self, TypeVar, overload

from ecs_hud.assets.catalog import Assets
from ecs_hud.ecs.private_esper import private_esper
from ecs_hud.errors import HudError, UnknownNameError, brief, unknown
from ecs_hud.geometry import Size

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")

MAIN_OUTPUT = "main"


class Entity(int):
    """An esper entity id that knows its name and its components: `hud["candle"][Sprite]`."""

    #: What `hud[name]` knows it by.
    name: str
    #: Breaks ties in drawing and orders queries. Unlike the id, it survives a save.
    sequence: int
    _world: "World"
    #: The components that have been looked up since it last gained or lost one.
    _found: Mapping[type, Any] = MappingProxyType({})

    def __getitem__(self, kind: type[A]) -> A:
        """The component of that type, or a HudError."""
        try:
            return self._found[kind]  # type: ignore[no-any-return]
        except KeyError:
            component: A | None = self._world.try_component(self, kind)
        if component is None:
            raise UnknownNameError(
                f"The element {brief(self.name)} has no {getattr(kind, '__name__', kind)} "
                "component. Add one with world.add_component."
            )
        self._found = {**self._found, kind: component}
        return component

    def __contains__(self, kind: type) -> bool:
        """Whether it has a component of that type."""
        return self._world.try_component(self, kind) is not None

    def __deepcopy__(self, _memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<Entity {int(self)} {self.name!r}>"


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
        self._structure_logs: list[set[Entity]] = []
        # Systems query in every frame, so a repeated query runs no Python at all.
        self._queries = [
            self._remember(name) for name in ("get_component", "get_components", "single")
        ]
        self._remember("resource")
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
        kinds = [_kind_of(component) for component in components]
        if len(set(kinds)) < len(kinds):
            raise HudError(f"{brief(name)} has two components of one type. Spawn two elements.")
        entity = Entity(self._esper.create_entity(*components))
        entity.name, entity.sequence, entity._world = name, int(entity), self
        self._by_name[name] = self._by_id[entity] = entity
        self.component_types.update(dict.fromkeys(kinds))
        self._restructured(entity)
        return entity

    def create_entity(self, *components: object) -> Entity:
        """Create an entity with a made-up name."""
        number = len(self._by_name) + 1
        while f"#{number}" in self._by_name:
            number += 1
        return self.spawn(f"#{number}", *components)

    def delete_entity(self, entity: int, immediate: bool = True) -> None:
        """Delete an entity now. One that is already gone is left in peace."""
        if found := self._by_id.pop(entity, None):
            del self._by_name[found.name]
            self._esper.delete_entity(found, immediate=True)
            self._restructured(found)

    def clear_database(self) -> None:
        """Delete every entity, the HUD's clock among them."""
        for entity in self.get_entities():
            self.delete_entity(entity)

    def add_component(self, entity: int, component: object, type_alias: type | None = None) -> None:
        """Attach a component, in place of any other of its type."""
        found, kind = self._existing(entity), _kind_of(component)
        self._esper.add_component(found, component, type_alias)
        self.component_types[kind] = None
        self._restructured(found)

    def remove_component(self, entity: int, kind: type[A]) -> A:
        """Detach and return a component, or raise a HudError."""
        found = self._existing(entity)
        component = found[kind]
        self._esper.remove_component(found, kind)
        self._restructured(found)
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
                self._restructured(entity)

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
        return tuple(self._esper.components_for_entity(self._existing(entity)))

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
        return self._in_order(self._esper.get_component(kind))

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
        return self._in_order(self._esper.get_components(*kinds))

    def single(self, kind: type[A]) -> A:
        """The component that exactly one entity has, such as a player or a camera."""
        found = self.get_component(kind)
        if len(found) != 1:
            raise HudError(f"One entity must have a {kind.__name__}, but {len(found)} have.")
        return found[0][1]

    def resource(self, factory: Callable[["World"], A]) -> A:
        """This world's one `factory(world)`, made on first use: a system's cache, never saved."""
        return factory(self)

    def watch_structure(self) -> set[Entity]:
        """A set that collects each entity that is created, deleted, or gains or loses a part.

        It starts with all of them. The caller empties it.
        """
        log = set(self._by_id.values())
        self._structure_logs.append(log)
        return log

    def _remember(self, method: str) -> Any:
        """Put a cached form of a method in its place."""
        cached = functools.cache(getattr(self, method))
        setattr(self, method, cached)
        return cached

    def _restructured(self, entity: Entity) -> None:
        entity._found = Entity._found
        for query in self._queries:
            query.cache_clear()
        for log in self._structure_logs:
            log.add(entity)

    def _existing(self, entity: int) -> Entity:
        if entity not in self._by_id:
            raise UnknownNameError(f"There is no entity {brief(entity)}. Was it deleted?")
        return self._by_id[entity]

    def _in_order(self, rows: Iterable[tuple[int, A]]) -> list[tuple[Entity, A]]:
        named = [(self._by_id[entity], found) for entity, found in rows]
        return sorted(named, key=lambda row: row[0].sequence)


def _kind_of(component: object) -> type:
    if isinstance(component, type):
        name = component.__name__
        raise HudError(f"A component is an instance: write {name}(...), not {name}.")
    return type(component)
