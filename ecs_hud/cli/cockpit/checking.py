"""`ecs-hud check` on a gauge config."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ecs_hud.cli.report import Report
from ecs_hud.demos.cockpit.mech import Mech
from ecs_hud.formats.cockpit.config import read_config
from ecs_hud.kits.cockpit import BATTLETECH, BuildReport, CockpitHud

_MODELS_CHECKED = 32


def check(path: Path) -> Report | None:
    """Build each model of a config against the demo's mech."""
    if path.suffix.lower() != ".cfg" or not path.is_file():
        return None
    report = Report(f"{path}: a cockpit gauge config")
    with report.noting():
        _build_models(report, path, read_config(path, BATTLETECH.signatures).models)
    report.notes = list(dict.fromkeys(report.notes))
    report.faults = list(dict.fromkeys(report.faults))
    return report


def _build_models(report: Report, path: Path, models: Sequence[str]) -> None:
    for model in models[:_MODELS_CHECKED] or (None,):
        with report.noting():
            built = CockpitHud(path, model, vehicle=Mech()).build()
            report.found += _describe(built)
            report.notes += built.problems
    if len(models) > _MODELS_CHECKED:
        report.notes.append(f"Only the first {_MODELS_CHECKED} models were built.")


def _describe(built: BuildReport) -> list[str]:
    lines: dict[str, list[int]] = defaultdict(list)
    for name, line in built.gauges:
        lines[name.rpartition("/")[0]].append(line)
    return [
        f"{built.entry}: gauges {len(built.gauges)}, skips {len(built.skips)}; against the demo's "
        f"mech, bindings resolved {len(built.resolved)}, unresolved {len(built.unresolved)}",
        *(
            f"  {kind} x{len(found)}, line {', '.join(map(str, sorted(set(found))))}"
            for kind, found in lines.items()
        ),
    ]
