"""The types that data may name."""

import enum
from collections.abc import Iterator, Mapping

from ecs_hud.base.errors import HudError, brief
from ecs_hud.base.fields import is_record, saved_name


class Registry(Mapping[str, type]):
    """Dataclasses and enums by saved name. Of two with one name, the later one has it."""

    def __init__(self, *kinds: type) -> None:
        self.kinds: dict[str, type] = {}
        self.add(*kinds)

    def add(self, *kinds: type) -> None:
        for kind in kinds:
            if not (is_record(kind) or isinstance(kind, enum.EnumType)):
                raise HudError(
                    f"{brief(kind)} cannot be saved, as it is not a dataclass. Make it one, "
                    "or give the class `saved = False`."
                )
            self.kinds[saved_name(kind)] = kind

    def __getitem__(self, name: str) -> type:
        return self.kinds[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.kinds)

    def __len__(self) -> int:
        return len(self.kinds)
