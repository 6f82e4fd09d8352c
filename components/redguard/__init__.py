"""The Redguard kit's data."""

from ecs_hud.components.redguard.clocks import BiosClock, ColdStartClock
from ecs_hud.components.redguard.dialogue import (
    Subtitle,
    Subtitles,
    Topic,
    TopicMenu,
)
from ecs_hud.components.redguard.items import Inventory, ItemLimits
from ecs_hud.components.redguard.player import Player, PlayerSeen, Settings
from ecs_hud.components.redguard.screens import (
    Blackout,
    ExamineView,
    InventoryScreen,
    IslandMap,
    LoadingScreen,
    Logbook,
    LogbookScreen,
    LogEntry,
    Screens,
)
from ecs_hud.components.redguard.widgets import (
    Activation,
    Candle,
    Compass,
    ExtraBitmap,
    HealthNumber,
    ItemIcon,
    ItemText,
    LogbookIcon,
    Notice,
    Offer,
    Powerups,
    PowerupSlot,
    Prompt,
)

__all__ = [
    "Activation",
    "BiosClock",
    "Blackout",
    "Candle",
    "ColdStartClock",
    "Compass",
    "ExamineView",
    "ExtraBitmap",
    "HealthNumber",
    "Inventory",
    "InventoryScreen",
    "IslandMap",
    "ItemIcon",
    "ItemLimits",
    "ItemText",
    "LoadingScreen",
    "LogEntry",
    "Logbook",
    "LogbookIcon",
    "LogbookScreen",
    "Notice",
    "Offer",
    "Player",
    "PlayerSeen",
    "PowerupSlot",
    "Powerups",
    "Prompt",
    "Screens",
    "Settings",
    "Subtitle",
    "Subtitles",
    "Topic",
    "TopicMenu",
]
