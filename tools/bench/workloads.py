"""Work that this checkout and the release can both do, as it uses only released names."""

import gc
import random
import time
import tracemalloc
from collections.abc import Callable
from dataclasses import dataclass

import pygame

import ecs_hud
from ecs_hud import Hud
from ecs_hud.cli.kits import commands_of
from ecs_hud.components import Anchor, Bar, Bind, Gauge, Number, Text, Timer
from ecs_hud.components.redguard import LogbookIcon
from ecs_hud.kits.adventure import AdventureHud, Figure
from ecs_hud.kits.blupi import BlupiHud
from ecs_hud.kits.blupi.install import find_game
from ecs_hud.kits.explore import ExploreHud, Lamp
from ecs_hud.kits.redguard import RedguardHud
from tools.bench.harness import BACKGROUND, FRAME_SECONDS, WORDS, Contender, timed

SIZE = 1920, 1080
#: Round a square about (97, 112), one cell a frame.
BLUPI_CORNERS = [
    *((93 + step, 108) for step in range(8)),
    *((101, 108 + step) for step in range(8)),
    *((101 - step, 116) for step in range(8)),
    *((93, 116 - step) for step in range(8)),
]

#: A HUD, and the host's part of a frame, which is not timed.
Workload = tuple[Hud, Contender]


@dataclass(slots=True)
class Unit:
    health: int


def bound_widgets(count: int) -> Hud:
    """Each widget is a bar and a number, bound to a value of its own."""
    hud, rng = Hud((640, 360)), random.Random(1)
    hud.bind("units", [Unit(rng.randrange(1000)) for _ in range(count)])
    for n in range(count):
        x, y, path = rng.randrange(595), rng.randrange(345), f"units.{n}.health"
        bar = Bar(0, 1000, size=(20, 3))
        hud.spawn(f"bar {n}", Anchor(x, y + 4), bar, Bind({"bar.value": path}))
        bind = Bind({"number.value": path})
        hud.spawn(f"number {n}", Anchor(x + 22, y), Number(font="pixel"), bind)
    hud.update(FRAME_SECONDS)
    return hud


def typewriter() -> Workload:
    """A letter more in each frame, up to 300, and then another speech."""
    hud = Hud((640, 360))
    text = hud.spawn("speech", Anchor(20, 200), Text(wrap_width=600, announce=False))[Text]

    def host(number: int) -> None:
        speech = " ".join(random.Random(number // 300).choices(WORDS, k=150))
        text.text = speech[: number % 300 + 1]

    return hud, host


def gauge() -> Workload:
    """A value that never comes twice."""
    hud = Hud((640, 360))
    dial = hud.spawn("speed", Anchor(20, 20), Gauge())[Gauge]
    return hud, lambda number: setattr(dial, "value", number * 0.61803398875 % 100)


def redguard() -> tuple[RedguardHud, Contender]:
    """Six sprites and four texts. The candle and the scroll change in every frame."""
    hud = RedguardHud()
    hud.add_item(0)
    hud.use_item(0)
    hud.select_item(2)
    hud.show_bitmap(0, 0)
    hud.show_bitmap(1, 1)

    def host(number: int) -> None:
        hud.player.heading = number * 16
        hud.player.health = 100 - number // 32 % 20 * 4
        hud["logbook"][LogbookIcon].next_frame = number % 32
        hud["walk_notice"][Timer].left = hud["defend_notice"][Timer].left = 24

    return hud, host


def blupi() -> Workload:
    """Scrolling one of the real game's densest screens."""
    folder = find_game(".cache/planetblupi")
    if folder is None:
        raise SystemExit("This benchmark needs Planet Blupi's data: run .ci/get-blupi-data.")
    hud = BlupiHud(folder, "data/world123.blp")
    hud.fog = False
    return hud, lambda number: setattr(hud, "corner", BLUPI_CORNERS[number % len(BLUPI_CORNERS)])


def cockpit() -> Workload:
    """The demo's fight."""
    demo = commands_of("cockpit").make_demo(None)
    return demo.hud, lambda _number: demo.play(FRAME_SECONDS)


def walkers(number: int) -> dict[str, tuple[tuple[int, int], int]]:
    """The corner and the frame of two figures that cross the room, behind the table and before."""
    along = number * 2 % 280
    return {
        "player": ((along, 96), 1 + number % 6),
        "visitor": ((280 - along, 126), 8 + number % 6),
    }


def adventure() -> tuple[AdventureHud, Contender]:
    hud = AdventureHud()
    hud.dismiss()
    hud.step(10)
    hud.add_figure("visitor", Figure("player"))

    def host(number: int) -> None:
        for name, (corner, step) in walkers(number).items():
            figure = hud.figure(name)
            (figure.x, figure.y), figure.frame = corner, step

    return hud, host


def explore() -> Workload:
    """A lamp that is on another tile in every frame."""
    hud, lamp = ExploreHud(), Lamp(light=200)
    hud.spawn("moving", lamp)
    return hud, lambda number: setattr(lamp, "at", (2 + number % 8, 4))


class Runner:
    """One workload in a process of its own, which `release` takes turns with."""

    current: "Runner"

    def __init__(self, make: Callable[[], Workload]) -> None:
        self._hud, self._host = make()
        self._screen = pygame.Surface(SIZE)
        self._panel = pygame.Surface((960, 384)) if make is cockpit else None

    def microseconds(self, number: int) -> float:
        self._host(number)
        self._screen.fill(BACKGROUND)
        return timed(self._frame, number)

    def _frame(self, _number: int) -> None:
        self._hud.update(FRAME_SECONDS)
        self._hud.draw(self._screen)
        if self._panel is not None:
            self._hud.output("composite").draw(self._panel)


def origin() -> str:
    return ecs_hud.__file__


def start(name: str) -> None:
    Runner.current = Runner(globals()[name])


def play(numbers: range) -> list[float]:
    return [Runner.current.microseconds(number) for number in numbers]


def build_seconds(count: int) -> float:
    gc.collect()
    begun = time.thread_time()
    _hud = bound_widgets(count)
    return time.thread_time() - begun


def build_megabytes(count: int) -> float:
    gc.collect()
    tracemalloc.start()
    _hud = bound_widgets(count)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return held / 1e6
