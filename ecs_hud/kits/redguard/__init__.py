"""The HUD of The Elder Scrolls Adventures: Redguard."""

from ecs_hud.components.redguard import Player, Settings, Topic
from ecs_hud.components.redguard.events import (
    ExamineWanted,
    ItemUsed,
    ScreenChanged,
    SelectionChanged,
    SpeechSkipped,
    TopicChosen,
)
from ecs_hud.formats.redguard.rtx import Speech
from ecs_hud.kits.redguard.hud import RedguardHud

__all__ = [
    "ExamineWanted",
    "ItemUsed",
    "Player",
    "RedguardHud",
    "ScreenChanged",
    "SelectionChanged",
    "Settings",
    "Speech",
    "SpeechSkipped",
    "Topic",
    "TopicChosen",
]
