"""Run one system or a whole HUD with stepped time and no display."""

from ecs_hud.testing.bench import Bench
from ecs_hud.testing.driving import picture, shown, tap

__all__ = ["Bench", "picture", "shown", "tap"]
