"""Planet Blupi's part of the `ecs-hud` command."""

from pathlib import Path

from ecs_hud.cli.blupi.checking import check
from ecs_hud.demos.blupi.demo import BlupiDemo
from ecs_hud.kits.blupi import BlupiHud
from ecs_hud.kits.blupi.install import find_game

__all__ = ["check", "make_demo", "make_hud"]


def make_hud(install: Path | None) -> BlupiHud:
    """The game in that folder, or else the installed one, or else our own islands."""
    return BlupiHud(install or find_game())


def make_demo(install: Path | None) -> BlupiDemo:
    return BlupiDemo(make_hud(install))
