"""Times contenders against each other: interleaved, in CPU time, frame by frame."""

import gc
import random
import statistics
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal

import pygame

BACKGROUND = (40, 90, 140)

#: Runs the frame of this number. Every contender is given the same numbers.
Contender = Callable[[int], object]


@dataclass(frozen=True)
class Timing:
    """Microseconds of CPU time for one frame."""

    median: float
    p99: float
    worst: float

    def __str__(self) -> str:
        return f"{self.median:,.0f} / {self.p99:,.0f}"


@dataclass(frozen=True)
class Row:
    """One measured ratio, and its target if it has one."""

    work: str
    #: What the ratio is, such as "cost against the floor" or "faster than pygame_gui".
    measure: str
    ratio: float
    target: float | None = None
    bound: Literal["at most", "at least"] = "at most"
    #: The figures behind the ratio.
    detail: str = ""

    @property
    def met(self) -> bool:
        if self.target is None:
            return True
        return self.ratio <= self.target if self.bound == "at most" else self.ratio >= self.target


def cost(work: str, against: str, ours: Timing, theirs: Timing, target: float | None) -> Row:
    """How many times the baseline our median is."""
    detail = f"{ours} µs against {theirs}"
    return Row(
        work, f"cost against {against}", ours.median / theirs.median, target, "at most", detail
    )


def speed_up(work: str, against: str, ours: Timing, theirs: Timing, target: float | None) -> Row:
    """How many times faster than a rival our median is."""
    detail = f"{ours} µs against {theirs}"
    return Row(
        work, f"faster than {against}", theirs.median / ours.median, target, "at least", detail
    )


def race(
    contenders: Mapping[str, Contender],
    surface: pygame.Surface | None = None,
    rounds: int = 11,
    frames: int = 32,
    warm_up: int = 32,
    before: Contender | Mapping[str, Contender] | None = None,
) -> dict[str, Timing]:
    """Run each contender for `frames` in each round, in a shuffled order.

    Before each frame, untimed, `surface` is repainted and `before` plays the host's part:
    one function for all, or one for each contender.
    """

    def timed(name: str, number: int) -> float:
        contender = contenders[name]
        if host := (before.get(name) if isinstance(before, Mapping) else before):
            host(number)
        if surface is not None:
            surface.fill(BACKGROUND)
        start = time.thread_time_ns()
        contender(number)
        return (time.thread_time_ns() - start) / 1000

    for name in contenders:
        for number in range(warm_up):
            timed(name, number)
    gc.collect()
    samples: dict[str, list[float]] = {name: [] for name in contenders}
    shuffler = random.Random(0)
    for first in range(warm_up, warm_up + rounds * frames, frames):
        for name in shuffler.sample(list(contenders), len(contenders)):
            samples[name] += [timed(name, n) for n in range(first, first + frames)]
    return {name: summarize(times) for name, times in samples.items()}


def summarize(microseconds: list[float]) -> Timing:
    ordered = sorted(microseconds)
    return Timing(statistics.median(ordered), ordered[len(ordered) * 99 // 100], ordered[-1])
