"""The order of elements: set-up ones as the program has them, and play's in between."""

import math
from collections.abc import Mapping, Sequence

from ecs_hud.ecs.world import Entity, World
from ecs_hud.persist.saves.setup import SetUp


def set_up_of(entity: Entity, set_ups: Mapping[str, SetUp]) -> SetUp | None:
    """An entity's set-up. One that play spawned has none, even under a set-up element's name."""
    set_up = set_ups.get(entity.name)
    return set_up if set_up is not None and set_up.entity is entity else None


def next_set_ups(entities: Sequence[Entity], set_ups: Mapping[str, SetUp]) -> dict[str, str]:
    """For each element of play, the name of the next set-up one, or ""."""
    found, following = {}, ""
    for entity in reversed(entities):
        if set_up_of(entity, set_ups):
            following = entity.name
        else:
            found[entity.name] = following
    return found


def restore_order(world: World, set_ups: Mapping[str, SetUp], before: Mapping[str, str]) -> None:
    """Sort the set-up elements by rank, and put each of play's before the one that it names."""

    def place(entity: Entity) -> tuple[float, bool]:
        if set_up := set_up_of(entity, set_ups):
            return set_up.rank, True
        following = set_ups.get(before.get(entity.name, ""))
        return following.rank if following else math.inf, False

    world.reorder(sorted(world.get_entities(), key=place))
