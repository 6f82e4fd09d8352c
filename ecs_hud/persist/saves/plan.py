"""Loading in two steps: decode and check everything, and only then change the world."""

from collections.abc import Callable, Iterator, Mapping

from ecs_hud.components import Anchor, Clock, Toasts
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import MISSHAPEN, HudError, brief, warn
from ecs_hud.persist.codec.decoding import Decoder, dangling
from ecs_hud.persist.codec.registry import Registry
from ecs_hud.persist.saves.document import Save, SavedElement
from ecs_hud.persist.saves.editing import order_parts, parts_of, set_fields, values_of
from ecs_hud.persist.saves.elements import SavedElements
from ecs_hud.persist.saves.order import next_set_ups, restore_order, set_up_of
from ecs_hud.persist.saves.reading import LoadedElement
from ecs_hud.persist.saves.setup import SetUp, is_saved, saved_parts
from ecs_hud.persist.saves.stock import stored_name

_NAMES_LISTED = 100


class LoadPlan:
    """A save, decoded against one world but not yet applied to it.

    Args:
        is_bare: whether the HUD has no set-up of its own, and so takes the save's.

    Raises:
        HudError: the save cannot be loaded.
    """

    def __init__(
        self,
        world: World,
        set_ups: Mapping[str, SetUp],
        registry: Registry,
        save: Save,
        is_bare: bool,
        where: str,
    ) -> None:
        self._world, self._registry, self._save, self._where = world, registry, save, where
        self._all_set_ups = set_ups
        listed, removed = {row.name for row in save.elements}, _removed(save, set_ups)
        #: The set-up elements that the HUD will have.
        self._set_ups = {
            name: set_up
            for name, set_up in set_ups.items()
            if (
                name not in removed
                if name in listed or not set_up.is_left_out()
                else world.entity_exists(set_up.entity)
            )
        }
        takes_all = is_bare and save.version > 1
        self._rows = {
            row.name: row
            for row in save.elements
            if row.name in self._set_ups or takes_all or not row.supplied
        }
        self._has_references = False
        self._left_out = [row.name for row in save.elements if row.name not in self._rows]
        try:
            for name in self._stray_messages():
                self._rows.pop(name, None)
            self._loaded = self._decode(self._stand_in)
        except MISSHAPEN as error:
            raise HudError(f"{where}: a value is of the wrong kind ({error}).") from error
        #: What the save holds. References to entities are stand-ins here.
        self.elements = SavedElements({name: self._loaded[name].components for name in self._rows})
        self._left_out += [
            f"{name}.{part}" for name, one in self._loaded.items() for part in one.dropped
        ]
        if sum(Clock in one.components for one in self._loaded.values()) != 1:
            raise HudError(f"{where}: it must hold one clock. The file is damaged.")

    def apply(self) -> None:
        """Change the world. Components are updated in place, since hosts hold on to them."""
        world = self._world
        before = next_set_ups(world.get_entities(), self._all_set_ups)
        for entity in world.get_entities():
            if self._must_go(entity):
                world.delete_entity(entity)
        for name, loaded in self._loaded.items():
            if name in world:
                continue
            components = [part.component for part in loaded.parts.values()]
            if name in self._set_ups and self._set_ups[name].entity > 0:
                world.revive(self._set_ups[name].entity, *components)
            else:
                world.spawn(name, *components)
        if self._has_references:
            self._loaded = self._decode(self._entity)
        for name, loaded in self._loaded.items():
            self._apply_element(world[name], loaded)
        world.reorder(world[name] for name in self._rows)
        before |= {name: row.before for name, row in self._rows.items()}
        restore_order(world, self._all_set_ups, before)
        world.reorder(world[name] for name in self._save.order if name in world)

    def warn_of_left_out(self) -> None:
        """Name, in one warning, what the save has and this HUD no longer sets up."""
        if names := self._left_out:
            more = f" and {len(names) - _NAMES_LISTED:,} more" if len(names) > _NAMES_LISTED else ""
            warn(
                f"{self._where} has {', '.join(map(brief, names[:_NAMES_LISTED]))}{more}, which "
                "this HUD does not set up. The load leaves that out. To keep an element, spawn it "
                "with whole=True."
            )

    def _stray_messages(self) -> Iterator[str]:
        """The messages on screen of each queue that does not return."""
        for row in self._save.elements:
            if showing := row.changes.get("toasts", {}).get("showing"):
                set_up = self._set_ups.get(row.name)
                if row.name not in self._rows or (set_up and Toasts not in set_up.parts()):
                    yield from (name for name in showing if name.startswith(f"{row.name}/"))

    def _must_go(self, entity: Entity) -> bool:
        if entity.name in self._loaded:
            return entity.saved is False  # It is another element of that name.
        if set_up := set_up_of(entity, self._all_set_ups):
            return not set_up.is_left_out()
        live = parts_of(self._world, entity)
        return bool(saved_parts(entity, live)) or (not live and entity.saved is True)

    def _apply_element(self, entity: Entity, loaded: LoadedElement) -> None:
        world, name = self._world, entity.name
        live, set_up = parts_of(world, entity), self._set_ups.get(name)
        without = self._rows[name].without if name in self._rows else ()
        staying = [kind for kind in loaded.parts if stored_name(kind) not in without]
        if set_up is not None:
            is_back = set_up.entity is not entity
            set_up.entity, set_up.loaded = entity, tuple(loaded.loaded)
            for kind, overrides in loaded.overrides.items():
                set_up.overrides[kind].update(overrides)
            saved = list(filter(set_up.saves, live))
            wanted = [kind for kind in staying if is_back or set_up.saves(kind)]
        else:
            if replaced := set_up_of(entity, self._all_set_ups):
                replaced.entity = dangling(name)
            if entity.saved is not True and not loaded.components.keys() <= set(entity.saved or ()):
                entity.saved = True
            saved, wanted = list(filter(is_saved, saved_parts(entity, live))), []
        for kind in saved:
            if kind not in loaded.components and kind not in staying:
                world.remove_component(entity, kind)
        for kind in wanted:
            if kind not in live:
                world.add_component(entity, loaded.parts[kind].component)
        for kind, component in loaded.components.items():
            if kind in entity:
                set_fields(world, entity, kind, values_of(component))
            else:
                world.add_component(entity, component)
        if set_up is None or not live.keys() >= set(wanted):
            order_parts(world, entity, staying if set_up else loaded.components)

    def _decode(self, entities: Callable[[str, int], Entity]) -> dict[str, LoadedElement]:
        world, decoder, loaded = self._world, Decoder(self._registry, entities), {}
        for name in self._set_ups | self._rows:
            loaded[name] = LoadedElement(
                self._rows.get(name) or SavedElement(name),
                self._set_ups.get(name),
                parts_of(world, world[name]) if name in world else {},
                decoder,
                self._registry,
                self._save.version,
                self._where,
            )
        return loaded

    def _stand_in(self, name: str, gone: int) -> Entity:
        self._has_references = True
        return dangling(name, gone)

    def _entity(self, name: str, gone: int) -> Entity:
        is_here = name in self._world and not gone
        return self._world[name] if is_here else dangling(name, gone)


def _removed(save: Save, set_ups: Mapping[str, SetUp]) -> set[str]:
    """What play deleted, but for the families that a timer did which is no longer set up."""
    removed = set(save.removed) & set_ups.keys()
    back = {name for name in removed.intersection(save.expired) if not set_ups[name].expires()}
    anchors = {name: set_ups[name].parts().get(Anchor) for name in removed if back}
    while back:
        removed -= back
        back = {name for name in removed if (one := anchors[name]) and one.component.parent in back}
    return removed
