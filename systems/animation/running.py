"""Which timers, fades and tweens have work to do, so that spent ones cost nothing."""

from collections.abc import Collection
from typing import Generic, TypeVar

from ecs_hud.ecs.world import Entity, World

T = TypeVar("T")


class Running(Generic[T]):
    """The components of one type that have changed since their system last put them to rest.

    Args:
        also: other components of the same element, a change in which wakes it too.
        ignore: the fields whose changes wake nothing.
    """

    def __init__(self, world: World, kind: type[T], *also: type, ignore: Collection[str]) -> None:
        self._kind = kind
        self._changes = world.track(kind, *also, ignore=ignore)
        self._awake: dict[Entity, T] = {}

    def now(self) -> list[tuple[Entity, T]]:
        """Those that are awake. The list does not change under a loop."""
        changes, awake = self._changes, self._awake
        if changes.changed or changes.added or changes.removed:
            # Most are awake already, and it is their own system that has changed them.
            others = [one for one, part in changes.changed.items() if awake.get(one) is not part]
            for entity in (*changes.removed, *changes.added, *others):
                if self._kind in entity.parts:
                    awake[entity] = entity.parts[self._kind]
                else:
                    awake.pop(entity, None)
            changes.clear()
        return [*awake.items()]

    def rest(self, entity: Entity) -> None:
        del self._awake[entity]
