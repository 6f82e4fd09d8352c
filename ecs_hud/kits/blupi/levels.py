"""Putting a world file's contents, and the host's characters, into the entities."""

from numbers import Real

from ecs_hud.components.blupi.interface import ActionMenu, Display, Grab
from ecs_hud.components.blupi.layout import MAP, MAX_RECORDS
from ecs_hud.components.blupi.world import Character, Level, TileAnimation, TileStates
from ecs_hud.components.isometric import Fog, IsoMap
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError, brief
from ecs_hud.formats.blupi.world import WorldFile
from ecs_hud.systems.blupi.animations import start_animation
from ecs_hud.systems.blupi.camera import move_camera
from ecs_hud.systems.blupi.clicks import let_go
from ecs_hud.systems.blupi.selection import characters_of, select


def enter_level(world: World, frame: Frame, file: WorldFile, resume: bool) -> None:
    """Replace the level. Components and arrays change in place, since hosts hold on to them."""
    select(world, frame, ())
    for entity, _ in (*world.get_component(Character), *world.get_component(TileAnimation)):
        world.delete_entity(entity)
    for character in file.characters:
        spawn_character(world, character)
    for animation in file.animations:
        start_animation(world, animation)
    level, grid, states = world[MAP][Level], world[MAP][IsoMap], world[MAP][TileStates]
    level.region, level.tick = file.level.region, file.level.tick if resume else 0
    level.hard = file.level.hard if resume else level.hard
    grid.floors[:], grid.objects[:] = file.grid.floors, file.grid.objects
    states.fire[:], states.workers[:] = file.states.fire, file.states.workers
    world[MAP][Fog].quarters[:] = file.fog_quarters
    move_camera(world, file.corner)
    let_go(world.single(Grab))
    world.single(ActionMenu).actions = ()
    display = world.single(Display)
    display.highlights, display.statistics_page = (), 0


def spawn_character(world: World, character: Character) -> None:
    world.spawn(f"character_{character.record}", character)


def free_record(world: World) -> int:
    taken = {character.record for character in characters_of(world)}
    for record in range(MAX_RECORDS):
        if record not in taken:
            return record
    raise HudError(f"A world holds {MAX_RECORDS} characters. Remove one first.")


def character_entity(world: World, record: object) -> Entity:
    if isinstance(record, Real):
        for entity, character in world.get_component(Character):
            if character.record == record:
                return entity
    raise HudError(f"There is no character {brief(record)}. Choose a key of hud.characters.")
