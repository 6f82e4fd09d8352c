"""A frame with two walking figures, against redrawing the whole scene from scratch."""

import numpy as np
import pygame

from ecs_hud.components import Canvas
from ecs_hud.geometry import Point, Size
from ecs_hud.kits.adventure import AdventureHud, Figure
from ecs_hud.systems.adventure.buffers import compose_buffers
from tools.bench.harness import Contender, Row, cost, race

SIZES = (640, 400), (1280, 800), (1728, 1080)


def walkers(number: int) -> dict[str, tuple[Point, int]]:
    """The corner and the frame of two figures that cross the room, behind the table and before."""
    along = number * 2 % 280
    return {
        "player": ((along, 96), 1 + number % 6),
        "visitor": ((280 - along, 126), 8 + number % 6),
    }


def parlour() -> AdventureHud:
    hud = AdventureHud()
    hud.dismiss()
    hud.step(10)
    hud.add_figure("visitor", Figure("player"))
    return hud


def play(hud: AdventureHud, number: int) -> None:
    for name, (corner, step) in walkers(number).items():
        figure = hud.figure(name)
        (figure.x, figure.y), figure.frame = corner, step
    hud.step(1)


def only_what_changed(surface: pygame.Surface) -> Contender:
    """The kit's whole frame: every system, colour cycling too, and drawing."""
    hud = parlour()

    def frame(number: int) -> None:
        play(hud, number)
        hud.draw(surface)

    return frame


def full_redraw(surface: pygame.Surface) -> Contender:
    """The same rules, then background, patches and figures in numpy, and SDL's own scaling."""
    hud = parlour()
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
        play(hud, number)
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


def compare(size: Size) -> Row:
    surface = pygame.Surface(size, 0, 32)
    times = race(
        {"ours": only_what_changed(surface), "full": full_redraw(surface)}, surface, rounds=361
    )
    work = f"Adventure: two walking figures at {size[0]}x{size[1]}"
    return cost(work, "a full redraw", times["ours"], times["full"], 1)


def run() -> list[Row]:
    return [compare(size) for size in SIZES]
