"""From plain data to values, checking each against its annotation."""

import contextlib
import copy
import dataclasses
import enum
import math
import random
import types
import zlib
from collections import ChainMap, deque
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Literal, TypeVar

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
from ecs_hud.ecs.world import Entity
from ecs_hud.errors import HudError, brief, unknown
from ecs_hud.limits import MAX_NESTING
from ecs_hud.persist.codec.arrays import MAX_ARRAY_BYTES, unpack_array
from ecs_hud.persist.codec.fingerprint import same
from ecs_hud.persist.codec.registry import Registry, is_hosts

T = TypeVar("T")

_NO_FIT: Any = object()


class Decoder:
    """Decodes one file's data. Every fault is a HudError that begins with its `where`.

    Args:
        registry: the types that the data may name where no annotation does.
        entities: finds an entity by name, for references. A number other than 0 marks a dead one.
        by_hand: for files that people write. `false` stands for None, and `$` keys are refused.
        checked: whether to run the checks in annotations, such as `between`.
    """

    def __init__(
        self,
        registry: Registry | None = None,
        entities: Callable[[str, int], Entity] | None = None,
        *,
        by_hand: bool = False,
        checked: bool = True,
    ) -> None:
        self._registry = Registry() if registry is None else registry
        self._entities = entities
        self._by_hand = by_hand
        self._checked = checked
        #: What the arrays decoded so far hold.
        self.array_bytes = 0

    def record(self, kind: type[T], data: object, where: str, depth: int = 0) -> T:
        """Build a dataclass from a table. Missing fields take their defaults."""
        make = build if self._by_hand else rebuild
        return make(kind, self.fields(kind, data, where, depth), where)

    def fields(self, kind: type, data: object, where: str, depth: int = 0) -> dict[str, Any]:
        """Decode only the fields that a table gives."""
        if not isinstance(data, Mapping):
            raise HudError(f"{where}: expected a table, not {brief(data)}.")
        known = fields_of(kind)
        for name in data:
            if name not in known:
                raise unknown("key", name, known, where.removesuffix(":"))
        return {
            name: self.value(item, known[name].hint, inside(where, name), depth + 1)
            for name, item in data.items()
        }

    def value(self, data: Any, hint: Any, where: str, depth: int = 0) -> Any:
        """Decode one value under its annotation."""
        if depth > MAX_NESTING:
            raise HudError(f"{where} nests more than {MAX_NESTING} deep.")
        options = options_of(hint)
        if self._by_hand:
            _refuse_tags(data, where)
            if data is False and _false_means_none(options):
                return None
        elif isinstance(data, Mapping) and "$unlike_annotation" in data:
            value = self.value(data["$unlike_annotation"], Any, where, depth + 1)
            return value if value is None else self._check(value, checks_of(options), where)
        for option, value in self._readings(data, options, where, depth):
            if value is not _NO_FIT and option.fits(value):
                return self._check(value, option.checks, where)
        raise _mismatch(data, options, where)

    def _check(self, value: T, checks: tuple[Callable[[Any], object], ...], where: str) -> T:
        for check in checks if self._checked else ():
            with _located(where):
                check(value)
        return value

    def _readings(
        self, data: Any, options: tuple[Option, ...], where: str, depth: int
    ) -> Iterator[tuple[Option, Any]]:
        """What the data means under each arm of its annotation."""
        if isinstance(data, Mapping):
            records = {saved_name(arm.kind): arm.kind for arm in options if is_record(arm.kind)}
            if len(records) > 1 and "$type" not in data:
                data = _with_kind_as_type(data, records, where)
            if any(_is_tag(key) for key in data):
                value = self._tagged(data, options, where, depth)
                return ((option, value) for option in options)
        return ((option, self._plain(data, option, where, depth)) for option in options)

    def _plain(self, data: Any, option: Option, where: str, depth: int) -> Any:
        kind = option.kind
        if isinstance(data, Mapping):
            if is_record(kind):
                return self.record(kind, data, where, depth)
            if kind is Any or kind in MAPPINGS.values():
                return self._mapping(data.items(), option, where, depth)
            return _NO_FIT
        if isinstance(data, list | tuple):
            return self._collection(data, option, where, depth)
        if isinstance(kind, enum.EnumType):
            return _member(kind, data)
        if isinstance(data, float) and not math.isfinite(data):
            return _NO_FIT
        if isinstance(data, int) and data.bit_length() > LARGEST_INTEGER_BITS:
            raise HudError(f"{where}: the number is too large.")
        return data if data is None or isinstance(data, bool | int | float | str) else _NO_FIT

    def _collection(self, items: Any, option: Option, where: str, depth: int) -> Any:
        if is_record(option.kind) and issubclass(option.kind, tuple):
            names = fields_of(option.kind)
            if len(items) > len(names):
                return _NO_FIT
            return self.record(option.kind, dict(zip(names, items, strict=False)), where, depth)
        kind = list if option.kind is Any else option.kind
        if kind not in COLLECTIONS.values() or option.length not in (None, len(items)):
            return _NO_FIT
        values = [
            self.value(item, option.item_hint(index), f"{where}[{index}]", depth + 1)
            for index, item in enumerate(items)
        ]
        with _located(where):
            return kind(values)

    def _mapping(self, pairs: Any, option: Option, where: str, depth: int) -> dict[Any, Any]:
        key_hint, item_hint = option.item_hint(0), option.item_hint(1)
        decoded = {}
        for key, item in pairs:
            place = inside(where, key)
            value = self.value(item, item_hint, place, depth + 1)
            with _located(place):
                plain_key = int(key) if key_hint is int and isinstance(key, str) else key
            decoded_key = self.value(plain_key, key_hint, place, depth + 1)
            with _located(place):
                decoded[decoded_key] = value
        return decoded if option.kind in (dict, Any) else option.kind(decoded)

    def _tagged(
        self, data: Mapping[str, Any], options: tuple[Option, ...], where: str, depth: int
    ) -> Any:
        """Decode a table whose `$` key says what it holds."""
        if "$type" in data:
            return self._named(data, options, where, depth)
        for name, kind in COLLECTIONS.items():
            if isinstance(items := data.get(f"${name}"), list):
                value = self._collection(items, arm_for(options, kind), where, depth)
                with _located(where):
                    return deque(value, data["maxlen"]) if "maxlen" in data else value
        for name, kind in MAPPINGS.items():
            pairs = data.get(f"${name}")
            if isinstance(pairs, list) and all(isinstance(p, list) and len(p) == 2 for p in pairs):
                return self._mapping(pairs, arm_for(options, kind), where, depth)
        with _located(where):
            return self._leaf(data)

    def _named(
        self, data: Mapping[str, Any], options: tuple[Option, ...], where: str, depth: int
    ) -> Any:
        arms = [arm.kind for arm in options if isinstance(arm.kind, type)]
        known = ChainMap({saved_name(kind): kind for kind in arms}, self._registry.kinds)
        name = data["$type"]
        kind = known.get(name) if isinstance(name, str) else None
        if isinstance(kind, enum.EnumType):
            return _member(kind, data.get("$is"))
        if kind is None or not is_record(kind):
            raise HudError(f"{unknown('type', name, known, where)} Is it passed to hud.register?")
        return self.record(kind, {key: data[key] for key in data if key != "$type"}, where, depth)

    def _leaf(self, data: Mapping[str, Any]) -> Any:
        if "$none" in data:
            return None
        if "$float" in data:
            return float(data["$float"])
        if "$text" in data:
            return bytes.fromhex(data["$text"]).decode("utf-8", "surrogatepass")
        if "$bytes" in data:
            return bytes.fromhex(data["$bytes"])
        if isinstance(data.get("$entity"), str) and self._entities is not None:
            return self._entities(data["$entity"], int(data.get("gone", 0)))
        if "$array" in data:
            array = unpack_array(data, MAX_ARRAY_BYTES - self.array_bytes)
            self.array_bytes += array.nbytes
            return array
        if "$random" in data:
            generator = random.Random(0)
            words = unpack_array(data["$random"], 4096).tolist()
            gauss = float(data["gauss"]) if "gauss" in data else None
            generator.setstate((3, tuple(words), gauss))
            return generator
        return _NO_FIT


def build(kind: type[T], values: Mapping[str, Any], where: str) -> T:
    """Make a dataclass or NamedTuple of decoded fields, or raise a HudError."""
    late = (
        [f.name for f in dataclasses.fields(kind) if not f.init]
        if dataclasses.is_dataclass(kind)
        else []
    )
    for name, field in fields_of(kind).items():
        if name not in values and field.default is None and name not in late:
            raise HudError(f"{where.removesuffix(':')}: the key {name!r} is missing. Add it.")
    with _located(where):
        record = kind(**{name: value for name, value in values.items() if name not in late})
    for name in late:
        if name in values:
            object.__setattr__(record, name, values[name])
    return record


def rebuild(kind: type[T], values: Mapping[str, Any], where: str) -> T:
    """As `build`, for values that a record held: its constructor cannot alter or refuse them."""
    if not (dataclasses.is_dataclass(kind) and is_hosts(kind)):
        return build(kind, values, where)
    fields, given = fields_of(kind), values
    if hasattr(kind, "__post_init__"):  # It may change a list in place.
        values = {k: v if fields[k].transient else _copied(v) for k, v in values.items()}
    try:
        record = build(kind, given, where)
    except HudError as error:
        if error.__cause__ is None:  # A field is missing.
            raise
        record = kind.__new__(kind)
        values = {key: one.default() for key, one in fields.items() if one.default} | dict(values)
    for name, value in values.items():
        if not hasattr(record, name) or not same(getattr(record, name), value):
            object.__setattr__(record, name, value)
    return record


def _copied(value: object) -> object:
    with contextlib.suppress(Exception):  # A bound field may hold any object of the host's.
        return copy.deepcopy(value)
    return value


def dangling(name: str, number: int = 0) -> Entity:
    """A reference to an entity that does not exist. Those of one name or number are equal."""
    entity = Entity(-abs(number or 1 + zlib.crc32(name.encode(errors="replace"))))
    entity.name, entity.sequence, entity.parts = name, 0, {}
    return entity


@contextlib.contextmanager
def _located(where: str) -> Iterator[None]:
    """Turn what a bad value raises into a HudError that says where it stands."""
    try:
        yield
    except Exception as error:  # A class's own checks may raise anything.
        raise HudError(f"{where.removesuffix(':')}: {error}") from error


def _is_tag(key: object) -> bool:
    """A lone dollar sign is a character, as in a font's table."""
    return isinstance(key, str) and key.startswith("$") and key != "$"


def _refuse_tags(data: object, where: str) -> None:
    for key in data if isinstance(data, Mapping) else ():
        if _is_tag(key):
            raise HudError(f"{where}: the key {brief(key)} belongs in a save. Write a plain value.")


def _false_means_none(options: tuple[Option, ...]) -> bool:
    return any(arm.kind is types.NoneType for arm in options) and not any(
        arm.fits(False) for arm in options
    )


def inside(where: str, key: object) -> str:
    """Extend a place. One that ends in a colon is a whole file."""
    name = key if isinstance(key, str) and key.isprintable() and len(key) < 80 else brief(key)
    return f"{where} {name}" if where.endswith(":") else f"{where}.{name}"


def _member(kind: Any, data: object) -> Any:
    try:
        is_flags = issubclass(kind, enum.Flag) and type(data) is int
        return kind(data) if is_flags else kind[data]
    except (KeyError, TypeError, ValueError):
        return _NO_FIT


def _with_kind_as_type(
    data: Mapping[str, Any], records: Mapping[str, type], where: str
) -> Mapping[str, Any]:
    """Let files written by hand choose among several tables with `kind = "line"`."""
    if any(_is_tag(key) for key in data):
        return data
    name = data.get("kind")
    if not isinstance(name, str) or name not in records:
        raise unknown("kind", name, records, where)
    return {"$type": name, **{key: data[key] for key in data if key != "kind"}}


def _mismatch(data: object, options: tuple[Option, ...], where: str) -> HudError:
    choices = [choice for arm in options if arm.kind is Literal for choice in arm.arguments]
    choices += [
        name
        for arm in options
        if isinstance(arm.kind, enum.EnumType)
        for name in arm.kind.__members__
    ]
    if isinstance(data, str) and choices:
        return unknown("value", data, map(str, choices), where)
    wanted = " or ".join(option.describe() for option in options if option.kind is not Any)
    wanted = wanted or "plain data"
    return HudError(f"{where}: expected {wanted}, not {brief(data)}.")
