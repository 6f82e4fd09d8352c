"""Planet Blupi's play screen. See docs/blupi.md."""

from ecs_hud.components.blupi.events import (
    ActionChosen,
    AnimationFinished,
    ButtonClicked,
    CellClicked,
    SelectionChanged,
    StatisticClicked,
)
from ecs_hud.components.blupi.world import Character, TileAnimation
from ecs_hud.kits.blupi.hud import BlupiHud

__all__ = [
    "ActionChosen",
    "AnimationFinished",
    "BlupiHud",
    "ButtonClicked",
    "CellClicked",
    "Character",
    "SelectionChanged",
    "StatisticClicked",
    "TileAnimation",
]
