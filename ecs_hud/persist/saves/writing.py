"""Encoding one element for a save."""

import contextlib
import functools
import json
from collections.abc import Collection, Mapping
from typing import Any

from ecs_hud.ecs.fields import fields_of, saved_name
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, brief
from ecs_hud.limits import MAX_NESTING
from ecs_hud.persist.codec.encoding import Encoder
from ecs_hud.persist.codec.fingerprint import is_equal, same
from ecs_hud.persist.codec.registry import Registry
from ecs_hud.persist.codec.stand_ins import PlainEncoder
from ecs_hud.persist.saves.document import SavedElement
from ecs_hud.persist.saves.editing import values_of
from ecs_hud.persist.saves.setup import Override, SetUp
from ecs_hud.persist.saves.stock import (
    SELF_MOVING,
    STOCK,
    animated_targets,
    bound_targets,
    stored_name,
)

#: A bound value past these is left out, so that the host's data cannot push a save past its limits.
_MOST_BOUND_CHARACTERS, _DEEPEST_BOUND = 50_000, 8


class ElementWriter:
    """Encodes the elements of one save."""

    def __init__(self, registry: Registry, world: World) -> None:
        self._registry = registry
        self._exact, self._plain = Encoder(registry, world), PlainEncoder(registry, world)
        self._public = Encoder(Registry(), world, private=False)
        self._kinds: dict[str, type] = {}
        self._row = SavedElement("")
        self._bound: Collection[str] = ()

    def played(self, name: str, live: Mapping[type, Any], kinds: Collection[type]) -> SavedElement:
        """An element that play spawned, with those of its components that are saved."""
        self._row, self._bound = SavedElement(name), bound_targets(live)
        for kind in kinds:
            self._whole(live[kind], {})
        return self._row

    def set_up(self, set_up: SetUp, live: Mapping[type, Any]) -> SavedElement:
        """An element that was set up, and what play has done to it."""
        row = self._row = SavedElement(set_up.entity.name)
        self._bound = bound_targets(live)
        parts = {kind: part for kind, part in set_up.parts().items() if set_up.saves(kind)}
        for kind in filter(set_up.saves, live):
            if kind in STOCK and kind in parts and (values := parts[kind].values) is not None:
                self._changed(live[kind], values, set_up)
            else:
                self._whole(live[kind], set_up.overrides.get(kind, {}))
        row.modded = [name for name in map(stored_name, set_up.mod_parts) if name in row.components]
        row.without = [stored_name(kind) for kind in parts if kind not in live]
        row.animated = animated_targets({kind: live[kind] for kind in parts if kind in live})
        row.supplied = not _holds_play(row, self._bound)
        row.layout = "" if row.supplied else set_up.layout
        return row

    def _whole(self, component: object, overrides: Mapping[str, Override]) -> None:
        self._claim(kind := type(component))
        values = values_of(component)
        for key, override in overrides.items():
            if same(values.get(key), override.value):
                values[key] = override.original
            else:
                self._row.played.append(f"{saved_name(kind)}.{key}")
        self._row.components[stored_name(kind)] = self._fields(kind, _sparse(kind, values))

    def _changed(self, component: object, given: Mapping[str, Any], set_up: SetUp) -> None:
        row, kind = self._row, type(component)
        self._claim(kind)
        modded = set_up.modded(kind, given)
        changes = {
            key: value
            for key, was in modded.items()
            if ((value := getattr(component, key)) is not was and not is_equal(value, was))
            or (set_up.loaded and (kind, key) in set_up.loaded)
        }
        for key, override in set_up.overrides.get(kind, {}).items():
            if key not in changes and not is_equal(override.original, given.get(key)):
                changes[key] = override.original
                row.covered.append(f"{saved_name(kind)}.{key}")
        changes = {key: one for key, one in changes.items() if not self._is_bound(kind, key)}
        row.set_up[stored_name(kind)] = self._fields(kind, _sparse(kind, modded), played=False)
        if changes and (encoded := self._fields(kind, changes)):
            row.changes[stored_name(kind)] = encoded

    def _fields(self, kind: type, values: Mapping[str, Any], played: bool = True) -> dict[str, Any]:
        encoder = self._plain if kind in STOCK else self._exact
        fields, encoded = fields_of(kind), dict[str, Any]()
        where = f"Element {brief(self._row.name)}, {saved_name(kind)}"
        for key, value in values.items():
            field = fields[key]
            if field.transient:
                continue
            if not (played and self._is_bound(kind, key)):
                encoded[key] = encoder.value(value, field.hint, f"{where}.{key}", 1)
            elif kind not in STOCK or field.default is None:
                self._row.bound.append(f"{saved_name(kind)}.{key}")
                public = self._plain if kind in STOCK else self._public
                with contextlib.suppress(Exception):  # The host's objects may raise anything.
                    data = public.value(value, field.hint, where, MAX_NESTING - _DEEPEST_BOUND)
                    if len(json.dumps(data)) <= _MOST_BOUND_CHARACTERS:
                        encoded[key] = data
        return encoded

    def _is_bound(self, kind: type, key: str) -> bool:
        return bool(self._bound) and f"{saved_name(kind)}.{key}" in self._bound

    def _claim(self, kind: type) -> None:
        """Refuse a type that is no dataclass, or that has another's name."""
        self._registry.add(kind)
        other = self._kinds.setdefault(stored_name(kind), kind)
        if other is not kind:
            raise HudError(
                f"Element {brief(self._row.name)}: {brief(kind)} and {brief(other)} would be saved "
                'under one name. Give yours another: `save_name: ClassVar[str] = "..."`.'
            )


def _sparse(kind: Any, values: Mapping[str, Any]) -> dict[str, Any]:
    """Leave out the defaults of a stock type. The user's may change, so those are all kept."""
    defaults = _omitted(kind)
    return {
        key: value
        for key, value in values.items()
        if key not in defaults or not (value is defaults[key] or same(value, defaults[key]))
    }


@functools.lru_cache(maxsize=1024)
def _omitted(kind: type) -> dict[str, Any]:
    return {
        key: one.default() for key, one in fields_of(kind).items() if one.default and kind in STOCK
    }


def _holds_play(row: SavedElement, bound: Collection[str]) -> bool:
    """What moves by itself, or follows the host, is no reason to keep an element."""
    passive = {"bind.posted", *row.animated}
    if {"toasts.post", "toasts.waiting"}.intersection(bound):
        passive |= {"toasts.showing", "toasts.waiting"}

    def is_play(name: str, table: Mapping[str, Any]) -> bool:
        return any(f"{name.removeprefix('stock_')}.{key}" not in passive for key in table)

    own = {name: table for name, table in row.components.items() if name not in row.modded}
    return (
        bool(row.without)
        or any(is_play(name, one) for name, one in row.changes.items() if name not in SELF_MOVING)
        # A timer gives its element a Visibility.
        or any(name != "visibility" or is_play(name, one) for name, one in own.items())
    )
