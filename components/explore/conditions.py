"""The nine conditions on which a block is triggered, or changes its state."""

from dataclasses import dataclass

from ecs_hud.components.explore.units import Byte, Entropy


@dataclass(frozen=True, slots=True)
class Never:
    """Only a switch can reach this block."""


@dataclass(frozen=True, slots=True)
class Touch:
    """A character arrives or leaves: any, or one of `model`."""

    model: Byte | None = None
    leaving: bool = False


@dataclass(frozen=True, slots=True)
class Operate:
    """A character operates the tile: any, or one of `model`."""

    model: Byte | None = None


@dataclass(frozen=True, slots=True)
class UseObject:
    """An item of this model is used on the tile."""

    model: Byte
    expend: bool = False


@dataclass(frozen=True, slots=True)
class TouchObject:
    """An object arrives or leaves. Model 0 is any."""

    model: Byte = 0
    leaving: bool = False


@dataclass(frozen=True, slots=True)
class Attack:
    """A hit leaves the total damage at this much or more."""

    damage: Byte


@dataclass(frozen=True, slots=True)
class EntropyAttack:
    """A signed hit leaves the level, which starts at `natural`, at or past `target`."""

    natural: Entropy
    target: Entropy


@dataclass(frozen=True, slots=True)
class Timed:
    """Every so many seconds. 0 is never."""

    seconds: Byte


@dataclass(frozen=True, slots=True)
class Death:
    """The last NPC of a set dies: one slot, an inclusive range of slots, or all of a model."""

    slot: Byte | None = None
    slots: tuple[Byte, Byte] | None = None
    model: Byte | None = None

    def __post_init__(self) -> None:
        if (self.slot, self.slots, self.model).count(None) != 2:
            raise ValueError("a death needs exactly one of slot, slots and model.")
        if self.slots is not None and self.slots[0] > self.slots[1]:
            raise ValueError("the slots run backward. Give the lower one first.")


Condition = (
    Never | Touch | Operate | UseObject | TouchObject | Attack | EntropyAttack | Timed | Death
)
