"""Checks Redguard's files one at a time, and gathers every fault in a report."""

import contextlib
import os
import platform
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from typing import ParamSpec, TypeVar

from ecs_hud.cli.redguard import retail
from ecs_hud.cli.report import Report
from ecs_hud.errors import HudError, brief, counted
from ecs_hud.formats.files import find_child
from ecs_hud.formats.redguard.chunks import RESTORE
from ecs_hud.formats.redguard.fnt import read_fnt
from ecs_hud.formats.redguard.gxa import Gxa, read_gxa
from ecs_hud.formats.redguard.logbook import read_logbook
from ecs_hud.formats.redguard.rtx import Rtx
from ecs_hud.formats.redguard.savegame import read_savegame
from ecs_hud.kits.redguard.art_files import ART_FILES, ArtFile

P = ParamSpec("P")
T = TypeVar("T")

_MOST_LINES = 40


class Findings(Report):
    """A report in the making, about the files of one folder."""

    def __init__(self, title: str, folder: Path) -> None:
        super().__init__(f"{title} ({_versions()})")
        #: Absolute, as are the paths under it, so that it can be cut out of every message.
        self.folder = folder

    def attempt(self, step: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
        """Run a step. Its refusal becomes a fault and gives None; its warnings become notes."""
        with self.noting():
            return step(*args, **kwargs)
        return None

    def differs(self, name: str, differences: list[str]) -> None:
        if differences:
            self.notes.append(f"{name} is modded, or of another edition: {'; '.join(differences)}.")

    def report(self) -> Report:
        """Short, and with no path that could hold the owner's name."""
        return Report(self.title, *map(self._tidy, (self.found, self.notes, self.faults)))

    def _tidy(self, lines: list[str]) -> list[str]:
        lines = list(dict.fromkeys(map(self._without_paths, lines)))
        more = len(lines) - _MOST_LINES
        return [*lines[:_MOST_LINES], f"And {more:,} more."] if more > 0 else lines

    def _without_paths(self, line: str) -> str:
        if self.folder.name:  # The root would match every separator.
            line = line.replace(f"{self.folder}{os.sep}", "").removeprefix(f"{self.folder}: ")
            line = line.replace(str(self.folder), "the data folder")
        return line


def check_file(path: Path, kind: str) -> Report:
    """Check one GXA, FNT, RTX or save."""
    path = path.absolute()
    findings = Findings(f"Redguard file {path.name}", path.parent)
    known = (art for art in ART_FILES if art.name == path.name.upper())
    if kind == "rtx":
        check_rtx(findings, path)
    elif kind == "sav":
        check_save(findings, path)
    else:
        (check_sheet if kind == "gxa" else check_font)(findings, path, next(known, ArtFile("")))
    return findings.report()


def check_sheet(findings: Findings, path: Path, art: ArtFile) -> Gxa | None:
    gxa = findings.attempt(read_gxa, path)
    if gxa is not None:
        count, sizes = len(gxa.frames), retail.sizes_text(retail.frame_sizes(gxa))
        findings.found.append(f"{path}: {counted(count, 'frame')} of {sizes or 'no size'}")
        if count < art.fewest_frames:
            findings.faults.append(
                f"{path} has {counted(count, 'frame')}, but the HUD needs {art.fewest_frames}. "
                f"{RESTORE}"
            )
        else:
            findings.differs(path.name, retail.sheet_differences(gxa, art))
    return gxa


def check_font(findings: Findings, path: Path, art: ArtFile) -> None:
    if fnt := findings.attempt(read_fnt, path):
        findings.found.append(
            f"{path}: {counted(len(fnt.glyphs), 'glyph')}, line height {fnt.line_height}"
        )
        findings.differs(path.name, retail.font_differences(fnt, art))


def check_rtx(findings: Findings, path: Path) -> Rtx | None:
    """Read every text and every clip's header, but not the speech."""
    rtx = findings.attempt(Rtx, path)
    if rtx is None:
        return None
    voiced, damaged = 0, set()
    for label in rtx:
        try:
            rtx[label]
            voiced += rtx.speech_seconds(label) is not None
        except HudError as error:
            damaged.add(label)
            findings.faults.append(str(error))
    findings.found.append(f"{path}: {counted(len(rtx), 'text')}, {voiced:,} of them voiced")
    findings.differs(
        path.name, findings.attempt(retail.rtx_differences, rtx, voiced, damaged) or []
    )
    return rtx


def check_save(findings: Findings, path: Path) -> None:
    if save := findings.attempt(read_savegame, path):
        carried = sum(item.count > 0 for item in save.items)
        findings.found.append(
            f"{path}: {brief(save.title.decode('cp437'))}, world {save.world}, health "
            f"{save.health}, items carried {carried}, logbook labels {len(save.log_labels)}"
        )
        if len(save.items) != (usual := retail.ITEM_COUNT - 1):
            findings.differs(str(path), [f"{len(save.items)} item records (retail: {usual})"])
    if logbook := find_child(path.parent, "LOGBOOK.TXT"):
        findings.attempt(read_logbook, logbook)


def _versions() -> str:
    version = "not installed"
    with contextlib.suppress(metadata.PackageNotFoundError):
        version = metadata.version("ecs-hud")
    return f"ecs_hud {version}, Python {platform.python_version()}, {platform.system()}"
