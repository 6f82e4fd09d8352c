"""Encoding one element for a save."""

import contextlib
import json
from collections.abc import Collection, Mapping
from typing import Any

from ecs_hud.components import Animation, Fade, Tween
from ecs_hud.ecs.fields import fields_of, saved_name
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, brief
from ecs_hud.limits import MAX_NESTING
from ecs_hud.persist.codec import Encoder, Registry
from ecs_hud.persist.codec.fingerprint import is_equal, same
from ecs_hud.persist.codec.stand_ins import PlainEncoder
from ecs_hud.persist.saves.document import SavedElement
from ecs_hud.persist.saves.editing import values_of
from ecs_hud.persist.saves.setup import Override, SetUp
from ecs_hud.persist.saves.stock import STOCK, animated_targets, bound_targets, stored_name

#: A bound value past these is left out, so that the host's data cannot push a save past its limits.
_MOST_BOUND_CHARACTERS, _DEEPEST_BOUND = 50_000, 8
#: They change by themselves, which is no reason to keep an element that the program has dropped.
_RESTLESS = frozenset(map(stored_name, (Animation, Fade, Tween)))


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
            if kind in parts and (values := parts[kind].values) is not None:
                self._changed(live[kind], values, set_up)
            else:
                self._whole(live[kind], set_up.overrides.get(kind, {}))
        row.without = [stored_name(kind) for kind in parts if kind not in live]
        row.animated = animated_targets({kind: live[kind] for kind in parts if kind in live})
        row.supplied = set_up.from_layout or not _holds_play(row)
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
            for key, value in values_of(component).items()
            if (kind, key) in set_up.loaded or not is_equal(value, modded.get(key))
        }
        for key, override in set_up.overrides.get(kind, {}).items():
            if key not in changes and not is_equal(override.original, given.get(key)):
                changes[key] = override.original
                row.covered.append(f"{saved_name(kind)}.{key}")
        if kind in STOCK:
            changes = {key: one for key, one in changes.items() if not self._is_bound(kind, key)}
        row.set_up[stored_name(kind)] = self._fields(kind, _sparse(kind, modded), played=False)
        if encoded := self._fields(kind, changes):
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


def _sparse(kind: type, values: Mapping[str, Any]) -> dict[str, Any]:
    """Leave out the defaults of a stock type. The user's may change, so only None goes of those."""
    fields = fields_of(kind)
    return {
        key: value
        for key, value in values.items()
        if not fields[key].transient
        and (
            (default := fields[key].default) is None
            or not ((kind in STOCK or value is None) and same(value, default()))
        )
    }


def _holds_play(row: SavedElement) -> bool:
    def is_play(name: str, table: Mapping[str, Any]) -> bool:
        return any(f"{name}.{key}" not in row.animated for key in table)

    return (
        bool(row.without)
        or any(is_play(name, one) for name, one in row.changes.items() if name not in _RESTLESS)
        # A timer gives its element a Visibility.
        or any(name != "visibility" or is_play(name, one) for name, one in row.components.items())
    )
