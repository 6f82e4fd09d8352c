"""Try the stamina bar: hold the left Shift key to sprint."""

import pygame
from stamina import hud

GROUND = (52, 70, 92)

if __name__ == "__main__":
    screen = pygame.display.set_mode((960, 720), pygame.RESIZABLE)
    clock = pygame.time.Clock()
    while not pygame.event.peek(pygame.QUIT):
        for event in pygame.event.get(exclude=pygame.QUIT):
            hud.handle_event(event)
        hud.update(clock.tick(60) / 1000)
        screen.fill(GROUND)
        hud.draw(screen)
        pygame.display.flip()
