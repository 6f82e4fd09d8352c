"""Bringing one element from what layouts used to say of it to what they say now."""

import copy
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

from ecs_hud.components import Bind, Clock, Tween, Visibility
from ecs_hud.ecs.fields import fields_of, saved_name
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError
from ecs_hud.persist.codec.decoding import build
from ecs_hud.persist.codec.fingerprint import is_equal, same
from ecs_hud.persist.layouts.declarations import Declaration
from ecs_hud.persist.saves.editing import order_parts, parts_of, set_fields, values_of
from ecs_hud.persist.saves.setup import Override, SetUp
from ecs_hud.persist.saves.stock import STOCK, animated_targets, bound_targets, merged_bindings

Field = tuple[type, str]


@dataclass(slots=True)
class Applied:
    """The mark that layouts have left on one element."""

    #: Whether they made it.
    created: bool = False
    #: The components that they added, as declared. These copies never change.
    declared: dict[type, Any] = field(default_factory=dict)
    #: What they changed in the program's own components.
    overrides: dict[type, dict[str, Override]] = field(default_factory=dict)
    #: The fields that their bindings, timers, animations and tweens move, with values at rest.
    driven: dict[Field, Any] = field(default_factory=dict)
    #: What they have stopped saying, which a half-written file will say again: components, each
    #: as declared and as played, and the originals of fields.
    dropped: dict[type, tuple[Any, Any]] = field(default_factory=dict)
    lifted: dict[Field, Any] = field(default_factory=dict)


class ElementChange:
    """Worked out in full without touching the world, so that `apply` cannot fail.

    Args:
        edited: the fields that a file has just given a new value. Others keep what play set.
        returning: the components that it had, if a file dropped it and now has it again.
    """

    def __init__(
        self,
        world: World,
        name: str,
        declaration: Declaration,
        before: Applied | None,
        set_up: SetUp | None,
        edited: Collection[Field],
        returning: Mapping[type, Any] | None,
    ) -> None:
        self.name, self.declaration = name, declaration
        self._world, self._set_up, self._edited = world, set_up, edited
        self._before = before or Applied(created=name not in world and set_up is None)
        self._is_new, self._returning = before is None and self._before.created, returning
        held = {kind: part.component for kind, part in set_up.parts().items()} if set_up else {}
        self._live = held | (
            parts_of(world, world[name]) if name in world else dict(returning or {})
        )
        self._is_known = self._before.created or name in world or set_up is not None
        self.after = Applied(self._before.created)
        #: The element's components as the layouts would have them, for checking.
        self.parts = {
            kind: part for kind, part in self._live.items() if kind not in self._before.declared
        }
        for kind, fields in declaration.parts.items():
            if kind in self.parts:
                self._override(kind, fields)
            elif fields is not None and self._is_known:
                self._declare(kind, fields)
        self._note_driven()

    def apply(self) -> None:
        world, declared = self._world, self.after.declared
        if self._is_new:
            world.spawn(self.name, *copy.deepcopy(list(declared.values())))
            return
        if self._returning is not None and self._set_up is not None:
            world.revive(self._set_up.entity, *self._returning.values())
        if self.name in world:
            entity = world[self.name]
            self._apply_declared(entity)
            self._apply_overrides(entity)
            self._put_to_rest(entity)
            if list(declared) != list(self._before.declared):
                order_parts(world, entity, declared)

    def _declare(self, kind: type, fields: dict[str, Any]) -> None:
        if is_game_state(kind):
            raise HudError(
                f"{self.declaration.place(kind)}: a layout can change this component where the "
                "HUD has it, but cannot add another. Remove it."
            )
        values = _laid_over(kind, {"paths": {}} if kind is Bind else {}, fields)
        component: object = build(kind, copy.deepcopy(values), self.declaration.place(kind))
        self.parts[kind] = self.after.declared[kind] = component

    def _override(self, kind: type, fields: dict[str, Any] | None) -> None:
        where = self.declaration.place(kind)
        if fields is None:
            raise HudError(
                f"{where}: this component is the program's own, so a layout cannot remove it. "
                "To hide the element, write hidden = true."
            )
        originals = self._originals(kind)
        values = _laid_over(kind, originals, fields)
        self.parts[kind] = build(kind, originals | values, where)
        self.after.overrides[kind] = {
            key: Override(copy.deepcopy(originals.get(key)), value) for key, value in values.items()
        }

    def _originals(self, kind: type) -> dict[str, Any]:
        """The fields of one of the program's components, as they would be with no layout."""
        before = self._before
        return (
            values_of(self._live.get(kind) or kind())
            | {key: value for (of, key), value in before.driven.items() if of is kind}
            | {key: override.original for key, override in before.overrides.get(kind, {}).items()}
        )

    def _note_driven(self) -> None:
        kinds = {saved_name(kind): kind for kind in (Visibility, *self.parts)}
        given = {kind: self.parts[kind] for kind in self.declaration.parts if kind in self.parts}
        for target in (*bound_targets(given), *animated_targets(given)):
            name, _, key = target.rpartition(".")
            if (kind := kinds.get(name)) is not None and key in fields_of(kind):
                declared = self.after.declared.get(kind)
                values = self._originals(kind) if declared is None else values_of(declared)
                self.after.driven[kind, key] = values.get(key)

    def _apply_declared(self, entity: Entity) -> None:
        world, before, after = self._world, self._before, self.after
        after.dropped = dict(before.dropped)
        for kind in before.declared.keys() - after.declared.keys():
            after.dropped[kind] = before.declared[kind], world.try_remove_component(entity, kind)
        for kind, component in after.declared.items():
            if kind in before.declared:
                old = before.declared[kind]
            else:
                old, played = after.dropped.pop(kind, (component, copy.deepcopy(component)))
                if played is not None:
                    world.add_component(entity, played)
                    if kind is Tween:
                        played.done = component.done  # Its fields have been put to rest.
            self._follow(entity, kind, values_of(old), values_of(component))

    def _apply_overrides(self, entity: Entity) -> None:
        before, after = self._before, self.after
        after.lifted = dict(before.lifted)
        for kind in (before.overrides | after.overrides).keys() & self._live.keys():
            old, new = before.overrides.get(kind, {}), after.overrides.get(kind, {})
            was = {key: override.value for key, override in old.items()}
            now = {key: override.value for key, override in new.items()}
            for key in new.keys() - old.keys():
                live = getattr(self._live[kind], key, None)
                was[key] = after.lifted.pop((kind, key), live)
            for key in old.keys() - new.keys():
                now[key] = after.lifted[kind, key] = old[key].original
            self._follow(entity, kind, was, now)

    def _follow(
        self, entity: Entity, kind: type, old: Mapping[str, Any], new: Mapping[str, Any]
    ) -> None:
        """Set the fields whose set-up has changed, but for those that play holds."""
        if kind not in entity:
            return
        live = values_of(entity[kind])
        changed = {key: value for key, value in new.items() if not same(value, old.get(key))}
        values = {
            key: value
            for key, value in changed.items()
            if (kind, key) in self._edited or is_equal(live.get(key), old.get(key))
        }
        if kind is Bind and "paths" in changed:
            values["paths"] = merged_bindings(old["paths"], live["paths"], new["paths"])
        set_fields(self._world, entity, kind, copy.deepcopy(values))
        if Tween in entity:
            _aim_again(entity[Tween], self.parts.get(Tween), kind, changed)

    def _put_to_rest(self, entity: Entity) -> None:
        """Reset the fields that nothing moves any more."""
        for (kind, key), value in self._before.driven.items():
            if (kind, key) in self.after.driven:
                continue
            if kind in self.after.declared or key in self.after.overrides.get(kind, {}):
                value = getattr(self.parts[kind], key)
            if kind in entity:
                set_fields(self._world, entity, kind, {key: copy.deepcopy(value)})


def is_game_state(kind: type) -> bool:
    """Whether this is the clock or a kit's component, of which the rules expect just so many."""
    return kind is Clock or (kind.__module__.startswith("ecs_hud.components") and kind not in STOCK)


def _laid_over(kind: type, originals: Mapping[str, Any], fields: dict[str, Any]) -> dict[str, Any]:
    """The values for the fields given. Bindings join those that are there."""
    if kind is not Bind:
        return fields
    paths = originals["paths"] | fields["paths"]
    return {"paths": {target: path for target, path in paths.items() if path is not None}}


def _aim_again(
    tween: Tween, declared: Tween | None, kind: type, changed: Mapping[str, Any]
) -> None:
    """Have a tween follow an edit of either of its ends."""
    starts = {f"{saved_name(kind)}.{key}": value for key, value in changed.items()}
    for target in starts.keys() & tween.to.keys():
        tween.done = False
        if declared is None or declared is tween or target not in declared.start:
            tween.start = {**tween.start, target: starts[target]}
    if kind is Tween and "to" in changed:
        tween.done = False
