"""`ecs-hud check` on a folder of rooms."""

from pathlib import Path

from ecs_hud.cli.report import Report
from ecs_hud.components.explore.environment import Environment, Room
from ecs_hud.components.explore.functions import Exit
from ecs_hud.errors import HudError
from ecs_hud.formats.explore.audit import audit
from ecs_hud.formats.explore.folder import MAIN_FILE, ROOM_FILE, Refusals, read_environment
from ecs_hud.formats.files import find_child


def check(path: Path) -> Report | None:
    """Examine a folder of rooms, given the folder, its main file or one of its rooms."""
    is_ours = path.name.lower() == MAIN_FILE or ROOM_FILE.fullmatch(path.name)
    folder = path.parent if is_ours and path.is_file() else path
    if not folder.is_dir() or find_child(folder, MAIN_FILE) is None:
        return None
    report = Report(f"Explore rooms in {folder}")
    refusals: Refusals = []
    try:
        environment = read_environment(folder, refusals)
    except HudError as error:
        report.faults = [*(fault for _, fault in refusals), str(error)]
        return report
    report.found = [_summary(room) for room in environment.rooms.values()]
    if not refusals:
        report.notes = [
            f"No exit leads from the start to room {number}."
            for number in sorted(environment.rooms.keys() - _reachable(environment))
        ]
    report.faults = [fault for _, fault in refusals]
    report.faults += audit(environment, [number for number, _ in refusals])
    return report


def _summary(room: Room) -> str:
    width, height = room.size
    return (
        f"{Path(room.file).name}: {width}x{height} tiles; objects: {len(room.objects)}, "
        f"NPCs: {len(room.npcs)}, lamps: {len(room.lamps)}"
    )


def _reachable(environment: Environment) -> set[int]:
    reached = [environment.settings.start_room]
    for number in reached:
        legend = environment.rooms[number].legend
        functions = (block.function for entry in legend for block in entry.states)
        targets = {function.room for function in functions if isinstance(function, Exit)}
        reached += (targets & environment.rooms.keys()) - {0, *reached}
    return set(reached)
