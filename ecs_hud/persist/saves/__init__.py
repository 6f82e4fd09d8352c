"""Snapshots of a HUD's state, and loading them whole or not at all."""

from ecs_hud.persist.saves.elements import SavedElements
from ecs_hud.persist.saves.keeper import CLOCK, SaveKeeper

__all__ = ["CLOCK", "SaveKeeper", "SavedElements"]
