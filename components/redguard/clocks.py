"""The PC's timer, and the original's frame-rate measurement."""

from dataclasses import dataclass
from typing import ClassVar

BIOS_TICKS_PER_SECOND = 1_193_182 / 65_536
WARM_UP_FRAMES = 12


@dataclass(slots=True)
class BiosClock:
    """Counts 18.2 a second, paused or not. Menus and modal screens run on it."""

    saved: ClassVar[bool] = False

    seconds: float = 0.0
    now: int = 0


@dataclass(slots=True)
class ColdStartClock:
    """The original's estimate of its own frame rate, which starts out assuming 12 a second."""

    saved: ClassVar[bool] = False

    frames: int = 0
    #: BIOS ticks since the last measurement.
    rest: int = 0
    last: int = 0
    measured: int = 12
    smoothed: int = 12
    #: Ticks a frame, and the unspent part of one, in 256ths.
    scale: int = 256
    fraction: int = 0
    warm_up: int = WARM_UP_FRAMES
