"""Running the triggered blocks, and flipping the marked ones."""

import math
from dataclasses import replace

from ecs_hud.components.explore.blocks import WELL, Agenda, Blocks
from ecs_hud.components.explore.environment import Environment
from ecs_hud.components.explore.events import BlockFlipped, BlockRan
from ecs_hud.components.explore.functions import (
    Damage,
    Exit,
    Function,
    Pusher,
    Sign,
    Spawn,
    Switch,
    Well,
)
from ecs_hud.components.explore.party import Party
from ecs_hud.components.explore.pieces import Character, Piece, Prop
from ecs_hud.components.explore.units import MAX_ENTROPY, MAX_SLOTS, PARTY_SIZE
from ecs_hud.ecs.fields import saved_name
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point
from ecs_hud.systems.explore.messages import find_string, show_message
from ecs_hud.systems.explore.movement import is_floor, slide
from ecs_hud.systems.explore.pieces import active, add_piece, hero, hurt, piece_at, piece_named, put
from ecs_hud.systems.explore.terrain import Terrain, row_order, terrain_of


def run_blocks(world: World, frame: Frame) -> None:
    """Drain the queue, first in, first out. No block runs twice, so every cycle ends."""
    agenda, terrain = world.single(Agenda), terrain_of(world)
    subjects, agenda.triggered = agenda.triggered, {}
    queue = sorted(subjects, key=row_order)
    signalled = {0}
    for tile in queue:  # Switches lengthen it on the way.
        function = terrain.block(tile).function
        frame.emit(BlockRan(tile, saved_name(type(function))))
        if not isinstance(function, Switch):
            _run(world, frame, function, tile, subjects[tile])
        elif function.group not in signalled:
            signalled.add(function.group)
            members = _group(terrain, function.group)
            agenda.marked.update(members)
            joining = [member for member in members if member not in subjects]
            subjects.update(dict.fromkeys(joining))
            queue += joining


def _group(terrain: Terrain, group: int) -> list[Point]:
    return terrain.tiles_where(lambda block: block.group == group)


def _run(world: World, frame: Frame, function: Function, tile: Point, who: str | None) -> None:
    subject = piece_named(world, Character, who) if who else piece_at(world, Character, tile)
    match function:
        case Exit() if subject is not None and subject.is_hero:
            agenda = world.single(Agenda)
            agenda.exit = agenda.exit or (function, subject.name)
        case Pusher(direction, tiles):
            for piece in (piece_at(world, Prop, tile), piece_at(world, Character, tile)):
                if piece is not None:
                    slide(world, piece, direction, tiles)
        case Damage(amount, heals) if subject is not None:
            hurt(world, frame, subject, -amount if heals else amount)
        case Well() if subject is not None:
            _exchange_entropy(world, function, tile, subject)
        case Sign(string):
            show_message(world, frame, find_string(world, string, world.single(Blocks).room))
        case Spawn() if _is_free(world, tile):
            _spawn(world, function, tile)


def _exchange_entropy(world: World, well: Well, tile: Point, subject: Character) -> None:
    shifts, (x, y) = world.single(Blocks).counters[WELL], tile
    level = max(0, min(MAX_ENTROPY, well.level + int(shifts[y, x])))
    gain = math.trunc((level - subject.entropy) / 2)
    subject.entropy += gain
    shifts[y, x] = level - gain - well.level


def _is_free(world: World, tile: Point) -> bool:
    is_taken = piece_at(world, Character, tile) or piece_at(world, Prop, tile)
    return not is_taken and is_floor(terrain_of(world).block(tile))


def _spawn(world: World, spawn: Spawn, tile: Point) -> None:
    environment, room = world.assets[Environment], terrain_of(world).room
    if spawn.what == "hero" and spawn.model in environment.heroes:
        _recruit(world, hero(world, spawn.model), tile)
    elif spawn.what == "npc" and spawn.model in environment.npc_models:
        _copy_model(world, "npc", environment.npc_models[spawn.model], len(room.npcs), tile)
    elif spawn.what == "object" and spawn.model in environment.object_models:
        model = environment.object_models[spawn.model]
        _copy_model(world, "object", model, len(room.objects), tile)


def _recruit(world: World, recruit: Character, tile: Point) -> None:
    members = world.single(Party).members
    if recruit.health and recruit.model not in members and len(members) < PARTY_SIZE:
        members.append(recruit.model)
        recruit.on = True
        put(world, recruit, tile)


def _copy_model(world: World, prefix: str, model: Piece, first_slot: int, tile: Point) -> None:
    """Fill the lowest slot that is neither the room's own nor in play, if there is one."""
    in_play = {piece.name for piece in active(world, type(model))}
    for slot in range(first_slot, MAX_SLOTS):
        if (name := f"{prefix}/{slot}") not in in_play:
            if name in world:
                world.delete_entity(world[name])
            add_piece(world, replace(model, name=name, slot=slot, at=tile, on=True), tile)
            return


def flip_blocks(world: World, frame: Frame) -> None:
    """Flip each marked block once, and reset its counters."""
    agenda, blocks = world.single(Agenda), world.single(Blocks)
    marked, agenda.marked = agenda.marked, set()
    for x, y in sorted(marked, key=row_order):
        blocks.state[y, x] = not blocks.state[y, x]
        blocks.counters[:, y, x] = 0
        frame.emit(BlockFlipped((x, y), int(blocks.state[y, x])))
