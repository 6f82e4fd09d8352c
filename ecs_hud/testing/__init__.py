"""Run one system or a whole HUD with stepped time and no display."""

from ecs_hud.persist.recording import ReplayedFrame
from ecs_hud.testing.bench import Bench
from ecs_hud.testing.driving import picture, shown, tap
from ecs_hud.testing.replaying import replay
from ecs_hud.testing.snapshots import Snapshots

__all__ = ["Bench", "ReplayedFrame", "Snapshots", "picture", "replay", "shown", "tap"]
