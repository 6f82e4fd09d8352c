"""A pygame-ce host: the HUD draws straight onto its surface."""

import pygame
from pilot import OFFSCREEN_FRAMES, SKY, WINDOW, Pilot, make_hud, picture_path

pilot = Pilot()
hud = make_hud(pilot)


def run_frame(surface: pygame.Surface, dt: float, boosting: bool) -> None:
    pilot.fly(dt, boosting)
    hud.update(dt)
    surface.fill(SKY)
    hud.draw(surface)


def run_in_window() -> None:
    screen = pygame.display.set_mode(WINDOW, pygame.RESIZABLE)
    clock = pygame.time.Clock()
    while True:
        for event in pygame.event.get():
            if hud.handle_event(event):
                continue
            if event.type == pygame.QUIT:
                return
        run_frame(screen, clock.tick(60) / 1000, pygame.key.get_pressed()[pygame.K_SPACE])
        pygame.display.flip()


def run_offscreen(path: str) -> None:
    surface = pygame.Surface(WINDOW, 0, 32)
    for _ in range(OFFSCREEN_FRAMES):
        run_frame(surface, 1 / 60, boosting=True)
    pygame.image.save(surface, path)


if __name__ == "__main__":
    if path := picture_path():
        run_offscreen(path)
    else:
        run_in_window()
