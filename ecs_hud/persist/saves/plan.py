"""Loading in two steps: decode and check everything, and only then change the world."""

import copy
from collections.abc import Mapping
from typing import Any, TypeVar

from ecs_hud.ecs.fields import fields_of, is_record, saved_name
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError, brief, unknown
from ecs_hud.persist.codec import Decoder, Registry
from ecs_hud.persist.codec.decoding import build
from ecs_hud.persist.codec.fingerprint import same
from ecs_hud.persist.saves.document import SavedElement
from ecs_hud.persist.saves.editing import set_fields, values_of
from ecs_hud.persist.saves.setup import SetUp

T = TypeVar("T")

NO_SET_UP = SetUp({})


class SavedElements(dict[str, dict[type, Any]]):
    """What a save is about to load: components by type, by element name."""

    def all(self, kind: type[T]) -> list[T]:
        """Every component of one type."""
        return [components[kind] for components in self.values() if kind in components]

    def require(self, name: str, *kinds: type) -> None:
        """Raise a HudError unless this element, and no other, has each of these types."""
        for kind in kinds:
            if kind not in self.get(name, ()) or len(self.all(kind)) > 1:
                raise HudError(
                    f"the element {brief(name)}, and no other, must have a {kind.__name__}. "
                    "The file is damaged."
                )


class LoadPlan:
    """A snapshot, decoded against one world but not yet applied to it."""

    def __init__(
        self,
        world: World,
        set_ups: Mapping[str, SetUp],
        registry: Registry,
        rows: list[SavedElement],
        removed: list[str],
    ) -> None:
        self._world, self._set_ups, self._registry = world, set_ups, registry
        self._rows = {row.name: row for row in rows if row.name in set_ups or not row.from_layout}
        gone = set(removed)
        self._staying = self._rows.keys() | {
            name
            for name, set_up in set_ups.items()
            if (name in world if set_up.is_left_out else name not in gone)
        }
        self.elements = SavedElements()

    def check(self, where: str) -> None:
        """Fill `elements`, or raise a HudError. References are stand-ins at this point."""
        self._has_references = False
        self._where = where
        self._decode(Decoder(self._registry, self._stand_in))

    def count(self, kind: type) -> int:
        """How many elements would have a component of this type."""
        kept = [
            name
            for name, set_up in self._set_ups.items()
            if name in self._staying
            and kind in set_up.components
            and kind not in self.elements.get(name, ())
            and not (name in self._rows and saved_name(kind) in self._rows[name].without)
        ]
        return len(kept) + len(self.elements.all(kind))

    def apply(self) -> None:
        """Change the world. Components are updated in place, since hosts hold on to them."""
        world = self._world
        for entity in world.get_entities():
            if entity.name not in self._staying and not self._is_left_alone(entity):
                world.delete_entity(entity)
        returning = any(name in self._staying and name not in world for name in self._set_ups)
        for name in (*self._set_ups, *self._rows):
            if name in self._staying and name not in world:
                world.spawn(name, *self._set_ups.get(name, NO_SET_UP).components.values())
        if self._has_references:
            self._decode(Decoder(self._registry, self._entity))
        for name, row in self._rows.items():
            self._apply_element(world[name], row)
        for name, set_up in self._set_ups.items():
            if name in world and name not in self._rows and set_up.is_left_out:
                self._apply_element(world[name], SavedElement(name))
        if returning:
            world.reorder(world[name] for name in self._set_ups if name in world)
        world.reorder(world[name] for name in self._rows)

    def _is_left_alone(self, entity: Entity) -> bool:
        kinds = [type(component) for component in self._world.components_for_entity(entity)]
        return (
            entity.name not in self._set_ups
            and bool(kinds)
            and not any(map(NO_SET_UP.saves, kinds))
        )

    def _apply_element(self, entity: Entity, row: SavedElement) -> None:
        world, loaded = self._world, self.elements.get(row.name, {})
        set_up = self._set_ups.get(row.name, NO_SET_UP)
        for kind in map(type, world.components_for_entity(entity)):
            is_newer_than_save = kind in set_up.components and saved_name(kind) not in row.without
            if kind not in loaded and set_up.saves(kind) and not is_newer_than_save:
                world.remove_component(entity, kind)
        for kind, component in loaded.items():
            if kind not in entity and kind in set_up.components:
                world.add_component(entity, set_up.components[kind])
            if kind in entity:
                set_fields(world, entity, kind, values_of(component))
            else:
                world.add_component(entity, component)

    def _decode(self, decoder: Decoder) -> None:
        for name, row in self._rows.items():
            set_up = self._set_ups.get(name, NO_SET_UP)
            declared = {
                kind_name: row.changes.get(kind_name, {})
                for kind_name in map(saved_name, set_up.declared)
                if kind_name not in row.without
            }
            loaded = self.elements[name] = dict[type, Any]()
            for kind_name, fields in {**declared, **row.components}.items():
                where = f"{self._where}: element {brief(name)}"
                kind = self._kind(kind_name, set_up, where)
                if set_up.saves(kind):
                    where = f"{where}, {kind_name}"
                    values = self._start_values(name, kind) | decoder.fields(kind, fields, where)
                    loaded[kind] = build(kind, values, where)
                    if overridden := _overridden(loaded[kind], set_up, row):
                        loaded[kind] = build(kind, values | overridden, where)

    def _start_values(self, name: str, kind: type) -> dict[str, Any]:
        """What fills the fields that a save leaves out, where their defaults will not do."""
        if (declared := self._set_ups.get(name, NO_SET_UP).declared.get(kind)) is not None:
            return copy.deepcopy(values_of(declared))
        current: Any = (
            self._world.try_component(self._world[name], kind) if name in self._world else None
        )
        return {
            field: getattr(current, field)
            for field, info in fields_of(kind).items()
            if current is not None and info.transient and info.default is None
        }

    def _kind(self, name: str, set_up: SetUp, where: str) -> type:
        for kind in set_up.components:
            if saved_name(kind) == name and is_record(kind):
                return kind
        if name not in self._registry or not is_record(self._registry[name]):
            raise HudError(
                f"{unknown('component', name, self._registry, where)} "
                "If it is one of yours, pass its class to hud.register before loading."
            )
        return self._registry[name]

    def _stand_in(self, name: str) -> Entity:
        self._has_references = True
        return dangling(self._world, str(name))

    def _entity(self, name: str) -> Entity:
        return self._world[name] if name in self._staying else dangling(self._world, str(name))


def dangling(world: World, name: str) -> Entity:
    """A reference to an entity that does not exist."""
    entity = Entity(0)
    entity.name, entity.sequence, entity.parts = name, 0, {}
    return entity


def _overridden(component: object, set_up: SetUp, row: SavedElement) -> dict[str, Any]:
    """The layouts' values for the fields that a save holds as the program set them up."""
    return {
        field: copy.deepcopy(override.value)
        for field, override in set_up.overrides.get(type(component), {}).items()
        if same(getattr(component, field), override.original)
        and f"{saved_name(type(component))}.{field}" not in row.played
    }
