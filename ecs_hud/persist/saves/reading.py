"""Decoding one element of a save against what this HUD set up."""

import copy
from collections.abc import Mapping
from typing import Any

from ecs_hud.components import Bind, Canvas, Scene, Tween
from ecs_hud.ecs.fields import fields_of, is_record, saved_name
from ecs_hud.errors import MISSHAPEN, HudError, brief, unknown
from ecs_hud.persist.codec.decoding import Decoder, rebuild
from ecs_hud.persist.codec.fingerprint import is_equal, same
from ecs_hud.persist.codec.registry import Registry
from ecs_hud.persist.saves.document import SavedElement
from ecs_hud.persist.saves.setup import Override, SetUp, is_saved, unshared
from ecs_hud.persist.saves.stock import (
    SELF_MOVING,
    STOCK,
    animated_targets,
    merged_bindings,
    stored_kind,
    stored_name,
)
from ecs_hud.persist.saves.version_1 import newer_fields
from ecs_hud.systems.animation.tweens import interpolate
from ecs_hud.systems.targets import takes_vector

#: What they draw is the host's, or a system's, and no load replaces it.
_PAINTED = (Canvas, Scene)
#: Their progress means nothing once the program has dropped them.
_TIMING = SELF_MOVING | {"timer"}


class LoadedElement:
    """What an element's saved components will be, worked out without touching it.

    Args:
        live: its components now.
        where: the save's name.
    """

    def __init__(
        self,
        row: SavedElement,
        set_up: SetUp | None,
        live: Mapping[type, Any],
        decoder: Decoder,
        registry: Registry,
        version: int,
        where: str,
    ) -> None:
        self._row, self._set_up, self._decoder, self._registry = row, set_up, decoder, registry
        self._where = f"{where}: element {brief(row.name)}"
        self.parts = set_up.parts() if set_up else {}
        self._live = {kind: part.component for kind, part in self.parts.items()} | dict(live)
        #: The fields that are play though they equal the set-up.
        self.loaded: list[tuple[type, str]] = []
        #: The mods' fields, with what lies beneath them from now on.
        self.overrides = {k: dict(v) for k, v in set_up.overrides.items()} if set_up else {}
        self._values: dict[type, dict[str, Any]] = {}
        self._read(version)
        names = set(map(stored_name, self._values))
        #: Components that held play, and that this HUD does not set up.
        self.dropped = [name for name in (*row.changes, *row.modded) if name not in names | _TIMING]
        self._forget_targets({*row.set_up, *row.modded} - names)
        self._move_tween_start()
        self.components = {kind: self._build(kind) for kind in self._values}
        self._put_to_rest()
        if Tween in self.components:
            self._check_tween(self.components[Tween])

    def _read(self, version: int) -> None:
        row = self._row
        for kind, part in self.parts.items():
            name = stored_name(kind)
            if not self._saves(kind) or name in row.without or name in row.components:
                continue
            if part.values is not None:
                self._values[kind] = self._changed(kind, part.values)
            elif name in row.set_up:
                self._values[kind] = self._whole(
                    kind, {**row.set_up[name], **row.changes.get(name, {})}
                )
        tables = row.components
        if self._set_up is None:
            tables = {k: {**v, **row.changes.get(k, {})} for k, v in row.set_up.items()} | tables
        elif gone := set(row.modded).difference(map(stored_name, self.parts)):
            tables = {name: table for name, table in tables.items() if name not in gone}
        for name, table in tables.items():
            if self._saves(kind := self._kind(name)):
                self._values[kind] = self._whole(kind, table)
                if version == 1 and kind in STOCK:
                    given, newer = self._given(kind), newer_fields(kind, table)
                    self._values[kind] |= {key: given[key] for key in newer & given.keys()}

    def _changed(self, kind: type, given: Mapping[str, Any]) -> dict[str, Any]:
        """The set-up's values, with play's over them."""
        name, values = stored_name(kind), self._given(kind)
        changes = self._decoded(kind, self._row.changes.get(name, {}))
        overrides = self.overrides.get(kind, {})
        for key, override in overrides.items():
            is_covered = key in changes and f"{saved_name(kind)}.{key}" in self._row.covered
            beneath = changes.pop(key) if is_covered else given.get(key)
            overrides[key] = Override(beneath, override.value)
        old = self._row.set_up.get(name, {})
        if kind is Bind and "paths" in changes and "paths" in old:
            was = self._decoded(kind, old)["paths"]
            changes["paths"] = merged_bindings(was, changes["paths"], values["paths"])
        if kind is Tween and "to" in old and self._decoded(kind, old)["to"] != values["to"]:
            changes.pop("done", None)  # It has a new end to go to.
        self.loaded += [(kind, key) for key in changes if is_equal(changes[key], values.get(key))]
        return values | changes

    def _whole(self, kind: type, table: Mapping[str, Any]) -> dict[str, Any]:
        """The save's values, but the mods' where it has them as the program set them up."""
        values, fields = self._decoded(kind, table), fields_of(kind)
        for key, override in self.overrides.get(kind, {}).items():
            default = fields[key].default
            value = values[key] if key in values else default and default()
            is_played = f"{saved_name(kind)}.{key}" in self._row.played
            if same(value, override.original) and not is_played:
                values[key] = copy.deepcopy(override.value)
        return values

    def _given(self, kind: type) -> dict[str, Any]:
        """A copy of what this HUD set a component up with, mods and all."""
        part = self.parts.get(kind)
        if self._set_up is None or part is None or part.values is None:
            return {}
        values = self._set_up.modded(kind, part.values)
        return (
            {k: unshared(v) for k, v in values.items()} if kind in STOCK else copy.deepcopy(values)
        )

    def _decoded(self, kind: type, table: Mapping[str, Any]) -> dict[str, Any]:
        values: dict[str, Any] = {}
        where = f"{self._where}, {saved_name(kind)}"
        for key, data in table.items():
            try:
                values |= self._decoder.fields(kind, {key: data}, where)
            except HudError:
                if f"{saved_name(kind)}.{key}" not in self._row.bound:
                    raise
        return values

    def _build(self, kind: type) -> Any:
        values, live = self._values[kind], self._live.get(kind)
        for key, field in fields_of(kind).items():
            is_bound = key not in values and f"{saved_name(kind)}.{key}" in self._row.bound
            is_kept = field.transient and (field.default is None or issubclass(kind, _PAINTED))
            if (is_bound or is_kept) and hasattr(live, key):
                values[key] = getattr(live, key)
            elif is_bound and field.default is None:
                values[key] = None
        return rebuild(kind, values, f"{self._where}, {saved_name(kind)}")

    def _forget_targets(self, gone: set[str]) -> None:
        """Stop play's bindings and tweens from aiming at components that do not return."""
        for kind, key in ((Bind, "paths"), (Tween, "to")):
            if gone and isinstance(targets := self._values.get(kind, {}).get(key), dict):
                self._values[kind][key] = {
                    target: value
                    for target, value in targets.items()
                    if not {name := str(target).rpartition(".")[0], f"stock_{name}"} & gone
                }

    def _move_tween_start(self) -> None:
        """A tween that started from a field's old set-up starts from its new one."""
        start = self._values.get(Tween, {}).get("start")
        if not start or "start" not in self._row.changes.get("tween", {}):
            return
        for kind in STOCK & self._values.keys():
            old, new = self._row.set_up.get(stored_name(kind)), self._given(kind)
            for key, field in fields_of(kind).items() if old is not None else ():
                if (target := f"{saved_name(kind)}.{key}") in start and key in new:
                    was = self._decoded(kind, old or {}).get(key, field.default and field.default())
                    if is_equal(start[target], was) and new[key] is not None:
                        start[target] = new[key]

    def _put_to_rest(self) -> None:
        """Undo the work of a timer, tween or animation that is no longer set up."""
        if not self._row.animated:
            return
        still = set(self._row.animated).difference(animated_targets(self.components))
        for kind in STOCK & self._values.keys():
            keys = [key for key in self._values[kind] if f"{saved_name(kind)}.{key}" in still]
            for key in keys:
                if key in (given := self._given(kind)):
                    self._values[kind][key] = given[key]
                elif fields_of(kind)[key].default is not None:
                    del self._values[kind][key]
            if keys:
                self.loaded = [
                    one for one in self.loaded if one[0] is not kind or one[1] not in keys
                ]
                self.components[kind] = self._build(kind)

    def _check_tween(self, tween: Tween) -> None:
        parts = {saved_name(kind): part for kind, part in self.components.items()}
        for target, end in tween.to.items():
            name, _, key = target.rpartition(".")
            start = tween.start.get(target, getattr(parts.get(name), key, None))
            field = fields_of(type(parts[name])).get(key) if name in parts else None
            try:
                interpolate(start, end, 0.5, field is not None and takes_vector(field.hint))
            except (HudError, *MISSHAPEN) as error:
                raise HudError(
                    f"{self._where}, tween: {brief(target)} cannot move from {brief(start)} to "
                    f"{brief(end)}. Give it a number, a size or a colour at both ends."
                ) from error

    def _saves(self, kind: type) -> bool:
        return self._set_up.saves(kind) if self._set_up else is_saved(kind)

    def _kind(self, name: str) -> type:
        held = (kind for kind in self._live if stored_name(kind) == name and is_record(kind))
        kind = next(held, None) or stored_kind(name, self._registry)
        if kind is None:
            known = (one for one in self._registry if stored_kind(one, self._registry))
            raise HudError(
                f"{unknown('component', name, known, self._where)} "
                "If it is one of yours, pass its class to hud.register before loading."
            )
        return kind
