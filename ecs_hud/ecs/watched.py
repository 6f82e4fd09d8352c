"""Components that report their own changes, so that a frame costs only what changed in it."""

import functools
from collections.abc import Callable
from types import MemberDescriptorType
from typing import Any

from ecs_hud.ecs.changes import Watched

#: An ordered set, and the key that a change adds to it.
Watcher = tuple[dict[Any, None], object]
Writer = Callable[[Any, Any], None]

_assign = object.__setattr__


def writer_of(component: Any, field: str) -> Writer:
    """Assigns that field of such components a scalar that is known to be new, and fast."""
    return _writer(component.__class__, field)


@functools.lru_cache(maxsize=1024)
def _writer(kind: type, field: str) -> Writer:
    slot = getattr(kind, field, None)
    if not issubclass(kind, Watched) or not isinstance(slot, MemberDescriptorType):
        return lambda component, scalar: setattr(component, field, scalar)
    store, is_value = slot.__set__, field == "value"

    def write(component: Watched, scalar: object) -> None:
        store(component, scalar)
        for log in component._logs[field]:
            log[component._entity] = component
        for changed, key in (is_value and component._value_watchers) or component._watchers:
            changed[key] = None

    return write


def touch(component: Watched) -> None:
    """Report a change that was made inside one of the component's values."""
    for changed, key in component._watchers:
        changed[key] = None


def watch(
    component: Watched, changed: dict[Any, None], key: object, value_only: bool = False
) -> None:
    """Add `key` to `changed` whenever a field of the component changes."""
    slot = "_value_watchers" if value_only else "_watchers"
    _assign(component, slot, (*getattr(component, slot), (changed, key)))


def unwatch(component: Watched, key: object) -> None:
    """Undo each `watch` with this very key."""
    for slot in "_watchers", "_value_watchers":
        others = (watcher for watcher in getattr(component, slot) if watcher[1] is not key)
        _assign(component, slot, tuple(others))
