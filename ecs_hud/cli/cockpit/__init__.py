"""The cockpit's commands: its demo, and checking a gauge config."""

from collections import defaultdict
from pathlib import Path

from ecs_hud.base.errors import HudError
from ecs_hud.cli.cockpit.demo import CockpitDemo, demo_hud
from ecs_hud.cli.cockpit.mech import Mech
from ecs_hud.cli.report import Report
from ecs_hud.formats.cockpit.config import read_config
from ecs_hud.formats.files import require_inside
from ecs_hud.kits.cockpit import BATTLETECH, BuildReport, CockpitHud
from ecs_hud.kits.cockpit.hud import BUNDLED_CONFIG

_MODELS_CHECKED = 32


def make_demo(install: Path | None) -> CockpitDemo:
    config = _config_of(install)
    demo = CockpitDemo(demo_hud(config, watch=True))
    demo.title += f" (edit {config} to change the displays)"
    demo.hud.build()
    return demo


def make_hud(install: Path | None) -> CockpitHud:
    hud = demo_hud(_config_of(install), watch=False)
    hud.build()
    return hud


def check(path: Path) -> Report | None:
    """Build each model of a config against the demo's mech."""
    if path.suffix.lower() != ".cfg" or not path.is_file():
        return None
    report = Report(f"{path}: a cockpit gauge config")
    try:
        config = read_config(path, BATTLETECH.signatures)
    except HudError as error:
        report.faults.append(str(error))
        return report
    for model in config.models[:_MODELS_CHECKED] or (None,):
        try:
            built = CockpitHud(path, model, vehicle=Mech()).build()
        except HudError as error:
            report.faults.append(str(error))
        else:
            report.found += _describe(built)
            report.notes += built.problems
    if len(config.models) > _MODELS_CHECKED:
        report.notes.append(f"Only the first {_MODELS_CHECKED} models were built.")
    report.notes, report.faults = (list(dict.fromkeys(x)) for x in (report.notes, report.faults))
    return report


def _config_of(install: Path | None) -> Path:
    if install is None:
        return BUNDLED_CONFIG
    if install.is_dir():
        return require_inside(install, BUNDLED_CONFIG.name, "Name the .cfg file itself.")
    return install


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
