"""What the explore kit reports to its host."""

from dataclasses import dataclass

from ecs_hud.geometry import Point


@dataclass(frozen=True, slots=True)
class RoomEntered:
    """A room was loaded, and the party has arrived in it."""

    #: Its number.
    room: int


@dataclass(frozen=True, slots=True)
class BlockRan:
    """A block ran its function, which is named as in a room file."""

    #: Where it is.
    tile: Point
    #: Such as "exit".
    function: str


@dataclass(frozen=True, slots=True)
class BlockFlipped:
    """A block is now in this state."""

    #: Where it is.
    tile: Point
    #: 0 or 1.
    state: int


@dataclass(frozen=True, slots=True)
class ItemTaken:
    """An object has left the room for the party's items."""

    #: The name that its element had.
    name: str
    #: The number of its kind.
    model: int


@dataclass(frozen=True, slots=True)
class ItemUsed:
    """An item was used on a tile, whether or not anything came of it."""

    #: The number of its kind.
    model: int
    #: Where it was used.
    tile: Point
    #: Whether that used it up.
    expended: bool


@dataclass(frozen=True, slots=True)
class CharacterDied:
    """A hero's or an NPC's health has reached 0."""

    #: Its element's.
    name: str
    #: The number of its kind.
    model: int


@dataclass(frozen=True, slots=True)
class MessageShown:
    """A sign was read, or something was described."""

    #: What it says.
    text: str
