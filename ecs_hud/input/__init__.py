"""From keys, buttons and pygame events to named actions."""

from ecs_hud.input.controls import Claims, Controls
from ecs_hud.input.mouse import Mouse

__all__ = ["Claims", "Controls", "Mouse"]
