"""Picks the format to unpack or pack, and guards what is already on disk."""

import os
from collections.abc import Mapping
from pathlib import Path

from ecs_hud.cli.redguard.modding.bitmap_sets import pack_gxa, unpack_gxa
from ecs_hud.cli.redguard.modding.fonts import pack_fnt, unpack_fnt
from ecs_hud.cli.redguard.modding.manifest import MANIFEST, read_manifest
from ecs_hud.cli.redguard.modding.strings import STRINGS, unpack_rtx
from ecs_hud.errors import HudError
from ecs_hud.formats.files import (
    as_path,
    find_child,
    find_inside,
    list_folder,
    open_file,
    write_atomically,
)

_PACKERS = {"gxa": pack_gxa, "fnt": pack_fnt}
_KINDS_BY_TAG = {b"BMHD": "gxa", b"FNHD": "fnt"}
_KINDS = ("gxa", "fnt", "rtx")


def unpack(file: Path, folder: Path, force: bool = False, *, encoding: str = "cp437") -> list[Path]:
    """Write a GXA or FNT as PNGs and manifest.toml, or an RTX in `encoding` as strings.toml.

    Returns:
        The files written, with the TOML file last.

    Raises:
        HudError: the file is damaged, or a target exists and `force` is not set.
    """
    file, folder = as_path(file), as_path(folder)
    match _kind_of(file):
        case "gxa":
            contents = unpack_gxa(file)
        case "fnt":
            contents = unpack_fnt(file)
        case _:
            contents = unpack_rtx(file, encoding)
    files = {Path(folder, name): data for name, data in contents.items()}
    if not force:
        _refuse_to_overwrite(list(files))
    _write(files)
    return list(files)


def pack(folder: Path, file: Path, force: bool = False) -> Path:
    """Build a GXA or FNT from a folder that `unpack` wrote. Warns if colours had to change.

    Returns:
        The file written, in the letter case of one that was there.

    Raises:
        HudError: the folder has a fault, or `file` exists and `force` is not set.
    """
    folder, file = as_path(folder), as_path(file)
    manifest = _find_manifest(folder)
    kind, data = read_manifest(manifest, _PACKERS)
    if _suffix(file) in _KINDS and _suffix(file) != kind:
        raise HudError(
            f"{folder} holds an unpacked {kind.upper()}, which {file} does not name. "
            f"End the name with .{kind.upper()}."
        )
    file = _as_the_game_finds(file)
    if not force:
        _refuse_to_overwrite([file])
    _write({file: _PACKERS[kind](data, manifest)})
    return file


def _as_the_game_finds(file: Path) -> Path:
    """The game ignores letter case, so a second spelling of a name would never be read."""
    found = Path()
    for part in file.parts:
        found = find_child(found, part) or found / part
    if found.parent.is_dir():
        twins = [one for one in list_folder(found.parent) if one.name.lower() == found.name.lower()]
        if len(twins) > 1:
            raise HudError(
                f"{twins[0]} and {twins[1].name} differ only in letter case, and the game reads "
                "only one of them. Remove or rename the other."
            )
    return found


def _suffix(file: Path) -> str:
    return file.suffix.lower().removeprefix(".")


def _kind_of(file: Path) -> str:
    """Go by the content, so that a backup such as SNUFF.BAK unpacks; else by the name."""
    with open_file(file) as opened:
        first_tag = opened.read(4)
        opened.seek(max(0, opened.seek(0, os.SEEK_END) - 12))
        footer_tag = opened.read(4)
    kind = _KINDS_BY_TAG.get(first_tag, "rtx" if footer_tag == b"RNAV" else _suffix(file))
    if kind not in _KINDS:
        raise HudError(f"{file} is not a GXA, FNT or RTX file. Only those can be unpacked.")
    return kind


def _find_manifest(folder: Path) -> Path:
    if folder.name.lower() == MANIFEST:
        return folder
    if manifest := find_inside(folder, MANIFEST):
        return manifest
    if strings := find_inside(folder, STRINGS):
        raise HudError(f"{strings} needs no packing. Load it with hud.load_layout.")
    raise HudError(f"{folder} has no {MANIFEST}. Name a folder that `ecs-hud unpack` wrote.")


def _refuse_to_overwrite(paths: list[Path]) -> None:
    taken = [path for path in paths if os.path.lexists(path)]
    if taken:
        verb = f"and {len(taken) - 1} more already exist" if taken[1:] else "already exists"
        raise HudError(f"{taken[0]} {verb}. Choose another name, or overwrite with --force.")


def _write(files: Mapping[Path, bytes]) -> None:
    folder = next(iter(files)).parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise HudError(
            f"The folder {folder} cannot be made: {error.strerror}. Choose another name."
        ) from error
    for path, data in files.items():
        write_atomically(path, data)
