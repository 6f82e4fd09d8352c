"""The HUD of The Elder Scrolls Adventures: Redguard."""

from ecs_hud.components.redguard import Player, Settings, Topic
from ecs_hud.components.redguard.events import (
    DrawWanted,
    ExamineEnded,
    ExamineWanted,
    Healed,
    ItemUsed,
    ScreenChanged,
    SelectionChanged,
    SheatheWanted,
    SpeechSkipped,
    TopicChosen,
    TorchWanted,
)
from ecs_hud.formats.redguard.rtx import Speech
from ecs_hud.kits.redguard.hud import RedguardHud

__all__ = [
    "DrawWanted",
    "ExamineEnded",
    "ExamineWanted",
    "Healed",
    "ItemUsed",
    "Player",
    "RedguardHud",
    "ScreenChanged",
    "SelectionChanged",
    "Settings",
    "SheatheWanted",
    "Speech",
    "SpeechSkipped",
    "Topic",
    "TopicChosen",
    "TorchWanted",
]
