import random
from dataclasses import dataclass, field
from pathlib import Path

import pygame
from stamina import Stamina, run_stamina

from ecs_hud import Cancelled, Clicked, Hud


@dataclass
class Game:
    health: int = 100
    bag: list[str] = field(default_factory=list)
    paused: bool = False

    def dig(self):
        self.health = max(0, self.health - 15)
        self.bag.append(random.choice(["gem", "bone", "key"]))


game = Game()
layout = Path(__file__).with_name("hud.toml")
hud = Hud.from_layout(layout, watch=True, register=[Stamina])
hud.bind("game", game)
hud.systems.add(run_stamina)
hud.controls.bind("sprint", "lshift")


def act_on_events():
    for event in hud.take_events():
        match event:
            case Clicked("resume") | Cancelled("menu"):
                game.paused = False
            case Clicked("rest"):
                game.health = 100


def run_frame(screen, seconds):
    for event in pygame.event.get(exclude=pygame.QUIT):
        if hud.handle_event(event) or event.type != pygame.KEYDOWN:
            continue
        if event.key == pygame.K_d and not hud.play_stopped:
            game.dig()
        if event.key == pygame.K_ESCAPE:
            game.paused = True
    hud.reload_layouts()
    hud.update(seconds)
    act_on_events()
    screen.fill("darkslategray")
    hud.draw(screen)


if __name__ == "__main__":
    window = pygame.display.set_mode((960, 540), pygame.RESIZABLE)
    clock = pygame.time.Clock()
    while not pygame.event.peek(pygame.QUIT):
        run_frame(window, clock.tick(60) / 1000)
        pygame.display.flip()
