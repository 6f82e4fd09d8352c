"""Emberfall: a small action RPG whose whole HUD is hud.toml."""

import argparse

import pygame
from emberfall import windows
from emberfall.controls import Controls
from emberfall.rules import LANGUAGES, Game
from emberfall.scenery import draw_world
from hud import load_hud, update_hud
from pygame._sdl2 import controller


class Session:
    """A game, with its controls and its HUD."""

    def __init__(self, game: Game) -> None:
        self.game, self.controls = game, Controls(game)
        self.hud = load_hud(game)

    def run_frame(self, dt: float, events: list[pygame.Event], size: tuple[int, int]) -> None:
        for event in events:
            self.controls.follow(event)
            if not self.hud.handle_event(event):
                self.controls.handle(event, size)
        self.game.view.fit(size)
        self.game.update(dt, self.controls.walk, self.controls.turn)
        update_hud(self.hud, self.game, dt)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gl", action="store_true", help="draw with OpenGL; needs moderngl")
    parser.add_argument("--language", choices=LANGUAGES, default=LANGUAGES[0])
    given = parser.parse_args()
    pygame.display.init()
    controller.init()
    windows.open_window((1280, 720), given.gl)
    session, clock = Session(Game()), pygame.time.Clock()
    session.game.options.language = given.language
    draw = OpenGlPainter(session) if given.gl else session.draw
    while not session.game.is_over:
        events, size = pygame.event.get(), pygame.display.get_window_size()
        session.run_frame(min(clock.tick(60) / 1000, 0.1), events, size)
        draw(pygame.display.get_surface())
        pygame.display.flip()


if __name__ == "__main__":
    main()
