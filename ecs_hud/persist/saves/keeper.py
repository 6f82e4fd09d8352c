"""Takes snapshots of a world, and knows what it was set up with."""

import copy
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from ecs_hud import components
from ecs_hud.ecs.fields import fields_of, is_record, saved_name
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Rect
from ecs_hud.persist.codec import Encoder, Registry
from ecs_hud.persist.codec.decoding import build
from ecs_hud.persist.codec.fingerprint import same
from ecs_hud.persist.saves.document import SavedElement, read_elements, write_elements
from ecs_hud.persist.saves.editing import parts_of, values_of
from ecs_hud.persist.saves.plan import NO_SET_UP, LoadPlan
from ecs_hud.persist.saves.setup import Override, SetUp

_STOCK_TYPES = [kind for name in components.__all__ if is_record(kind := getattr(components, name))]


class SaveKeeper:
    """One HUD's saves."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._registry = Registry(Rect, *_STOCK_TYPES)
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
            parts = parts_of(self._world, entity)
            kept = parts.keys() if saved is True else saved or ()
            self.set_ups[entity.name] = SetUp(parts, tuple(parts.keys() - kept))

    def declare(
        self,
        name: str,
        declared: Iterable[object],
        overrides: Mapping[type, dict[str, Override]],
        from_layout: bool,
    ) -> None:
        """Remember all that layouts now say of an element. `declared` must never change."""
        if from_layout:
            self.set_ups.setdefault(name, SetUp({})).from_layout = True
        if (set_up := self.set_ups.get(name)) is None:
            return
        for kind in set_up.declared.keys() - set_up.settings:
            set_up.components.pop(kind, None)
            del set_up.declared[kind]
        set_up.declared |= {type(component): component for component in declared}
        set_up.overrides = dict(overrides)
        parts = parts_of(self._world, self._world[name]) if name in self._world else {}
        for kind, component in set_up.declared.items():
            set_up.components[kind] = parts[kind] if kind in parts else copy.deepcopy(component)

    def end_set_up(self) -> None:
        if self.setting_up:
            self.setting_up = False
            for name in list(self.set_ups):
                if name in self._world:
                    set_up = self.set_ups[name]
                    parts = parts_of(self._world, self._world[name])
                    set_up.components = {k: set_up.components[k] for k in set_up.declared} | parts
                    for kind in parts.keys() & set_up.settings:
                        set_up.declared[kind] = copy.deepcopy(parts[kind])
                else:
                    del self.set_ups[name]

    def snapshot(self, kit: str) -> dict[str, Any]:
        self.end_set_up()
        encoder, named = Encoder(self.registry), dict[str, type]()
        saved = (self._element(entity, encoder, named) for entity in self._world.get_entities())
        gone = (name for name in self.set_ups if name not in self._world)
        removed = [name for name in gone if not self.set_ups[name].is_left_out]
        return write_elements([element for element in saved if element], removed, kit)

    def plan(self, data: object, kit: str, where: str) -> LoadPlan:
        """Decode a snapshot without changing anything, or raise a HudError."""
        self.end_set_up()
        registry = self.registry.widened(
            part
            for entity in self._world.get_entities()
            for kind, part in parts_of(self._world, entity).items()
            if self.set_ups.get(entity.name, NO_SET_UP).saves(kind)
        )
        plan = LoadPlan(self._world, self.set_ups, registry, *read_elements(data, kit, where))
        plan.check(where)
        return plan

    def _element(
        self, entity: Entity, encoder: Encoder, named: dict[str, type]
    ) -> SavedElement | None:
        set_up, parts = self.set_ups.get(entity.name, NO_SET_UP), parts_of(self._world, entity)
        element = SavedElement(entity.name, from_layout=set_up.from_layout)
        for kind in filter(set_up.saves, parts):
            self._registry.add(kind)
            name = saved_name(kind)
            where = f"Element {brief(entity.name)}, {name}"
            if named.setdefault(name, kind) is not kind:
                raise HudError(
                    f"{where}: {brief(kind)} and {brief(named[name])} would be saved under one "
                    'name. Give yours another: `save_name: ClassVar[str] = "..."`.'
                )
            component, originals = parts[kind], {}
            for field, override in set_up.overrides.get(kind, {}).items():
                if same(getattr(component, field), override.value):
                    originals[field] = override.original
                else:
                    element.played.append(f"{name}.{field}")
            if originals:
                component = build(kind, values_of(component) | originals, where)
            if kind not in set_up.declared:
                element.components[name] = encoder.record(component, where)
            elif changes := _changes(component, set_up.declared[kind], encoder, where):
                element.changes[name] = changes
        lost = (kind for kind in set_up.components if kind not in parts and set_up.saves(kind))
        element.without = list(map(saved_name, lost))
        is_left_out = bool(parts) if set_up is NO_SET_UP else set_up.is_left_out
        return None if is_left_out and not element.components else element


def _changes(component: object, declared: object, encoder: Encoder, where: str) -> dict[str, Any]:
    return {
        name: encoder.value(getattr(component, name), field.hint, f"{where}.{name}")
        for name, field in fields_of(type(component)).items()
        if not field.transient and not same(getattr(component, name), getattr(declared, name))
    }
