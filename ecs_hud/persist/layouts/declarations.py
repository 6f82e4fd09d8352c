"""`[elements.NAME]`: what files say of one element, and laying one file's word over another's."""

import dataclasses
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ecs_hud.binding.expressions import compile_binding
from ecs_hud.binding.paths import migrate_path
from ecs_hud.components import (
    Anchor,
    Bind,
    Control,
    Copy,
    Extent,
    Hidden,
    Interaction,
    Layer,
    Marker,
    Toasts,
    Transform,
    Tween,
    Visibility,
)
from ecs_hud.ecs.fields import fields_of, is_record, saved_name
from ecs_hud.errors import HudError, blamed_on, brief, unknown
from ecs_hud.persist.codec.decoding import Decoder, inside
from ecs_hud.persist.codec.registry import Registry

# These show nothing, so to bind or tween one is enough to ask for it.
_IMPLIED = Anchor, Extent, Layer, Marker, Transform, Visibility


@dataclass(slots=True)
class Declaration:
    """Decoded fields by component type. None in place of them takes the component away."""

    where: str
    parts: dict[type, dict[str, Any] | None] = field(default_factory=dict)
    #: The file and element that last gave each field, where that is not `where`.
    sources: dict[tuple[type, str], str] = field(default_factory=dict)

    def place(self, kind: type, key: str | None = None) -> str:
        """Where a component, or one of its fields, is written."""
        component = f"{self.sources.get((kind, key or ''), self.where)}.{saved_name(kind)}"
        return component if key is None or kind is Bind else f"{component}.{key}"


def read_declaration(
    data: object, where: str, decoder: Decoder, registry: Registry, version: int
) -> Declaration:
    if not isinstance(data, dict):
        raise HudError(f"{where}: expected a table of components, not {brief(data)}.")
    declaration = Declaration(where)
    for name, table in data.items():
        kind = registry.get(name)
        if kind is None or not is_record(kind):
            names = (known for known in registry if is_record(registry[known]))
            raise HudError(
                f"{unknown('component', name, names, where)} "
                "If it is one of yours, pass its class to hud.register first, "
                "or its name to the command's --component."
            )
        if kind in (Control, Copy, Interaction):
            raise HudError(f"{inside(where, name)}: this is for the library to add. Remove it.")
        if kind is Bind and table is not False:
            declaration.parts[kind] = {"paths": _bindings(table, inside(where, name), version)}
        else:
            declaration.parts[kind] = _fields(kind, table, inside(where, name), decoder)
    for target in _targets(declaration):
        if (kind := registry.get(target.rpartition(".")[0])) in _IMPLIED:
            declaration.parts.setdefault(kind, {})
    return declaration


def merge(layers: Iterable[dict[str, Declaration]]) -> dict[str, Declaration]:
    """Lay each layer's fields over those before it."""
    merged: dict[str, Declaration] = {}
    for layer in layers:
        for name, new in layer.items():
            old = merged.setdefault(name, Declaration(new.where))
            old.where = new.where
            for kind, fields in new.parts.items():
                before = old.parts.get(kind) or {}
                if kind is Bind and fields is not None:
                    fields = {"paths": before.get("paths", {}) | fields["paths"]}
                old.parts[kind] = None if fields is None else before | fields
                for key in "", *(fields or ()):
                    old.sources[kind, key] = new.sources.get((kind, key), new.where)
    return merged


def _targets(declaration: Declaration) -> list[str]:
    """The fields that it binds or tweens."""
    paths = (declaration.parts.get(Bind) or {}).get("paths", {})
    goals = (declaration.parts.get(Tween) or {}).get("to", {})
    return [*(target for target, path in paths.items() if path is not None), *goals]


def _fields(kind: type, table: object, where: str, decoder: Decoder) -> dict[str, Any] | None:
    if table is False:
        return None
    if kind is Hidden and table is True:
        return {"reason": "a layout hides it"}
    if kind is Tween and isinstance(table, dict):
        table = {key: _with_dotted_keys(value) for key, value in table.items()}
    if not dataclasses.is_dataclass(kind) and isinstance(table, list):
        return dict(decoder.value(table, kind, where)._asdict())
    fields = decoder.fields(kind, table, where)
    for key in fields:
        if fields_of(kind)[key].transient or (kind, key) == (Toasts, "showing"):
            raise HudError(f"{where}.{key}: this field is for systems to set. Remove it.")
    return fields


def _bindings(table: object, where: str, version: int) -> dict[str, str | None]:
    """Bindings by target. None, written as `false`, ends one that a lower layer made."""
    if not isinstance(table, dict):
        raise HudError(
            f'{where}: expected a table such as {{"bar.value" = "player.health"}}, '
            f"not {brief(table)}."
        )
    paths = _with_dotted_keys(table)
    for target, path in paths.items():
        if path is not False:
            with blamed_on(inside(where, target)):
                paths[target] = compile_binding(migrate_path(path) if version == 1 else path).text
    return {target: path or None for target, path in paths.items()}


def _with_dotted_keys(table: Any) -> Any:
    """Read `bar.value = ...`, which TOML nests, as `"bar.value" = ...`."""
    if not isinstance(table, dict):
        return table
    flat = {}
    for key, value in table.items():
        if isinstance(value, dict):
            flat.update({f"{key}.{inner}": item for inner, item in value.items()})
        else:
            flat[key] = value
    return flat
