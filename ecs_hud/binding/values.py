"""Making the host's values plain: numbers, truth and text."""

import enum
import numbers
import types
from collections.abc import Collection
from decimal import Decimal
from typing import Any, Self

import numpy as np

ATOMS = frozenset({types.NoneType, bool, int, float, str})


class NoValueError(Exception):
    """A binding has no value at present. That is ordinary: its element hides."""


class BindingError(NoValueError):
    """A binding has no value because something is wrong, which its author should hear of.

    Args:
        why: completes "its binding ...". It is recorded, so it quotes nothing of the host's.
        detail: more, for the warning alone.
    """

    def __init__(self, why: str, detail: str = "") -> None:
        super().__init__(f"{why}: {detail}" if detail else f"{why}.")
        self.why = why


class Markup(str):
    """Text that a binding's author wrote, in whole or in part. Only those parts' tags count."""

    __slots__ = ("source",)
    #: The same text with the host's parts escaped.
    source: str

    def __new__(cls, text: str, source: str | None = None) -> Self:
        made = super().__new__(cls, text)
        made.source = text if source is None else source
        return made


def wrong_kind(value: object, wanted: str) -> NoValueError:
    """The error for a value that is not what an operation or a field takes."""
    if value is None:
        return NoValueError()
    kind = "str" if isinstance(value, str) else type(value).__name__
    return BindingError(f"needs {wanted}, not a value of type {kind}")


def plain(value: Any) -> Any:
    """Python's own number or text for a numpy scalar, an enum and the like. Others stay."""
    if type(value) in ATOMS:
        return value
    if isinstance(value, enum.Enum):
        return plain(value.value)
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, np.generic | np.ndarray):
        return plain(value.item()) if value.ndim == 0 and value.dtype != np.longdouble else value
    if isinstance(value, numbers.Integral):
        return int(value)
    return float(value) if isinstance(value, numbers.Real | Decimal) else value


def as_number(value: Any) -> Any:
    """An int or a float."""
    if type(value) is int or type(value) is float:
        return value
    number = plain(value)
    if isinstance(number, int | float):
        return number + 0
    if not hasattr(type(number), "__float__") or isinstance(number, np.ndarray):
        raise wrong_kind(number, "a number")
    return float(number)


def truth(value: Any) -> bool:
    """Python's truth, and for an array whether it holds anything, as for a list."""
    if value is True or value is False:
        return value
    return bool(len(value) if isinstance(value, np.ndarray) and value.ndim else value)


def as_text(value: Any) -> str:
    """A value's text, by a `__str__` of its own. A repr would show private fields."""
    if type(value) is str:
        return value
    if value is None:
        raise NoValueError
    # Not `type(value)`, since a weak proxy takes its object's text.
    method = value.__class__.__str__
    is_written = isinstance(method, types.FunctionType)
    if isinstance(value, enum.Enum) and not (is_written and method.__module__ != enum.__name__):
        has_text = isinstance(value.value, str) or isinstance(value, int | float)
        return as_text(value.value if has_text else value.name)
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, BaseException) and ATOMS.issuperset(map(type, value.args)):
        return str(value)
    shows_reprs = method is object.__str__ or isinstance(
        value, Collection | BaseException | np.void
    )
    if is_written or isinstance(value, int | float) or not shows_reprs:
        return str.__str__(str(value))
    raise wrong_kind(value, "text, a number or an object with a __str__ of its own")
