"""Knows what a world was set up with, and which types its saves may name."""

import copy
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from ecs_hud.components import Clock, Timer, Visibility
from ecs_hud.ecs.changes import Changes
from ecs_hud.ecs.fields import is_record
from ecs_hud.ecs.world import Entity, World
from ecs_hud.persist.codec.fingerprint import same
from ecs_hud.persist.codec.registry import Registry
from ecs_hud.persist.saves.editing import parts_of, values_of
from ecs_hud.persist.saves.order import set_up_of
from ecs_hud.persist.saves.setup import Override, Part, SetUp, saved_parts
from ecs_hud.persist.saves.stock import stock_registry

CLOCK = "hud_clock"


class SaveKeeper:
    """One HUD's saves."""

    def __init__(self, world: World) -> None:
        self.world = world
        self._registry = stock_registry()
        self.set_ups: dict[str, SetUp] = {}
        #: The names of the layout files that are loaded.
        self.layouts: Collection[str] = ()
        #: True until the first frame.
        self.setting_up = True
        self._restructured: Changes | None = world.track()

    @property
    def registry(self) -> Registry:
        """The stock types, the registered ones, and every one that the world has held."""
        self._registry.add(*filter(is_record, self.world.component_types))
        return self._registry

    def note_spawn(
        self,
        entity: Entity,
        components: Collection[object],
        saved: bool | Collection[type],
        whole: bool,
    ) -> None:
        """Remember an element that the program itself spawned."""
        if not self.setting_up:
            if saved is not True:
                entity.saved = tuple(saved) if saved else False
            return
        unsaved: tuple[type, ...] = ()
        if saved is not True:
            unsaved = tuple({type(part) for part in components}.difference(saved or ()))
            if Timer in unsaved and Visibility not in entity:
                unsaved += (Visibility,)  # The timer is about to add one.
        self.set_ups[entity.name] = SetUp(entity, components, unsaved, whole)

    def declare(
        self, name: str, declared: Iterable[object], overrides: Mapping[type, dict[str, Override]]
    ) -> None:
        """Remember all that layouts now say of a set-up element. `declared` must never change."""
        set_up = self.set_ups[name]
        was = {kind: set_up.modded(kind, one.values or {}) for kind, one in set_up.parts().items()}
        live = self._live_parts(set_up)
        held = {kind: part.component for kind, part in set_up.added.items()} | live
        added = {kind: part for kind, part in set_up.added.items() if not part.from_layout}
        for component in declared:
            kind = type(component)
            own = held[kind] if kind in held else copy.deepcopy(component)
            added[kind] = Part(own, values_of(component), from_layout=True)
        set_up.added = _in_order_of(live, added)
        set_up.overrides = dict(overrides)
        now = {kind: set_up.modded(kind, one.values or {}) for kind, one in set_up.parts().items()}
        set_up.loaded = [
            (kind, key)
            for kind, key in set_up.loaded
            if kind in now and same(was.get(kind, {}).get(key), now[kind].get(key))
        ]

    def end_set_up(self) -> None:
        self.settle()
        self.setting_up = False
        for name, set_up in list(self.set_ups.items()):
            if not self.world.entity_exists(set_up.entity) and set_up.is_left_out():
                del self.set_ups[name]

    def saved_parts(self, entity: Entity, parts: Mapping[type, Any]) -> dict[type, Any]:
        """Those of an entity's components that saves hold."""
        if set_up := set_up_of(entity, self.set_ups):
            return {kind: part for kind, part in parts.items() if set_up.saves(kind)}
        return saved_parts(entity, parts)

    def _live_parts(self, set_up: SetUp) -> dict[type, Any]:
        exists = self.world.entity_exists(set_up.entity)
        return parts_of(self.world, set_up.entity) if exists else {}

    def settle(self) -> None:
        """Count the components that the program has added so far, and its tick rate, as set up."""
        if self._restructured is None:
            return
        for entity in self._restructured.changed:
            if set_up := set_up_of(entity, self.set_ups):
                live = self._live_parts(set_up)
                added = {kind: Part(live[kind]) for kind in live.keys() - set_up.parts().keys()}
                set_up.added = _in_order_of(live, added | dict(set_up.added))
        self.world.untrack(self._restructured)
        self._restructured = None
        # A save must not override the tick rate that an install or a newer program sets.
        if (set_up := self.set_ups.get(CLOCK)) and (clock := self._live_parts(set_up).get(Clock)):
            beneath = {key: one.original for key, one in set_up.overrides.get(Clock, {}).items()}
            set_up.added = {**set_up.added, Clock: Part(clock, values_of(clock) | beneath)}


def _in_order_of(live: Mapping[type, Any], parts: Mapping[type, Part]) -> dict[type, Part]:
    return {kind: parts[kind] for kind in (*live, *parts) if kind in parts}
