"""Each scene against its careful hand-written loop."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pygame

from tools.bench.by_hand import VIRTUAL, Layer
from tools.bench.harness import BACKGROUND, FRAME_SECONDS, Options, Row, cost, new_screen, race
from tools.bench.scenes import SCENES, Scene

#: The share of drawn pixels that may differ, where both contenders scale the same glyphs alike.
_MOST_DIFFERENT = 0.03


def against_the_loop(name: str, options: Options) -> Iterator[Row]:
    for size in options.sizes:
        for font in options.fonts:
            screen = new_screen(size)
            scene = SCENES[name](size, font)
            row, different = _race(scene, screen, options.seconds)
            is_whole = not (size[0] % VIRTUAL[0] or size[1] % VIRTUAL[1])
            if font == "bitmap" and is_whole and different > _MOST_DIFFERENT:
                raise SystemExit(f"{name}: {different:.0%} of the two pictures' pixels differ.")
            detail = f"{row.detail}; {different:.1%} of pixels differ"
            yield replace(row, detail=detail, column=f"{size[1]}p, {font}")


def _race(scene: Scene, screen: pygame.Surface, seconds: float) -> tuple[Row, float]:
    def ours(number: int) -> None:
        scene.tell(number)
        scene.hud.update(FRAME_SECONDS)
        scene.hud.draw(screen)

    contenders = {"ours": ours, "theirs": lambda number: scene.by_hand(screen, number)}
    mine, theirs = race(contenders, seconds, screen, scene.warm_up, scene.host, 480).values()
    number, pictures = scene.warm_up + mine.frames, []
    scene.host(number)
    for contender in contenders.values():
        screen.fill(BACKGROUND)
        contender(number)
        pictures.append(pygame.surfarray.array3d(screen).astype(np.int16))
    drawn = ((pictures[0] != BACKGROUND) | (pictures[1] != BACKGROUND)).any(axis=2).sum()
    different = (abs(pictures[0] - pictures[1]) > 3).any(axis=2).sum() / max(1, drawn)
    return cost(scene.title, "the careful loop", mine, theirs, scene.target), different


def overlay(options: Options) -> Iterator[Row]:
    size = options.sizes[0]
    new_screen((8, 8))
    scene, layer = SCENES["plates"](size, options.fonts[0], premultiplied=True), Layer(size)

    def ours(number: int) -> None:
        scene.tell(number)
        scene.hud.update(FRAME_SECONDS)
        scene.hud.overlay(premultiplied=True, byte_order="BGRA")

    contenders = {"ours": ours, "theirs": lambda number: layer.update(scene.blits(number))}
    mine, theirs = race(contenders, options.seconds, None, scene.warm_up, scene.host).values()
    yield cost(f"`overlay()` on plates, {size[1]}p", "a hand-written layer", mine, theirs, 3)
