"""Finds and reads the files of one of the original's save slots. It never writes to them."""

import os

from ecs_hud.components.redguard import LogEntry
from ecs_hud.formats.files import PathLike, as_path, find_inside, require_inside
from ecs_hud.formats.redguard.logbook import read_logbook
from ecs_hud.formats.redguard.savegame import SaveGame, read_savegame
from ecs_hud.kits.redguard.install import Install


def read_slot(path: PathLike, install: Install) -> tuple[SaveGame, list[LogEntry]]:
    """Read a slot's folder, or its SAVEGAME.SAV, with the logbook beside it if there is one."""
    file = as_path(path)
    if os.path.isdir(file):  # noqa: PTH112 - it never raises
        remedy = r"Name a slot's folder, such as SAVEGAME\SAVEGAME.001, that has been saved to."
        file = require_inside(file, "SAVEGAME.SAV", remedy)
    save, logbook = read_savegame(file), find_inside(file.parent, "LOGBOOK.TXT")
    records = () if logbook is None else read_logbook(logbook)
    return save, [LogEntry(install.decode(record.text), record.style) for record in records]
