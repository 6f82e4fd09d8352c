"""Refuses a save that does not fit the rooms, before any of it is loaded."""

from typing import Any

import numpy as np

from ecs_hud.components.explore.blocks import Agenda, Blocks, Memory, RoomMemory
from ecs_hud.components.explore.environment import Environment, Room
from ecs_hud.components.explore.lamps import Dice
from ecs_hud.components.explore.party import Message, Party, Steering
from ecs_hud.components.explore.pieces import Character, Prop
from ecs_hud.errors import HudError, brief
from ecs_hud.formats.explore.folder import require_party
from ecs_hud.kits.explore.elements import GAME
from ecs_hud.persist.saves import SavedElements


def check_elements(elements: SavedElements, environment: Environment) -> None:
    elements.require(GAME, Blocks, Agenda, Memory, Party, Steering, Message, Dice)
    game = elements[GAME]
    blocks: Blocks = game[Blocks]
    room = _room(environment, blocks.room)
    _require(
        _is_state(blocks.state, room)
        and _is_grid(blocks.counters, (3, *room.grid.shape), np.int32),
        f"its blocks do not fit room {room.number}",
    )
    for number, memory in game[Memory].rooms.items():
        _require(_fits(memory, _room(environment, number)), f"it misremembers room {number}")
    require_party(environment, game[Party].members, "its party")
    _check_pieces(elements, environment, room)


def _check_pieces(elements: SavedElements, environment: Environment, room: Room) -> None:
    members = elements[GAME][Party].members
    for model in members:
        name = environment.heroes[model].name
        _require(Character in elements.get(name, ()), f"it lacks {name}")
    for name, parts in elements.items():
        for piece in filter(None, (parts.get(Prop), parts.get(Character))):
            fits = piece.name == name and (not piece.on or room.contains(piece.tile))
            _require(fits, f"{brief(name)} is misnamed, or outside room {room.number}")
    for model, hero in environment.heroes.items():
        saved = elements.get(hero.name, {Character: hero}).get(Character)
        _require(saved is not None and saved.model == model, f"{hero.name} is somebody else")


def _room(environment: Environment, number: int) -> Room:
    _require(number in environment.rooms, f"it names room {brief(number)}, and there is none")
    return environment.rooms[number]


def _fits(memory: RoomMemory, room: Room) -> bool:
    return (
        _is_state(memory.state, room)
        and len(memory.object_tiles) == len(memory.objects_on) == len(room.objects)
        and len(memory.npc_tiles) == len(memory.npcs_on) == len(room.npcs)
        and all(map(room.contains, (*memory.object_tiles, *memory.npc_tiles)))
    )


def _is_state(array: Any, room: Room) -> bool:
    return _is_grid(array, room.grid.shape, np.uint8) and array.max() <= 1


def _is_grid(array: Any, shape: tuple[int, ...], dtype: type) -> bool:
    return isinstance(array, np.ndarray) and array.shape == shape and array.dtype == dtype


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise HudError(f"{fault}. Load it with the rooms that it was saved from.")
