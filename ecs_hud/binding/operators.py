"""The operators of expressions. They work on plain values, and each result is bounded."""

import datetime
import math
import operator
import re
from collections.abc import Callable, Hashable, Mapping, Set
from itertools import islice
from typing import Any

from ecs_hud.assets.markup import escape_markup
from ecs_hud.binding.access import collection, is_private
from ecs_hud.binding.context import Context
from ecs_hud.binding.values import (
    ATOMS,
    BindingError,
    Markup,
    as_number,
    as_text,
    plain,
    wrong_kind,
)

MAX_INTEGER_BITS = 256
#: A format's widths have at most three digits, and it cannot make a character from a code.
_FORMAT = re.compile(r"(?!.*\d{4})(?!.*c\Z).{0,32}", re.DOTALL)
NUMBERS = frozenset({int, float})
_SEQUENCES = (list, tuple, range)

Operator = Callable[[Context, Any, Any], Any]


def bounded(number: Any) -> Any:
    if type(number) is int and number.bit_length() > MAX_INTEGER_BITS:
        raise _too_large()
    return number


def as_markup(value: Any) -> str:
    """The author's markup as it is, and any other value as text that has no tags."""
    return value.source if type(value) is Markup else escape_markup(as_text(value))


def is_format(spec: str) -> bool:
    return _FORMAT.fullmatch(spec) is not None


def add(context: Context, left: Any, right: Any) -> Any:
    if type(left) in NUMBERS and type(right) in NUMBERS:
        return left + right
    if type(plain(left)) is str:
        if type(plain(right)) is not str:
            raise wrong_kind(right, "text to add to text")
        return joined(context, left, right)
    if isinstance(left, _SEQUENCES):
        return context.items(context.items(left) + context.items(right))
    return as_number(left) + as_number(right)


def multiply(context: Context, left: Any, right: Any) -> Any:
    if type(left) in NUMBERS and type(right) in NUMBERS:
        return bounded(left * right)
    if isinstance(right, str):
        left, right = right, left
    if not isinstance(left, str):
        return bounded(as_number(left) * as_number(right))
    count = max(0, math.floor(as_number(right))) if left else 0
    context.make_text(len(left) * count)
    text = plain(left) * count
    return Markup(text, left.source * count) if type(left) is Markup else text


def power(_: Context, left: Any, right: Any) -> Any:
    base, exponent = as_number(left), as_number(right)
    if type(base) is type(exponent) is int and 0 <= exponent <= MAX_INTEGER_BITS:
        return bounded(bounded(base) ** exponent)
    return math.pow(base, exponent)


def shift_left(_: Context, left: Any, right: Any) -> Any:
    if as_number(right) > MAX_INTEGER_BITS:
        raise _too_large()
    return bounded(as_number(left) << as_number(right))


def on_numbers(operation: Callable[[Any, Any], Any]) -> Operator:
    def compute(_: Context, left: Any, right: Any) -> Any:
        if type(left) in NUMBERS and type(right) in NUMBERS:
            return operation(left, right)
        return operation(as_number(left), as_number(right))

    return compute


def ordering(operation: Callable[[Any, Any], Any]) -> Operator:
    def compare(_: Context, left: Any, right: Any) -> Any:
        if type(left) in NUMBERS and type(right) in NUMBERS:
            return operation(left, right)
        if isinstance(left, str) and isinstance(right, str):
            return operation(plain(left), plain(right))
        return operation(as_number(left), as_number(right))

    return compare


def equal(context: Context, left: Any, right: Any) -> bool:
    """Values and collections as Python compares them. A mutable object equals only itself."""
    if type(left) in ATOMS and type(right) in ATOMS:
        return left == right  # type: ignore[no-any-return]
    if left is right:
        return True
    left, right = plain(left), plain(right)
    if type(left) in ATOMS or type(right) in ATOMS:
        return type(left) in ATOMS and type(right) in ATOMS and bool(left == right)
    if not (_is_items(left) and _is_items(right)):
        return type(left) is type(right) and isinstance(left, Hashable) and bool(left == right)
    if len(left) != len(right) or isinstance(left, Mapping) != isinstance(right, Mapping):
        return False
    ours, theirs = context.items(left), context.items(right)
    if isinstance(left, Mapping):
        return all(key in right and equal(context, left[key], right[key]) for key in ours)
    if isinstance(left, Set) or isinstance(right, Set):  # A set that is written is a tuple.
        return all(is_in(context, one, right) for one in ours) and all(
            is_in(context, one, left) for one in theirs
        )
    return all(equal(context, *pair) for pair in zip(ours, theirs, strict=True))


def _is_items(value: Any) -> bool:
    """Whether it is its items and no more, as a list, a dict, a vector or a colour is."""
    kind = type(value)
    has_items = hasattr(kind, "__len__") and not hasattr(kind, "__dataclass_fields__")
    return has_items and kind.__eq__ is not object.__eq__  # type: ignore[comparison-overlap]


def is_in(context: Context, item: Any, holder: Any) -> bool:
    if isinstance(holder, str):
        context.spend(len(holder))
        return item is not None and as_text(item) in plain(holder)
    if type(holder) is not list and isinstance(holder, Mapping | Set):
        if is_private(plain(item)) or type(item).__hash__ is None:
            return False
        if item in holder or (plain(item) is not item and plain(item) in holder):
            return True
        # A text may still be the value of an enum among the keys.
        if type(plain(item)) not in ATOMS or type(next(iter(holder), None)) in ATOMS:
            return False
    items = context.items(holder)
    if ATOMS.issuperset(map(type, items)):
        return type(plain(item)) in ATOMS and plain(item) in items
    return any(equal(context, item, one) for one in items)


def sliced(context: Context, holder: Any, *ends: Any) -> Any:
    span = slice(*(end if end is None else math.floor(as_number(end)) for end in ends))
    if isinstance(holder, Mapping):
        holder = context.items(holder)
    places = range(len(collection(holder)))[span]
    if isinstance(holder, str):
        context.make_text(len(places))
        return plain(holder)[span]
    context.make_list(len(places))
    if hasattr(holder, "__getitem__"):
        return [holder[place] for place in places]
    context.make_list(walked := max(places, default=-1) + 1)
    items = list(islice(holder, walked))
    return [items[place] for place in places]


def formatted(value: Any, spec: str) -> str:
    """One `{value:spec}` of an f-string."""
    if not is_format(spec):
        raise BindingError("has a format that is too long or too wide")
    if isinstance(value, datetime.date | datetime.time):
        return format(value, spec)
    number = plain(value)
    return format(number if isinstance(number, int | float) else as_text(value), spec)


def joined(context: Context, *parts: Any) -> str:
    """The parts of an f-string, or of a sum of texts."""
    texts = [part if type(part) in (str, Markup) else as_text(part) for part in parts]
    context.make_text(sum(map(len, texts)))
    text = "".join(texts)
    return Markup(text, "".join(map(as_markup, texts))) if context.markup else text


def _too_large() -> BindingError:
    return BindingError(f"makes a number past the limit of {MAX_INTEGER_BITS} bits")


#: By the name of the operator's class in `ast`.
OPERATORS: dict[str, Operator] = {
    "Add": add,
    "Sub": on_numbers(operator.sub),
    "Mult": multiply,
    "Div": on_numbers(operator.truediv),
    "FloorDiv": on_numbers(operator.floordiv),
    "Mod": on_numbers(operator.mod),
    "Pow": power,
    "LShift": shift_left,
    "RShift": on_numbers(operator.rshift),
    "BitAnd": on_numbers(operator.and_),
    "BitOr": on_numbers(operator.or_),
    "BitXor": on_numbers(operator.xor),
    "Lt": ordering(operator.lt),
    "LtE": ordering(operator.le),
    "Gt": ordering(operator.gt),
    "GtE": ordering(operator.ge),
    "Eq": equal,
    "NotEq": lambda context, left, right: not equal(context, left, right),
    "Is": lambda _, left, right: plain(left) is right,
    "IsNot": lambda _, left, right: plain(left) is not right,
    "In": is_in,
    "NotIn": lambda context, item, holder: not is_in(context, item, holder),
}
