"""A folder with the game's art and worlds."""

import os
import re
from pathlib import Path

from ecs_hud.assets.catalog import Assets
from ecs_hud.components.blupi.layout import HALF_ICONS, REGIONAL, REGIONS, SHEETS, Channel
from ecs_hud.content import CONTENT
from ecs_hud.errors import HudError
from ecs_hud.formats.blupi.sheets import SHEET_FILES, read_sheet
from ecs_hud.formats.blupi.world import WorldFile, read_world
from ecs_hud.formats.files import PathLike, as_path, find_child, require_inside
from ecs_hud.kits.blupi.fonts import add_fonts

BUNDLED = CONTENT / "blupi"

_WORLD_NAME = re.compile(r"data/(world|user).*\.blp", re.IGNORECASE)
_USUAL_FOLDERS = "/usr/share/planetblupi", "/usr/local/share/planetblupi"


def find_game(*first_tries: PathLike) -> Path | None:
    """The folder that PLANETBLUPI_DATA names, or else where the game is found to be installed."""
    if named := os.environ.get("PLANETBLUPI_DATA"):
        return Path(named)
    folders = map(Path, (*first_tries, *_USUAL_FOLDERS))
    return next((folder for folder in folders if (folder / "image").is_dir()), None)


def list_worlds(folder: Path) -> list[str]:
    """An install's levels, then its saved games, relative to it."""
    data = find_child(folder, "data")
    names = [] if data is None else [f"{data.name}/{path.name}" for path in data.glob("*")]
    worlds = filter(_WORLD_NAME.fullmatch, names)
    return sorted(worlds, key=lambda name: ("/user" in name.lower(), name.lower()))


class Install:
    """Loads every sheet at once, so that a save or a recording can change to any region."""

    def __init__(self, folder: PathLike, assets: Assets) -> None:
        self.folder = as_path(folder)
        #: Why a region cannot be shown. That matters only to a world that lies in it.
        self.region_faults: dict[int, str] = {}
        for channel in SHEET_FILES:
            if channel not in REGIONAL:
                assets.add_sheet(SHEETS[0][channel], read_sheet(self.folder, channel))
        for region in range(REGIONS):
            try:
                for channel in REGIONAL:
                    icons = read_sheet(self.folder, channel, region)
                    assets.add_sheet(SHEETS[region][channel], icons)
            except HudError as error:
                self.region_faults[region] = str(error)
        icons = assets.sheet(SHEETS[0][Channel.BLUPI])
        halves = (half for icon in icons for half in (icon.pixels[:30], icon.pixels[30:]))
        assets.add_sheet(HALF_ICONS, halves)
        add_fonts(assets)

    def check_region(self, region: int) -> None:
        if region in self.region_faults:
            raise HudError(self.region_faults[region])

    def read_world(self, path: PathLike | None) -> WorldFile:
        """Read a world that this art can show: by default, the first."""
        if path is None:
            path = next(iter(list_worlds(self.folder)), "data/world000.blp")
        if not as_path(path).is_absolute():
            remedy = "Name a world within this folder, such as data/world100.blp."
            path = require_inside(self.folder, str(path), remedy)
        file = read_world(path)
        self.check_region(file.level.region)
        return file
