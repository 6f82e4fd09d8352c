"""Keeping the focus for a control that a half-written file has dropped."""

from collections.abc import Set

from ecs_hud.ecs.world import World
from ecs_hud.systems.controls.state import find, interaction_of, lineage, peek


class HeldFocus:
    """The focus as it is now, with those that modal groups are to give back."""

    def __init__(self, world: World) -> None:
        state = peek(world)
        self._world, self._focus, self._modals = world, state.focus, dict(state.modals)
        ends = (find(world, name) for name in (state.focus, *state.modals.values()))
        self._names = {one.name for end in ends for one in lineage(end)}

    def needs(self, parts: Set[tuple[str, type | None]]) -> bool:
        """Whether it rests on any of these elements."""
        return any(name in self._names for name, _ in parts)

    def give_back(self) -> None:
        state = interaction_of(self._world)
        state.focus, state.modals = self._focus, dict(self._modals)
