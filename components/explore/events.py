"""What the explore kit reports to its host."""

from dataclasses import dataclass

from ecs_hud.base.geometry import Point


@dataclass(frozen=True, slots=True)
class RoomEntered:
    """A room was loaded, and the party has arrived in it."""

    room: int


@dataclass(frozen=True, slots=True)
class BlockRan:
    """A block ran its function, which is named as in a room file."""

    tile: Point
    function: str


@dataclass(frozen=True, slots=True)
class BlockFlipped:
    """A block is now in this state."""

    tile: Point
    state: int


@dataclass(frozen=True, slots=True)
class ItemTaken:
    """An object has left the room for the party's items."""

    name: str
    model: int


@dataclass(frozen=True, slots=True)
class ItemUsed:
    """An item was used on a tile, whether or not anything came of it."""

    model: int
    tile: Point
    expended: bool


@dataclass(frozen=True, slots=True)
class CharacterDied:
    """A hero's or an NPC's health has reached 0."""

    name: str
    model: int


@dataclass(frozen=True, slots=True)
class MessageShown:
    """A sign was read, or something was described."""

    text: str
