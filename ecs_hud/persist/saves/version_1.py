"""Saves of version 1. They cannot tell set-up from play, so they open whole."""

from collections.abc import Mapping
from typing import Any

from ecs_hud.binding.paths import migrate_path
from ecs_hud.ecs.fields import fields_of, saved_name

#: The stock types, each with the fields that it left out while they were None.
STOCK_NAMES = {
    "anchor": ("pivot", "parent", "pin"),
    "animation": ("frames",),
    "bar": ("border", "sheet"),
    "canvas": ("size",),
    "gauge": ("needle",),
    "icon_row": ("empty_frame", "half_frame", "columns"),
    "number": ("shadow",),
    "panel": ("sheet",),
    "sprite": ("crop", "size"),
    "text": ("label", "shadow", "wrap_width", "wrap_at_x", "line_height"),
    "toasts": ("post",),
    **dict.fromkeys(("arc", "box", "circle", "line", "polygon", "tile", "shape", "scene"), ()),
    **dict.fromkeys(("bind", "clip", "clock", "fade", "hidden", "layer"), ()),
    **dict.fromkeys(("timer", "tween", "visibility"), ()),
}


def newer_fields(kind: type, table: Mapping[str, Any]) -> set[str]:
    """The fields that a stock type has gained since this table was written."""
    return fields_of(kind).keys() - table.keys() - set(STOCK_NAMES.get(saved_name(kind), ()))


def migrate_element(row: Mapping[str, Any]) -> dict[str, Any]:
    """A row of `elements`, as version 2 has it."""
    migrated = {**row, "supplied": row.get("from_layout", False), "bound": []}
    for key in ("components", "changes"):
        tables = row.get(key)
        if isinstance(tables, Mapping) and (paths := migrated_paths(tables.get("bind"))):
            migrated[key] = {**tables, "bind": {**tables["bind"], "paths": paths}}
            migrated["bound"] += paths
    return migrated


def migrated_paths(bind: object) -> dict[str, Any]:
    """The paths of a Bind's table. Each was a path, even if it now reads as an expression."""
    paths = bind.get("paths") if isinstance(bind, Mapping) else None
    if not isinstance(paths, Mapping):
        return {}
    return {key: migrate_path(one) if isinstance(one, str) else one for key, one in paths.items()}
