"""Finds a Redguard install's data folder, the one that holds SYSTEM.INI."""

import os
from collections.abc import Iterator
from pathlib import Path

from ecs_hud.errors import HudError
from ecs_hud.formats.files import PathLike, as_path, find_child

_STEAM_GAME = "The Elder Scrolls Adventures Redguard/Redguard"
_BELOW = (
    "Redguard",
    "Redguard/Redguard",
    "app/Redguard",
    "Games/Redguard/Redguard",
    "GOG Games/Redguard/Redguard",
    _STEAM_GAME,
    f"common/{_STEAM_GAME}",
    f"steamapps/common/{_STEAM_GAME}",
)
_CABINET = "data1.cab"
_LEVELS_ABOVE = 2  # From a save slot, SAVEGAME/SAVEGAME.001.
_REMEDY = "Name the folder that holds Redguard's SYSTEM.INI, or the game's folder above it."


def find_data_folder(path: PathLike) -> Path:
    """Find the data folder from itself, a file or folder in it, or a store's folder above it.

    Raises:
        HudError: there is no SYSTEM.INI in any of the places, which the message lists.
    """
    given = _existing(path)
    refuse_installer(given)
    folder = given if given.is_dir() else given.parent
    for start, below in _places(folder):
        settings = _descend(start, Path(below, "SYSTEM.INI"))
        if settings is not None and os.path.isfile(settings):  # noqa: PTH113 - it never raises
            return settings.parent
    raise HudError(
        f"{folder}: no SYSTEM.INI is in this folder, in the two above it, "
        f"or below it in any of: {', '.join(_BELOW)}. {_REMEDY}"
    )


def refuse_installer(path: Path) -> None:
    """Raise a HudError for the demo as it is downloaded, whose files are still in a cabinet."""
    folder = path.parent if path.name.lower() == _CABINET else path
    is_unzipped = find_child(folder, _CABINET) and not find_child(folder, "SYSTEM.INI")
    if is_unzipped or path.name.lower() == "rgdemo.zip":
        raise HudError(
            f"{path} is an installer. Run it, or unpack its cabinet with `unshield x {_CABINET}`, "
            "and then name the folder that holds SYSTEM.INI."
        )


def _existing(path: PathLike) -> Path:
    given = Path(os.path.expanduser(as_path(path)))  # noqa: PTH111 - it never raises
    found = _descend(Path(), given)
    if found is None or not os.path.exists(found):  # noqa: PTH110 - it never raises
        raise HudError(f"{given} does not exist. {_REMEDY}")
    return found


def _places(folder: Path) -> Iterator[tuple[Path, str]]:
    for below in (".", *_BELOW):
        yield folder, below
    real = Path(os.path.realpath(folder))
    for above in real.parents[:_LEVELS_ABOVE]:
        yield above, "."
    if real.name.lower().startswith("dosbox"):  # Both stores put it beside the data folder.
        yield real.parent, "Redguard"


def _descend(folder: Path, relative: Path) -> Path | None:
    """Follow a path in any letter case. Links may lead anywhere: the user chose this path."""
    for part in relative.parts:
        child = find_child(folder, part)
        if child is None:
            return None
        folder = child
    return folder
