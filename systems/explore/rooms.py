"""Leaving one room for another, and what is remembered of it."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from ecs_hud.components.explore.blocks import Agenda, Blocks, Memory, RoomMemory
from ecs_hud.components.explore.environment import Environment, Room
from ecs_hud.components.explore.events import RoomEntered
from ecs_hud.components.explore.functions import Director, Normal
from ecs_hud.components.explore.party import Message, Party
from ecs_hud.components.explore.pieces import Character, Prop
from ecs_hud.components.explore.units import PARTY_SIZE, STEPS, Direction
from ecs_hud.components.placement import Visibility
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point
from ecs_hud.systems.explore.messages import find_string, show_message
from ecs_hud.systems.explore.movement import is_floor, neighbour, object_in_the_way
from ecs_hud.systems.explore.pieces import (
    add_piece,
    hero,
    leader,
    living_members,
    piece_at,
    piece_named,
    put,
)
from ecs_hud.systems.explore.terrain import Grid, Terrain, terrain_of

_ROOM_ELEMENTS = ("object/", "npc/", "lamp/")


def take_exit(world: World, frame: Frame) -> None:
    """Follow the first exit that ran in this step, unless it leads nowhere."""
    agenda = world.single(Agenda)
    if agenda.exit is None:
        return
    (way_out, who), agenda.exit = agenda.exit, None
    room = frame.assets[Environment].rooms.get(way_out.room or world.single(Blocks).room)
    if room is None or not room.contains(way_out.to):
        return
    if way_out.room:
        change_room(world, frame, room)
    gather_party(world, way_out.to, piece_named(world, Character, who))


def change_room(world: World, frame: Frame, room: Room) -> None:
    """Remember the current room, clear it away, and enter another."""
    blocks = world.single(Blocks)
    left = frame.assets[Environment].rooms[blocks.room]
    world.single(Memory).rooms[left.number] = _remember(world, left, blocks.state)
    for entity in world.get_entities():
        if entity.name.startswith(_ROOM_ELEMENTS):
            world.delete_entity(entity)
    world.single(Agenda).stimuli.clear()
    world.single(Message).steps_left = 0
    enter_room(world, frame, room)


def enter_room(world: World, frame: Frame, room: Room) -> None:
    """Lay a room out as it was remembered, or as it was written."""
    memory = world.single(Memory).rooms.pop(room.number, None) or _as_written(room)
    blocks = world.single(Blocks)
    blocks.room, blocks.state, blocks.steps = room.number, memory.state, 0
    blocks.counters = np.zeros((3, *room.grid.shape), np.int32)
    for prop, tile, on in zip(room.objects, memory.object_tiles, memory.objects_on, strict=True):
        add_piece(world, replace(prop, on=on), tile)
    for npc, tile, on in zip(room.npcs, memory.npc_tiles, memory.npcs_on, strict=True):
        add_piece(world, replace(npc, on=on), tile)
    for name, lamp in (frame.assets[Environment].lamps | room.lamps).items():
        world.spawn(name, replace(lamp), Visibility())
    frame.emit(RoomEntered(room.number))
    show_message(world, frame, find_string(world, room.description, room.number))


def _first_states(room: Room) -> Grid:
    return np.array([entry.state for entry in room.legend], np.uint8).take(room.grid)


def _as_written(room: Room) -> RoomMemory:
    return RoomMemory(
        state=_first_states(room),
        object_tiles=[prop.tile for prop in room.objects],
        objects_on=[prop.on for prop in room.objects],
        npc_tiles=[npc.tile for npc in room.npcs],
        npcs_on=[npc.on for npc in room.npcs],
    )


def _remember(world: World, room: Room, state: Grid) -> RoomMemory:
    saves = np.array([entry.save for entry in room.legend]).take(room.grid)
    props = [piece_named(world, Prop, prop.name) for prop in room.objects]
    return RoomMemory(
        state=np.where(saves, state != 0, _first_states(room)).astype(np.uint8),
        object_tiles=[
            now.tile if now and now.save and now.tile == now.goal else written.at
            for now, written in zip(props, room.objects, strict=True)
        ],
        objects_on=[now is not None for now in props],
        npc_tiles=[npc.at for npc in room.npcs],
        npcs_on=[piece_named(world, Character, npc.name) is not None for npc in room.npcs],
    )


def gather_party(world: World, tile: Point, first: Character | None = None) -> None:
    """Put one hero, by default the leader, on a tile, and the others on the nearest floor."""
    first = first or leader(world)
    members = sorted(living_members(world), key=lambda member: member is not first)
    for member in members:
        member.on = False  # Where they stood before must not keep each other out.
    _seat(world, members, tile, first.facing if first else "down")


def choose_party(world: World, models: Iterable[int]) -> None:
    """Replace the party's members. Those who join appear around the leader."""
    party = world.single(Party)
    host = leader(world) or hero(world, party.members[0])
    before, party.members = party.members, list(models)
    for model in set(before) - set(party.members):
        hero(world, model).on = False
    joining = (hero(world, model) for model in party.members if model not in before)
    _seat(world, [member for member in joining if member.health], host.tile, host.facing)


def _seat(world: World, members: list[Character], start: Point, facing: Direction) -> None:
    """Bring heroes into play on the best free tiles. With none left, they share the first."""
    seats = _seats(terrain_of(world), start, facing)
    for member in members:
        free = (
            tile
            for tile in seats
            if not (piece_at(world, Character, tile) or object_in_the_way(world, member, tile))
        )
        put(world, member, next(free, start))
        member.on, member.facing, member.stride = True, facing, 0


def _seats(terrain: Terrain, start: Point, facing: Direction) -> list[Point]:
    """The floor that can be walked to from the start: plain first, and near, and abreast."""
    steps, reached = {start: 0}, [start]
    for tile in reached:
        for near in (neighbour(tile, direction) for direction in STEPS):
            block = terrain.block(near)
            if near not in steps and is_floor(block) and not isinstance(block.function, Director):
                steps[near] = steps[tile] + 1
                reached.append(near)
    axis = abs(STEPS[facing][1])

    def rank(tile: Point) -> tuple[bool, int]:
        is_special = tile != start and not isinstance(terrain.block(tile).function, Normal)
        # Standing abreast keeps the way ahead, and the way back, clear.
        return is_special, steps[tile] + PARTY_SIZE * abs(tile[axis] - start[axis])

    return sorted(reached, key=rank)
