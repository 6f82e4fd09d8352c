"""Lamps, and the dice that make them flicker."""

import random
from dataclasses import dataclass
from typing import Literal

from ecs_hud.components.explore.units import Byte, Cell

#: A lamp that is locked to this follows whoever leads the party.
LEADER = "leader"


@dataclass(slots=True, kw_only=True)
class Lamp:
    """A light on a tile."""

    #: Its tile.
    at: Cell = (0, 0)
    #: Its full brightness.
    light: Byte = 255
    #: Its level is steady, is random, alternates, or moves by 1.
    kind: Literal["normal", "flicker", "switch", "pulse"] = "normal"
    #: Its level varies every so many steps. 0 is never.
    every: Byte = 1
    #: How far below `light` its level can fall.
    amplitude: Byte = 0
    #: How much a shadow darkens with each tile.
    shadow_drop: Byte = 16
    #: How bright a shadow can be at most.
    shadow_max: Byte = 64
    #: Its first and last ray, clockwise: 0 is up and 64 is right.
    arc: tuple[Byte, Byte] = (0, 255)
    #: Casts no rays, and so ignores walls and the arc.
    spot: bool = False
    #: Whether it shines.
    on: bool = True
    #: The name of a piece to follow, or "leader".
    locked: str | None = None
    #: How far below `light` its level is now.
    dip: Byte = 0
    #: Whether a pulse is on its way up.
    rising: bool = False
    #: Counts toward its next variation.
    steps: int = 0

    @property
    def level(self) -> int:
        """Its brightness now."""
        return max(0, self.light - self.dip)


@dataclass(slots=True)
class Dice:
    """The randomness of flickering."""

    generator: random.Random
