"""Finding, placing and hurting the pieces of the current room."""

from typing import TypeVar

from ecs_hud.components.explore.blocks import Agenda, Stimulus
from ecs_hud.components.explore.environment import Environment
from ecs_hud.components.explore.events import CharacterDied
from ecs_hud.components.explore.party import Party
from ecs_hud.components.explore.pieces import Character, Piece, Prop
from ecs_hud.components.placement import Visibility
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point

P = TypeVar("P", bound=Piece)


def active(world: World, kind: type[P]) -> list[P]:
    """The objects or the characters that are in play."""
    return [piece for _, piece in world.get_component(kind) if piece.on]


def piece_at(world: World, kind: type[P], tile: Point) -> P | None:
    return next((piece for piece in active(world, kind) if piece.tile == tile), None)


def piece_named(world: World, kind: type[P], name: str | None) -> P | None:
    """The piece of that name, if it is in play."""
    if name is None or name not in world:
        return None
    piece = world.try_component(world[name], kind)
    return piece if piece is not None and piece.on else None


def hero(world: World, model: int) -> Character:
    return world[f"hero/{model}"][Character]


def living_members(world: World) -> list[Character]:
    """In the party's order."""
    heroes = (hero(world, model) for model in world.single(Party).members)
    return [member for member in heroes if member.on]


def leader(world: World) -> Character | None:
    """The chosen leader, or else the first member who lives."""
    chosen, living = world.single(Party).leader, living_members(world)
    return next((member for member in living if member.model == chosen), next(iter(living), None))


def rest_pixel(world: World, tile: Point) -> Point:
    """The bottom centre of a tile."""
    width, height = world.assets[Environment].settings.tile_size
    return tile[0] * width + width // 2, (tile[1] + 1) * height


def put(world: World, piece: Piece, tile: Point) -> None:
    """Set a piece at rest on a tile. No block hears of it."""
    piece.tile, piece.pixel, piece.lag = tile, rest_pixel(world, tile), (0, 0)


def add_piece(world: World, piece: Piece, tile: Point) -> None:
    """Make a piece an element of the current room."""
    put(world, piece, tile)
    world.spawn(piece.name, piece, Visibility())


def report_move(world: World, piece: Piece, start: Point) -> None:
    """Tell the blocks that a piece has left one tile for its present one."""
    stimuli = world.single(Agenda).stimuli
    if isinstance(piece, Prop):
        stimuli.append(Stimulus("object_leave", start, None, piece.model))
        stimuli.append(Stimulus("object_arrive", piece.tile, None, piece.model))
    else:
        stimuli.append(Stimulus("leave", start, piece.name, piece.model))
        stimuli.append(Stimulus("arrive", piece.tile, piece.name, piece.model))


def hurt(world: World, frame: Frame, character: Character, amount: int) -> None:
    """Take health away, or with a negative amount give it. At 0 the character dies."""
    character.health = min(character.max_health, max(0, character.health - amount))
    if character.health:
        return
    character.on = False
    frame.emit(CharacterDied(character.name, character.model))
    if not character.is_hero:
        death = Stimulus("death", character.tile, None, character.model, character.slot)
        world.single(Agenda).stimuli.append(death)
