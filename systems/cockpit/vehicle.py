"""Shows the host's vehicle to the core's sources, by the names that a config uses."""

import functools
from collections.abc import Callable, Iterator, Mapping, Sized
from numbers import Real
from operator import attrgetter
from typing import Any

import numpy as np

from ecs_hud.base.errors import HudError, brief
from ecs_hud.components.cockpit.panel import EACH, Binding

#: The name of the source that bindings read.
SOURCE = "vehicle"
#: Of a longer list the end is kept, and of a longer text the start.
MAX_ITEMS = MAX_CHARACTERS = 256
#: Numbers are held to this size, so that no gauge's arithmetic overflows.
LARGEST_NUMBER = 1e30

_ITSELF = "/"
_LIST_DEPTH = 2

_Getter = Callable[[Any], object]


def path_of(binding: Binding) -> str:
    """The core's dotted path for a binding."""
    attribute = _step(binding.attribute)
    if binding.subsystem == EACH:
        return f"{SOURCE}.each.{attribute}"
    return f"{SOURCE}.parts.{_step(binding.subsystem) or _ITSELF}.{attribute}"


@functools.lru_cache(maxsize=4096)
def _step(name: object) -> str:
    # The core keeps steps that begin with an underscore private.
    return str(name).lower().replace("_", "-")


@functools.lru_cache(maxsize=256)
def _table_of(kind: type) -> dict[str, _Getter]:
    """What a class and its parents publish. A subclass's entry wins."""
    table: dict[str, _Getter] = {}
    for ancestor in reversed(kind.__mro__):
        published = vars(ancestor).get("published", {})
        if not isinstance(published, Mapping) or not all(
            isinstance(getter, str) or callable(getter) for getter in published.values()
        ):
            raise HudError(
                f"{ancestor.__name__}.published is {brief(published)}. Make it a dict from each "
                "attribute's name to a field's name or a function."
            )
        for name, getter in published.items():
            table[_step(name)] = attrgetter(getter) if isinstance(getter, str) else getter
    return table


def _plain(value: Any, depth: int = 0) -> Any:
    """A copy that the host cannot change, and that saves and recordings can hold."""
    if type(value) is float:
        return value
    if isinstance(value, str):
        return value[:MAX_CHARACTERS].encode(errors="replace").decode()
    if isinstance(value, int):
        return float(min(max(value, -LARGEST_NUMBER), LARGEST_NUMBER))
    try:
        if type(value) is tuple or (isinstance(value, Sized) and not isinstance(value, Mapping)):
            items = value if len(value) <= MAX_ITEMS else _last_items(value)
            return tuple([_plain(one, depth + 1) for one in items]) if depth < _LIST_DEPTH else None
        return float(value) if isinstance(value, Real | np.bool_) else None
    except (TypeError, LookupError, OverflowError):
        return None


def _last_items(items: Any) -> list[object]:
    return [items[index] for index in range(-MAX_ITEMS, 0)]


class _Part(Mapping[str, Any]):
    """The attributes of the vehicle or of one subsystem. Each subsystem has a Name."""

    __slots__ = ("_holder", "_name", "_table")

    def __init__(self, holder: object, name: object = None) -> None:
        self._holder, self._name = holder, name
        self._table = _table_of(type(holder))
        if not self._table and isinstance(holder, Mapping):
            self._table = {_step(key): _item_getter(key) for key in holder}

    def __getitem__(self, key: str) -> Any:
        if getter := self._table.get(key):
            return _plain(getter(self._holder))
        if key in self:
            return _plain(self._name)
        raise KeyError(key)

    def get(self, key: str, default: Any = None) -> Any:
        # Mapping's own would raise and catch a KeyError for most subsystems.
        return self[key] if key in self else default  # noqa: SIM401

    def __contains__(self, key: object) -> bool:
        return key in self._table or (key == "name" and self._name is not None)

    def __iter__(self) -> Iterator[str]:
        return iter(self._table)

    def __len__(self) -> int:
        return len(self._table)


def _item_getter(key: object) -> _Getter:
    return lambda holder: holder[key]


class _Each:
    """One attribute of every subsystem, with None for those that lack it."""

    def __init__(self, parts: list[_Part]) -> None:
        self._parts = parts

    def __getattr__(self, key: str) -> tuple[Any, ...]:
        values = [part.get(key) for part in self._parts]
        return tuple([None if type(value) is tuple else value for value in values])


class VehicleSource:
    """The root of every binding's path. It looks afresh each time, so subsystems may come and go.

    A vehicle is an object whose `subsystems` each have a `name`, or a dict with dicts in it.
    """

    def __init__(self, vehicle: object) -> None:
        self.vehicle = vehicle
        self.parts  # noqa: B018  (refuses a malformed vehicle at once)

    @property
    def parts(self) -> dict[str, _Part]:
        # Backward, so that the first of two with one name wins.
        parts = {_step(name): _Part(part, name) for name, part in reversed(self._subsystems())}
        return {**parts, _ITSELF: _Part(self.vehicle)}

    @property
    def each(self) -> _Each:
        return _Each([_Part(part, name) for name, part in self._subsystems()])

    def publishes(self, binding: Binding) -> bool:
        """Whether a binding leads anywhere, whatever its value is at the moment."""
        _, _, *steps = path_of(binding).split(".")
        return binding.subsystem == EACH or steps[1] in self.parts.get(steps[0], ())

    def _subsystems(self) -> list[tuple[str, object]]:
        if isinstance(self.vehicle, Mapping):
            found = [(str(name), part) for name, part in self.vehicle.items() if _is_part(part)]
            return found[:MAX_ITEMS]
        try:
            return [(str(p.name), p) for p in getattr(self.vehicle, "subsystems", ())[:MAX_ITEMS]]
        except (TypeError, AttributeError, KeyError) as error:
            raise HudError(
                f"A vehicle's `subsystems` is a list of objects that each have a `name`: {error}"
            ) from error


def _is_part(value: object) -> bool:
    return isinstance(value, Mapping) or bool(_table_of(type(value)))
