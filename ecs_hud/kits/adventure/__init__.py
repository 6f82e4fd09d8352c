"""Point-and-click scenes, drawn in three buffers as the Parallaction engine draws them."""

from ecs_hud.components.adventure.content import ColorCycle, Figure, Game, Location, Slide, Zone
from ecs_hud.components.adventure.events import AnswerChosen, ItemHeld, PageDismissed, SceneClicked
from ecs_hud.components.adventure.style import Style
from ecs_hud.formats.adventure.game import read_game
from ecs_hud.kits.adventure.hud import AdventureHud

__all__ = [
    "AdventureHud",
    "AnswerChosen",
    "ColorCycle",
    "Figure",
    "Game",
    "ItemHeld",
    "Location",
    "PageDismissed",
    "SceneClicked",
    "Slide",
    "Style",
    "Zone",
    "read_game",
]
