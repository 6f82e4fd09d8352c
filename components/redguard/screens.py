"""The two modal screens, and the logbook that one of them shows."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from ecs_hud.ecs.fields import between

ScreenName = Literal["inventory", "logbook"]


@dataclass(slots=True)
class Screens:
    """Which screen is open, and the input that waits for its next update."""

    saved: ClassVar[bool] = False

    open: ScreenName | None = None
    #: Whether it has yet to run for the first time since it opened.
    is_fresh: bool = False
    #: The keys that closed it. Play resumes once they are up.
    closing_keys: set[str] = field(default_factory=set)
    #: Whether this frame is one of its updates, which come once a BIOS tick.
    updates_now: bool = False
    last_update: int = -1
    #: The actions pressed since its last update, in order.
    taps: list[str] = field(default_factory=list)

    @property
    def stops_play(self) -> bool:
        return self.open is not None or bool(self.closing_keys)


@dataclass(slots=True)
class InventoryScreen:
    """The grid's cursor, as an index into the listed items."""

    saved: ClassVar[bool] = False

    cursor: int = 0
    top_row: int = 0
    updates_blocked: int = 0


@dataclass(frozen=True, slots=True)
class LogEntry:
    """One record of the logbook."""

    text: str
    #: The digit that chooses its font and colour.
    style: Annotated[int, between(0, 9)] = 7
    #: Whether it is the game's own text, whose missing glyphs are skipped.
    original: bool = True


@dataclass(slots=True)
class Logbook:
    """The entries, and the labels that have been written."""

    labels: list[str] = field(default_factory=list)
    entries: list[LogEntry] = field(default_factory=list)


@dataclass(slots=True)
class LogbookScreen:
    """The reader's place, and the note being typed."""

    saved: ClassVar[bool] = False

    scroll: int = 0
    #: None while the note dialog is closed.
    note: str | None = None
    cursor_on: bool = True
