"""Subtitles and the topic menu."""

from dataclasses import dataclass, field
from typing import Any, ClassVar


@dataclass(slots=True)
class Subtitle:
    """One line of speech."""

    label: str
    #: Falls by 21 a tick. None if the line does not end that way.
    life: int | None = None
    #: What is left of its clip. None if the line does not end that way.
    clip_seconds_left: float | None = None
    #: Draws it even while `print_text` is off.
    always_drawn: bool = False


@dataclass(slots=True)
class Subtitles:
    """The lines in progress, by slot. Slot 0 is the player's."""

    saved: ClassVar[bool] = False

    slots: dict[int, Subtitle] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Topic:
    """One entry of the topic menu."""

    #: Its text's label in the string table.
    label: str
    #: What `TopicChosen` reports.
    value: Any = None
    #: Shows it faintly, as one that has been asked.
    used: bool = False


@dataclass(slots=True)
class TopicMenu:
    """The dialogue menu."""

    saved: ClassVar[bool] = False

    topics: list[Topic] = field(default_factory=list)
    highlight: int = 0
    is_open: bool = False
    #: The text last drawn highlighted, where the next menu's highlight starts.
    remembered: str | None = None
    #: `use` has been held, so releasing it commits.
    armed: bool = False
    #: The presses of `use` that came before it opened, in the same frame.
    earlier_presses: int = 0
    repeating: bool = False
    #: BIOS ticks until a held direction moves again, and when they were last counted.
    delay: int = 0
    last: int = 0
