"""What the player carries."""

from dataclasses import dataclass, field
from typing import Annotated

from ecs_hud.ecs.fields import TRANSIENT, between

MAX_COUNT = 2**31 - 1

Count = Annotated[int, between(0, MAX_COUNT)]


@dataclass(frozen=True, slots=True)
class ItemLimits:
    """What ITEM.INI first sets for an item, and the game's scripts can change."""

    hide: bool = False
    total: int = MAX_COUNT
    player_max: int = MAX_COUNT


@dataclass(slots=True)
class Inventory:
    """Counts by item ID, and the selection."""

    #: Only the items that are owned.
    counts: dict[int, Count] = field(default_factory=dict)
    selected: int | None = None
    #: Limits from an imported save that differ from ITEM.INI's.
    limits: dict[int, ItemLimits] = field(default_factory=dict)
    #: Whether `use` is held and has yet to act; and the same for `quick_sword`.
    use_waiting: bool = field(default=False, metadata=TRANSIENT)
    sword_waiting: bool = field(default=False, metadata=TRANSIENT)
