"""Work that must cost by what it touches, and not by the size of the HUD."""

from collections.abc import Iterator

from ecs_hud import Hud
from ecs_hud.components import Anchor, Bind, Number
from tools.bench.harness import FRAME_SECONDS, Options, Row, race
from tools.bench.workloads import bound_widgets


def spawn_and_delete(options: Options) -> Iterator[Row]:
    """Less two idle updates, since those read every source whatever is spawned."""
    few, many = (_added(bound_widgets(count), options.seconds / 2) for count in (100, 10_000))
    work, detail = "A bound spawn and delete among 10,000", f"{many:,.0f} µs against {few:,.0f}"
    yield Row(work, "added cost against among 100", many / few, 2, detail=detail)


def _added(hud: Hud, seconds: float) -> float:
    hud.bind("newcomer", {"health": 7})

    def spawning(number: int) -> None:
        bind = Bind({"number.value": "newcomer.health"})
        entity = hud.spawn(f"new {number}", Anchor(9, 9), Number(font="pixel"), bind)
        hud.update(FRAME_SECONDS)
        hud.world.delete_entity(entity)
        hud.update(FRAME_SECONDS)

    def idle(_number: int) -> None:
        hud.update(FRAME_SECONDS)
        hud.update(FRAME_SECONDS)

    busy, still = race({"spawning": spawning, "idle": idle}, seconds, warm_up=4).values()
    return busy.median - still.median
