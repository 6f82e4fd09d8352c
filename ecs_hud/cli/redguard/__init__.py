"""Redguard's part of the command. Imports wait, since every `check` and `pack` passes here."""

from pathlib import Path

from ecs_hud.cli.demo import Demo
from ecs_hud.cli.report import Report
from ecs_hud.hud import Hud


def make_demo(install: Path | None) -> Demo:
    demo = Demo()
    demo.hud = make_hud(install)
    return demo


def make_hud(install: Path | None) -> Hud:
    """A bare HUD that writes no file."""
    from ecs_hud.kits.redguard import RedguardHud

    return RedguardHud() if install is None else RedguardHud(install)


def check(path: Path) -> Report | None:
    return None


def contact_sheet(path: Path, output: Path) -> None:
    raise NotImplementedError
