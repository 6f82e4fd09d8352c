"""The kits that the command knows. Each has a package here, imported only when it is wanted."""

import importlib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Protocol, cast, runtime_checkable

from ecs_hud.cli.report import Report
from ecs_hud.demos.demo import Demo
from ecs_hud.errors import require_known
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


@runtime_checkable
class PosingCommands(Protocol):
    """A kit's own states for `check` to try a layout in. Other kits are tried on their tours."""

    def make_poses(
        self, install: Path | None, labels: Collection[str]
    ) -> tuple[Hud, Iterator[str]]: ...


def commands_of(kit: str) -> KitCommands:
    require_known("kit", kit, KITS)
    return cast(KitCommands, importlib.import_module(f"ecs_hud.cli.{kit}"))
