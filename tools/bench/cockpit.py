"""A frame of the demo's cockpit, against expanding and blitting one composite's worth of pixels."""

import numpy as np
import pygame

from ecs_hud.cli.cockpit.demo import CockpitDemo, demo_hud
from ecs_hud.kits.cockpit.hud import BUNDLED_CONFIG
from tools.bench.harness import Contender, Row, cost, race

SIZE = 960, 384
FRAME_SECONDS = 1 / 60
#: The fight is timed from here, when every weapon has fired.
OPENING_FRAMES = 180


def floor(target: pygame.Surface) -> Contender:
    """`palette.take(indices)`, blitted straight onto the target."""
    palette = np.arange(256, dtype=np.uint32)
    indices = np.random.default_rng(0).integers(0, 64, SIZE[::-1], dtype=np.uint8)
    return lambda _number: pygame.surfarray.blit_array(target, palette.take(indices).T)


def versus_floor(work: str, fighting: bool, target: float) -> Row:
    """The host's own simulation is not timed; all of the HUD's work is, reticle included."""
    demo = CockpitDemo(demo_hud(BUNDLED_CONFIG, watch=False), BUNDLED_CONFIG)
    hud, composite = demo.hud, demo.hud.output("composite")
    panel, view = pygame.Surface(SIZE, 0, 32), pygame.Surface((640, 480), 0, 32)
    for _ in range(OPENING_FRAMES):
        demo.update(FRAME_SECONDS)
    played = True

    def host(_number: int) -> None:
        nonlocal played
        if played and fighting:
            demo.play(FRAME_SECONDS)
        elif played:
            demo.fight.mech.seconds += FRAME_SECONDS
            demo.fight.mech.core.temperature += 0.05
        played = False

    def ours(_number: int) -> None:
        nonlocal played
        played = True
        hud.update(FRAME_SECONDS)
        hud.draw(view)
        composite.draw(panel)

    times = race({"ours": ours, "floor": floor(panel)}, panel, rounds=21, before=host)
    return cost(work, "take and blit", times["ours"], times["floor"], target)


def run() -> list[Row]:
    return [
        versus_floor("Cockpit, in a fight", fighting=True, target=4),
        versus_floor("Cockpit, only the clock and the heat changing", fighting=False, target=2),
    ]
