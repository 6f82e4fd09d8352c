"""The Redguard demo: a game, its view and its HUD, put together."""

from pathlib import Path

import pygame

from ecs_hud.demos.demo import LONGEST_STEP_SECONDS, Demo, Frames
from ecs_hud.demos.redguard.equipping import equip
from ecs_hud.demos.redguard.game import Game
from ecs_hud.demos.redguard.keys import legend
from ecs_hud.demos.redguard.tour import Tour
from ecs_hud.demos.redguard.view import View
from ecs_hud.kits.redguard import RedguardHud


class HarbourDemo(Demo):
    """An island harbour in which every element of the HUD appears through play."""

    hud: RedguardHud
    title = "ecs_hud: Redguard"

    def __init__(self, install: Path | None) -> None:
        self.hud = equip(RedguardHud() if install is None else RedguardHud.from_install(install))
        self.game = Game(self.hud)
        self.keys = legend(self.hud)
        self._view = View(self.game)

    def update(self, seconds: float) -> None:
        self.game.update(min(seconds, LONGEST_STEP_SECONDS))

    def draw(self, surface: pygame.Surface) -> None:
        self._view.draw(surface)
        self.hud.draw(surface)

    def tour(self) -> Frames:
        self.hud.write_settings = False
        return Tour(self.game).play()
