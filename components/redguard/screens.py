"""The modal screens, and the logbook that one of them shows."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from ecs_hud.ecs.fields import between

ScreenName = Literal["inventory", "logbook", "map"]

#: Where the map marks world 0, in map units.
HARBOUR = 50_816, 31_024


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
    #: Whether the loading screen is up. It outlasts a new game and a load, unlike the others.
    loading: bool = False

    @property
    def stops_play(self) -> bool:
        return self.open is not None or bool(self.closing_keys) or self.loading


@dataclass(slots=True)
class InventoryScreen:
    """The grid's cursor, as an index into the listed items."""

    saved: ClassVar[bool] = False

    cursor: int = 0
    top_row: int = 0
    updates_blocked: int = 0
    #: The item that the cursor was on at closing, until the keys say whether it is chosen.
    last_item: int | None = None


@dataclass(slots=True)
class ExamineView:
    """The item that the host is showing in 3D, if any."""

    saved: ClassVar[bool] = False

    item: int | None = None
    captioned: bool = True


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
    cursor_on: bool = False


@dataclass(slots=True)
class IslandMap:
    """The place that the map marks, and how far its opening and closing have got."""

    saved: ClassVar[bool] = False

    #: In map units.
    position: tuple[int, int] = HARBOUR
    seconds: float = 0.0
    phase: Literal["marking", "waiting", "closing"] = "marking"


@dataclass(slots=True)
class LoadingScreen:
    """How far loading has got."""

    saved: ClassVar[bool] = False

    #: From 0 to 1.
    progress: float = 0.0
    #: Whether it fades in and out.
    fades: bool = False
    #: Whether it goes once the screen is black.
    leaving: bool = False


@dataclass(slots=True)
class Blackout:
    """Black over everything, in 256ths."""

    saved: ClassVar[bool] = False

    level: int = 0
    target: int = 0
    #: The part of a tick that is not spent yet.
    carry: float = 0.0
