"""What Planet Blupi adds to the core's minimap: its region's colours, fires and dots."""

import numpy as np

from ecs_hud.components.blupi.tables import MINIMAP_INKS, MINIMAP_PALETTES
from ecs_hud.components.blupi.world import FRIENDS, Level
from ecs_hud.components.drawables import Canvas
from ecs_hud.components.isometric import Minimap
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.blupi.census import Census

PALETTES = [np.frombuffer(colors, np.uint8).reshape(-1, 3) for colors in MINIMAP_PALETTES]
RED, YELLOW = MINIMAP_INKS.index("R"), MINIMAP_INKS.index("Y")


def mark_minimap(world: World, frame: Frame) -> None:
    """Show friends in yellow, and enemies and fires in red."""
    element = world["minimap"]
    element[Canvas].palette = PALETTES[world.single(Level).region]
    minimap, census = element[Minimap], world.resource(Census)
    minimap.alerts = census.burning
    dots = [(one.cell, YELLOW if one.kind in FRIENDS else RED) for one in census.characters]
    minimap.dots = tuple(dots)
