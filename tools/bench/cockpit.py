"""A frame of the demo's cockpit, against expanding and blitting one composite's worth of pixels."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pygame

from ecs_hud.demos.cockpit.demo import CockpitDemo
from ecs_hud.kits.cockpit import CockpitHud
from tools.bench.harness import FRAME_SECONDS, Contender, Options, Row, cost, race

SIZE = 960, 384
#: The fight is timed from here, when every weapon has fired.
OPENING_FRAMES = 180
#: Gauges sample on every second or fourth tick. So frames are timed in fours.
CYCLE = 4


def floor(target: pygame.Surface) -> Contender:
    """`palette.take(indices)`, blitted straight onto the target."""
    palette = np.arange(256, dtype=np.uint32)
    indices = np.random.default_rng(0).integers(0, 64, SIZE[::-1], dtype=np.uint8)

    def cycle(_number: int) -> None:
        for _ in range(CYCLE):
            pygame.surfarray.blit_array(target, palette.take(indices).T)

    return cycle


def fight(demo: CockpitDemo) -> None:
    demo.play(FRAME_SECONDS)


def idle(demo: CockpitDemo) -> None:
    demo.fight.mech.seconds += FRAME_SECONDS
    demo.fight.mech.core.temperature += 0.05


def versus_floor(
    work: str, host: Callable[[CockpitDemo], None], target: float, seconds: float
) -> Row:
    """Times all of the HUD's work, reticle too. The host's is timed on a twin and taken off."""
    demo, twin = CockpitDemo(CockpitHud()), CockpitDemo(CockpitHud())
    hud, composite = demo.hud, demo.hud.output("composite")
    panel, view = pygame.Surface(SIZE, 0, 32), pygame.Surface((640, 480), 0, 32)
    for _ in range(OPENING_FRAMES):
        fight(demo)
        fight(twin)
        hud.update(FRAME_SECONDS)

    def cycle(_number: int) -> None:
        for _ in range(CYCLE):
            host(demo)
            hud.update(FRAME_SECONDS)
            hud.draw(view)
            composite.draw(panel)

    def host_alone(_number: int) -> None:
        for _ in range(CYCLE):
            host(twin)

    contenders = {"both": cycle, "host": host_alone, "floor": floor(panel)}
    times = race(contenders, seconds, warm_up=8, most_frames=168)
    ours = replace(times["both"], mean=times["both"].mean - times["host"].mean)
    return cost(f"{work}, {CYCLE} frames", "take and blit", ours, times["floor"], target)


def run(options: Options) -> list[Row]:
    return [
        versus_floor("Cockpit in a fight", fight, 4, options.seconds),
        versus_floor("Cockpit with only clock and heat changing", idle, 2, options.seconds),
    ]
