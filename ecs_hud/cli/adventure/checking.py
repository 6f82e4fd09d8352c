"""`ecs-hud check` on a location, or on a folder of them."""

from collections.abc import Iterator
from pathlib import Path

from ecs_hud.cli.report import Report
from ecs_hud.components.adventure.content import Location
from ecs_hud.errors import HudError, brief
from ecs_hud.formats.adventure.game import GAME_FILE, LOCATION_SUFFIX, GameReader, location_files
from ecs_hud.formats.files import find_child
from ecs_hud.geometry import Rect
from ecs_hud.systems.adventure.checks import location_faults, shared_faults
from ecs_hud.systems.adventure.palette import RUNNING_CYCLES
from ecs_hud.systems.adventure.patches import has_place


def check(path: Path) -> Report | None:
    """Read everything, and report each fault rather than stop at the first."""
    is_location = path.name.lower().endswith(LOCATION_SUFFIX)
    if path.is_dir():
        folder, is_location = path, False
        if not location_files(path) and find_child(path, GAME_FILE) is None:
            return None
    elif is_location or path.name.lower() == GAME_FILE:
        folder = path.parent
    else:
        return None
    report = Report(f"Adventure {'location' if is_location else 'game'}: {path}")
    with report.noting():
        _examine(report, GameReader(folder), path if is_location else None)
    return report


def _examine(report: Report, reader: GameReader, only: Path | None) -> None:
    game = reader.game
    report.found.append(
        f"sheets: {len(game.sheets)}, items: {len(game.items)}, slides: {len(game.slides)}"
    )
    report.faults += shared_faults(game, reader.location_files)
    for name, path in reader.location_files.items():
        if only is not None and path.name.lower() != only.name.lower():
            continue
        try:
            location = reader.location(path)
        except HudError as error:
            report.faults.append(str(error))
            continue
        report.found.append(
            f"{name}: colours: {len(location.palette)}, zones: {len(location.zones)}, "
            f"figures: {len(location.figures)}"
        )
        report.faults += location_faults(game, name, location)
        report.notes += (f"{path}: {note}" for note in _notes(location))


def _notes(location: Location) -> Iterator[str]:
    """What plays, but probably not as meant."""
    height, width = location.background.shape
    for name, zone in location.zones.items():
        left, top, right, bottom = zone.limits
        inside = Rect(left + 1, top + 1, right - left - 1, bottom - top - 1)
        if has_place(zone) and inside.clipped(Rect(0, 0, width, height)).empty:
            yield f"The zone {brief(name)} has no pixel on screen, so it cannot be pointed at."
    if list(location.layers) != sorted(location.layers):
        yield f"The layers {list(location.layers)} do not rise, so one of them is never reached."
    if any(cycle.active for cycle in location.cycles[RUNNING_CYCLES:]):
        yield f"Only the first {RUNNING_CYCLES} cycles run, as in the original."
