"""The results of queries, kept up to date an entity at a time."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ecs_hud.ecs.entity import Entity
from ecs_hud.errors import HudError

K = TypeVar("K")
V = TypeVar("V")

#: One type gives rows of one component; a tuple of types, rows of as many.
Query = type | tuple[type, ...]
Row = tuple[Entity, Any]


class Memo(dict[K, V]):
    """Fills itself in. Looking up what it holds runs no Python, which suits every frame."""

    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        value = self[key] = self._make(key)
        return value


class Queries:
    """Answers in spawn order. A list that was handed out never changes, so loops may delete.

    Args:
        search: finds the entities that have some types, in any order.
    """

    def __init__(self, search: Callable[[tuple[type, ...]], Iterable[Entity]]) -> None:
        self._search = search
        self.lists: Memo[Query, list[Row]] = Memo(lambda query: list(self._rows[query].values()))
        self.singles: Memo[type, Any] = Memo(self._single)
        self._rows: Memo[Query, dict[Entity, Row]] = Memo(self._find)
        self._by_kind: dict[type, dict[Query, None]] = {}

    def update(self, entity: Entity, kinds: Iterable[type]) -> None:
        """Follow an entity that has gained, lost or replaced components of these types."""
        for kind in kinds:
            for query in self._by_kind.get(kind, ()):
                if (rows := self._rows.get(query)) is not None:
                    self._update(query, rows, entity)

    def forget(self, kinds: Iterable[type]) -> None:
        """Search again for whatever holds these types, as their order has changed."""
        for kind in kinds:
            for query in self._by_kind.pop(kind, ()):
                self._rows.pop(query, None)
                self.lists.pop(query, None)
            self.singles.pop(kind, None)

    def _update(self, query: Query, rows: dict[Entity, Row], entity: Entity) -> None:
        if (row := _row(query, entity)) is None:
            if rows.pop(entity, None) is None:
                return
        elif entity in rows or not rows or next(reversed(rows)).sequence < entity.sequence:
            rows[entity] = row
        else:
            del self._rows[query]
        self.lists.pop(query, None)
        self.singles.pop(query, None)  # type: ignore[arg-type]

    def _find(self, query: Query) -> dict[Entity, Row]:
        kinds = query if isinstance(query, tuple) else (query,)
        for kind in kinds:
            self._by_kind.setdefault(kind, {})[query] = None
        entities = sorted(self._search(kinds), key=lambda entity: entity.sequence)
        return {entity: row for entity in entities if (row := _row(query, entity))}

    def _single(self, kind: type) -> Any:
        found = self.lists[kind]
        if len(found) != 1:
            raise HudError(f"One entity must have a {kind.__name__}, but {len(found)} have.")
        return found[0][1]


def _row(query: Query, entity: Entity) -> Row | None:
    try:
        if isinstance(query, tuple):
            return entity, tuple(map(entity.parts.__getitem__, query))
        return entity, entity.parts[query]
    except KeyError:
        return None
