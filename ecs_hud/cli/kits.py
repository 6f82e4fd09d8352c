"""The kits that the command knows. Each has a package here, imported only when it is wanted."""

import importlib
from pathlib import Path
from typing import Protocol, cast

from ecs_hud.base.errors import unknown
from ecs_hud.cli.demo import Demo
from ecs_hud.cli.report import Report
from ecs_hud.hud import Hud

KITS = ("redguard", "blupi", "cockpit", "adventure", "explore")


class KitCommands(Protocol):
    """What `ecs_hud.cli.<kit>` provides. `install` is the user's content, or None for ours."""

    def make_demo(self, install: Path | None) -> Demo: ...

    def make_hud(self, install: Path | None) -> Hud:
        """A bare HUD that writes no file, for a recording to be replayed on."""
        ...

    def check(self, path: Path) -> Report | None:
        """Examine a file or folder; None if it is not this kit's kind of thing."""
        ...


def commands_of(kit: str) -> KitCommands:
    if kit not in KITS:
        raise unknown("kit", kit, KITS)
    return cast(KitCommands, importlib.import_module(f"ecs_hud.cli.{kit}"))
