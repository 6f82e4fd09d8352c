"""The ten things that a block can do when it is triggered."""

from dataclasses import dataclass
from typing import Literal

from ecs_hud.components.explore.units import Byte, Cell, Direction, Entropy, Side


@dataclass(frozen=True, slots=True)
class Nothing:
    """A void: it is not drawn, and cannot be entered."""


@dataclass(frozen=True, slots=True)
class Normal:
    """A plain floor or wall."""


@dataclass(frozen=True, slots=True)
class Exit:
    """Takes the party to a tile. Room 0 is this one, which is then not loaded again."""

    room: Byte
    to: Cell


@dataclass(frozen=True, slots=True)
class Switch:
    """Runs and flips every block of a group."""

    group: Byte = 0


@dataclass(frozen=True, slots=True)
class Pusher:
    """Slides its object, and then its character."""

    direction: Direction
    tiles: Byte = 1


@dataclass(frozen=True, slots=True)
class Director:
    """Can be entered from one side only."""

    enter: Side


@dataclass(frozen=True, slots=True)
class Damage:
    """Hurts or heals its subject."""

    amount: Byte
    heals: bool = False


@dataclass(frozen=True, slots=True)
class Well:
    """Evens out entropy with its subject. It starts at `level`, and drifts toward `natural`."""

    natural: Entropy
    level: Entropy


@dataclass(frozen=True, slots=True)
class Sign:
    """Shows a string."""

    string: Byte


@dataclass(frozen=True, slots=True)
class Spawn:
    """Creates a piece from its model, if the tile is free."""

    what: Literal["empty", "hero", "npc", "object"]
    model: Byte = 0


Function = Nothing | Normal | Exit | Switch | Pusher | Director | Damage | Well | Sign | Spawn
