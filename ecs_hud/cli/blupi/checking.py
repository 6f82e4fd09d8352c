"""`ecs-hud check` for a Planet Blupi install or world."""

from pathlib import Path

from ecs_hud.cli.report import Report
from ecs_hud.components.blupi.layout import REGIONAL
from ecs_hud.formats.blupi.sheets import SHEET_FILES, read_sheet
from ecs_hud.formats.blupi.world import read_world
from ecs_hud.formats.files import find_child
from ecs_hud.kits.blupi.install import list_worlds

_REGION_NAMES = "meadow", "desert", "winter", "conifers"


def check(path: Path) -> Report | None:
    if path.is_dir():
        return _check_install(path) if _is_install(path) else None
    if path.suffix.lower() != ".blp":
        return None
    report = Report(f"{path}: a Planet Blupi world")
    with report.noting():
        file = read_world(path)
        report.found.append(
            f"version 1.{file.version[1]}, {_REGION_NAMES[file.level.region]}, "
            f"characters: {len(file.characters)}, animations: {len(file.animations)}"
        )
    return report


def _is_install(folder: Path) -> bool:
    images = find_child(folder, "image")
    sheets = [find_child(images, f"blupi.{ending}") for ending in ("png", "blp") if images]
    return any(sheets) or bool(list_worlds(folder))


def _check_install(folder: Path) -> Report:
    report, regions, sheets = Report(f"{folder}: a Planet Blupi install"), [], 0
    worlds = list_worlds(folder)
    if not worlds:
        report.faults.append(f"{folder} has no data/world*.blp. Copy the game's data folder here.")
    for name in worlds:
        with report.noting():
            regions.append(read_world(folder / name).level.region)
    for channel in SHEET_FILES:
        for region in sorted(set(regions)) if channel in REGIONAL else [0]:
            with report.noting():
                read_sheet(folder, channel, region)
                sheets += 1
    report.found += [f"worlds: {len(regions)}", f"image sheets: {sheets}"]
    return report
