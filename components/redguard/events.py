"""What the Redguard HUD reports to its host, beside the core's events."""

from dataclasses import dataclass, field
from typing import Any

from ecs_hud.components.redguard.screens import ScreenName


@dataclass(frozen=True, slots=True)
class ItemUsed:
    """The player used an item. Its effect is the host's."""

    #: Its ID in ITEM.INI.
    item: int
    #: Whether it was spent, and its flags say to leave it in the world.
    dropped: bool = False
    #: Whether ITEM.INI's rules have lowered its count. If not, that is left to its script.
    spent: bool = field(default=False, compare=False)


@dataclass(frozen=True, slots=True)
class DrawWanted:
    """The player asked to draw a weapon."""

    #: Its ID in ITEM.INI.
    item: int


@dataclass(frozen=True, slots=True)
class SheatheWanted:
    """The player asked to put the weapon away."""


@dataclass(frozen=True, slots=True)
class TorchWanted:
    """The player asked to light the torch, or to douse it."""

    #: False asks to douse it.
    lit: bool


@dataclass(frozen=True, slots=True)
class Healed:
    """The quick health key has spent a potion, and raised `player.health`."""

    #: What it is now.
    health: float


@dataclass(frozen=True, slots=True)
class SelectionChanged:
    """The active item is now this one, or none."""

    #: Its ID in ITEM.INI.
    item: int | None


@dataclass(frozen=True, slots=True)
class TopicChosen:
    """The topic menu has closed on this entry."""

    #: The topic's label.
    label: str
    #: The topic's value.
    value: Any


@dataclass(frozen=True, slots=True)
class ScreenChanged:
    """A modal screen opened; or, with None, closed."""

    #: The one that is open now.
    screen: ScreenName | None


@dataclass(frozen=True, slots=True)
class ExamineWanted:
    """The player asked for the 3D view of an item in the inventory."""

    #: Its ID in ITEM.INI.
    item: int


@dataclass(frozen=True, slots=True)
class ExamineEnded:
    """The 3D view should close."""

    #: Its item's ID in ITEM.INI.
    item: int


@dataclass(frozen=True, slots=True)
class SpeechSkipped:
    """The player skipped the subtitles, so the host should stop their clips."""
