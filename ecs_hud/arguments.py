"""Checks on what hosts pass in. Each raises a HudError that calls the value `what`."""

import math
from collections.abc import Iterable
from typing import Any

from ecs_hud.errors import HudError, brief


def whole(value: Any, what: str, low: int | None = None, high: int | None = None) -> int:
    """Floor a number."""
    try:
        number: int = math.floor(value)
    except (TypeError, ValueError, OverflowError):
        raise HudError(f"{what} must be a finite number, not {brief(value)}.") from None
    if low is not None and number < low:
        raise HudError(f"{what} must be at least {low:,}, not {brief(value)}.")
    if high is not None and number > high:
        raise HudError(f"{what} must be at most {high:,}, not {brief(value)}.")
    return number


def whole_pair(
    value: Any, what: str, low: int | None = None, high: int | None = None
) -> tuple[int, int]:
    """Floor a position or a size."""
    try:
        first, second = value
    except (TypeError, ValueError):
        raise HudError(f"{what} must be two numbers, not {brief(value)}.") from None
    return whole(first, what, low, high), whole(second, what, low, high)


def listed(values: Iterable[Any], what: str) -> list[Any]:
    """The items of any iterable but a text, whose letters are never what is meant."""
    try:
        if isinstance(values, str | bytes):
            raise TypeError
        items = iter(values)
    except TypeError:
        raise HudError(f"{what} must be a list, not {brief(values)}.") from None
    return list(items)


def checked_text(text: object, what: str, longest: int | None = None) -> str:
    """A name or a text, of at most `longest` characters."""
    if not isinstance(text, str):
        raise HudError(f"{what} must be text, not {brief(text)}.")
    if longest is not None and len(text) > longest:
        raise HudError(f"{what} must be at most {longest:,} characters, not {brief(text)}.")
    return text
