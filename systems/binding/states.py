"""What an expression reads as `self.hovered`: the state of its own element."""

from collections.abc import Iterator, Mapping
from typing import Any

from ecs_hud.binding.access import step
from ecs_hud.systems.controls.own_state import STATES

PREFIX = "self."

_KEYS = {PREFIX + key: key for key in STATES}


class OwnNames(Mapping[str, Any]):
    """The names that begin with "self.". A source that the program calls `self` has the rest."""

    def __init__(self, state: object, roots: Mapping[str, object]) -> None:
        self._state, self._roots = state, roots

    def __getitem__(self, name: str) -> Any:
        if name in _KEYS and "self" not in self._roots:
            return getattr(self._state, _KEYS[name])
        return step(self._roots, self._roots["self"], name.removeprefix(PREFIX))

    def __iter__(self) -> Iterator[str]:
        return iter(_KEYS)

    def __len__(self) -> int:
        return len(STATES)
