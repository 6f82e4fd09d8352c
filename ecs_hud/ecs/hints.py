"""Reading annotations: what they allow, and how to say so."""

import enum
import types
import typing
from collections import Counter, OrderedDict, abc, deque
from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple

import numpy as np

from ecs_hud.ecs.fields import is_record, saved_name

COLLECTIONS: dict[str, type] = {
    "tuple": tuple, "list": list, "set": set, "frozenset": frozenset, "deque": deque
}  # fmt: skip
MAPPINGS: dict[str, type] = {"pairs": dict, "counter": Counter, "ordered": OrderedDict}
LARGEST_INTEGER_BITS = 256

_CONCRETE: dict[object, type] = {
    abc.Sequence: list, abc.MutableSequence: list, abc.Set: set,
    abc.Mapping: dict, abc.MutableMapping: dict,
}  # fmt: skip
_WORDS: dict[object, str] = {
    bool: "true or false", int: "a whole number", float: "a number", str: "text",
    types.NoneType: "nothing", dict: "a table", np.ndarray: "an array",
}  # fmt: skip


class Option(NamedTuple):
    """One arm of an annotation: a class, `Literal` or `Any`, with its arguments and checks."""

    kind: Any
    arguments: tuple[Any, ...] = ()
    checks: tuple[Callable[[Any], object], ...] = ()

    def fits(self, value: object) -> bool:
        """Whether the value is of this kind, whatever it holds."""
        if self.kind is Any:
            return True
        if self.kind is Literal:
            return any(type(value) is type(one) and value == one for one in self.arguments)
        if self.kind is float:
            return type(value) in (int, float)
        if self.kind is np.ndarray:
            return isinstance(value, np.ndarray) and self._fits_dtype(value.dtype)
        if self.kind is tuple and type(value) is tuple:
            return self.length in (None, len(value))
        if self.kind in (int, str, *MAPPINGS.values(), *COLLECTIONS.values()):
            return type(value) is self.kind
        return isinstance(value, self.kind)

    @property
    def length(self) -> int | None:
        """How many items a tuple must have, if its annotation says."""
        fixed = self.kind is tuple and self.arguments and self.arguments[-1] is not ...
        return len(self.arguments) if fixed else None

    def item_hint(self, index: int) -> Any:
        """The annotation of a collection's item, or of a dict's keys (0) or values (1)."""
        if not self.arguments:
            return Any
        if self.length is None and self.kind not in MAPPINGS.values():
            return self.arguments[0]
        return self.arguments[index] if index < len(self.arguments) else Any

    def describe(self) -> str:
        if self.kind is Literal:
            return " or ".join(map(repr, self.arguments))
        if self.kind in COLLECTIONS.values():
            return "a list" if self.length is None else f"a list of {self.length}"
        if isinstance(self.kind, enum.EnumType):
            return " or ".join(map(repr, self.kind.__members__))
        if is_record(self.kind):
            return f"a {saved_name(self.kind)} table"
        return _WORDS.get(self.kind) or str(getattr(self.kind, "__name__", self.kind))

    def _fits_dtype(self, dtype: "np.dtype[Any]") -> bool:
        wanted = (typing.get_args(self.arguments[-1]) if self.arguments else ()) or (Any,)
        is_scalar = isinstance(wanted[0], type) and issubclass(wanted[0], np.generic)
        return not is_scalar or bool(np.issubdtype(dtype, wanted[0]))


_options_by_id: dict[int, tuple[Any, tuple[Option, ...]]] = {}


def options_of(hint: Any) -> tuple[Option, ...]:
    """The arms of an annotation: one, unless it is a union."""
    # By identity, because hashing an annotation is slow, and equal unions can differ in order.
    if id(hint) not in _options_by_id:
        if len(_options_by_id) > 4096:
            _options_by_id.clear()
        found = _options(hint)
        _options_by_id[id(hint)] = hint, found
        return found
    return _options_by_id[id(hint)][1]


def arm_for(options: tuple[Option, ...], kind: type) -> Option:
    """The arm that describes a tagged collection's items, if only one can."""
    arms = [option for option in options if option.kind is kind]
    return arms[0] if len(arms) == 1 else Option(kind)


def checks_of(options: tuple[Option, ...]) -> tuple[Callable[[Any], object], ...]:
    """The checks that still hold for a value, other than None, that fits none of the arms."""
    return next((option.checks for option in options if option.checks), ())


def _options(hint: Any) -> tuple[Option, ...]:
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is Annotated:
        checks = tuple(filter(callable, arguments[1:]))
        return tuple(arm._replace(checks=arm.checks + checks) for arm in _options(arguments[0]))
    if origin in (typing.Union, types.UnionType):
        return tuple(arm for member in arguments for arm in _options(member))
    if hasattr(hint, "__value__"):  # An alias made by the `type` statement.
        return _options(hint.__value__[arguments] if arguments else hint.__value__)
    kind = types.NoneType if hint is None else _CONCRETE.get(origin or hint, origin or hint)
    if kind is Literal or (isinstance(kind, type) and not _is_open(kind)):
        return (Option(kind, arguments),)
    return (Option(Any),)


def _is_open(kind: type) -> bool:
    return kind is object or getattr(kind, "_is_protocol", False) or typing.is_typeddict(kind)
