"""What stands on the blocks: objects and characters."""

from dataclasses import dataclass
from typing import Annotated

from ecs_hud.components.explore.units import (
    HERO_MODELS,
    Byte,
    Cell,
    Direction,
    Entropy,
    Heading,
    Pixel,
)
from ecs_hud.ecs.fields import between

FRAMES_PER_SET = 16
FRAMES_PER_DIRECTION = 4
USUAL_HEALTH = 100
MAX_HEALTH = 1_000_000


@dataclass(slots=True, kw_only=True)
class Piece:
    """The fields that objects and characters share."""

    #: The same as its element's.
    name: str = ""
    #: Its place in its room's list, which breaks ties in walking and drawing.
    slot: Byte = 0
    #: The number of its kind.
    model: Byte
    #: The number of a string.
    description: Byte | None = None
    #: Its origin, to which it returns when the room is left.
    at: Cell = (0, 0)
    #: The tile that it is on now.
    tile: Cell = (0, 0)
    #: Where it stands. At rest, this is the bottom centre of its tile.
    pixel: Pixel = (0, 0)
    #: How far its picture trails `pixel` after a push. Rules do not see it.
    lag: Pixel = (0, 0)
    #: The point of its picture that is put on `pixel`; by default, the bottom centre.
    offset: tuple[Byte, Byte] | None = None
    #: False once it is taken or dead, and for a hero who is not in the party.
    on: bool = True


@dataclass(slots=True, kw_only=True)
class Prop(Piece):
    """An object. A tile holds at most one."""

    #: Its frame in the objects' sheet.
    image: Byte = 0
    #: Whether it blocks the way.
    solid: bool = False
    #: Whether a solid one can be shoved.
    push: bool = False
    #: Whether the party can take it.
    take: bool = False
    #: With `save`, it stays on this tile if it is there when the room is left.
    goal: Cell | None = None
    #: See `goal`.
    save: bool = False


@dataclass(slots=True, kw_only=True)
class Character(Piece):
    """A hero (models 0 to 7) or an NPC."""

    #: What the party panel calls it.
    title: str = ""
    #: Which set of 16 pictures it wears.
    image_set: Annotated[int, between(0, 15)] = 0
    #: The way in which it looks.
    facing: Direction = "down"
    #: Pixels a step, along each axis.
    speed: Byte = 4
    #: The left, top, right and bottom of its feet within a tile; by default, the lower middle.
    box: tuple[Byte, Byte, Byte, Byte] | None = None
    #: At 0 it dies.
    health: Annotated[int, between(0, MAX_HEALTH)] = USUAL_HEALTH
    #: The most that healing gives it.
    max_health: Annotated[int, between(1, MAX_HEALTH)] = USUAL_HEALTH
    #: Its entropic level, which the panel shows.
    entropy: Entropy = 80
    #: Where the host has it walk, as -1, 0 or 1 along each axis.
    heading: Heading = (0, 0)
    #: Tiles that it walks between, round and round, while it has no heading.
    patrol: tuple[Cell, ...] = ()
    #: The place in `patrol` of the tile that it is making for.
    waypoint: int = 0
    #: Pixels walked since it last stood still.
    stride: int = 0

    @property
    def is_hero(self) -> bool:
        """Whether its model is a hero's."""
        return self.model < HERO_MODELS
