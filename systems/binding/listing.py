"""Reading a `Repeat`'s collection: its items, and a key for each."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence, Set
from operator import is_
from typing import Any

from ecs_hud.binding.context import Context
from ecs_hud.binding.expressions import Resolver, compile_binding, define, failure_of
from ecs_hud.binding.values import ATOMS, NoValueError, plain
from ecs_hud.components.binding import Repeat

Key = int | str
#: An item's key, the item, and its index or its key in a mapping.
Row = tuple[Key, Any, Any]
Report = Callable[[str, NoValueError], object]

_LONGEST_KEY = 100
_SEQUENCES = frozenset({list, tuple, deque})
_KEYS = """
def run(c, items, names, each, {parameters}):
    keys = []
    for names[each] in items:
        keys.append({code})
    return keys
"""


def item_names(each: str, item: Any, index: int, place: Any) -> dict[str, Any]:
    """What a copy's bindings can read. An inner copy has the outer one's by the longer names."""
    return {"index": index, "key": place, f"{each}_index": index, f"{each}_key": place, each: item}


class Listing:
    """Tells at the cost of reading it whether a collection has changed."""

    def __init__(self, repeat: Repeat, resolve: Resolver, report: Report) -> None:
        self._each, self._report = repeat.each, report
        self._over = compile_binding(repeat.over)
        self._over_arguments = self._over.arguments(resolve)
        self._read_over = define(f"def run(c, {self._over.parameters}): return {self._over.code}")
        self._key = None if repeat.key is None else compile_binding(repeat.key)
        self._names = own = item_names(repeat.each, None, 0, 0)
        self._read_keys: Callable[..., list[Any]] | None = None
        if key := self._key:
            self._key_arguments = key.arguments(lambda name: own if name in own else resolve(name))
            if own.keys() & key.names <= {repeat.each}:
                self._read_keys = define(_KEYS.format(parameters=key.parameters, code=key.code))
        #: Whether it reads nothing of the host's, as `range(10)` does.
        self.is_fixed = self._over.reads_only(()) and (key is None or key.reads_only(own))
        self._seen: tuple[Sequence[Any], ...] | None = None
        #: The items of a sequence, where they alone decide the keys.
        self._sequence: list[Any] | None = None
        self._has_plain_keys = repeat.key in (None, repeat.each)
        #: The numbers that stand for keys that are objects, by their ids.
        self._serials: dict[int, tuple[object, int]] = {}
        self._last_serial = 0

    def forget(self) -> None:
        self._seen = self._sequence = None

    def read(self, context: Context) -> list[Row] | None:
        """The rows in order, or None if they are the very same as last time."""
        if self.is_fixed and self._seen is not None:
            return None
        try:
            value = self._read_collection(context)
            if type(value) in _SEQUENCES and (last := self._sequence) is not None:
                context.spend(len(last))
                if _is_same(last, value):
                    return None
            items, places, is_ordered = _items_of(context, value)
        except NoValueError as failure:
            self._report(self._over.text, failure)
            value, items, places, is_ordered = None, [], range(0), True
        self._sequence = items if self._has_plain_keys and type(value) in _SEQUENCES else None
        keys = places if self._key is None else self._keys(context, items, places)
        seen, self._seen = self._seen, (items, places, keys)
        if seen is not None and all(map(_is_same, seen, self._seen)):
            return None
        serials, self._serials = self._serials, {}
        rows = [
            (key if type(key) is int else self._as_key(key, serials), item, place)
            for key, item, place in zip(keys, items, places, strict=True)
            if key is not None
        ]
        return rows if is_ordered else sorted(rows, key=lambda row: _rank(row[0]))

    def _read_collection(self, context: Context) -> Any:
        try:
            return self._read_over(context, *self._over_arguments)
        except Exception:  # The careful way says why.
            return self._over.evaluate(context, self._over_arguments)

    def _keys(self, context: Context, items: list[Any], places: Sequence[Any]) -> list[Any]:
        assert self._key is not None
        try:
            context.spend(len(items) * (len(self._key.text) // 10))
            if self._read_keys is not None:
                return self._read_keys(
                    context, items, self._names, self._each, *self._key_arguments
                )
        except NoValueError as failure:
            if context.is_spent:
                self._report(self._key.text, failure)
                return [None] * len(items)
        except Exception:  # The careful way says which item, and why.
            pass
        keys = []
        for index, (item, place) in enumerate(zip(items, places, strict=True)):
            self._names.update(item_names(self._each, item, index, place))
            try:
                keys.append(self._key.evaluate(context, self._key_arguments))
            except NoValueError as failure:
                self._report(self._key.text, failure)
                keys.append(None)
        return keys

    def _as_key(self, value: Any, earlier: dict[int, tuple[object, int]]) -> Key:
        simple = plain(value)
        if type(simple) is int:
            return simple
        parts = [plain(part) for part in simple[:8]] if isinstance(simple, tuple) else [simple]
        if ATOMS.issuperset(map(type, parts)):
            return ",".join(str(part)[:_LONGEST_KEY] for part in parts)
        known = self._serials.get(id(value)) or earlier.get(id(value))
        if known is None:
            self._last_serial += 1
            known = value, self._last_serial
        self._serials[id(value)] = known
        return known[1]


def _items_of(context: Context, value: Any) -> tuple[list[Any], Sequence[Any], bool]:
    """A collection's items, their indexes or keys, and whether it has an order."""
    try:
        items = context.items(value)
        if type(value) in _SEQUENCES:
            return items, range(len(items)), True
        if isinstance(value, Mapping):
            return [value[key] for key in items], items, True
        # A set's order differs from run to run. A dict's keys are a set that has one.
        is_ordered = not isinstance(value, Set) or hasattr(value, "__reversed__")
        return items if is_ordered else sorted(items, key=_rank), range(len(items)), is_ordered
    except NoValueError:
        raise
    except Exception as error:  # The host's `__iter__` may raise anything.
        raise failure_of(error) from error


def _is_same(old: Sequence[Any], new: Sequence[Any]) -> bool:
    if type(old) is range:
        return old == new
    return len(old) == len(new) and all(map(is_, old, new))


def _rank(item: Any) -> tuple[int, Any]:
    simple = plain(item)
    if isinstance(simple, tuple):
        return 2, [_rank(part) for part in simple]
    if isinstance(simple, str):
        return 1, simple
    return (0, simple) if isinstance(simple, int | float) else (3, 0)
