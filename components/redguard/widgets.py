"""The elements that show during play."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Literal

from ecs_hud.ecs.fields import between


@dataclass(slots=True)
class Candle:
    """The candle's animation. Its show timer is the element's `Timer`."""

    saved: ClassVar[bool] = False

    #: 0 to 11; None until the first frame.
    shown_level: int | None = None
    step: int = 0


@dataclass(slots=True)
class HealthNumber:
    """Marks the text under the candle."""


@dataclass(slots=True)
class Compass:
    """The display flag, which using item 0 toggles."""

    on: bool = False


@dataclass(frozen=True, slots=True)
class Offer:
    """A prompt that an object has offered."""

    label: str
    #: A number that stands for the host's object.
    owner: int | None = None


@dataclass(slots=True)
class Activation:
    """The prompt's state. It shares a corner of the screen with the active item."""

    saved: ClassVar[bool] = False

    pending: Offer | None = None
    #: Whether the pending offer came since the last frame and has not fired.
    may_repeat: bool = False
    owner: int | None = None
    hold_off_ticks: int = 0
    override_ticks: int = 0
    #: The presses of `use` since the last frame that fired an activation.
    presses_spent: int = 0
    #: Whether the press that fired one has yet to end.
    press_lasts: bool = False
    #: The label that the corner shows in this frame, if any.
    drawn_label: str | None = None
    #: Why the corner shows no prompt, and why no item, in this frame.
    prompt_hidden: str = "no prompt is on offer"
    item_hidden: str = ""


@dataclass(slots=True)
class Prompt:
    """Marks the prompt's text."""


@dataclass(slots=True)
class ItemIcon:
    """Marks the active item's picture."""


@dataclass(slots=True)
class ItemText:
    """Marks the active item's count, or the name that stands in for a missing picture."""

    shows: Literal["count", "name"]
    #: The icon's draw offset that the count's anchor includes now.
    shift: tuple[int, int] = (0, 0)


@dataclass(slots=True)
class PowerupSlot:
    """One of two places for a frame of the power-up sheet. It is empty while `frame` is None."""

    id: int = 0
    frame: int | None = None


@dataclass(slots=True)
class Powerups:
    """Which slot a new power-up takes when both are full."""

    next_slot: Annotated[int, between(0, 1)] = 0


@dataclass(slots=True)
class LogbookIcon:
    """The scroll that plays once for a new entry."""

    saved: ClassVar[bool] = False

    #: None while it is not playing.
    next_frame: int | None = None


@dataclass(slots=True)
class Notice:
    """Tells of a toggled setting, which is also the name of the action that toggles it."""

    setting: Literal["walk_mode", "auto_defend"]
    on_label: str
    off_label: str


@dataclass(slots=True)
class ExtraBitmap:
    """Marks one of the two slots that the host fills."""
