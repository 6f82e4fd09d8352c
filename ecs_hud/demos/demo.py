"""What a kit's demo provides, so that one window and one renderer serve them all."""

from collections.abc import Callable, Iterator, Sequence

import pygame

from ecs_hud.ecs.world import MAIN_OUTPUT
from ecs_hud.geometry import Rect, Size
from ecs_hud.hud import Hud

#: A tour is played at this fixed rate, so that it always goes the same way.
TOUR_RATE = 60
#: The most time that a demo's game runs at once, lest a stall carry someone through a wall.
LONGEST_STEP_SECONDS = 0.1

#: A part of a tour. See `Demo.tour`.
Frames = Iterator[bool]


class Demo:
    """A small host game around one HUD."""

    hud: Hud
    title = "ecs_hud"
    #: The size of its picture when the window opens, and of what `ecs-hud render` writes.
    size: Size = (640, 480)
    #: Pairs of keys and what they do, shown under the picture.
    keys: Sequence[tuple[str, str]] = ()

    def handle_event(self, event: pygame.event.Event) -> None:
        self.hud.handle_event(event)

    def update(self, seconds: float) -> None:
        self.hud.update(seconds)

    def draw(self, surface: pygame.Surface) -> None:
        """Paint the whole surface, whatever its size."""
        surface.fill((0, 0, 0))
        self.hud.draw(surface)

    def hud_areas(self, size: Size) -> dict[str, Rect]:
        """Where `draw` puts each of the HUD's outputs on a surface of this size."""
        return {MAIN_OUTPUT: Rect(0, 0, *size)}

    def tour(self) -> Frames:
        """Play by script: give input, then yield, for each frame.

        Yield True once, for the frame that makes the best still picture.
        """
        yield True


def wait(seconds: float) -> Frames:
    """Let a tour run on: `yield from wait(0.5)`."""
    for _ in range(round(seconds * TOUR_RATE)):
        yield False


def wait_until(is_done: Callable[[], bool], most_seconds: float) -> Frames:
    """Let a tour run on until something has happened, or the time is up."""
    for _ in wait(most_seconds):
        if is_done():
            return
        yield False
