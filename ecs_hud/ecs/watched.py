"""Components that report their own changes, so that a frame costs only what changed in it."""

import dataclasses
import functools
from collections.abc import Callable
from types import MemberDescriptorType
from typing import TYPE_CHECKING, Any, Self

#: An ordered set, and the key that a change adds to it.
Watcher = tuple[dict[Any, None], object]
Writer = Callable[[Any, Any], None]

_assign = object.__setattr__


class Watched:
    """Base of the components that drawing reads. Assigning to a field is all it takes.

    A list assigned to a field becomes a tuple, because a change inside it would go unseen.
    """

    __slots__ = ("_value_watchers", "_watchers")
    _watchers: tuple[Watcher, ...]
    #: Told in place of the others when a `Writer` changes the field called `value`.
    _value_watchers: tuple[Watcher, ...]

    def __new__(cls, *_args: object, **_kwargs: object) -> Self:
        component = super().__new__(cls)
        _assign(component, "_watchers", ())
        _assign(component, "_value_watchers", ())
        return component

    if not TYPE_CHECKING:  # Type checkers would accept misspelt fields if they saw this.

        def __setattr__(self, name, value):
            watchers = self._watchers
            if watchers:
                old = getattr(self, name, self)
                if old is value or (type(value) is type(old) is str and old == value):
                    return
            _assign(self, name, tuple(value) if type(value) is list else value)
            for changed, key in watchers:
                changed[key] = None

    def __getstate__(self) -> tuple[None, dict[str, Any]]:
        """Leave the watchers out of copies."""
        fields = dataclasses.fields(self)  # type: ignore[arg-type]
        return None, {field.name: getattr(self, field.name) for field in fields}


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
    for slot in Watched.__slots__:
        others = (watcher for watcher in getattr(component, slot) if watcher[1] is not key)
        _assign(component, slot, tuple(others))
