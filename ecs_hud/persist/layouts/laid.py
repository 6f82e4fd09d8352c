"""The elements that a HUD's layouts make or change, kept as a restart would have them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from ecs_hud.assets.catalog import Assets
from ecs_hud.ecs.fields import fields_of
from ecs_hud.ecs.world import World
from ecs_hud.errors import blamed_on
from ecs_hud.persist.layouts.declarations import Declaration, merge
from ecs_hud.persist.layouts.document import Layout
from ecs_hud.persist.layouts.elements import Applied, ElementChange, Field, is_game_state
from ecs_hud.persist.layouts.focus import HeldFocus
from ecs_hud.persist.layouts.references import References, check_not_misspelt
from ecs_hud.persist.saves import SavedElements, SaveKeeper
from ecs_hud.persist.saves.editing import parts_of, values_of
from ecs_hud.persist.saves.order import next_set_ups, restore_order
from ecs_hud.persist.saves.setup import Override, SetUp
from ecs_hud.persist.saves.stock import STOCK


class _Dropped(NamedTuple):
    """An element that files have stopped declaring, as a half-written one does."""

    applied: Applied
    set_up: SetUp
    #: None if play had deleted it.
    components: dict[type, Any] | None


class LaidElements:
    """Plans and applies what new layouts mean for the world.

    Args:
        check_state: the kit's check of a save, for mods that change its components.
    """

    def __init__(
        self, world: World, saves: SaveKeeper, check_state: Callable[[SavedElements], None]
    ) -> None:
        self._world, self._saves, self._check_state = world, saves, check_state
        self._applied: dict[str, Applied] = {}
        self._dropped: dict[str, _Dropped] = {}
        self._focus: HeldFocus | None = None

    def newest(self) -> int:
        """The number of the last entity to be made, of those that can be in the world."""
        ranks = (set_up.rank for set_up in self._saves.set_ups.values())
        return int(max((*self._world.get_entities(), *ranks), default=0))

    def forget_dropped(self) -> None:
        self._dropped.clear()
        self._focus = None
        for applied in self._applied.values():
            applied.dropped, applied.lifted = {}, {}

    def plan(
        self,
        layouts: list[Layout],
        fresh: list[Layout],
        edited: Mapping[str, Collection[Field]],
        assets: Assets,
        unloaded: Layout | None,
    ) -> dict[str, ElementChange]:
        """Change nothing, or raise a HudError."""
        applied, where = self._applied, str((unloaded or fresh[0]).path)
        self._check_names(layouts, fresh, unloaded)
        merged = merge(layout.elements for layout in layouts)
        dropped = [name for name in applied if name not in merged]
        deleted = {name for name in dropped if applied[name].created}
        merged |= {name: Declaration(where) for name in dropped if name not in deleted}
        changes = {
            name: self._change(name, declaration, edited.get(name, ()))
            for name, declaration in merged.items()
        }
        references = References(self._world, assets, changes, deleted)
        for change in changes.values():
            references.check(change)
        if unloaded is None:
            references.check_art_stays(where)
        if any(is_game_state(kind) for one in changes.values() for kind in one.after.overrides):
            with blamed_on(where):
                self._check_state(self._as_saved(references.parts))
        return changes

    def apply(
        self, changes: Mapping[str, ElementChange], layouts: Sequence[tuple[int, Layout]]
    ) -> None:
        """Change the world. Each layout comes with the number of the entity that it follows."""
        world, set_ups = self._world, self._saves.set_ups
        files = [layout for _, layout in layouts]
        self._saves.layouts = {file.path.name for file in files}
        focus, missing = HeldFocus(world), self._missing()
        old_order = [name for name, applied in self._applied.items() if applied.created]
        for name in old_order:
            if name not in changes:
                self._drop(name)
        for name, change in changes.items():
            dropped = self._dropped.pop(name, None)
            change.apply()
            if change.after.created and name not in self._applied:
                set_ups[name] = dropped.set_up if dropped else SetUp(world[name])
            if name in set_ups:
                self._declare(name, change.after, files)
        self._applied = {name: change.after for name, change in changes.items()}
        self._rank(layouts, old_order)
        if self._focus is None and focus.needs(self._missing() - missing):
            self._focus = focus
        elif self._focus is not None and self._focus.needs(missing - self._missing()):
            self._focus.give_back()
            self._focus = None

    def _missing(self) -> set[tuple[str, type | None]]:
        """The elements, and the components of others, that files have stopped declaring."""
        parts = ((name, kind) for name, one in self._applied.items() for kind in one.dropped)
        return {*parts, *((name, None) for name in self._dropped)}

    def _declare(self, name: str, applied: Applied, layouts: list[Layout]) -> None:
        """Tell saves what is set up. They hold the user's components whole, so need mods apart."""
        set_up, overrides = self._saves.set_ups[name], dict(applied.overrides)
        files = [layout for layout in layouts if name in layout.elements]
        said = [file.elements[name].parts for file in files]
        own = [kind for kind in applied.declared if kind not in STOCK]
        set_up.layout = files[0].path.name if applied.created else ""
        set_up.mod_parts = [kind for kind in own if not (applied.created and kind in said[0])]
        for kind in own:
            first, *later = (parts[kind] or {} for parts in said if kind in parts)
            values, overrides[kind] = values_of(applied.declared[kind]), {}
            for key in {key for fields in later for key in fields}:
                if (default := fields_of(kind)[key].default) or key in first:
                    beneath = first.get(key, default and default())
                    overrides[kind][key] = Override(beneath, values[key])
        self._saves.declare(name, applied.declared.values(), overrides)

    def _change(
        self, name: str, declaration: Declaration, edited: Collection[Field]
    ) -> ElementChange:
        before, set_up, returning = self._applied.get(name), self._saves.set_ups.get(name), None
        if name in self._dropped and name not in self._world and set_up is None:
            before, set_up, returning = self._dropped[name]
        return ElementChange(self._world, name, declaration, before, set_up, edited, returning)

    def _check_names(
        self, layouts: list[Layout], fresh: list[Layout], unloaded: Layout | None
    ) -> None:
        applied = self._applied
        names = (*self._world, *self._saves.set_ups)
        existing = dict.fromkeys(n for n in names if n not in applied or not applied[n].created)
        accepted = applied.keys() | self._dropped.keys()
        if unloaded is not None:
            accepted -= {name for name in unloaded.elements if applied[name].created}
        for layout in layouts:
            if unloaded is not None or any(layout is one for one in fresh):
                kept = dict.fromkeys(filter(accepted.__contains__, layout.elements))
                check_not_misspelt(layout.elements, existing | kept)
            existing |= dict.fromkeys(layout.elements)

    def _as_saved(self, elements: Mapping[str, Mapping[type, object]]) -> SavedElements:
        world, saved = self._world, SavedElements()
        for name, parts in elements.items():
            saved[name] = self._saves.saved_parts(world[name], parts) if name in world else {}
        return saved

    def _drop(self, name: str) -> None:
        world, set_up = self._world, self._saves.set_ups.pop(name)
        exists = world.entity_exists(set_up.entity)
        components = parts_of(world, set_up.entity) if exists else None
        self._dropped[name] = _Dropped(self._applied[name], set_up, components)
        world.delete_entity(set_up.entity)

    def _rank(self, layouts: Sequence[tuple[int, Layout]], old_order: list[str]) -> None:
        """Put each element where a restart would: in its file's order, where that was loaded."""
        follows: dict[str, int] = {}
        for number, layout in layouts:
            for name in layout.elements:
                if self._applied[name].created:
                    follows.setdefault(name, number)
        world, set_ups = self._world, self._saves.set_ups
        is_as_it_was = list(follows) == old_order and all(
            int(set_ups[name].rank) == number for name, number in follows.items()
        )
        if is_as_it_was:
            return
        for place, (name, number) in enumerate(follows.items(), 1):
            set_ups[name].rank = number + place / (len(follows) + 1)
        # An element of play stays with the program's own, and before the files loaded after it.
        entities = [entity for entity in world.get_entities() if entity.name not in follows]
        before = next_set_ups(entities, set_ups)
        firsts = {number: name for name, number in reversed(follows.items())}
        for name, following in before.items():
            first = firsts.get(min((one for one in firsts if one >= world[name]), default=-1))
            if first and (not following or set_ups[first].rank < set_ups[following].rank):
                before[name] = first
        restore_order(world, set_ups, before)
