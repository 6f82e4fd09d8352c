"""A frame with two walking figures, against redrawing the whole scene from scratch."""

import numpy as np
import pygame

from ecs_hud.components import Canvas
from ecs_hud.geometry import Size
from ecs_hud.systems.adventure.buffers import compose_buffers
from tools.bench.harness import Contender, Options, Row, cost, race
from tools.bench.workloads import adventure, walkers

SIZES = (640, 400), (1280, 800), (1728, 1080)


def only_what_changed(surface: pygame.Surface) -> Contender:
    """The kit's whole frame: every system, colour cycling too, and drawing."""
    hud, host = adventure()

    def frame(number: int) -> None:
        host(number)
        hud.step(1)
        hud.draw(surface)

    return frame


def full_redraw(surface: pygame.Surface) -> Contender:
    """The same rules, then background, patches and figures in numpy, and SDL's own scaling."""
    hud, host = adventure()
    hud.systems.remove(compose_buffers)
    room = hud.game.locations["parlour"]
    sheets = hud.game.sheets | room.sheets
    patches = [(sheets[z.sheet][0], z.limits[:2]) for z in room.zones.values() if z.sheet]
    parrot = hud.figure("parrot")
    canvas, depth = hud["front"][Canvas], np.array(room.depth)
    pixels = room.background.copy()
    indexed = pygame.image.frombuffer(pixels.data, hud.size, "P")
    small, scaled = pygame.Surface(hud.size, 0, surface), surface.copy()

    def frame(number: int) -> None:
        host(number)
        hud.step(1)
        pixels[:] = room.background
        for art, (x, y) in patches:
            np.copyto(pixels[y : y + art.shape[0], x : x + art.shape[1]], art, where=art != 0)
        figures = [(sheets["player"][step], corner) for corner, step in walkers(number).values()]
        for art, (x, y) in [(sheets["parrot"][0], (int(parrot.x), int(parrot.y))), *figures]:
            area = np.s_[y : y + art.shape[0], x : x + art.shape[1]]
            layer = sum(y + len(art) >= threshold for threshold in room.layers)
            np.copyto(pixels[area], art, where=(art != 0) & (depth[area] <= layer))
        indexed.set_palette(np.array(canvas.palette).tolist())
        small.blit(indexed, (0, 0))
        pygame.transform.scale(small, scaled.get_size(), scaled)
        surface.blit(scaled, (0, 0))

    return frame


def compare(size: Size, seconds: float) -> Row:
    surface = pygame.Surface(size, 0, 32)
    times = race(
        {"ours": only_what_changed(surface), "full": full_redraw(surface)}, seconds, surface
    )
    work = f"Adventure: two walking figures at {size[0]}x{size[1]}"
    return cost(work, "a full redraw", times["ours"], times["full"], 1)


def run(options: Options) -> list[Row]:
    return [compare(size, options.seconds) for size in SIZES]
