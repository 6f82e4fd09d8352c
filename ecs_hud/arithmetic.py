"""Arithmetic that gauges share."""

import math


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
