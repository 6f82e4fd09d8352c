"""The current room's blocks, what is about to happen to them, and what other rooms remember."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

import numpy as np
from numpy.typing import NDArray

from ecs_hud.components.explore.functions import Exit
from ecs_hud.components.explore.units import Byte, Cell
from ecs_hud.ecs.fields import TRANSIENT, between
from ecs_hud.geometry import Point

MAX_HIT = 1_000_000

#: The layers of `Blocks.counters`.
TRIGGER, CHANGE, WELL = range(3)


@dataclass(slots=True, eq=False)
class Blocks:
    """What can change in the current room's blocks, as arrays indexed [y, x]."""

    #: The room's number.
    room: Byte = 0
    #: 0 or 1.
    state: NDArray[np.uint8] = field(default_factory=lambda: np.zeros((0, 0), np.uint8))
    #: Three layers: the trigger's, the change's and the well's, each counted from its start.
    counters: NDArray[np.int32] = field(default_factory=lambda: np.zeros((3, 0, 0), np.int32))
    #: Steps since the room was entered.
    steps: int = 0


@dataclass(frozen=True, slots=True)
class Stimulus:
    """Something happened that a block's condition may be waiting for."""

    kind: Literal[
        "arrive", "leave", "object_arrive", "object_leave",
        "operate", "use", "hit", "entropy_hit", "death",
    ]  # fmt: skip
    tile: Point
    #: The name of the character that did it.
    who: str | None = None
    #: Of the character, or of the object that moved or was used.
    model: int = 0
    #: The strength of a hit, or the slot of the dead.
    amount: Annotated[int, between(-MAX_HIT, MAX_HIT)] = 0


@dataclass(slots=True)
class Agenda:
    """What the systems of a step hand to each other. Only stimuli outlast the step."""

    stimuli: list[Stimulus] = field(default_factory=list)
    #: The blocks to run, in order, each with the character that met its trigger.
    triggered: dict[Point, str | None] = field(default_factory=dict, metadata=TRANSIENT)
    marked: set[Point] = field(default_factory=set, metadata=TRANSIENT)
    #: The first exit that ran, and the hero who took it.
    exit: tuple[Exit, str] | None = field(default=None, metadata=TRANSIENT)


@dataclass(slots=True, eq=False)
class RoomMemory:
    """How a room will be found again. Pieces are listed by slot."""

    state: NDArray[np.uint8]
    object_tiles: list[Cell]
    objects_on: list[bool]
    npc_tiles: list[Cell]
    npcs_on: list[bool]


@dataclass(slots=True)
class Memory:
    """The rooms that the party has left, by number."""

    rooms: dict[int, RoomMemory] = field(default_factory=dict)
