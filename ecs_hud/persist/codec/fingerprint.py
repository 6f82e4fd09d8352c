"""Telling whether a value has changed, even in place."""

import contextlib
import enum
import random
import types
from collections import deque
from collections.abc import Mapping
from typing import Any

import numpy as np

from ecs_hud.ecs.fields import fields_of, is_record
from ecs_hud.limits import MAX_NESTING

ATOMS = frozenset({types.NoneType, bool, int, float, str, bytes})
LONGEST_VECTOR = 4


def fingerprint(value: Any) -> Any:
    """An unchanging stand-in, equal for equal values. An immutable value stands for itself."""
    try:
        return _print(value, 0)
    except RecursionError:  # It holds itself.
        return type(value), id(value)


def _print(value: Any, depth: int) -> Any:
    kind = type(value)
    if kind in ATOMS or isinstance(value, int | float | str | enum.Enum | np.generic):
        return value
    if depth > MAX_NESTING:
        raise RecursionError
    if isinstance(value, np.ndarray):
        return kind, value.dtype, value.shape, value.tobytes()
    if isinstance(value, tuple | frozenset) and _is_hashable(value):
        return value
    if isinstance(value, set):
        return kind, frozenset(value)
    if isinstance(value, list | tuple | deque):
        if ATOMS.issuperset(map(type, value)):
            return kind, list(value)
        return kind, [_print(item, depth + 1) for item in value]
    if isinstance(value, Mapping):
        return (
            dict if isinstance(value, dict) else kind,
            list(value),
            _print(list(value.values()), depth),
        )
    if is_record(kind):
        fields = [getattr(value, name, None) for name in fields_of(kind)]
        return kind, _print(fields, depth)
    if isinstance(value, random.Random):
        return kind, value.getstate()
    with contextlib.suppress(Exception):  # A pygame.Color or Vector2 changes in place too.
        if len(value) <= LONGEST_VECTOR and ATOMS.issuperset(map(type, value)):
            return kind, id(value), list(value)
    return kind, id(value)


def same(first: object, second: object) -> bool:
    """Whether two values are equal, whatever they hold."""
    return first is second or same_print(fingerprint(first), fingerprint(second))


def is_equal(first: object, second: object) -> bool:
    """As `same`, but a system that writes 8.0 over 8 has changed nothing."""
    return first == second if {type(first), type(second)} == {int, float} else same(first, second)


def same_print(first: object, second: object) -> bool:
    """Whether two fingerprints are equal. 1 and 1.0 are not, as they differ as text."""
    return first is second or (type(first) is type(second) and bool(first == second))


def _is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True
