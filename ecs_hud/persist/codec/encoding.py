"""From values to plain data."""

import enum
import math
import random
import re
import types
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal

import numpy as np

from ecs_hud.binding.access import is_private
from ecs_hud.ecs.fields import fields_of, is_record, saved_name
from ecs_hud.ecs.hints import (
    COLLECTIONS,
    LARGEST_INTEGER_BITS,
    MAPPINGS,
    Option,
    arm_for,
    checks_of,
    options_of,
)
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError, brief
from ecs_hud.limits import MAX_NESTING
from ecs_hud.persist.codec.arrays import pack_array
from ecs_hud.persist.codec.registry import Registry

_ANY = Option(Any)
_SURROGATE = re.compile("[\ud800-\udfff]")
_PLAIN = (types.NoneType, bool, int, float, str, Literal)


class Encoder:
    """Encodes values, adding each type that it has to name to `registry`.

    A value that could not be loaded again is a HudError now, while the older save still exists.

    Args:
        world: tells which of the entities referred to still exist. By default, all do.
        transient: whether to encode transient fields too, as recordings do.
        checked: whether to refuse what the checks in an annotation would refuse on loading.
        private: False refuses a record that has a private field, and a mapping with a private key.
    """

    def __init__(
        self,
        registry: Registry,
        world: World | None = None,
        *,
        transient: bool = False,
        checked: bool = True,
        private: bool = True,
    ) -> None:
        self._registry, self._world = registry, world
        self._transient, self._checked, self._private = transient, checked, private

    def record(self, record: object, where: str, depth: int = 0) -> dict[str, Any]:
        """Encode the fields of a dataclass. `where` names it in errors."""
        encoded = {}
        for name, field in fields_of(type(record)).items():
            if (field.transient and not self._transient) or not hasattr(record, name):
                continue
            if is_private(name) and not self._private:
                raise HudError(f"{where}.{name} is private.")
            value = getattr(record, name)
            # TOML has no null, and a missing field takes its default anyway.
            if value is not None or field.default is None or field.default() is not None:
                encoded[name] = self.value(value, field.hint, f"{where}.{name}", depth + 1)
        return encoded

    def value(self, value: Any, hint: Any, where: str, depth: int = 0) -> Any:
        """Encode one value under its annotation."""
        if depth > MAX_NESTING:
            raise HudError(f"{where} nests more than {MAX_NESTING} deep, or holds itself.")
        if isinstance(value, np.generic):
            value = value.item()
        options = options_of(hint)
        option = next((option for option in options if option.fits(value)), None)
        if option is None and _is_like_a_tuple(value):
            # A Rect or a pygame.Color, say. Its class may be unknown where it is loaded.
            option = next((one for one in options if one.fits(tuple(value))), None)
            value = value if option is None else tuple(value)
        if option is None or (type(value) is str and _names_a_member(value, options)):
            # Such as the float that `count: int` holds after a division. It must load again.
            if self._checked and value is not None:
                _check(value, checks_of(options), where)
            return {"$unlike_annotation": self._encode(value, _ANY, where, depth)}
        if option.checks and self._checked:
            _check(value, option.checks, where)
        if len(options) > 1 and _is_ambiguous(option, options):
            return self._tagged(value, arm_for(options, type(value)), where, depth)
        return self._encode(value, option, where, depth)

    def _tagged(self, value: Any, arm: Option, where: str, depth: int) -> Any:
        """Encode a value so that it says what it is, even a list or a dict."""
        if type(value) in MAPPINGS.values():
            return self._mapping(value, arm, where, depth, tagged=True)
        if type(value) in COLLECTIONS.values():
            return self._collection(value, arm, where, depth, tagged=True)
        return self._encode(value, _ANY, where, depth)

    def _encode(self, value: Any, option: Option, where: str, depth: int) -> Any:
        if isinstance(value, Entity):
            is_gone = self._world is not None and not self._world.entity_exists(value)
            return {"$entity": value.name} | ({"gone": abs(value)} if is_gone else {})
        if isinstance(value, enum.Enum):
            member = value.value if isinstance(value, enum.Flag) else value.name
            return member if option.kind is type(value) else self._named(value, {"$is": member})
        if is_record(type(value)):
            fields = self.record(value, where, depth)
            return fields if option.kind is type(value) else self._named(value, fields)
        if isinstance(value, Mapping):
            return self._mapping(value, option, where, depth)
        if type(value) in COLLECTIONS.values():
            return self._collection(value, option, where, depth)
        return _leaf(value, where)

    def _named(self, value: object, fields: dict[str, Any]) -> dict[str, Any]:
        self._registry.add(type(value))
        return {"$type": saved_name(type(value)), **fields}

    def _collection(
        self, value: Any, option: Option, where: str, depth: int, tagged: bool = False
    ) -> Any:
        items = [
            self.value(item, option.item_hint(index), f"{where}[{index}]", depth + 1)
            for index, item in enumerate(value)
        ]
        if isinstance(value, set | frozenset):
            items.sort(key=repr)  # Equal sets give equal saves.
        if isinstance(value, deque) and value.maxlen is not None:
            return {"$deque": items, "maxlen": value.maxlen}
        if tagged or (option.kind is Any and not isinstance(value, list)):
            return {f"${type(value).__name__}": items}
        return items

    def _mapping(
        self, value: Mapping[Any, Any], option: Option, where: str, depth: int, tagged: bool = False
    ) -> Any:
        if isinstance(value, defaultdict):
            raise HudError(f"{where} is a defaultdict, which cannot be saved. Use a dict.")
        if not self._private and any(map(is_private, value)):
            raise HudError(f"{where} has a private key.")
        key_hint, item_hint = option.item_hint(0), option.item_hint(1)
        pairs = [
            [
                self.value(key, key_hint, where, depth + 1),
                self.value(item, item_hint, f"{where}[{brief(key)}]", depth + 1),
            ]
            for key, item in value.items()
        ]
        tag = next((name for name, kind in MAPPINGS.items() if type(value) is kind), "pairs")
        if tagged or tag != "pairs":
            return {f"${tag}": pairs}
        if key_hint is int and all(type(key) is int for key, _ in pairs):
            return {str(key): item for key, item in pairs}
        if all(isinstance(key, str) and not key.startswith("$") for key, _ in pairs):
            return dict(pairs)
        return {"$pairs": pairs}


def _check(value: object, checks: Iterable[Callable[[Any], object]], where: str) -> None:
    try:
        for check in checks:
            check(value)
    except Exception as error:
        raise HudError(f"{where}: {error}") from error


def _names_a_member(text: str, options: tuple[Option, ...]) -> bool:
    return len(options) > 1 and any(
        isinstance(arm.kind, enum.EnumType) and text in arm.kind.__members__ for arm in options
    )


def _is_ambiguous(option: Option, options: tuple[Option, ...]) -> bool:
    """Whether plain data for this arm could be read back as another arm of the union."""
    if option.kind in _PLAIN:
        return False
    others = [other for other in options if other is not option]
    if isinstance(option.kind, enum.EnumType):
        return any(other.kind is not types.NoneType for other in others)
    return any(other.kind not in _PLAIN for other in others)


def _is_like_a_tuple(value: object) -> bool:
    if type(value).__module__.startswith("pygame."):
        return hasattr(value, "__len__") and hasattr(value, "__getitem__")
    return isinstance(value, tuple) and type(value) is not tuple


def _leaf(value: object, where: str) -> Any:
    if value is None:
        return {"$none": True}
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else {"$float": str(value)}
    if isinstance(value, str):
        if _SURROGATE.search(value):  # As in a file's name that is not UTF-8.
            return {"$text": value.encode("utf-8", "surrogatepass").hex()}
        return str.__str__(value)
    if isinstance(value, int):
        if value.bit_length() > LARGEST_INTEGER_BITS:
            raise HudError(f"{where} is too large a number to save.")
        return value if isinstance(value, bool) else int(value)
    if isinstance(value, bytes):
        return {"$bytes": value.hex()}
    if isinstance(value, random.Random):
        _, words, gauss = value.getstate()
        state = {"$random": pack_array(np.array(words, np.uint32))}
        return state if gauss is None else {**state, "gauss": gauss}
    if isinstance(value, np.ndarray):
        try:
            return pack_array(value)
        except HudError as error:
            raise HudError(f"{where}: {error}") from None
    raise HudError(
        f"{where} holds a {type(value).__name__}, which cannot be saved. Keep plain data there, "
        "or mark the field with `field(metadata=TRANSIENT)`."
    )
