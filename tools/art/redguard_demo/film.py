"""Writes the README's GIF of the tour: `python -m tools.art.redguard_demo.film`.

`ecs-hud render` keeps every frame at full size, which is too large for a page to load. This is
smaller, shares one palette, and has fewer frames while the whole scene is moving.
"""

from collections.abc import Iterator

import numpy as np
import pygame
from PIL import Image

from ecs_hud.demos.demo import TOUR_RATE
from ecs_hud.demos.redguard.demo import HarbourDemo
from tools.art.folders import IMAGES

OUTPUT = IMAGES / "redguard-tour.gif"

_SIZE = 480, 360
_COLOURS = 128
_LAST_MILLISECONDS = 800
#: Tour frames to a picture, while the player stands and while the player moves.
_STRIDE, _MOVING_STRIDE = 6, 9


def _photographs() -> Iterator[tuple[int, Image.Image]]:
    """Each picture, with the millisecond at which it is taken."""
    demo, surface = HarbourDemo(None), pygame.Surface((640, 480), 0, 32)
    due, pose = 0, None
    for number, _ in enumerate(demo.tour()):
        demo.update(1 / TOUR_RATE)
        was, pose = pose, (demo.game.state.at, demo.hud.player.heading, demo.game.darkness)
        if number == due:
            due += _STRIDE if pose == was else _MOVING_STRIDE
            demo.draw(surface)
            image = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
            yield number * 1000 // TOUR_RATE, image.resize(_SIZE, Image.Resampling.BOX)


def main() -> None:
    times, photographs = zip(*_photographs(), strict=True)
    samples = Image.fromarray(np.vstack(photographs[::5])[::3, ::3])
    palette = samples.quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (one.quantize(palette=palette, dither=Image.Dither.NONE) for one in photographs)
    durations = [*np.diff(times).tolist(), _LAST_MILLISECONDS]
    first.save(OUTPUT, save_all=True, append_images=rest, duration=durations, loop=0)
    print(f"{OUTPUT.stat().st_size:,} bytes")


if __name__ == "__main__":
    main()
