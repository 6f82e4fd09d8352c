"""Redguard's part of the command. Imports wait, since every `check` and `pack` passes here."""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ecs_hud.cli.report import Report
    from ecs_hud.demos.demo import Demo
    from ecs_hud.kits.redguard import RedguardHud


def make_demo(install: Path | None) -> "Demo":
    """The harbour demo. Playing it keeps settings in the install; its tour does not."""
    from ecs_hud.demos.redguard.demo import HarbourDemo

    return HarbourDemo(install)


def make_hud(install: Path | None) -> "RedguardHud":
    """The demo's HUD, without its game. It writes no file."""
    from ecs_hud.demos.redguard.equipping import equip
    from ecs_hud.kits.redguard import RedguardHud

    return equip(RedguardHud(install))


def make_poses(
    install: Path | None, labels: Collection[str]
) -> "tuple[RedguardHud, Iterator[str]]":
    """A HUD, and the states in which it shows these labels. The tour shows too few of them."""
    from ecs_hud.cli.redguard.poses import play_poses

    hud = make_hud(install)
    return hud, play_poses(hud, labels)


def check(path: Path) -> "Report | None":
    """Examine an install, a save slot, or a GXA, FNT, RTX or save file; None for anything else."""
    from ecs_hud.cli.redguard.locating import data_folder, file_kind
    from ecs_hud.formats.files import find_child
    from ecs_hud.formats.redguard.install import refuse_installer

    file = find_child(path, "SAVEGAME.SAV") or path
    if kind := file_kind(file):
        from ecs_hud.cli.redguard.file_checks import check_file

        return check_file(file, kind)
    refuse_installer(path)
    if folder := data_folder(path):
        from ecs_hud.cli.redguard.install_check import InstallCheck

        return InstallCheck(folder).report()
    return None


def contact_sheet(path: Path, output: Path) -> None:
    """Write every frame and glyph of an install, a GXA or an FNT to one PNG."""
    from ecs_hud.cli.redguard.contact import write_contact_sheet

    write_contact_sheet(path, output)
