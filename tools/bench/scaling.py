"""Work that must cost by what it touches, and not by the size of the HUD."""

import statistics
import time
from collections.abc import Iterator

from ecs_hud import Hud
from ecs_hud.components import Anchor, Bind, Number, Stack, Text
from tools.bench.harness import FRAME_SECONDS, Contender, Options, Row, cost, race, timed
from tools.bench.workloads import bound_widgets


def spawn_and_delete(options: Options) -> Iterator[Row]:
    """Less two idle updates, since those read every source whatever is spawned.

    That reading also empties the processor's caches. In the second row it does so for both.
    """
    small, large, seconds = bound_widgets(100), bound_widgets(10_000), options.seconds / 3
    many = _added(large, seconds)
    for rival, few in (
        ("among 100", _added(small, seconds)),
        ("among 100, with caches as cold", _added(small, seconds, between=large)),
    ):
        work, detail = "A bound spawn and delete among 10,000", f"{many:,.0f} µs against {few:,.0f}"
        yield Row(work, f"added cost against {rival}", many / few, 2, detail=detail)


def _added(hud: Hud, seconds: float, between: Hud | None = None) -> float:
    """The median microseconds. `between` is updated before each frame, and is not timed."""
    hud.bind("newcomer", {"health": 7})

    def spawn(number: int) -> None:
        bind = Bind({"number.value": "newcomer.health"})
        hud.spawn(f"new {number}", Anchor(9, 9), Number(font="pixel"), bind)

    def frame(work: Contender, number: int) -> float:
        if between is not None:
            between.update(FRAME_SECONDS)
        return timed(work, number) + timed(lambda _: hud.update(FRAME_SECONDS), number)

    costs, deadline = [], time.thread_time() + seconds
    while len(costs) < 20 or time.thread_time() < deadline:
        number = len(costs)
        busy = frame(spawn, number) + frame(lambda n: hud.remove(f"new {n}"), number)
        costs.append(busy - frame(int, number) - frame(int, number))
    return statistics.median(costs)


def one_row(options: Options) -> Iterator[Row]:
    """A row in the middle of a column gets a text of another width, so no other row moves."""

    def column(rows: int) -> Contender:
        hud = Hud()
        hud.spawn("list", Anchor(), Stack("down"))
        for n in range(rows):
            hud.spawn(f"row {n}", Anchor(parent="list"), Text(f"A long row, number {n}", "pixel"))
        text = hud[f"row {rows // 2}"][Text]

        def frame(number: int) -> None:
            text.text = "x" * (1 + number % 9)
            hud.update(FRAME_SECONDS)

        return frame

    few, many = race({"few": column(10), "many": column(1000)}, options.seconds).values()
    yield cost("Changing one row of a `Stack` of 1,000", "one of 10", many, few, None)
