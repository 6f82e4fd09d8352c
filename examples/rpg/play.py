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
    """A game with its controls and its HUD. Given an OpenGL context, it draws with that."""

    def __init__(self, game: Game, context: object = None) -> None:
        self.game, self._controls = game, Controls(game)
        self.hud = load_hud(game)
        if context:
            from ecs_hud.hosts.gl import GlLayer

            self._backdrop, self._layer = windows.Backdrop(context), GlLayer(self.hud, context)

    def run_frame(self, dt: float, events: list[pygame.Event], size: tuple[int, int]) -> None:
        for event in events:
            self._controls.follow(event)
            if not self.hud.handle_event(event):
                self._controls.handle(event, size)
        self.game.view.fit(size)
        self.game.update(dt, self._controls.walk, self._controls.turn)
        update_hud(self.hud, self.game, dt)

    def draw(self, screen: pygame.Surface) -> None:
        pygame.transform.scale(draw_world(self.game), screen.size, screen)
        self.hud.draw(screen)

    def draw_with_opengl(self, size: tuple[int, int]) -> None:
        self._backdrop.draw(draw_world(self.game), size)
        self._layer.draw(size)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gl", action="store_true", help="draw with OpenGL; needs moderngl")
    parser.add_argument("--language", choices=LANGUAGES, default=LANGUAGES[0])
    given = parser.parse_args()
    pygame.display.init()
    controller.init()
    game, clock = Game(), pygame.time.Clock()
    game.options.language = given.language
    session = Session(game, windows.open_window((1280, 720), given.gl))
    while not game.is_over:
        events, size = pygame.event.get(), pygame.display.get_window_size()
        session.run_frame(min(clock.tick(60) / 1000, 0.1), events, size)
        if given.gl:
            session.draw_with_opengl(size)
        else:
            session.draw(pygame.display.get_surface())
        pygame.display.flip()


if __name__ == "__main__":
    main()
