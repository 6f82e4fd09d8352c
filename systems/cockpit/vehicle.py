"""Shows the host's vehicle to the core's sources, by the names that a config uses."""

from collections.abc import Callable, Iterator, Mapping, Sized
from numbers import Real
from operator import attrgetter, itemgetter
from typing import Any

import numpy as np

from ecs_hud.components.cockpit.panel import EACH, Binding
from ecs_hud.errors import HudError, brief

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
    return f"{SOURCE}.parts.{_part_step(binding)}.{attribute}"


def _part_step(binding: Binding) -> str:
    return _step(binding.subsystem) or _ITSELF


def _step(name: object) -> str:
    # The core keeps steps that begin with an underscore private.
    return str(name).lower().replace("_", "-")


def _table_of(kind: type) -> dict[str, _Getter]:
    """What a class and its parents publish. A subclass's entry wins."""
    table: dict[str, _Getter] = {}
    for ancestor in reversed(kind.__mro__):
        published = vars(ancestor).get("published", {})
        if not isinstance(published, Mapping) or not all(map(_is_getter, published.values())):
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
            items: Any = value if len(value) <= MAX_ITEMS else _last_items(value)
            return tuple([_plain(one, depth + 1) for one in items]) if depth < _LIST_DEPTH else None
        return float(value) if isinstance(value, Real | np.bool_) else None
    except (TypeError, LookupError, OverflowError):
        return None


def _last_items(items: Any) -> list[object]:
    return [items[index] for index in range(-MAX_ITEMS, 0)]


class _Part(Mapping[str, Any]):
    """The attributes of the vehicle or of one subsystem. Each subsystem has a Name."""

    def __init__(self, holder: object, name: str | None = None) -> None:
        self._holder = holder
        self.getters: dict[str, _Getter] = {} if name is None else {"name": lambda _holder: name}
        if isinstance(holder, Mapping):
            self.getters |= {_step(key): itemgetter(key) for key in holder}
        self.getters |= _table_of(type(holder))

    def __getitem__(self, key: str) -> Any:
        value = self.getters[key](self._holder)
        return value if type(value) is float else _plain(value)

    def __iter__(self) -> Iterator[str]:
        return iter(self.getters)

    def __len__(self) -> int:
        return len(self.getters)


class _Each:
    """One attribute of every subsystem, with None for those that lack it."""

    def __init__(self, parts: list[_Part]) -> None:
        self._parts = parts

    def __getattr__(self, key: str) -> tuple[Any, ...]:
        values = [part[key] if key in part.getters else None for part in self._parts]
        return tuple([None if type(value) is tuple else value for value in values])


class VehicleSource:
    """The root of every binding's path. Subsystems may come and go between frames.

    A vehicle is an object whose `subsystems` each have a `name`, or a dict with dicts in it.
    """

    def __init__(self, vehicle: object) -> None:
        self.vehicle = vehicle
        self._layout: object = None
        self._follow_layout()

    @property
    def parts(self) -> dict[str, _Part]:
        self._follow_layout()
        return self._by_name

    @property
    def each(self) -> _Each:
        self._follow_layout()
        return _Each(self._in_order)

    def publishes(self, binding: Binding) -> bool:
        """Whether a binding leads anywhere, whatever its value is at the moment."""
        part = self.parts.get(_part_step(binding))
        return binding.subsystem == EACH or bool(part and _step(binding.attribute) in part.getters)

    def _follow_layout(self) -> None:
        subsystems = self._subsystems()
        layout = [(name, id(part)) for name, part in subsystems]
        # A dict's keys can change unseen, where a class's table cannot.
        if layout != self._layout or isinstance(self.vehicle, Mapping):
            self._layout = layout
            self._in_order = [_Part(part, str(name)) for name, part in subsystems]
            self._by_name = {_ITSELF: _Part(self.vehicle)}
            for (name, _), part in zip(subsystems, self._in_order, strict=True):
                self._by_name.setdefault(_step(str(name)), part)

    def _subsystems(self) -> list[tuple[object, object]]:
        if isinstance(self.vehicle, Mapping):
            return [item for item in self.vehicle.items() if _is_part(item[1])][:MAX_ITEMS]
        try:
            return [(one.name, one) for one in getattr(self.vehicle, "subsystems", ())[:MAX_ITEMS]]
        except (TypeError, AttributeError, KeyError) as error:
            raise HudError(
                f"A vehicle's `subsystems` is a list of objects that each have a `name`: {error}"
            ) from error


def _is_part(value: object) -> bool:
    return isinstance(value, Mapping) or bool(_table_of(type(value)))


def _is_getter(entry: object) -> bool:
    return isinstance(entry, str) or callable(entry)
