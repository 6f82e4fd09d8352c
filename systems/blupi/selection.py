"""The characters, and which of them are selected."""

from collections.abc import Collection
from operator import attrgetter

from ecs_hud.components.blupi.events import SelectionChanged
from ecs_hud.components.blupi.world import Character
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World

_BY_RECORD = attrgetter("record")


def characters_of(world: World) -> list[Character]:
    """Every character, in the order of their records."""
    return sorted([one for _, one in world.get_component(Character)], key=_BY_RECORD)


def selected_characters(world: World) -> list[Character]:
    chosen = [one for _, one in world.get_component(Character) if one.selected]
    return sorted(chosen, key=_BY_RECORD)


def selected_records(world: World) -> tuple[int, ...]:
    return tuple(map(_BY_RECORD, selected_characters(world)))


def select(world: World, frame: Frame, records: Collection[int]) -> None:
    """Select just these characters, and report it if that is a change."""
    before = selected_records(world)
    for _, character in world.get_component(Character):
        character.selected = character.record in records
    if (now := selected_records(world)) != before:
        frame.emit(SelectionChanged(now))
