"""Arithmetic that gauges share, and checks for the numbers that hosts pass in."""

import math
from typing import Any

from ecs_hud.base.errors import HudError, brief


def fraction(value: float, low: float, high: float) -> float:
    """Where `value` lies from `low` to `high`, held to 0..1. NaN and an empty range give 0."""
    if not (high > low and value > low):
        return 0.0
    if value >= high:
        return 1.0
    share = (value - low) / (high - low)
    return share if share > 0 else 0.0


def round_half_away(value: float) -> int:
    """Round with halves away from zero, where Python's `round` takes them to even."""
    return math.floor(value + 0.5) if value >= 0 else math.ceil(value - 0.5)


def whole(value: Any, what: str, low: int | None = None, high: int | None = None) -> int:
    """Floor a number from the host, or raise a HudError that calls it `what`."""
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
    """Floor a position or a size from the host. See `whole`."""
    try:
        first, second = value
    except (TypeError, ValueError):
        raise HudError(f"{what} must be two numbers, not {brief(value)}.") from None
    return whole(first, what, low, high), whole(second, what, low, high)
