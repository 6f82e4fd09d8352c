"""The cockpit's part of the `ecs-hud` command. An install is a gauge config, or its folder."""

from pathlib import Path

from ecs_hud.cli.cockpit.checking import check
from ecs_hud.demos.cockpit.demo import CockpitDemo, demo_hud
from ecs_hud.kits.cockpit import CockpitHud
from ecs_hud.kits.cockpit.hud import BUNDLED_CONFIG, config_in

__all__ = ["check", "make_demo", "make_hud"]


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


def _config_of(install: Path | None) -> Path:
    if install is None:
        return BUNDLED_CONFIG
    return config_in(install) if install.is_dir() else install
