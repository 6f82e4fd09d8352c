"""Times contenders against each other: taking turns, in CPU time, frame by frame."""

import gc
import itertools
import random
import statistics
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

import pygame

BACKGROUND = (40, 90, 140)
FRAME_SECONDS = 1 / 60
WORDS = "the orc goblin hits misses you for damage with a rusty sword and flees north".split()  # noqa: SIM905

Size = tuple[int, int]
#: Runs the frame of this number. Every contender is given the same numbers.
Contender = Callable[[int], object]
#: Gives nanoseconds.
Clock = Callable[[], int]


@dataclass(frozen=True)
class Options:
    """What the command line chose."""

    sizes: tuple[Size, ...] = ((1920, 1080), (1600, 900), (1366, 768))
    fonts: tuple[str, ...] = ("TrueType", "bitmap")
    #: The CPU time for one comparison.
    seconds: float = 4.0


@dataclass(frozen=True)
class Timing:
    """Microseconds of CPU time for one frame."""

    mean: float
    median: float
    worst: float
    frames: int


@dataclass(frozen=True)
class Row:
    """One measured ratio, and its target if it has one."""

    work: str
    #: What the ratio is, such as "cost against the release".
    measure: str
    ratio: float
    target: float | None = None
    bound: Literal["at most", "at least"] = "at most"
    #: The figures behind the ratio.
    detail: str = ""
    #: Its place in the grid of its measure, if that has one.
    column: str = ""

    @property
    def met(self) -> bool:
        if self.target is None:
            return True
        return self.ratio <= self.target if self.bound == "at most" else self.ratio >= self.target


def cost(work: str, against: str, ours: Timing, theirs: Timing, target: float | None) -> Row:
    """How many times the baseline our mean is."""
    detail = f"{ours.mean:,.0f} µs against {theirs.mean:,.0f}"
    return Row(work, f"cost against {against}", ours.mean / theirs.mean, target, "at most", detail)


def speed_up(work: str, against: str, ours: Timing, theirs: Timing, target: float | None) -> Row:
    """How many times faster than a rival our mean is."""
    detail = f"{ours.mean:,.0f} µs against {theirs.mean:,.0f}"
    return Row(work, f"faster than {against}", theirs.mean / ours.mean, target, "at least", detail)


def timed(contender: Contender, number: int, clock: Clock = time.thread_time_ns) -> float:
    """The microseconds that one frame takes."""
    start = clock()
    contender(number)
    return (clock() - start) / 1000


def race(
    contenders: Mapping[str, Contender],
    seconds: float,
    surface: pygame.Surface | None = None,
    warm_up: int = 32,
    host: Contender | None = None,
    most_frames: int = 2000,
    clock: Clock = time.thread_time_ns,
) -> dict[str, Timing]:
    """Run each frame on every contender, in a shuffled order, until the time is spent.

    Untimed, `host` plays the game's part once a frame, and `surface` is repainted for each.
    """
    samples: dict[str, list[float]] = {name: [] for name in contenders}
    shuffler, deadline = random.Random(0), 0.0
    for number in itertools.count():
        if number == warm_up:
            gc.collect()
            deadline = time.thread_time() + seconds
        done = number - warm_up
        if done >= most_frames or (done > 10 and time.thread_time() > deadline):
            break
        if host is not None:
            host(number)
        for name in shuffler.sample(list(contenders), len(contenders)):
            if surface is not None:
                surface.fill(BACKGROUND)
            samples[name].append(timed(contenders[name], number, clock))
    return {name: summarize(times[warm_up:]) for name, times in samples.items()}


def summarize(microseconds: list[float]) -> Timing:
    mean, median = statistics.fmean(microseconds), statistics.median(microseconds)
    return Timing(mean, median, max(microseconds), len(microseconds))


def new_screen(size: Size) -> pygame.Surface:
    """The display surface, which converting a picture cannot do without."""
    pygame.display.init()
    pygame.font.init()
    return pygame.display.set_mode(size)
