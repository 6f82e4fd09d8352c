"""The parts of a HUD that recording and replaying work on."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from typing import NamedTuple

from ecs_hud.assets.catalog import Assets
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.schedule import Schedule
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Size
from ecs_hud.output import Output
from ecs_hud.persist.codec.registry import is_hosts
from ecs_hud.persist.saves import SaveKeeper

MAX_STEP_TICKS = 100_000
LONGEST_UPDATE_SECONDS = 3600.0


class KitDefaults:
    """The art and systems that a kit starts with, which a recording need not hold."""

    def __init__(self, assets: Assets, systems: Iterable[str]) -> None:
        self.sheets, self.fonts = dict(assets.sheets), dict(assets.fonts)
        self.systems = list(systems)

    def checksum(self) -> int:
        """Tells one install's art from another's."""
        checksum = 0
        for name in sorted(self.sheets):
            for image in self.sheets[name]:
                checksum = zlib.crc32(image.pixels.tobytes(), checksum)
        return checksum


class HudInternals(NamedTuple):
    """One HUD from the inside."""

    kit: str
    defaults: KitDefaults
    world: World
    frame: Frame
    systems: Schedule
    saves: SaveKeeper
    outputs: Mapping[str, Output]
    add_output: Callable[[str, Size], object]
    #: Runs one frame, given its real seconds, its stepped ticks and whether it is paused.
    run_frame: Callable[[float, float | None, bool], None]
    replaying: Callable[[int], AbstractContextManager[None]]
    #: Whether what is typed now is meant for the HUD.
    takes_text: Callable[[], bool]

    def schedule(self) -> list[tuple[str, bool]]:
        """Each system's name, with the library's stand-in if any, and whether it is the host's."""
        schedule = []
        for name in self.systems:
            system = self.systems[name]
            code = name if is_hosts(system) else getattr(system, "__name__", name)
            schedule.append((name if code == name else f"{name}={code}", is_hosts(system)))
        return schedule
