"""Single values in a recording. Unlike a save, it has to take whatever a host has put there."""

import contextlib
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ecs_hud.binding.access import is_private
from ecs_hud.ecs.fields import FieldInfo
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError
from ecs_hud.persist.codec.arrays import pack_array, unpack_array
from ecs_hud.persist.codec.decoding import Decoder
from ecs_hud.persist.codec.encoding import Encoder
from ecs_hud.persist.codec.fingerprint import same
from ecs_hud.persist.codec.registry import Registry
from ecs_hud.persist.codec.stand_ins import is_foreign, stand_in

#: What stands for a field that a recording leaves out.
OMITTED: Any = object()


class ValueEncoder:
    """Encodes the values of one recording. Nothing private gets into it."""

    def __init__(self, world: World) -> None:
        self._world = world
        #: Whether the host's systems may have read something that the recording lacks.
        self.has_withheld = False

    def exact(self, value: object, hint: Any) -> Any:
        """Encode a value, or raise a HudError."""
        return _public(Registry(), self._world).value(value, hint, "value")

    def drawn(self, value: object, hint: Any) -> Any:
        """Encode a value of the library's, with a stand-in for each object of the host's in it."""
        return _StandInEncoder(self._world).whole(value, hint)

    def read(self, value: object) -> Any:
        """Encode what a binding or a system read from the host."""
        encoder = _StandInEncoder(self._world)
        data = encoder.whole(value, Any)
        self.has_withheld |= encoder.has_withheld
        return data

    def own(self, value: object, name: str, field: FieldInfo) -> Any:
        """Encode a field of one of the host's components, or give `OMITTED`."""
        if is_private(name):
            self.has_withheld |= field.default is None or not same(value, field.default())
            return OMITTED
        try:
            self.exact(value, field.hint)
        except HudError:
            # The replaying HUD has its own surfaces and callbacks, but not the host's state.
            is_equipment = callable(value) or type(value).__module__.startswith("pygame.")
            self.has_withheld |= not is_equipment
            return OMITTED
        return self.drawn(value, field.hint)


def _public(named: Registry, world: World | None) -> Encoder:
    return Encoder(named, world, transient=True, checked=False, private=False)


class _StandInEncoder(Encoder):
    def __init__(self, world: World) -> None:
        super().__init__(Registry(), world, transient=True, checked=False, private=False)
        self.has_withheld = False

    def whole(self, value: object, hint: Any) -> Any:
        try:
            return self.value(value, hint, "")
        except HudError:
            self.has_withheld = True
            return super().value("", hint, "")

    def value(self, value: Any, hint: Any, where: str, depth: int = 0) -> Any:
        if hint is bool:
            value = stand_in(value, hint)
        if type(value) is dict and any(map(is_private, value)):
            self.has_withheld = True
            value = {key: item for key, item in value.items() if not is_private(key)}
        if not is_foreign(value):
            return super().value(value, hint, where, depth)
        named, plain = Registry(), super().value(stand_in(value, hint), hint, where, depth)
        try:
            exact = _public(named, self._world).value(value, hint, where, depth)
        except Exception:  # The host's objects may raise anything.
            self.has_withheld = True
            return plain
        return {"$either": exact, "or": plain} if named else exact


class StandInDecoder(Decoder):
    """Takes a value's stand-in where its type is not registered."""

    #: Whether it has had to.
    has_stood_in = False

    def value(self, data: Any, hint: Any, where: str, depth: int = 0) -> Any:
        if isinstance(data, dict) and "$either" in data:
            with contextlib.suppress(HudError):
                return super().value(data["$either"], hint, where, depth)
            data, self.has_stood_in = data["or"], True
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
