"""The instrument panel. What a config builds is set-up, so saves hold only `Cockpit`."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ecs_hud.ecs.fields import between
from ecs_hud.geometry import Point

SURFACES = 6
#: A rate has one bit for each tick of a cycle this long.
RATE_BITS = 16
EVERY_TICK = 0xFFFF
EVERY_MODE = 0xFFFFFFFF

#: In place of a subsystem's name: the vehicle itself, and all of its subsystems in order.
VEHICLE, EACH = "", "*"

Scalar = float | str | None
#: A host's value as a gauge keeps it. None stands for anything unusable.
Value = Scalar | tuple[Scalar | tuple[Scalar, ...], ...]


class Binding(NamedTuple):
    """`Subsystem/Attribute`, spelt as the config has it."""

    subsystem: str
    attribute: str

    def __str__(self) -> str:
        return f"{self.subsystem}/{self.attribute}" if self.subsystem else self.attribute


@dataclass(slots=True)
class Cockpit:
    """Which gauges are active, and what each of them last read."""

    mode: Annotated[int, between(0, EVERY_MODE)] = 1
    #: The next tick's place in the cycle of rate bits.
    tick: Annotated[int, between(0, RATE_BITS - 1)] = 0
    #: By the name of each active gauge, one value for each of its bindings.
    samples: dict[str, tuple[Value, ...]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True, eq=False)
class Instrument:
    """One gauge: a keyword's arguments, and the settings in force where the config ran it."""

    saved: ClassVar[bool] = False

    keyword: str
    line: int
    port: str
    position: Point
    rate: int
    mode: int
    #: A file's name; empty for the built-in font.
    font: str
    arguments: tuple[float | str | Binding, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Port:
    """A run of bits in every pixel of the buffer, shown on one surface."""

    saved: ClassVar[bool] = False

    name: str
    surface: int
    mask: int
    #: (top + 1, 3) bytes, before any colour mapper.
    palette: NDArray[np.uint8]

    @property
    def shift(self) -> int:
        return (self.mask & -self.mask).bit_length() - 1

    @property
    def top(self) -> int:
        """The highest ink."""
        return self.mask >> self.shift


@dataclass(frozen=True, slots=True, eq=False)
class Planes:
    """The one buffer that all ports share."""

    saved: ClassVar[bool] = False

    pixels: NDArray[np.uint16]


@dataclass(frozen=True, slots=True)
class Monitor:
    """Makes the element's `Canvas` show one of the six surfaces."""

    surface: Annotated[int, between(0, SURFACES - 1)]
