"""The functions that every expression may call. Each takes the context first."""

import math
import string
from collections.abc import Callable, Mapping
from typing import Any

from ecs_hud.assets.markup import reworded
from ecs_hud.binding.access import collection
from ecs_hud.binding.context import Context
from ecs_hud.binding.operators import as_markup, bounded, joined
from ecs_hud.binding.values import Markup, as_number, as_text, plain, truth, wrong_kind
from ecs_hud.color import to_rgba

_MOST_DECIMALS = 20
_LONGEST_NUMBER = 80

Function = Callable[..., Any]


def _of_one(function: Callable[[Any], Any]) -> Function:
    return lambda _, number, /: bounded(function(as_number(number)))


def _of_two(function: Callable[[Any, Any], Any]) -> Function:
    return lambda _, first, second, /: function(as_number(first), as_number(second))


def _of_many(function: Callable[[Any], Any]) -> Function:
    """It takes several numbers, or one collection of them."""

    def call(context: Context, first: Any, /, *others: Any) -> Any:
        numbers = [as_number(one) for one in ((first, *others) if others else context.items(first))]
        if not numbers and function is not sum:
            raise wrong_kind(None, "a number")
        return function(numbers)

    return call


def _of_text(function: Callable[[str], str]) -> Function:
    def call(context: Context, value: Any, /) -> str:
        context.make_text(len(text := as_text(value)))
        if type(value) is Markup:
            return Markup(function(text), reworded(value.source, function))
        return function(text)

    return call


def _parsing(kind: type) -> Function:
    def call(_: Context, value: Any, /) -> Any:
        is_digits = isinstance(value, str) and len(value) <= _LONGEST_NUMBER
        return bounded(kind(plain(value) if is_digits else as_number(value)))

    return call


def _round(_: Context, number: Any, decimals: Any = None, /) -> Any:
    if decimals is None:
        return bounded(round(as_number(number)))
    return round(as_number(number), int(_clamp(_, decimals, -_MOST_DECIMALS, _MOST_DECIMALS)))


def _clamp(_: Context, number: Any, low: Any = 0, high: Any = 1, /) -> Any:
    return max(as_number(low), min(as_number(number), as_number(high)))


def _lerp(_: Context, start: Any, end: Any, share: Any, /) -> Any:
    return bounded(as_number(start) + (as_number(end) - as_number(start)) * as_number(share))


def _mix(context: Context, start: Any, end: Any, share: Any, /) -> str:
    first, second = (
        to_rgba(plain(one) if isinstance(one, str) else tuple(map(as_number, context.items(one))))
        for one in (start, end)
    )
    part = _clamp(context, share)
    return "#" + bytes(round(a + (b - a) * part) for a, b in zip(first, second, strict=True)).hex()


def _clock(_: Context, seconds: Any, decimals: Any = 0, /) -> str:
    """1:05, 1:01:05 or 1:05.3, rounded down."""
    places = int(_clamp(_, decimals, 0, 6))
    # The hair keeps 0.29 from being 28 hundredths.
    units = bounded(math.floor(abs(as_number(seconds)) * 10**places + 1e-6))
    whole, fraction = divmod(units, 10**places)
    hours, minutes, rest = whole // 3600, whole // 60 % 60, whole % 60
    sign = "-" if units and as_number(seconds) < 0 else ""
    start = f"{hours}:{minutes:02}" if hours else str(minutes)
    return f"{sign}{start}:{rest:02}" + (f".{fraction:0{places}}" if places else "")


def _range(context: Context, first: Any, second: Any = None, stride: Any = 1, /) -> range:
    ends = (0, first) if second is None else (first, second)
    numbers = range(*(math.floor(as_number(one)) for one in (*ends, stride)))
    context.make_list(len(numbers))
    return numbers


def _join(context: Context, items: Any, separator: Any = ", ", /) -> str:
    parts = [part for item in context.items(items) for part in (separator, item)]
    context.make_text(len(as_text(separator)) * (len(parts) // 2))
    return joined(context, *parts[1:])


def _keys(context: Context, mapping: Any, /) -> list[Any]:
    if not isinstance(mapping, Mapping):
        raise wrong_kind(mapping, "a mapping")
    return context.items(mapping)


def _tr(context: Context, label: Any, /, **values: Any) -> str:
    def translated(to_text: Callable[[Any], str]) -> str:
        given = {
            key: plain(value) if type(plain(value)) in (int, float) else to_text(value)
            for key, value in values.items()
        }
        # An unknown label shows as itself, and may be a player's own text.
        text = context.assets.strings.fill(name, to_text(label), given)
        context.make_text(len(text))
        return text

    context.spend(len(name := as_text(label)))
    text = translated(as_text)
    return Markup(text, translated(as_markup)) if context.markup else text


FUNCTIONS: dict[str, Function] = {
    "abs": _of_one(abs),
    "all": lambda context, items, /: all(map(truth, context.items(items))),
    "any": lambda context, items, /: any(map(truth, context.items(items))),
    "atan2": _of_two(math.atan2),
    "bool": lambda _, value, /: truth(value),
    "ceil": _of_one(math.ceil),
    "clamp": _clamp,
    "clock": _clock,
    "cos": _of_one(math.cos),
    "degrees": _of_one(math.degrees),
    "float": _parsing(float),
    "floor": _of_one(math.floor),
    "hypot": _of_two(math.hypot),
    "int": _parsing(int),
    "join": _join,
    "keys": _keys,
    "len": lambda _, items, /: len(collection(items)),
    "lerp": _lerp,
    "lower": _of_text(str.lower),
    "markup": lambda _, text, /: Markup(as_text(text)),
    "max": _of_many(max),
    "min": _of_many(min),
    "mix": _mix,
    "radians": _of_one(math.radians),
    "range": _range,
    "round": _round,
    "sin": _of_one(math.sin),
    "sqrt": _of_one(math.sqrt),
    "str": lambda _, value, /: value if type(value) is Markup else as_text(value),
    "sum": _of_many(sum),
    "title": _of_text(lambda text: string.capwords(text, " ")),
    "tr": _tr,
    "upper": _of_text(str.upper),
    "values": lambda context, mapping, /: [mapping[key] for key in _keys(context, mapping)],
}
