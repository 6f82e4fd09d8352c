"""Takes a snapshot of a HUD, and plans the load of one."""

from collections.abc import Mapping
from typing import Any

from ecs_hud.persist.saves.document import Save, SavedElement, read_save, write_save
from ecs_hud.persist.saves.editing import parts_of
from ecs_hud.persist.saves.keeper import CLOCK, SaveKeeper
from ecs_hud.persist.saves.order import next_set_ups, set_up_of
from ecs_hud.persist.saves.plan import LoadPlan
from ecs_hud.persist.saves.setup import SetUp
from ecs_hud.persist.saves.stock import STOCK, stored_kind
from ecs_hud.persist.saves.writing import ElementWriter


def take_snapshot(keeper: SaveKeeper, kit: str) -> dict[str, Any]:
    keeper.settle()
    world, entities = keeper.world, keeper.world.get_entities()
    writer, before = ElementWriter(keeper.registry, world), next_set_ups(entities, keeper.set_ups)
    rows: dict[str, SavedElement] = {}
    for entity in entities:
        live = parts_of(world, entity)
        saved = keeper.saved_parts(entity, live)
        if set_up := set_up_of(entity, keeper.set_ups):
            if saved or not set_up.is_left_out():
                rows[entity.name] = writer.set_up(set_up, live)
        elif saved or (not live and entity.saved is True):
            rows[entity.name] = writer.played(entity.name, live, saved)
            rows[entity.name].before = before[entity.name]
    removed = [
        name
        for name, set_up in keeper.set_ups.items()
        if not world.entity_exists(set_up.entity) and (name in rows or not set_up.is_left_out())
    ]
    ranks = [keeper.set_ups[one.name].rank for one in entities if one.name not in before]
    order = [] if ranks == sorted(ranks) else [entity.name for entity in entities]
    expired = [name for name in removed if name not in rows and keeper.set_ups[name].expires()]
    return write_save(Save(list(rows.values()), removed, order, expired), kit)


def plan_load(keeper: SaveKeeper, data: object, kit: str, where: str) -> LoadPlan:
    """Decode a snapshot without changing anything, or raise a HudError."""
    keeper.settle()
    return _plan(keeper, read_save(data, kit, where), keeper.set_ups, where)


def verify_snapshot(keeper: SaveKeeper, snapshot: object, kit: str, where: str) -> None:
    """Raise a HudError unless the play in a new snapshot can be loaded again."""
    save = read_save(snapshot, kit, where)
    save.elements = [row for row in save.elements if row.changes or row.components]
    names = keeper.set_ups.keys() & {CLOCK, *(row.name for row in save.elements)}
    _plan(keeper, save, {name: keeper.set_ups[name] for name in names}, where)


def _plan(keeper: SaveKeeper, save: Save, set_ups: Mapping[str, SetUp], where: str) -> LoadPlan:
    registry = keeper.registry.widened(
        part
        for entity in keeper.world.get_entities()
        if (own := {kind: one for kind, one in entity.parts.items() if kind not in STOCK})
        for part in keeper.saved_parts(entity, own).values()
    )
    for row in (row for row in save.elements if row.layout):
        # A widget that has left both the layout and the program must not cost the save.
        gone = [name for name in row.components if not stored_kind(name, registry)]
        row.modded = [*row.modded, *(name for name in gone if name not in row.modded)]
        row.supplied |= bool(gone) or row.layout not in keeper.layouts
    is_bare = keeper.set_ups.keys() <= {CLOCK}
    return LoadPlan(keeper.world, set_ups, registry, save, is_bare, where)
