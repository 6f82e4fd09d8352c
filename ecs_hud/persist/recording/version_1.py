"""Recordings of version 1, in which every binding is a path."""

from collections.abc import Collection
from typing import Any

from ecs_hud.binding.paths import migrate_path
from ecs_hud.persist.saves.version_1 import migrated_paths

_STOCK_SYSTEMS = (
    "scale_ticks", "apply_bindings", "run_timers", "run_toasts",
    "run_tweens", "run_animations", "run_fades", "sort_layers",
)  # fmt: skip


def migrate_entry(entry: dict[str, Any]) -> None:
    """Bring an entry to version 2, in place."""
    for key in ("start", "frame", "drawn", "outcome"):
        for components in entry.get(key, {}).get("elements", {}).values():
            if paths := migrated_paths(components.get("bind")):
                components["bind"]["paths"] = paths
    bound = entry.get("bound", {})
    bound |= {migrate_path(path): data for path, data in bound.items()}


def kit_systems(ours: Collection[str], has_hosts_code: bool) -> Collection[str]:
    """The systems that the recorded kit is taken to have started with. The file does not say.

    With none of the host's code, an outcome was recorded only because the schedule was changed.
    """
    return _STOCK_SYSTEMS if has_hosts_code else ours
