"""A host built on esper, which runs the HUD from processors of its own.

The HUD's entities are in a private world, so the host's queries never see them.
"""

import esper
import pygame
from pilot import OFFSCREEN_FRAMES, SKY, WINDOW, Pilot, make_hud, picture_path

from ecs_hud import Hud


class Flight(esper.Processor):
    def process(self, dt: float, boosting: bool) -> None:
        for _, pilot in esper.get_component(Pilot):
            pilot.fly(dt, boosting)


class Display(esper.Processor):
    def __init__(self, hud: Hud, surface: pygame.Surface) -> None:
        self.hud, self.surface = hud, surface

    def process(self, dt: float, _boosting: bool) -> None:
        self.hud.update(dt)
        self.surface.fill(SKY)
        self.hud.draw(self.surface)


def set_up(surface: pygame.Surface) -> None:
    pilot = Pilot()
    esper.create_entity(pilot)
    esper.add_processor(Flight(), priority=1)
    esper.add_processor(Display(make_hud(pilot), surface))


def run_in_window() -> None:
    set_up(pygame.display.set_mode(WINDOW, pygame.RESIZABLE))
    clock = pygame.time.Clock()
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        esper.process(clock.tick(60) / 1000, pygame.key.get_pressed()[pygame.K_SPACE])
        pygame.display.flip()


def run_offscreen(path: str) -> None:
    set_up(surface := pygame.Surface(WINDOW, 0, 32))
    for _ in range(OFFSCREEN_FRAMES):
        esper.process(1 / 60, True)
    pygame.image.save(surface, path)


if __name__ == "__main__":
    if path := picture_path():
        run_offscreen(path)
    else:
        run_in_window()
