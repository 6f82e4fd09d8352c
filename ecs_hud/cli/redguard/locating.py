"""Tells Redguard's files and folders from anything else, even when they are damaged."""

import contextlib
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from pathlib import Path

from ecs_hud.errors import HudError
from ecs_hud.formats.files import find_child, open_file

_INI_FILES = ("SYSTEM.INI", "ITEM.INI", "WORLD.INI", "KEYS.INI")
#: Any one of these marks a data folder. Other programs have INI files of the same names.
_OWN_FILES = ("ENGLISH.RTX", "ENGDEMO.RTX", "RGFX.EXE", "SYSTEM/SNUFF.GXA", "FONTS/REDSEL.FNT")
_OWN_FOLDERS = ("system", "fonts", "savegame", "dosbox", "fxart", "3dart")
_BMFONT_STARTS = b"info", b"comm", b"BMF", b"<", BOM_UTF8, BOM_UTF16_LE, BOM_UTF16_BE


def file_kind(path: Path) -> str | None:
    """One of "gxa", "fnt", "rtx" and "sav", or None."""
    kind = path.suffix.lower().lstrip(".")
    if kind not in ("gxa", "fnt", "rtx", "sav") or path.is_dir():
        return None
    start = b""
    with contextlib.suppress(HudError), open_file(path) as file:
        start = file.read(4)
    if kind == "sav" and start != b"SVGM" and path.name.upper() != "SAVEGAME.SAV":
        return None
    return None if kind == "fnt" and start.startswith(_BMFONT_STARTS) else kind


def data_folder(path: Path) -> Path | None:
    """The data folder that a path is, holds or belongs to; None if nothing there is Redguard's."""
    if not path.is_dir():
        is_ours = path.name.upper() in _INI_FILES and _has_signs(path.parent)
        return path.parent if is_ours else None
    from ecs_hud.formats.redguard.install import find_data_folder

    nearby = [path, find_child(path, "Redguard")]
    with contextlib.suppress(HudError):
        found = find_data_folder(path)
        is_below = found.resolve().is_relative_to(path.resolve()) or found.is_relative_to(path)
        if is_below or path.resolve().name.lower().startswith(_OWN_FOLDERS):
            nearby.insert(0, found)
    return next((folder for folder in nearby if folder and _has_signs(folder)), None)


def has(folder: Path, relative: str) -> bool:
    for part in relative.split("/"):
        if (child := find_child(folder, part)) is None:
            return False
        folder = child
    return True


def _has_signs(folder: Path) -> bool:
    ini_files = sum(has(folder, name) for name in _INI_FILES)
    return ini_files > 1 or any(has(folder, name) for name in _OWN_FILES)
