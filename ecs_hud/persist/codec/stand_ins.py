"""Plain values that draw as the host's own objects do, and tell nothing more of them."""

import contextlib
import enum
import numbers
import types
from typing import Any

import numpy as np

from ecs_hud.binding.values import as_text, truth
from ecs_hud.ecs.hints import COLLECTIONS, options_of
from ecs_hud.limits import MAX_TEXT_LENGTH
from ecs_hud.persist.codec.encoding import Encoder
from ecs_hud.persist.codec.fingerprint import ATOMS, LONGEST_VECTOR
from ecs_hud.persist.codec.registry import is_hosts

_PLAIN = ATOMS | {dict, np.ndarray, *COLLECTIONS.values()}
#: Stands for an object that is true and has no text of its own.
_SOMETHING = "?"


class PlainEncoder(Encoder):
    """Names none of the host's types, so that any HUD can decode what it writes."""

    def value(self, value: Any, hint: Any, where: str, depth: int = 0) -> Any:
        return super().value(stand_in(value, hint), hint, where, depth)


def is_foreign(value: object) -> bool:
    """Whether a value is of a type that only the host knows."""
    return type(value) not in _PLAIN and is_hosts(type(value))


def stand_in(value: Any, hint: Any = Any) -> object:
    """A flag, number, tuple or text for the likes of a Fraction, a pygame.Color or an enum."""
    if hint is bool and type(value) not in ATOMS:
        with contextlib.suppress(Exception):  # The host's methods may raise anything.
            return truth(value)
    if not is_foreign(value):
        return value
    if isinstance(value, np.generic) and type(item := value.item()) in ATOMS:
        return item
    if isinstance(value, str):
        return str.__str__(value)
    kinds = {arm.kind for arm in options_of(hint)} - {types.NoneType}
    with contextlib.suppress(Exception):
        if kinds != {str} and isinstance(value, numbers.Number):
            return _number(value)
    with contextlib.suppress(Exception):
        if 0 < len(value) <= LONGEST_VECTOR and kinds != {str} and _is_vector(value):
            return tuple(map(_number, value))
    with contextlib.suppress(Exception):
        return (str(value) if isinstance(value, enum.Enum) else as_text(value))[:MAX_TEXT_LENGTH]
    with contextlib.suppress(Exception):
        return _SOMETHING if value else ""
    return ""


def _is_vector(value: Any) -> bool:
    is_public = not any(name.startswith("_") for name in getattr(value, "_fields", ()))
    return is_public and all(isinstance(item, numbers.Number) for item in value)


def _number(value: Any) -> float:
    is_whole = isinstance(value, numbers.Integral) and abs(int(value)) < 2**63
    return int(value) if is_whole else float(value)
