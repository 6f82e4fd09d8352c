"""Run one system or a whole HUD with stepped time and no display."""

from ecs_hud.persist.recording.player import ReplayedFrame
from ecs_hud.testing.bench import Bench
from ecs_hud.testing.driving import click, drag, picture, point_at, shown, tap, type_into
from ecs_hud.testing.replaying import replay
from ecs_hud.testing.snapshots import Snapshots

__all__ = [
    "Bench",
    "ReplayedFrame",
    "Snapshots",
    "click",
    "drag",
    "picture",
    "point_at",
    "replay",
    "shown",
    "tap",
    "type_into",
]
