"""Finding out what `ecs-hud check` was given."""

import contextlib
from collections.abc import Callable, Sized
from pathlib import Path
from typing import Any

from ecs_hud.cli.kits import KITS, commands_of
from ecs_hud.cli.layout_check import LayoutCheck, check_layout
from ecs_hud.cli.replay_demo import ReplayDemo
from ecs_hud.cli.report import Report
from ecs_hud.errors import HudError, counted
from ecs_hud.formats.bmfont import read_bmfont
from ecs_hud.formats.files import open_file
from ecs_hud.formats.languages import read_language
from ecs_hud.formats.toml import read_toml
from ecs_hud.persist.layouts.document import SECTIONS
from ecs_hud.persist.layouts.sheets import read_sheet
from ecs_hud.persist.recording.file import MAGIC
from ecs_hud.persist.saves.document import FORMAT as SAVE

_LOOKED_FOR = (
    "a layout, mod or string table (.toml), a gettext file, a BMFont file, an atlas's JSON, "
    "a save or recording of ecs_hud, a Redguard install "
    "(a folder with SYSTEM.INI), Planet Blupi's folder or a .blp world, a cockpit's gauge "
    "config, and the adventure and explore kits' content"
)
#: For each suffix: what such a file is, what it holds, and what reads those.
_ASSETS: dict[str, tuple[str, str, Callable[[Path], Sized]]] = {
    ".fnt": ("a BMFont file", "glyph", lambda path: read_bmfont(path).glyphs),
    ".json": ("an atlas", "frame", read_sheet),
    ".po": ("a gettext file", "string", lambda path: read_language(path).entries),
    ".mo": ("a gettext file", "string", lambda path: read_language(path).entries),
}


def examine(path: Path, options: LayoutCheck) -> Report:
    """Report on a file or folder, or raise a HudError if it is nothing that is known."""
    if not path.exists():
        raise HudError(f"{path} does not exist. Check the path.")
    is_toml = path.is_file() and path.suffix.lower() == ".toml"
    data: dict[str, Any] = {}
    with contextlib.suppress(HudError):
        data = read_toml(path) if is_toml else {}
    if data.get("format") == SAVE:
        return _check_save(path, data, options)
    is_layout = data.keys() & SECTIONS and data.keys() <= {"version", *SECTIONS}
    if is_layout or (is_toml and (options.mods or options.strings or options.kit)):
        return check_layout(path, options)
    if path.is_file():
        with open_file(path) as file:
            if file.read(len(MAGIC)) == MAGIC:
                return _check_recording(path, options.install)
    for kit in KITS:
        if report := commands_of(kit).check(path):
            return report
    if is_toml:
        return check_layout(path, options)
    if path.is_file() and (asset := _ASSETS.get(path.suffix.lower())):
        return _check_asset(path, *asset)
    raise HudError(f"{path} is nothing that ecs-hud knows. It looked for {_LOOKED_FOR}.")


def _check_asset(path: Path, kind: str, unit: str, read: Callable[[Path], Sized]) -> Report:
    report = Report(f"{path}: {kind}")
    with report.noting():
        report.found.append(counted(len(read(path)), unit))
    return report


def _check_save(path: Path, data: dict[str, Any], options: LayoutCheck) -> Report:
    kit = data.get("kit")
    if kit not in KITS:
        note = "It is not of a kit, so only the program that wrote it can load it."
        return Report(f"{path}: a save", notes=[note])
    report = Report(f"{path}: a save of the {kit} kit")
    with report.noting():
        commands_of(kit).make_hud(options.install).load(path)
        report.found.append("it loads")
    return report


def _check_recording(path: Path, install: Path | None) -> Report:
    report = Report(f"{path}: a recording")
    with report.noting():
        demo = ReplayDemo(path, install)
        demo.finish()
        frames = demo.last.number if demo.last else 0
        report.found.append(f"it replays: {counted(frames, 'frame')} of the {demo.hud.kit} kit")
    return report
