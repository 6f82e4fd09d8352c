"""The records that a HUD reports to its host. Kits add their own."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Announcement:
    """A message appeared or changed: text for a screen reader."""

    name: str
    text: str


@dataclass(frozen=True, slots=True)
class SoundWanted:
    """The host should play a sound, known by the game's own number or name."""

    sound: int | str


@dataclass(frozen=True, slots=True)
class SettingChanged:
    """The player changed a setting."""

    setting: str
    value: int | str
