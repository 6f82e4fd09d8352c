"""Takes snapshots of a world, and knows what it was set up with."""

import copy
from collections.abc import Collection, Iterable
from typing import Any

from ecs_hud import components
from ecs_hud.base.codec import Encoder, Registry
from ecs_hud.base.errors import brief
from ecs_hud.base.fields import fields_of, is_record, saved_name
from ecs_hud.base.world import Entity, World
from ecs_hud.saves.document import SavedElement, read_elements, write_elements
from ecs_hud.saves.plan import NO_SET_UP, LoadPlan
from ecs_hud.saves.setup import SetUp

_STOCK_TYPES = [kind for name in components.__all__ if is_record(kind := getattr(components, name))]


class SaveKeeper:
    """One HUD's saves."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._registry = Registry(*_STOCK_TYPES)
        self.set_ups: dict[str, SetUp] = {}
        #: True until the first frame, snapshot or load.
        self.setting_up = True

    @property
    def registry(self) -> Registry:
        """The stock types, the registered ones, and every one that the world has held."""
        self._registry.add(*filter(is_record, self._world.component_types))
        return self._registry

    def note_spawn(self, entity: Entity, saved: bool | Collection[type]) -> None:
        """Remember an element that the program itself spawned."""
        if self.setting_up or saved is not True:
            parts = self._parts(entity)
            kept = parts.keys() if saved is True else saved or ()
            self.set_ups[entity.name] = SetUp(parts, parts.keys() - kept)

    def declare(self, entity: Entity, declared: Iterable[object]) -> None:
        """Remember the components that a layout gave an element, as they are now."""
        set_up = self.set_ups.setdefault(entity.name, SetUp({}))
        for component in declared:
            set_up.components[type(component)] = component
            set_up.declared[type(component)] = copy.deepcopy(component)

    def end_set_up(self) -> None:
        if self.setting_up:
            self.setting_up = False
            for name in list(self.set_ups):
                if name in self._world:
                    self.set_ups[name].components = self._parts(self._world[name])
                else:
                    del self.set_ups[name]

    def snapshot(self, kit: str) -> dict[str, Any]:
        self.end_set_up()
        encoder = Encoder(self.registry)
        saved = (self._element(entity, encoder) for entity in self._world.get_entities())
        removed = [name for name in self.set_ups if name not in self._world]
        return write_elements([element for element in saved if element], removed, kit)

    def plan(self, data: object, kit: str, where: str) -> LoadPlan:
        """Decode a snapshot without changing anything, or raise a HudError."""
        self.end_set_up()
        plan = LoadPlan(self._world, self.set_ups, self.registry, *read_elements(data, kit, where))
        plan.check(where)
        return plan

    def _element(self, entity: Entity, encoder: Encoder) -> SavedElement | None:
        set_up, parts = self.set_ups.get(entity.name, NO_SET_UP), self._parts(entity)
        element = SavedElement(entity.name)
        for kind in filter(set_up.saves, parts):
            self._registry.add(kind)
            where = f"Element {brief(entity.name)}, {saved_name(kind)}"
            if kind not in set_up.declared:
                element.components[saved_name(kind)] = encoder.record(parts[kind], where)
            elif changes := _changes(parts[kind], set_up.declared[kind], encoder, where):
                element.components[saved_name(kind)] = changes
        lost = (kind for kind in set_up.components if kind not in parts and set_up.saves(kind))
        element.without = list(map(saved_name, lost))
        holds_nothing = parts and not element.components and set_up is NO_SET_UP
        return None if holds_nothing else element

    def _parts(self, entity: Entity) -> dict[type, Any]:
        return {type(part): part for part in self._world.components_for_entity(entity)}


def _changes(component: object, declared: object, encoder: Encoder, where: str) -> dict[str, Any]:
    changes = {}
    for name, field in fields_of(type(component)).items():
        if not field.transient:
            now = encoder.value(getattr(component, name), field.hint, f"{where}.{name}")
            if now != encoder.value(getattr(declared, name), field.hint, where):
                changes[name] = now
    return changes
