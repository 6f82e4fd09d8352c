"""Driving a whole HUD, and reading what it shows."""

import numpy as np
import pygame

from ecs_hud.assets.image import Pixels
from ecs_hud.color import Color, to_rgba
from ecs_hud.ecs.world import MAIN_OUTPUT
from ecs_hud.geometry import Size
from ecs_hud.hud import Hud
from ecs_hud.systems.layout.display_list import DisplayEntry


def tap(hud: Hud, action: str, ticks: float = 1) -> None:
    """Press and release an action, then run the frame in which it acts."""
    hud.press(action)
    hud.release(action)
    hud.step(ticks)


def shown(hud: Hud) -> dict[str, DisplayEntry]:
    """The display list by name, back to front."""
    return {entry.name: entry for entry in hud.display_list}


def picture(
    hud: Hud, size: Size | None = None, background: Color = (0, 0, 0), output: str = MAIN_OUTPUT
) -> Pixels:
    """Draw over a plain colour, by default at the virtual size: a (height, width, 3) array."""
    surface = pygame.Surface(size or hud.world.screens[hud.output(output).name], 0, 32)
    surface.fill(to_rgba(background))
    hud.output(output).draw(surface)
    return np.ascontiguousarray(pygame.surfarray.array3d(surface).swapaxes(0, 1))
