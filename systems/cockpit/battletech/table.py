"""The table that this package's modules fill. Its vertBar hides the engine's."""

from ecs_hud.systems.cockpit.engine_gauges import ENGINE
from ecs_hud.systems.cockpit.keywords import Keywords

#: The game's own keywords, over those of `ENGINE`.
BATTLETECH = Keywords(ENGINE)
