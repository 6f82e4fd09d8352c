"""Single values in a recording. Unlike a save, it has to take whatever a host has put there."""

import contextlib
import numbers
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.base.codec import Decoder, Encoder, Registry
from ecs_hud.base.codec.arrays import pack_array, unpack_array
from ecs_hud.base.errors import HudError
from ecs_hud.base.limits import MAX_TEXT_LENGTH
from ecs_hud.recording.rig import is_hosts

_LONGEST_VECTOR = 4


def encode(value: object, hint: Any) -> Any:
    """Encode a value exactly, or raise a HudError."""
    return Encoder(Registry(), transient=True, checked=False).value(value, hint, "value")


def encode_for_display(value: object, hint: Any) -> Any:
    """Encode a value, with a stand-in that draws the same if its type is the host's."""
    named = Registry()
    try:
        exact = Encoder(named, transient=True, checked=False).value(value, hint, "value")
    except HudError:
        return encode(_stand_in(value), hint)
    if any(map(is_hosts, named.values())):
        return {"$either": exact, "or": encode(_stand_in(value), hint)}
    return exact


def decode(decoder: Decoder, data: Any, hint: Any, where: str) -> Any:
    if isinstance(data, dict) and "$either" in data:
        with contextlib.suppress(HudError):
            return decoder.value(data["$either"], hint, where)
        data = data["or"]
    return decoder.value(data, hint, where)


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
        if 0 < len(value) <= _LONGEST_VECTOR and all(isinstance(n, numbers.Number) for n in value):
            return tuple(map(_number, value))
    with contextlib.suppress(Exception):
        return str(value)[:MAX_TEXT_LENGTH] if value else ""
    return ""


def _number(value: Any) -> float:
    return int(value) if isinstance(value, int) and abs(value) < 2**63 else float(value)
