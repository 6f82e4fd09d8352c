"""Arrays and bytes as compressed text."""

import base64
import math
import zlib
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.errors import HudError, brief

#: The most that the arrays of one file may unpack to.
MAX_ARRAY_BYTES = 256 << 20

_DTYPES = frozenset(
    ["bool", "float16", "float32", "float64"]
    + [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]
)
_MAX_DIMENSIONS = 8


def pack_array(array: NDArray[Any]) -> dict[str, Any]:
    """Encode an array of numbers, little-endian."""
    if array.dtype.name not in _DTYPES:
        raise HudError(f"an array of {array.dtype} cannot be saved. Use plain numbers.")
    raw = array.astype(array.dtype.newbyteorder("<"), copy=False).tobytes()
    text = base64.b64encode(zlib.compress(raw, 3)).decode()
    return {"$array": array.dtype.name, "shape": list(array.shape), "data": text}


def unpack_array(data: Mapping[str, Any], room: int) -> NDArray[Any]:
    """Undo `pack_array`, or raise a HudError if it is damaged or larger than `room` bytes."""
    name, shape, text = data["$array"], data.get("shape"), data.get("data")
    if not (
        isinstance(name, str)
        and name in _DTYPES
        and isinstance(text, str)
        and isinstance(shape, list)
        and len(shape) <= _MAX_DIMENSIONS
        and all(type(side) is int and 0 <= side <= MAX_ARRAY_BYTES for side in shape)
    ):
        raise HudError(f"the array's type {brief(name)} or shape {brief(shape)} is not valid.")
    size = math.prod(shape) * np.dtype(name).itemsize
    if size > room:
        raise HudError(f"the arrays hold more than the limit of {MAX_ARRAY_BYTES:,} bytes.")
    try:
        raw = zlib.decompressobj().decompress(base64.b64decode(text, validate=True), size + 1)
        return np.frombuffer(raw, np.dtype(name).newbyteorder("<")).reshape(shape).astype(name)
    except (ValueError, zlib.error) as error:
        raise HudError("the array's data is damaged or cut short.") from error
