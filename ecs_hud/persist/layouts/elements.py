"""Bringing one element from what layouts used to say of it to what they say now."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ecs_hud import components
from ecs_hud.components import Animation, Bind, Clock, Timer, Tween, Visibility
from ecs_hud.ecs.fields import fields_of, saved_name
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError
from ecs_hud.persist.codec.decoding import build
from ecs_hud.persist.codec.fingerprint import same
from ecs_hud.persist.layouts.declarations import Declaration
from ecs_hud.persist.saves.editing import parts_of, set_fields, values_of
from ecs_hud.persist.saves.setup import Override

_Field = tuple[type, str]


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
    driven: dict[_Field, Any] = field(default_factory=dict)


class ElementChange:
    """Worked out in full without touching the world, so that `apply` cannot fail."""

    def __init__(
        self, world: World, name: str, declaration: Declaration, before: Applied | None
    ) -> None:
        self.name, self.declaration = name, declaration
        self._world, self._is_first = world, before is None
        self._before = before or Applied(created=name not in world)
        self._live = parts_of(world, world[name]) if name in world else {}
        self.after = Applied(self._before.created)
        #: The element's components as the layouts would have them, for checking.
        self.parts = {
            kind: part for kind, part in self._live.items() if kind not in self._before.declared
        }
        for kind, fields in declaration.parts.items():
            if kind in self.parts:
                self._override(kind, fields)
            elif fields is not None and (self.after.created or name in world):
                self._declare(kind, fields)
        self._note_driven()

    def apply(self) -> None:
        world = self._world
        if self._is_first and self.after.created:
            world.spawn(self.name, *copy.deepcopy(list(self.after.declared.values())))
        elif self.name in world:
            entity = world[self.name]
            self._apply_declared(entity)
            self._apply_overrides(entity)
            self._put_to_rest(entity)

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
        earlier = self._before.overrides.get(kind, {})
        originals = values_of(self._live[kind]) | {
            key: override.original for key, override in earlier.items()
        }
        values = _laid_over(kind, originals, fields)
        self.parts[kind] = build(kind, originals | values, where)
        self.after.overrides[kind] = {
            key: Override(copy.deepcopy(originals.get(key)), value) for key, value in values.items()
        }

    def _note_driven(self) -> None:
        kinds = {saved_name(kind): kind for kind in (Visibility, *self.parts)}
        for target in _driven_targets(self.parts, self.declaration):
            name, _, key = target.rpartition(".")
            if (kind := kinds.get(name)) is not None and key in fields_of(kind):
                now = getattr(self.parts.get(kind) or Visibility(), key, None)
                self.after.driven[kind, key] = self._before.driven.get((kind, key), now)

    def _apply_declared(self, entity: Entity) -> None:
        world, before = self._world, self._before.declared
        for kind in before.keys() - self.after.declared.keys():
            world.try_remove_component(entity, kind)
        for kind, component in self.after.declared.items():
            if kind not in before:
                world.add_component(entity, copy.deepcopy(component))
            elif kind in entity:
                old = values_of(before[kind])
                edited = {k: v for k, v in values_of(component).items() if not same(v, old.get(k))}
                set_fields(world, entity, kind, copy.deepcopy(edited))

    def _apply_overrides(self, entity: Entity) -> None:
        for kind in self._live.keys() & (self._before.overrides | self.after.overrides).keys():
            old, new = self._before.overrides.get(kind, {}), self.after.overrides.get(kind, {})
            values = {
                key: override.original
                for key, override in old.items()
                if key not in new and same(getattr(self._live[kind], key), override.value)
            } | {
                key: override.value
                for key, override in new.items()
                if key not in old or not same(old[key].value, override.value)
            }
            set_fields(self._world, entity, kind, copy.deepcopy(values))

    def _put_to_rest(self, entity: Entity) -> None:
        """Reset the fields that nothing moves any more."""
        for (kind, key), value in self._before.driven.items():
            if (kind, key) in self.after.driven or kind not in entity:
                continue
            if kind in self.after.declared or key in self.after.overrides.get(kind, {}):
                value = getattr(self.parts[kind], key)
            set_fields(self._world, entity, kind, {key: copy.deepcopy(value)})


def is_game_state(kind: type) -> bool:
    """Whether this is the clock or a kit's component, of which the rules expect just so many."""
    is_common = getattr(components, kind.__name__, None) is kind
    return kind is Clock or (kind.__module__.startswith(components.__name__) and not is_common)


def _laid_over(kind: type, originals: Mapping[str, Any], fields: dict[str, Any]) -> dict[str, Any]:
    """The values for the fields given. Bindings join those that are there."""
    if kind is not Bind:
        return fields
    paths = originals["paths"] | fields["paths"]
    return {"paths": {target: path for target, path in paths.items() if path is not None}}


def _driven_targets(parts: Mapping[type, Any], declaration: Declaration) -> list[str]:
    given = {kind: parts[kind] for kind in declaration.parts if kind in parts}
    return [
        *(given[Bind].paths if Bind in given else ()),
        *(given[Tween].to if Tween in given else ()),
        *(["sprite.frame"] if Animation in given else ()),
        *(["visibility.shown", "visibility.reason"] if Timer in given else ()),
    ]
