"""The adventure kit's part of the `ecs-hud` command."""

from pathlib import Path

from ecs_hud.cli.adventure.checking import check
from ecs_hud.demos.adventure.demo import AdventureDemo
from ecs_hud.kits.adventure import AdventureHud, read_game

__all__ = ["check", "make_demo", "make_hud"]


def make_hud(install: Path | None) -> AdventureHud:
    return AdventureHud(read_game(install))


def make_demo(install: Path | None) -> AdventureDemo:
    return AdventureDemo(make_hud(install), is_bundled=install is None)
