"""Prospector: a small game whose HUD is hud.toml and one call to `bind`."""

import argparse
from pathlib import Path

import pygame
from rules import Game, Helm
from scenery import draw_world

from ecs_hud import Hud

LAYOUT = Path(__file__).with_name("hud.toml")
WINDOW = (1280, 720)


def start(seed: int | None = None) -> tuple[Game, Hud]:
    game, hud = Game(seed), Hud.from_layout(LAYOUT, watch=True)
    hud.bind("game", game)
    return game, hud


def keyboard() -> Helm:
    keys = pygame.key.get_pressed()
    return Helm(keys[pygame.K_RIGHT] - keys[pygame.K_LEFT], keys[pygame.K_UP], keys[pygame.K_SPACE])


def autopilot(game: Game) -> Helm:
    error = (game.heading.angle_to(game.bearing) + 180) % 360 - 180
    return Helm(max(-1, min(1, error / 10)), abs(error) < 40, abs(error) < 10 and game.range > 120)


def run_in_window() -> None:
    pygame.display.set_caption("Prospector")
    screen, clock = pygame.display.set_mode(WINDOW, pygame.RESIZABLE), pygame.time.Clock()
    game, hud = start()
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN and game.over:
                game, hud = start()
        dt = min(clock.tick(60) / 1000, 0.05)
        game.update(dt, keyboard())
        hud.reload_layouts()
        hud.update(dt)
        draw_world(screen, game)
        hud.draw(screen)
        pygame.display.flip()


def run_offscreen(path: str, seconds: float = 10.33) -> None:
    game, hud = start(seed=13)
    for _ in range(round(seconds * 30)):
        game.update(1 / 30, autopilot(game))
        hud.update(1 / 30)
    surface = pygame.Surface(WINDOW, 0, 32)
    draw_world(surface, game)
    hud.draw(surface)
    pygame.image.save(surface, path)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--offscreen", metavar="OUT.png", help="fly by autopilot; save a frame")
    if path := parser.parse_args().offscreen:
        run_offscreen(path)
    else:
        run_in_window()
