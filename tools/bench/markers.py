"""Two hundred markers that move in every frame."""

import functools
import random

import pygame

from ecs_hud import Hud
from ecs_hud.components import Anchor, Sprite
from tools.bench import rivals
from tools.bench.harness import Row, race, speed_up
from tools.bench.rivals import SIZES, Blit
from tools.bench.widgets import icon

_COUNT, _SIDE = 200, 16


@functools.cache
def positions(number: int) -> list[tuple[int, int]]:
    rng = random.Random(2)
    routes = [
        [rng.randrange(1000), rng.randrange(1000), rng.randint(1, 3), rng.randint(1, 3)]
        for _ in range(_COUNT)
    ]
    return [((x + dx * number) % 624, (y + dy * number) % 464) for x, y, dx, dy in routes]


def run() -> list[Row]:
    return [_at_size(name) for name in SIZES]


def _at_size(name: str) -> Row:
    screen, hud = rivals.new_screen(SIZES[name]), Hud(mode="stretch")
    hud.assets.add_sheet("marker", [icon(_SIDE)])
    anchors = [hud.spawn(f"marker {n}", Anchor(), Sprite("marker"))[Anchor] for n in range(_COUNT)]
    art = pygame.image.frombytes(icon(_SIDE).tobytes(), (_SIDE, _SIDE), "RGBA").convert_alpha()

    def ours(number: int) -> None:
        for anchor, (x, y) in zip(anchors, positions(number), strict=True):
            anchor.move_to(x, y)
        hud.update(1 / 60)
        hud.draw(screen)

    def script(number: int) -> list[Blit]:
        return [(art, position) for position in positions(number)]

    contenders = {"ours": ours, "hand-written": rivals.hand_written(screen, script)}
    times = race(contenders, screen, rounds=31, warm_up=200, before=positions)
    rivals.require_same_picture(screen, contenders, 0)
    work = f"{_COUNT} moving markers, {name}"
    return speed_up(work, "hand-written", times["ours"], times["hand-written"], 1)
