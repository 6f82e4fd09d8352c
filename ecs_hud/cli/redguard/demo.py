"""The Redguard demo: a game, its view and its HUD, put together."""

from collections.abc import Iterator
from pathlib import Path

import pygame

from ecs_hud import SettingChanged
from ecs_hud.cli.demo import Demo
from ecs_hud.cli.redguard.game import Game, equip
from ecs_hud.cli.redguard.keys import legend
from ecs_hud.cli.redguard.tour import Tour
from ecs_hud.cli.redguard.view import View
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.kits.redguard.install import BUNDLED, SETTING_SECTIONS, Install

#: After a stall, a longer step could carry the player through a wall.
_LONGEST_STEP_SECONDS = 0.1


class HarbourDemo(Demo):
    """An island harbour in which every element of the HUD appears through play."""

    hud: RedguardHud
    title = "ecs_hud: Redguard"

    def __init__(self, install: Path | None) -> None:
        self.hud = equip(RedguardHud() if install is None else RedguardHud(install))
        # `from_install` would keep settings for good, but a tour has to stop that.
        self._install = None if install is None else Install(install)
        if self._install and self._install.folder.resolve() != BUNDLED.resolve():
            self.hud.subscribe(self._keep_setting)
        self.game = Game(self.hud)
        self.keys = legend(self.hud)
        self._view = View(self.game)

    def update(self, seconds: float) -> None:
        self.game.update(min(seconds, _LONGEST_STEP_SECONDS))

    def draw(self, surface: pygame.Surface) -> None:
        self._view.draw(surface)
        self.hud.draw(surface)

    def tour(self) -> Iterator[bool]:
        self.hud.unsubscribe(self._keep_setting)
        return Tour(self.game).play()

    def _keep_setting(self, event: object) -> None:
        if (
            self._install
            and isinstance(event, SettingChanged)
            and event.setting in SETTING_SECTIONS
        ):
            self._install.write_setting(event.setting, event.value)
