"""The records that a HUD reports to its host. Kits add their own."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Announcement:
    """A message appeared or changed: text for a screen reader."""

    #: The element that shows it.
    name: str
    #: What it says now.
    text: str


@dataclass(frozen=True, slots=True)
class SoundWanted:
    """The host should play a sound, known by the game's own number or name."""

    #: The game's own number or name for it.
    sound: int | str


@dataclass(frozen=True, slots=True)
class SettingChanged:
    """The player changed a setting."""

    #: Its name, such as "candle_mode".
    setting: str
    #: What it is now.
    value: int | str
