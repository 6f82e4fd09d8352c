"""The party, and what the player is telling it and being told."""

from dataclasses import dataclass, field

from ecs_hud.components.explore.pieces import Prop
from ecs_hud.components.explore.units import Heading, HeroModel


@dataclass(slots=True)
class Party:
    """Up to four heroes, and what they carry."""

    members: list[HeroModel] = field(default_factory=list)
    #: The member whom the keys move.
    leader: HeroModel = 0
    items: list[Prop] = field(default_factory=list)
    #: The index of the item that the `use` action uses.
    selected: int = 0


@dataclass(slots=True)
class Steering:
    """Where the keys point."""

    held: Heading = (0, 0)
    #: Kept until a step has seen it, since frames can be shorter than steps.
    tapped: Heading = (0, 0)


@dataclass(slots=True)
class Message:
    """The last sign or description, while it is to be shown."""

    text: str = ""
    steps_left: int = 0
