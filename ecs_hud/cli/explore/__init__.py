"""The explore kit's part of the `ecs-hud` command. An install is a folder of rooms."""

from pathlib import Path

from ecs_hud.cli.explore.checking import check
from ecs_hud.demos.explore.demo import ExploreDemo
from ecs_hud.kits.explore import ExploreHud

__all__ = ["check", "make_demo", "make_hud"]


def make_demo(install: Path | None) -> ExploreDemo:
    return ExploreDemo(install)


def make_hud(install: Path | None) -> ExploreHud:
    return ExploreDemo(install).hud
