"""The host's own objects, read by dotted path: `player.items.0.name`."""

import sys
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from operator import getitem
from typing import Any, Final

from ecs_hud.errors import HudError, brief

#: What a path that leads nowhere reads as.
MISSING: Final[Any] = object()

_Lookup = Callable[[Any, Any], Any]
_ABSENT = (AttributeError, LookupError, TypeError)


def check_path(path: str) -> list[str]:
    """Split a path into its steps, or raise a HudError. Nothing private can be reached."""
    steps = path.split(".") if isinstance(path, str) else [""]
    if not all(steps) or any(step.startswith("_") for step in steps):
        raise HudError(
            f"{brief(path)} is not a binding path. Write names joined by dots, such as "
            "'player.health'; none may begin with an underscore."
        )
    # Python looks an attribute up several times faster by an interned name.
    return list(map(sys.intern, steps))


def _lookup(holder: object, step: str) -> tuple[_Lookup, object]:
    """Choose how to take one step: by key, by index or by attribute."""
    number = int(step) if step.isdecimal() and len(step) < 20 else None
    if isinstance(holder, Mapping):
        return getitem, number if number is not None and step not in holder else step
    return (getattr, step) if number is None else (getitem, number)


class Sources:
    """Named roots, each an object, a mapping or a sequence of the host's. Never written to."""

    def __init__(self) -> None:
        self.roots: dict[str, object] = {}
        #: While a recording runs, every value that was read, by path.
        self.log: dict[str, Any] | None = None
        #: While a recording replays, the values that stand in for the roots.
        self.replayed: Mapping[str, Any] | None = None

    def read(self, path: str) -> Any:
        """The value at a path now, or `MISSING`."""
        if self.replayed is not None:
            return self.replayed.get(path, MISSING)
        value = self.walk(path)[0]
        if self.log is not None:
            self.log[path] = value
        return value

    def walk(self, path: str) -> tuple[Any, list[tuple[_Lookup, object]], object]:
        """Follow a path. Returns the value or `MISSING`, the steps taken, and the last holder."""
        value: object = self.roots
        taken: list[tuple[_Lookup, object]] = []
        for step in check_path(path):
            holder = value
            lookup, key = _lookup(holder, step)
            try:
                value = lookup(holder, key)
            except _ABSENT:
                return MISSING, taken, holder
            taken.append((lookup, key))
        return value, taken, holder


class PathReader:
    """Reads many paths each frame, a whole level of them in one pass of `map`."""

    def __init__(self, sources: Sources, paths: Sequence[str]) -> None:
        self._sources = sources
        self._paths = list(paths)
        self._groups: list[_Group] | None = None
        self._loose: list[int] = []
        self._order: list[int] | None = None

    def read(self) -> list[Any]:
        """The value of each path, or `MISSING`, in the order given."""
        sources = self._sources
        if sources.log is not None or sources.replayed is not None:
            return [sources.read(path) for path in self._paths]
        values: list[Any] = []
        try:
            for group in self._plan() if self._groups is None else self._groups:
                values += group.read(sources.roots)
        except _ABSENT:  # Something has gone, or changed its type.
            self._groups = None
            return [sources.read(path) for path in self._paths]
        for index in self._loose:
            values.append(sources.read(self._paths[index]))
            if values[-1] is not MISSING:
                self._groups = None
        return values if self._order is None else list(map(values.__getitem__, self._order))

    def _plan(self) -> "list[_Group]":
        """Group the paths that take the same kinds of step from the same root."""
        routes, self._loose = [], []
        for index, path in enumerate(self._paths):
            value, taken, _ = self._sources.walk(path)
            if value is MISSING:
                self._loose.append(index)
            else:
                routes.append(
                    ((taken[0][1], [lookup is getattr for lookup, _ in taken]), index, taken)
                )
        routes.sort(key=lambda route: (str(route[0][0]), route[0][1]))
        self._groups = [
            _Group([taken for *_, taken in members])
            for _, members in groupby(routes, key=lambda route: route[0])
        ]
        read_order = [index for _, index, _ in routes] + self._loose
        order = sorted(range(len(read_order)), key=read_order.__getitem__)
        self._order = None if order == list(range(len(order))) else order
        return self._groups


class _Group:
    """Paths of one shape. The steps that all of them share are taken once."""

    def __init__(self, routes: list[list[tuple[_Lookup, object]]]) -> None:
        levels = [(steps[0][0], [key for _, key in steps]) for steps in zip(*routes, strict=True)]
        shared = 0
        while shared < len(levels) and len(set(levels[shared][1])) == 1:
            shared += 1
        self._shared = routes[0][:shared]
        self._levels = levels[shared:]
        self._count = len(routes)

    def read(self, holder: object) -> Any:
        for lookup, key in self._shared:
            holder = lookup(holder, key)
        values: Any = [holder] * self._count
        for lookup, keys in self._levels:
            values = map(lookup, values, keys)
        return values
