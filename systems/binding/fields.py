"""What a bound value becomes as it enters a field."""

import functools
import math
import types
from collections.abc import Mapping
from itertools import chain
from operator import is_
from typing import Any, Literal

from ecs_hud.binding.context import Context
from ecs_hud.binding.values import (
    ATOMS,
    BindingError,
    NoValueError,
    as_number,
    as_text,
    plain,
    truth,
    wrong_kind,
)
from ecs_hud.ecs.fields import fields_of, is_record
from ecs_hud.ecs.hints import Option, checks_of, options_of
from ecs_hud.errors import HudError

_NOTHING: frozenset[type] = frozenset()
_NUMBERS, _TUPLES = frozenset({int, float}), frozenset({tuple})
_MOST_NUMBERS, _SHAPES_KEPT = 16, 64


class Field:
    """One field of a component type. A stock one takes plain values; the user's own, any."""

    def __init__(self, kind: type, name: str) -> None:
        self.name = name
        self.is_stock = any(
            base.__module__.startswith("ecs_hud.") and is_record(base) and name in fields_of(base)
            for base in kind.__mro__
        )
        self._hint = fields_of(kind)[name].hint
        self._options = options_of(self._hint)
        self._takes_none = self._hint is bool or any(arm.fits(None) for arm in self._options)
        self._checks = checks_of(self._options) if self.is_stock else ()
        #: The types that can go in as they are, with no check.
        self.as_is = ATOMS if not self.is_stock else _NOTHING if self._checks else self._kinds()
        #: The shapes of tuples that have gone in as they were, as a camera's matrix does.
        self._fitting: set[tuple[object, ...]] = set()

    def convert(self, context: Context, value: Any) -> Any:
        """The value for the field, or a NoValueError."""
        if value is None and not self._takes_none:
            raise NoValueError
        if not self.is_stock or type(value) in self.as_is:
            return value
        if (shape := _shape(value)) in self._fitting:
            return value
        fitted = _fitted(context, value, self._options)
        if shape and fitted is value and len(self._fitting) < _SHAPES_KEPT:
            self._fitting.add(shape)
        return fitted

    def check(self, value: Any) -> None:
        """Hold a new value to the field's range, as a layout's would be."""
        try:
            for check in self._checks if value is not None else ():
                check(value)
        except (HudError, TypeError) as error:
            raise BindingError(f"gives a value that {self.name} cannot take", str(error)) from None

    def _kinds(self) -> frozenset[type]:
        kinds = {arm.kind for arm in self._options}
        return ATOMS.intersection(kinds | {int} if float in kinds else kinds)


field_of = functools.lru_cache(maxsize=1024)(Field)


def _shape(value: Any) -> tuple[object, ...] | None:
    """For a few numbers in a tuple, or in a tuple of tuples, their types and the rows' lengths."""
    if type(value) is not tuple or len(value) > _MOST_NUMBERS:
        return None
    kinds, lengths = tuple(map(type, value)), tuple[int, ...]()
    if _TUPLES.issuperset(kinds) and sum(lengths := tuple(map(len, value))) <= _MOST_NUMBERS:
        kinds = tuple(map(type, chain(*value)))
    return (kinds, lengths) if _NUMBERS.issuperset(kinds) else None


def _fitted(context: Context, value: Any, options: tuple[Option, ...]) -> Any:
    kinds = [arm.kind for arm in options]
    if value is None and (types.NoneType in kinds or Any in kinds):
        return None
    kinds = [kind for kind in kinds if kind is not types.NoneType]
    if kinds == [bool]:
        return truth(value)
    if kinds == [str]:
        return as_text(value)
    simple = plain(value)
    if type(simple) in ATOMS:
        return _fitted_atom(simple, options, kinds)
    for place, arm in enumerate(options, 1):
        if arm.kind is dict and isinstance(simple, Mapping):
            hint = options_of(arm.item_hint(1))
            return {as_text(k): _fitted(context, simple[k], hint) for k in context.items(simple)}
        if arm.kind in (tuple, list, Any) and hasattr(simple, "__len__"):
            try:
                return _fitted_items(context, simple, arm)
            except BindingError:
                if all(other.kind is not tuple for other in options[place:]):
                    raise
                continue
        if arm.kind not in (Any, Literal) and isinstance(value, arm.kind):
            return value  # A figure, a tile, or a canvas's array.
    if (float in kinds or int in kinds) and hasattr(simple, "__float__"):
        return _fitted_atom(as_number(simple), options, kinds)
    if str in kinds and tuple not in kinds:
        return as_text(value)
    raise _misfit(simple, options)


def _fitted_atom(value: Any, options: tuple[Option, ...], kinds: list[Any]) -> Any:
    if any(arm.fits(value) for arm in options):
        return value
    if isinstance(value, int | float):
        if float in kinds or (int in kinds and math.isfinite(value)):
            return math.floor(value)
    elif isinstance(value, str) and Literal in kinds:
        wanted = " or ".join(arm.describe() for arm in options)
        raise BindingError(f"needs {wanted}")
    raise _misfit(value, options)


def _fitted_items(context: Context, value: Any, arm: Option) -> Any:
    items = context.items(value)
    if arm.length not in (None, len(items)):
        raise BindingError(f"needs {arm.describe()}, not of {len(items)}")
    fitted = [
        _fitted(context, item, options_of(arm.item_hint(place))) for place, item in enumerate(items)
    ]
    if arm.kind is list:
        return fitted
    # The host's own tuple, where it will do, is known again at a glance in the next frame.
    return value if type(value) is tuple and all(map(is_, fitted, items)) else tuple(fitted)


def _misfit(value: object, options: tuple[Option, ...]) -> NoValueError:
    wanted = (arm.describe() for arm in options if arm.kind not in (Any, types.NoneType))
    return wrong_kind(value, " or ".join(wanted) or "plain data")
