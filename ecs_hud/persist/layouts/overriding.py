"""Laying values over a mapping in a way that can be undone."""

from collections.abc import Mapping, MutableMapping
from typing import Any

from ecs_hud.persist.codec.fingerprint import same

_ABSENT: Any = object()


class Overriding:
    """What layouts have put into one mapping, and what was there before.

    A value that the program has set since is left alone, until a layout gives a new one.
    """

    def __init__(self) -> None:
        self._originals: dict[str, Any] = {}
        self._given: dict[str, Any] = {}

    def beneath(self, target: Mapping[str, Any]) -> dict[str, Any]:
        """The mapping as it would be with no layout."""
        values = dict(target)
        for key, given in self._given.items():
            if same(values.get(key, _ABSENT), given):
                values[key] = self._originals[key]
        return {key: value for key, value in values.items() if value is not _ABSENT}

    def apply(self, target: MutableMapping[str, Any], wanted: Mapping[str, Any]) -> bool:
        """Make `target` follow what has changed in `wanted`. Returns whether anything has."""
        changes = {
            key: value
            for key, value in wanted.items()
            if not same(self._given.get(key, _ABSENT), value)
        }
        for key in changes:
            current = target.get(key, _ABSENT)
            if key not in self._given or not same(current, self._given[key]):
                self._originals[key] = current
        for key in self._given.keys() - wanted.keys():
            original = self._originals.pop(key)
            if same(target.get(key, _ABSENT), self._given[key]):
                changes[key] = original
        for key, value in changes.items():
            if value is _ABSENT:
                del target[key]
            else:
                target[key] = value
        self._given = dict(wanted)
        return bool(changes)
