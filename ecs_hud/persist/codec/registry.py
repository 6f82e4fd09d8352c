"""The types that data may name."""

import enum
import typing
from collections.abc import Iterable, Iterator, Mapping

from ecs_hud.ecs.fields import fields_of, is_record, saved_name
from ecs_hud.ecs.hints import COLLECTIONS
from ecs_hud.errors import HudError, brief


class Registry(Mapping[str, type]):
    """Dataclasses and enums by saved name. Of two with one name, the later one has it."""

    def __init__(self, *kinds: type) -> None:
        self.kinds: dict[str, type] = {}
        self._giving_way: set[type] = set()
        self.add(*kinds)

    def add(self, *kinds: type) -> None:
        for kind in kinds:
            if not _is_nameable(kind):
                raise HudError(
                    f"{brief(kind)} cannot be saved, as it is not a dataclass. Make it one, "
                    "or give the class `saved = False`."
                )
            if kind not in self._giving_way:
                self.kinds[saved_name(kind)] = kind

    def give_way(self, kind: type, other_name: str) -> None:
        """Let any other type take this one's name for good. It then has only the other name."""
        self._giving_way.add(kind)
        self.kinds[other_name] = kind

    def widened(self, values: Iterable[object]) -> "Registry":
        """A copy that also knows the types inside these values, and those that annotations name.

        A field such as a bare `list` does not say which enum it holds.
        """
        wider, firm = Registry(), {n: k for n, k in self.items() if k not in self._giving_way}
        wider._giving_way = self._giving_way
        wider.add(*_types_within([*self.values(), *values]))
        wider.kinds = self.kinds | wider.kinds | firm
        return wider

    def __getitem__(self, name: str) -> type:
        return self.kinds[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.kinds)

    def __len__(self) -> int:
        return len(self.kinds)


def is_hosts(code: object) -> bool:
    """Whether a system or a class comes from outside the library. A demo is a host."""
    module = str(getattr(code, "__module__", ""))
    return not module.startswith("ecs_hud.") or module.startswith("ecs_hud.demos.")


def _is_nameable(kind: object) -> bool:
    return is_record(kind) or isinstance(kind, enum.EnumType)


def _types_within(waiting: list[typing.Any]) -> Iterator[type]:
    """Search values, classes and annotations alike."""
    seen = {}  # It keeps each item alive, so that no id is reused.
    while waiting:
        item = waiting.pop()
        if type(item) in (int, float, str, bool) or id(item) in seen:
            continue
        seen[id(item)] = item
        if _is_nameable(item):
            yield item
            if is_record(item):
                waiting += [field.hint for field in fields_of(item).values()]
        elif _is_nameable(kind := type(item)):
            waiting.append(kind)
            if is_record(kind):
                saved = (name for name, field in fields_of(kind).items() if not field.transient)
                waiting += [getattr(item, name, None) for name in saved]
        elif isinstance(item, dict):
            waiting += [*item, *item.values()]
        elif kind in COLLECTIONS.values():
            waiting += item
        else:
            waiting += typing.get_args(item)
