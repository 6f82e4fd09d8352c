"""A BattleTech pod's cockpit: gauges from a config on six displays, and a vector reticle."""

from ecs_hud.components.cockpit.reticle import Calibration, Pip, Reticle
from ecs_hud.kits.cockpit.hud import CockpitHud
from ecs_hud.kits.cockpit.report import BuildReport, ConfigReloaded
from ecs_hud.systems.cockpit import params
from ecs_hud.systems.cockpit.battletech import BATTLETECH
from ecs_hud.systems.cockpit.battletech.condensers import valve_settings
from ecs_hud.systems.cockpit.engine_gauges import ENGINE
from ecs_hud.systems.cockpit.keywords import Keywords
from ecs_hud.systems.cockpit.pen import Pen

__all__ = [
    "BATTLETECH",
    "ENGINE",
    "BuildReport",
    "Calibration",
    "CockpitHud",
    "ConfigReloaded",
    "Keywords",
    "Pen",
    "Pip",
    "Reticle",
    "params",
    "valve_settings",
]
