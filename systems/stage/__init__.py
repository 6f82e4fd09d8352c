"""The stage: every element placed and in draw order, kept up to date change by change."""

from ecs_hud.systems.stage.display_list import DisplayEntry
from ecs_hud.systems.stage.node import Node
from ecs_hud.systems.stage.stage import Stage

__all__ = ["DisplayEntry", "Node", "Stage"]
