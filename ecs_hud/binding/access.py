"""One step into a host's object. It reaches only public data, and changes nothing."""

import functools
import types
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import filterfalse
from operator import getitem
from typing import Any

import numpy as np

from ecs_hud.binding.values import BindingError, NoValueError, plain, wrong_kind
from ecs_hud.errors import unknown

#: The types met so far whose public attributes may be read with no further check.
OPEN_TYPES: set[type] = set()
ABSENT = (AttributeError, LookupError, TypeError)

_MOST_OPEN_TYPES = 4096
#: Through these lie globals, locals and the objects that own them.
_CLOSED = (
    type, types.ModuleType, types.FrameType, types.TracebackType, types.CodeType, types.CellType,
    types.GeneratorType, types.CoroutineType, types.AsyncGeneratorType, types.FunctionType,
    types.MethodType, types.BuiltinFunctionType, types.GenericAlias, functools.partial, property,
    memoryview,
)  # fmt: skip
_ARRAY_ATTRIBUTES = ("shape", "size", "ndim")
_EMPTY_DEFAULTS = (int, float, bool, str, list, tuple, set, dict)


class UnknownStepError(BindingError):
    """A misspelt name. Finding the nearest is slow, so it waits until the error is printed."""

    def __init__(self, kind: str, name: str, known: Callable[[], Iterable[str]]) -> None:
        super().__init__("leads nowhere")
        self._kind, self._name, self._known = kind, name, known

    def __str__(self) -> str:
        return str(unknown(self._kind, self._name, self._known(), self.why))


def step(roots: Mapping[str, object], holder: Any, key: Any) -> Any:
    """A key, an index or an attribute of `holder`, or a NoValueError."""
    if type(key) is str and key.isidentifier() and key[0] != "_":
        if type(holder) in OPEN_TYPES:
            return _attribute(holder, key)
        if type(holder) is dict:
            if key in holder:
                return holder[key]
            raise NoValueError
    if type(holder) not in OPEN_TYPES:
        if holder is None:
            raise NoValueError
        if isinstance(holder, Mapping):
            return _by_key(holder, key)
        if isinstance(holder, _CLOSED):
            _require_source(roots, holder)
        elif isinstance(holder, np.ndarray | np.generic):
            if (name := plain(key)) in (holder.dtype.names or ()) and not is_private(name):
                return holder[name]  # type: ignore[index]
            if isinstance(name, str) and name not in _ARRAY_ATTRIBUTES and not name.isdecimal():
                raise UnknownStepError("field", name, lambda: holder.dtype.names or ())
        elif type(holder) is holder.__class__ and len(OPEN_TYPES) < _MOST_OPEN_TYPES:
            OPEN_TYPES.add(type(holder))
    key = plain(key)
    if type(key) is str and _index_in(key) is None:
        return _attribute(holder, key)
    return _by_index(holder, key)


def shortcut(holder: object, key: str) -> Callable[[Any, str], Any] | None:
    """What does the same as `step`, where it succeeds, for any holder of this one's type."""
    if type(holder) in OPEN_TYPES:
        return getattr if _index_in(key) is None else None
    is_plain = type(holder) is dict or (isinstance(holder, Mapping) and not _must_ask(holder))
    return getitem if is_plain else None


def collection(value: Any) -> Collection[Any]:
    """A value that can be counted and walked without using it up, unlike a generator."""
    kind = value.__class__
    is_walkable = hasattr(kind, "__iter__") or hasattr(kind, "__getitem__")
    if not is_walkable or not hasattr(kind, "__len__") or isinstance(value, (Iterator, *_CLOSED)):
        raise wrong_kind(value, "a collection")
    return value  # type: ignore[no-any-return]


def is_private(key: object) -> bool:
    return isinstance(key, str) and key.startswith("_")


def raised(what: str, error: Exception) -> BindingError:
    """The error for the host's own code raising."""
    failure = BindingError(f"failed, as {what} raised {type(error).__name__}", str(error)[:200])
    failure.__cause__ = error
    return failure


def _require_source(roots: Mapping[str, object], holder: object) -> None:
    is_namespace = isinstance(holder, type | types.ModuleType)
    if not (is_namespace and any(holder is root for root in roots.values())):
        kind = "class" if isinstance(holder, type) else type(holder).__name__
        raise BindingError(f"cannot step into a {kind}")


def _index_in(key: str) -> int | None:
    return int(key) if key.isdecimal() and len(key) < 20 else None


def _must_ask(holder: Mapping[Any, Any]) -> bool:
    """Asking first keeps a `__missing__` from adding the key. Mapping's own asking is a read."""
    return holder.__class__.__contains__ is not Mapping.__contains__


def _by_key(holder: Mapping[Any, Any], key: Any) -> Any:
    asks = _must_ask(holder)
    for spelling in _spellings(key):
        try:
            if not is_private(spelling) and (not asks or spelling in holder):
                return holder[spelling]
        except ABSENT:
            continue
    if isinstance(holder, Counter):
        return 0
    if isinstance(holder, defaultdict) and (make := holder.default_factory) in _EMPTY_DEFAULTS:
        return make()
    raise NoValueError


def _spellings(key: Any) -> Iterator[Any]:
    """An enum also finds its value, and a number its digits, as JSON's keys are."""
    yield key
    if (simple := plain(key)) is not key:
        yield simple
    if type(simple) is int:
        yield str(simple)
    elif type(simple) is str and (index := _index_in(simple)) is not None:
        yield index


def _by_index(holder: Any, key: Any) -> Any:
    if type(key) is str or (type(key) is float and key.is_integer()):
        key = int(key)
    if not isinstance(key, int):
        raise wrong_kind(key, "a whole number or a name as its index")
    try:
        return holder[int(key)]
    except (*ABSENT, OverflowError):
        raise NoValueError from None


def _attribute(holder: object, name: str) -> Any:
    if is_private(name):
        raise BindingError("reads a private name")
    try:
        return getattr(holder, name)
    except Exception as error:  # A property may raise anything.
        declared = getattr(type(holder), name, None)
        if isinstance(declared, types.MemberDescriptorType):
            raise NoValueError from None  # A slot that is not set yet.
        if declared is not None or not isinstance(error, ABSENT):
            raise raised(f"the property {type(holder).__name__}.{name}", error) from error
    raise UnknownStepError("attribute", name, lambda: filterfalse(is_private, dir(holder)))
