"""The host's own objects, read by dotted path: `player.items.0.name`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Final

from ecs_hud.binding.access import ABSENT, shortcut, step
from ecs_hud.binding.paths import check_path
from ecs_hud.binding.values import NoValueError
from ecs_hud.errors import brief, warn

#: What a path that leads nowhere reads as.
MISSING: Final[Any] = object()


class Sources:
    """Named roots, each an object, a mapping or a sequence of the host's. Never written to."""

    def __init__(self) -> None:
        self.roots: dict[str, object] = {}
        #: While a recording runs, every value that was read, by path or by bound field.
        self.log: dict[str, Any] | None = None
        #: While a recording replays, the values that stand in for the roots.
        self.replayed: Mapping[str, Any] | None = None
        self._warned: set[str] = set()

    def read(self, path: str) -> Any:
        """The value at a path now, or `MISSING`."""
        if self.replayed is not None:
            return self.replayed.get(path, MISSING)
        value: object = self.roots
        for key in check_path(path):
            value = self._step(value, key, path)
        if self.log is not None:
            self.log[path] = value
        return value

    def _step(self, holder: object, key: str, path: str) -> Any:
        try:
            return MISSING if holder is MISSING else step(self.roots, holder, key)
        except NoValueError as failure:
            cause = failure.__cause__
            if cause is not None and not isinstance(cause, ABSENT):
                raise cause from None
            if cause is not None and path not in self._warned:
                self._warned.add(path)
                warn(f"The path {brief(path)} {failure}")
            return MISSING


@dataclass(slots=True)
class _Step:
    #: Where its holder is among the values read.
    place: int
    key: str
    #: One of the paths that take it.
    path: str
    #: The last type of holder that had a shortcut, and that shortcut.
    kind: type | None = None
    take: Callable[[Any, str], Any] = getattr


class PathReader:
    """Reads many paths for a system, taking the steps that they share once."""

    def __init__(self, sources: Sources, paths: Sequence[str]) -> None:
        self._sources, self._paths = sources, list(paths)
        self._steps: list[_Step] = []
        self._ends: list[int] = []
        places: dict[tuple[int, str], int] = {}
        for path in paths:
            place = 0
            for key in check_path(path):
                if (place, key) not in places:
                    self._steps.append(_Step(place, key, path))
                place = places.setdefault((place, key), len(self._steps))
            self._ends.append(place)

    def read(self) -> list[Any]:
        """The value of each path, or `MISSING`, in the order given."""
        sources = self._sources
        if sources.log is not None or sources.replayed is not None:
            return [sources.read(path) for path in self._paths]
        values: list[Any] = [sources.roots]
        for one in self._steps:
            holder = values[one.place]
            if type(holder) is one.kind:
                try:
                    values.append(one.take(holder, one.key))
                    continue
                except ABSENT:
                    pass
            values.append(sources._step(holder, one.key, one.path))
            if (take := shortcut(holder, one.key)) is not None and values[-1] is not MISSING:
                one.kind, one.take = type(holder), take
        return list(map(values.__getitem__, self._ends))
