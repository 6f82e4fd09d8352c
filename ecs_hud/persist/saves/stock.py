"""The library's common components, of which a load sets only what play changed."""

from collections.abc import Mapping
from typing import Any

from ecs_hud import components
from ecs_hud.components import Animation, BarTrail, Bind, Timer, Tween, Typewriter
from ecs_hud.ecs.fields import is_record, saved_name
from ecs_hud.geometry import Rect
from ecs_hud.persist.codec.registry import Registry
from ecs_hud.persist.saves.version_1 import STOCK_NAMES

_LISTED = [kind for name in components.__all__ if is_record(kind := getattr(components, name))]
STOCK = frozenset(_LISTED)

_MOVERS = {Animation: "sprite.frame", BarTrail: "bar.trail", Typewriter: "text.reveal"}
#: The components that change by themselves, by their names in saves.
SELF_MOVING = frozenset({"animation", "fade", "tween", "stock_bar_trail", "stock_typewriter"})

#: Users had these names first, so theirs keep them, and ours are stored under others.
_PREFIXED = {
    kind: f"stock_{saved_name(kind)}" for kind in _LISTED if saved_name(kind) not in STOCK_NAMES
}


def stored_name(kind: type) -> str:
    """A component's name in saves and recordings."""
    return _PREFIXED.get(kind) or saved_name(kind)


def stock_registry() -> Registry:
    """A registry of the stock types."""
    registry = Registry(Rect, *_LISTED)
    for kind, name in _PREFIXED.items():
        registry.give_way(kind, name)
    return registry


def stored_kind(name: str, registry: Registry) -> type | None:
    """The component type that a save or a recording means by a name, if it is known."""
    kind = registry.get(name)
    return kind if kind and is_record(kind) and stored_name(kind) == name else None


def bound_targets(parts: Mapping[type, Any]) -> list[str]:
    """The fields, as "bar.value", that an element's bindings write."""
    return list(parts[Bind].paths) if Bind in parts else []


def animated_targets(parts: Mapping[type, Any]) -> list[str]:
    """The fields that an element's own components move, as time passes."""
    return [
        *(parts[Tween].to if Tween in parts else ()),
        *(target for kind, target in _MOVERS.items() if kind in parts),
        *(
            ["visibility.shown", "visibility.reason"]
            if Timer in parts and parts[Timer].hides
            else ()
        ),
    ]


def merged_bindings(
    old: Mapping[str, str], played: Mapping[str, str], new: Mapping[str, str]
) -> dict[str, str]:
    """The bindings of a new set-up, with those that play added, changed or ended in the old."""
    kept = {key: path for key, path in new.items() if key in played or key not in old}
    return kept | {key: path for key, path in played.items() if old.get(key) != path}
