"""Snapshots of a HUD's state, and loading them whole or not at all."""

from ecs_hud.persist.saves.keeper import CLOCK, SaveKeeper
from ecs_hud.persist.saves.plan import SavedElements

__all__ = ["CLOCK", "SaveKeeper", "SavedElements"]
