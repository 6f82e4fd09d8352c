"""Snapshots of a HUD's state, and loading them whole or not at all."""

from ecs_hud.persist.saves.keeper import SaveKeeper
from ecs_hud.persist.saves.plan import SavedElements

__all__ = ["SaveKeeper", "SavedElements"]
