"""Takes snapshots of a world, and knows what it was set up with."""

import copy
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from ecs_hud.components import Clock, Timer, Visibility
from ecs_hud.ecs.changes import Changes
from ecs_hud.ecs.fields import is_record
from ecs_hud.ecs.world import Entity, World
from ecs_hud.persist.codec import Registry
from ecs_hud.persist.codec.fingerprint import same
from ecs_hud.persist.saves.document import Save, SavedElement, read_save, write_save
from ecs_hud.persist.saves.editing import parts_of, values_of
from ecs_hud.persist.saves.order import next_set_ups, set_up_of
from ecs_hud.persist.saves.plan import LoadPlan
from ecs_hud.persist.saves.setup import Override, Part, SetUp, saved_parts
from ecs_hud.persist.saves.stock import STOCK, stock_registry, stored_kind
from ecs_hud.persist.saves.writing import ElementWriter

CLOCK = "hud_clock"


class SaveKeeper:
    """One HUD's saves."""

    def __init__(self, world: World) -> None:
        self._world = world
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
        self._registry.add(*filter(is_record, self._world.component_types))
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
        self._settle()
        self.setting_up = False
        for name, set_up in list(self.set_ups.items()):
            if not self._world.entity_exists(set_up.entity) and set_up.is_left_out():
                del self.set_ups[name]

    def saved_parts(self, entity: Entity, parts: Mapping[type, Any]) -> dict[type, Any]:
        """Those of an entity's components that saves hold."""
        if set_up := set_up_of(entity, self.set_ups):
            return {kind: part for kind, part in parts.items() if set_up.saves(kind)}
        return saved_parts(entity, parts)

    def snapshot(self, kit: str) -> dict[str, Any]:
        self._settle()
        world, entities = self._world, self._world.get_entities()
        writer, before = ElementWriter(self.registry, world), next_set_ups(entities, self.set_ups)
        rows: dict[str, SavedElement] = {}
        for entity in entities:
            live = parts_of(world, entity)
            saved = self.saved_parts(entity, live)
            if set_up := set_up_of(entity, self.set_ups):
                if saved or not set_up.is_left_out():
                    rows[entity.name] = writer.set_up(set_up, live)
            elif saved or (not live and entity.saved is True):
                rows[entity.name] = writer.played(entity.name, live, saved)
                rows[entity.name].before = before[entity.name]
        removed = [
            name
            for name, set_up in self.set_ups.items()
            if not world.entity_exists(set_up.entity) and (name in rows or not set_up.is_left_out())
        ]
        ranks = [self.set_ups[one.name].rank for one in entities if one.name not in before]
        order = [] if ranks == sorted(ranks) else [entity.name for entity in entities]
        expired = [name for name in removed if name not in rows and self.set_ups[name].expires()]
        return write_save(Save(list(rows.values()), removed, order, expired), kit)

    def plan(self, data: object, kit: str, where: str) -> LoadPlan:
        """Decode a snapshot without changing anything, or raise a HudError."""
        self._settle()
        return self._plan(read_save(data, kit, where), self.set_ups, where)

    def verify(self, snapshot: object, kit: str, where: str) -> None:
        """Raise a HudError unless the play in a new snapshot can be loaded again."""
        save = read_save(snapshot, kit, where)
        save.elements = [row for row in save.elements if row.changes or row.components]
        names = self.set_ups.keys() & {CLOCK, *(row.name for row in save.elements)}
        self._plan(save, {name: self.set_ups[name] for name in names}, where)

    def _plan(self, save: Save, set_ups: Mapping[str, SetUp], where: str) -> LoadPlan:
        registry = self.registry.widened(
            part
            for entity in self._world.get_entities()
            if (own := {kind: one for kind, one in entity.parts.items() if kind not in STOCK})
            for part in self.saved_parts(entity, own).values()
        )
        for row in (row for row in save.elements if row.layout):
            # A widget that has left both the layout and the program must not cost the save.
            gone = [name for name in row.components if not stored_kind(name, registry)]
            row.modded = [*row.modded, *(name for name in gone if name not in row.modded)]
            row.supplied |= bool(gone) or row.layout not in self.layouts
        is_bare = self.set_ups.keys() <= {CLOCK}
        return LoadPlan(self._world, set_ups, registry, save, is_bare, where)

    def _live_parts(self, set_up: SetUp) -> dict[type, Any]:
        exists = self._world.entity_exists(set_up.entity)
        return parts_of(self._world, set_up.entity) if exists else {}

    def _settle(self) -> None:
        """Count the components that the program has added so far, and its tick rate, as set up."""
        if self._restructured is None:
            return
        for entity in self._restructured.changed:
            if set_up := set_up_of(entity, self.set_ups):
                live = self._live_parts(set_up)
                added = {kind: Part(live[kind]) for kind in live.keys() - set_up.parts().keys()}
                set_up.added = _in_order_of(live, added | dict(set_up.added))
        self._world.untrack(self._restructured)
        self._restructured = None
        # A save must not override the tick rate that an install or a newer program sets.
        if (set_up := self.set_ups.get(CLOCK)) and (clock := self._live_parts(set_up).get(Clock)):
            beneath = {key: one.original for key, one in set_up.overrides.get(Clock, {}).items()}
            set_up.added = {**set_up.added, Clock: Part(clock, values_of(clock) | beneath)}


def _in_order_of(live: Mapping[type, Any], parts: Mapping[type, Part]) -> dict[type, Part]:
    return {kind: parts[kind] for kind in (*live, *parts) if kind in parts}
