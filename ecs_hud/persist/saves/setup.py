"""What a HUD was set up with. A save holds play, and leaves the set-up to the program."""

import copy
import functools
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import islice
from operator import attrgetter
from types import MappingProxyType
from typing import Any, NamedTuple

from ecs_hud.components import Bind, Timer
from ecs_hud.ecs.fields import fields_of
from ecs_hud.ecs.hints import options_of
from ecs_hud.ecs.world import Entity
from ecs_hud.persist.saves.stock import STOCK

_NOTHING: Mapping[Any, Any] = MappingProxyType({})
_CONTAINERS = (list, dict, set)


class Override(NamedTuple):
    """A field that a mod has changed."""

    original: Any
    value: Any


class Part(NamedTuple):
    """One component of a set-up element."""

    #: The object itself, so that it can return after play has taken it away.
    component: Any
    #: Its fields as they were set up, where those are kept.
    values: Mapping[str, Any] | None = None
    from_layout: bool = False


class SetUp:
    """An element that the program spawned before the first frame, or that a layout made."""

    __slots__ = (
        "_spawned",
        "_whole",
        "added",
        "entity",
        "layout",
        "loaded",
        "mod_parts",
        "overrides",
        "rank",
        "unsaved",
    )

    def __init__(
        self,
        entity: Entity,
        components: Iterable[object] = (),
        unsaved: Collection[type] = (),
        whole: bool = False,
    ) -> None:
        #: Another entity of its name is one that play has spawned.
        self.entity = entity
        #: Its place in the order that a restart gives.
        self.rank: float = entity
        #: The name of the file that made the element, if one did.
        self.layout = ""
        #: The user's own components that other files added.
        self.mod_parts: Collection[type] = ()
        #: The components that saves neither hold nor touch.
        self.unsaved = unsaved
        #: Components that came after `spawn`, from a layout or from the program.
        self.added: Mapping[type, Part] = _NOTHING
        self.overrides: Mapping[type, dict[str, Override]] = _NOTHING
        #: Fields that a load brought. They are play even though they equal the set-up.
        self.loaded: Collection[tuple[type, str]] = ()
        self._whole = whole
        spawned: list[object] = []
        for component in components:
            spawned.append(component)
            kind: type = type(component)
            if self._has_values(kind):
                spawned += _reader(kind)(component)
        # Each component and then its values: for thousands of elements, one tuple is the cheapest.
        self._spawned = tuple(spawned)

    def parts(self) -> dict[type, Part]:
        parts, items = {}, iter(self._spawned)
        for component in items:
            kind, values = type(component), None
            if self._has_values(kind):
                names = fields_of(kind)
                values = dict(zip(names, islice(items, len(names)), strict=True))
            parts[kind] = Part(component, values)
        return parts | dict(self.added)

    def modded(self, kind: type, values: Mapping[str, Any]) -> dict[str, Any]:
        """A part's values with those of the mods over them."""
        return {**values, **{key: one.value for key, one in self.overrides.get(kind, {}).items()}}

    def saves(self, kind: type) -> bool:
        return kind not in self.unsaved and is_saved(kind)

    def is_left_out(self) -> bool:
        """Whether saves pass it over: they neither list it, delete it nor bring it back."""
        parts = self.parts()
        return bool(parts) and not any(map(self.saves, parts))

    def expires(self) -> bool:
        """Whether it is set up with a timer that deletes it."""
        part = self.parts().get(Timer)
        if part is None:
            return False
        return bool(self.modded(Timer, part.values or {}).get("remove", part.component.remove))

    def _has_values(self, kind: type) -> bool:
        return kind in STOCK and not self._whole and kind not in self.unsaved


def is_saved(kind: type) -> bool:
    """Whether a class lets its components be saved."""
    return getattr(kind, "saved", True) is not False


def saved_parts(entity: Entity, parts: Mapping[type, Any]) -> dict[type, Any]:
    """Of the components of an element that play spawned, those that saves hold."""
    wanted = parts if entity.saved is True else entity.saved or ()
    return {kind: part for kind, part in parts.items() if kind in wanted and is_saved(kind)}


def unshared(value: Any) -> Any:
    """A stock field's value, safe from changes in place. Its containers hold only plain values."""
    return copy.copy(value) if isinstance(value, _CONTAINERS) else value


@functools.cache
def _reader(kind: type) -> Callable[[Any], Iterable[Any]]:
    fields = fields_of(kind)
    arms = (arm for field in fields.values() for arm in options_of(field.hint))
    # A Bind is changed by assigning a new dict, so its own need not be copied.
    if (kind is not Bind and any(arm.kind in _CONTAINERS for arm in arms)) or len(fields) < 2:
        return lambda component: [unshared(getattr(component, name)) for name in fields]
    return attrgetter(*fields)
