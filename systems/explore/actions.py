"""What a character can do to a tile, and the actions that have the leader do it."""

from collections.abc import Collection
from dataclasses import replace

from ecs_hud.components.explore.blocks import Agenda, Blocks, Stimulus
from ecs_hud.components.explore.events import ItemTaken
from ecs_hud.components.explore.party import Party, Steering
from ecs_hud.components.explore.pieces import Character, Prop
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point
from ecs_hud.systems.explore.messages import find_string, show_message
from ecs_hud.systems.explore.movement import neighbour
from ecs_hud.systems.explore.pieces import leader, living_members, piece_at
from ecs_hud.systems.explore.terrain import terrain_of


def read_controls(world: World, frame: Frame) -> None:
    """Steer the leader, and do what was pressed. Nothing is done while the game is paused."""
    if frame.paused:
        return
    steering = world.single(Steering)
    steering.held = _heading(frame.input.held)
    if any(tapped := _heading(frame.input.pressed)):
        steering.tapped = tapped
    for stroke in frame.input.strokes:
        if stroke.pressed and (actor := leader(world)):
            _act(world, frame, actor, stroke.action)


def _heading(actions: Collection[str]) -> Point:
    return ("right" in actions) - ("left" in actions), ("down" in actions) - ("up" in actions)


def _act(world: World, frame: Frame, actor: Character, action: str) -> None:
    party, ahead = world.single(Party), faced_tile(actor)
    if action == "operate":
        if not (take(world, frame, actor.tile) or take(world, frame, ahead)):
            operate(world, actor, ahead)
    elif action == "use" and (item := selected_item(party)):
        use(world, actor, item.model, ahead)
    elif action == "look":
        show_message(world, frame, describe(world, ahead))
    elif action == "next_item" and party.items:
        party.selected = (party.selected + 1) % len(party.items)
    elif action == "next_hero":
        living = living_members(world)
        party.leader = living[(living.index(actor) + 1) % len(living)].model


def faced_tile(character: Character) -> Point:
    return neighbour(character.tile, character.facing)


def selected_item(party: Party) -> Prop | None:
    return party.items[party.selected % len(party.items)] if party.items else None


def operate(world: World, actor: Character, tile: Point) -> None:
    world.single(Agenda).stimuli.append(Stimulus("operate", tile, actor.name, actor.model))


def use(world: World, actor: Character, model: int, tile: Point) -> None:
    world.single(Agenda).stimuli.append(Stimulus("use", tile, actor.name, model))


def take(world: World, frame: Frame, tile: Point) -> bool:
    """Move a tile's object to the party's items, and select it, if it can be taken."""
    prop, party = piece_at(world, Prop, tile), world.single(Party)
    if prop is None or not prop.take:
        return False
    party.selected = len(party.items)
    party.items.append(replace(prop))
    prop.on = False
    world.single(Agenda).stimuli.append(Stimulus("object_leave", tile, None, prop.model))
    frame.emit(ItemTaken(prop.name, prop.model))
    return True


def describe(world: World, tile: Point) -> str:
    """The description of a tile's character, or else its object's, or else its block's."""
    room = world.single(Blocks).room
    character, prop = piece_at(world, Character, tile), piece_at(world, Prop, tile)
    if character is not None and character.description is not None:
        return find_string(world, character.description, None if character.is_hero else room)
    if prop is not None and prop.description is not None:
        return find_string(world, prop.description)
    return find_string(world, terrain_of(world).block(tile).description, room)
