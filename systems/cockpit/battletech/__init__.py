"""The BattleTech gauges. Parameters are named as configs see them."""

from ecs_hud.systems.cockpit.battletech import color_mappers, comms, engineering, meters, navigation
from ecs_hud.systems.cockpit.battletech.table import BATTLETECH

__all__ = ["BATTLETECH", "color_mappers", "comms", "engineering", "meters", "navigation"]
