"""Single values in a recording. Unlike a save, it has to take whatever a host has put there."""

import contextlib
import numbers
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.ecs.hints import COLLECTIONS
from ecs_hud.errors import HudError
from ecs_hud.limits import MAX_TEXT_LENGTH
from ecs_hud.persist.codec import Decoder, Encoder, Registry
from ecs_hud.persist.codec.arrays import pack_array, unpack_array
from ecs_hud.persist.codec.fingerprint import ATOMS, LONGEST_VECTOR
from ecs_hud.persist.codec.registry import is_hosts

_PLAIN = ATOMS | {dict, *COLLECTIONS.values()}


def encode(value: object, hint: Any) -> Any:
    """Encode a value exactly, or raise a HudError."""
    return _exact_encoder(Registry()).value(value, hint, "value")


def encode_for_display(value: object, hint: Any) -> Any:
    """Encode a value, with a stand-in that draws the same for each object of the host's in it."""
    try:
        return _StandInEncoder(Registry(), transient=True, checked=False).value(value, hint, "")
    except HudError:
        return encode(_stand_in(value), hint)


def _exact_encoder(named: Registry) -> Encoder:
    return Encoder(named, transient=True, checked=False)


class _StandInEncoder(Encoder):
    def value(self, value: Any, hint: Any, where: str, depth: int = 0) -> Any:
        if type(value) in _PLAIN or not is_hosts(type(value)):
            return super().value(value, hint, where, depth)
        named = Registry()
        try:
            exact = _exact_encoder(named).value(value, hint, where, depth)
        except HudError:
            return encode(_stand_in(value), hint)
        return {"$either": exact, "or": encode(_stand_in(value), hint)} if named else exact


class StandInDecoder(Decoder):
    """Takes a value's stand-in where its type is not registered."""

    def value(self, data: Any, hint: Any, where: str, depth: int = 0) -> Any:
        if isinstance(data, dict) and "$either" in data:
            with contextlib.suppress(HudError):
                return super().value(data["$either"], hint, where, depth)
            data = data["or"]
        return super().value(data, hint, where, depth)


def make_patch(old: bytes, array: NDArray[Any]) -> dict[str, Any]:
    """The items of an array that differ from the bytes that it held."""
    differs = np.frombuffer(old, array.dtype).reshape(array.shape) != array
    return {"$patch": pack_array(np.packbits(differs)), "items": pack_array(array[differs])}


def patched(array: NDArray[Any], patch: Mapping[str, Any]) -> NDArray[Any]:
    """Apply a patch in place, as the host did, unless the array is read-only."""
    bits = unpack_array(patch["$patch"], array.size // 8 + 1)
    differs = np.unpackbits(bits, count=array.size).astype(bool).reshape(array.shape)
    array = array if array.flags.writeable else array.copy()
    array[differs] = unpack_array(patch["items"], array.nbytes)
    return array


def _stand_in(value: Any) -> object:
    """A plain number, tuple or text for the likes of a Fraction, a pygame.Color or an enum."""
    with contextlib.suppress(Exception):  # The host's methods may raise anything.
        if isinstance(value, numbers.Number):
            return _number(value)
    with contextlib.suppress(Exception):
        if 0 < len(value) <= LONGEST_VECTOR and all(isinstance(n, numbers.Number) for n in value):
            return tuple(map(_number, value))
    with contextlib.suppress(Exception):
        return str(value)[:MAX_TEXT_LENGTH] if value else ""
    return ""


def _number(value: Any) -> float:
    return int(value) if isinstance(value, int) and abs(value) < 2**63 else float(value)
