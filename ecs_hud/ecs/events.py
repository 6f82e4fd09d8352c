"""The records that a HUD reports to its host. Kits add their own."""

from dataclasses import KW_ONLY, dataclass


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


@dataclass(frozen=True, slots=True)
class ControlEvent:
    """What every control's event has. `key` and `group` are given by keyword."""

    #: The control's element.
    name: str
    _: KW_ONLY
    #: Its item's key, if it is part of a repeated copy.
    key: int | str | None = None
    #: The element whose `Repeat` made that copy.
    group: str | None = None


@dataclass(frozen=True, slots=True)
class Clicked(ControlEvent):
    """A button was clicked, or accepted while it had the focus."""


@dataclass(frozen=True, slots=True)
class ValueChanged(ControlEvent):
    """The player changed a toggle, a slider or a text field."""

    #: What it holds now.
    value: bool | float | str


@dataclass(frozen=True, slots=True)
class Submitted(ControlEvent):
    """The player pressed Enter in a text field."""

    #: What it holds.
    value: str


@dataclass(frozen=True, slots=True)
class Dropped(ControlEvent):
    """A draggable element was let go on a target that accepts it."""

    #: The target's element.
    target: str
    _: KW_ONLY
    #: The target's `key`.
    target_key: int | str | None = None
    #: The target's `group`.
    target_group: str | None = None


@dataclass(frozen=True, slots=True)
class Cancelled(ControlEvent):
    """The player asked to leave a modal group. It stays until the host hides it."""
