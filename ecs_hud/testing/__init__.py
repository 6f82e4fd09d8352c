"""Run one system or a whole HUD with stepped time and no display."""

from ecs_hud.recording import ReplayedFrame
from ecs_hud.testing.bench import Bench
from ecs_hud.testing.driving import picture, shown, tap
from ecs_hud.testing.replaying import replay

__all__ = ["Bench", "ReplayedFrame", "picture", "replay", "shown", "tap"]
