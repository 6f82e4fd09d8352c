"""A tile RPG's explore mode: linked rooms, triggered blocks and lamps."""

from ecs_hud.components.explore.blocks import Blocks
from ecs_hud.components.explore.events import (
    BlockFlipped,
    BlockRan,
    CharacterDied,
    ItemTaken,
    ItemUsed,
    MessageShown,
    RoomEntered,
)
from ecs_hud.components.explore.lamps import Lamp
from ecs_hud.components.explore.pieces import Character, Prop
from ecs_hud.kits.explore.hud import ExploreHud

__all__ = [
    "BlockFlipped",
    "BlockRan",
    "Blocks",
    "Character",
    "CharacterDied",
    "ExploreHud",
    "ItemTaken",
    "ItemUsed",
    "Lamp",
    "MessageShown",
    "Prop",
    "RoomEntered",
]
