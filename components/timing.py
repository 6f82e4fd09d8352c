"""Everything that runs on time: in seconds, in a game's ticks, or in frames."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from ecs_hud.assets.sheet import FrameKey
from ecs_hud.ecs.changes import Watched
from ecs_hud.ecs.fields import between

Unit = Literal["seconds", "ticks", "frames"]
Ease = Literal["linear", "in", "out", "in_out"]

#: The rate at which a frame with a duration lasts just that long.
NORMAL_RATE = 10.0


@dataclass(slots=True)
class Clock:
    """Turns seconds into whole ticks."""

    #: The game's own rate.
    ticks_per_second: Annotated[float, between(0.001, 10_000)] = 60.0
    #: The most game time that one `update` brings. A longer stall is dropped.
    longest_frame_seconds: Annotated[float, between(0, 3600)] = 3600.0
    #: The part of a tick that is not spent yet.
    carry: Annotated[float, between(0, 1)] = 0.0


@dataclass(slots=True)
class Timer(Watched):
    """Shows an element while time is left. It is tested first and spent afterwards."""

    #: The time that remains. Set it to show the element again.
    left: float = 0
    #: The kind of time that `left` counts.
    unit: Unit = "seconds"
    #: A held timer keeps its time.
    held: bool = False
    #: False leaves visibility to another rule, and spends time only while the element shows.
    hides: bool = True
    #: Removes the element and its children once the time is spent, and any `Fade` has ended.
    remove: bool = False


@dataclass(slots=True)
class Animation(Watched):
    """Plays frames on the element's `Sprite`."""

    #: Numbers or names. By default, the whole sheet.
    frames: tuple[FrameKey, ...] | None = None
    #: Frames for each `unit` of time. Those with a duration last that long at 10, and half at 20.
    rate: float = NORMAL_RATE
    #: The kind of time that `rate` counts.
    unit: Unit = "seconds"
    #: An animation that does not loop stops playing on its last frame.
    loop: bool = True
    #: False holds the present frame.
    playing: bool = True
    #: How many frames in it is.
    position: float = 0.0
    #: One of the sheet's tags, in place of `frames`. A new one plays from its start.
    tag: str | None = None
    #: The tag that `position` counts in.
    started_tag: str | None = None

    def __post_init__(self) -> None:
        if self.started_tag is None:
            self.started_tag = self.tag


@dataclass(slots=True)
class Fade(Watched):
    """Makes an element fade when its `Visibility` changes, instead of snapping."""

    #: How long it takes to appear.
    in_seconds: float = 0.2
    #: How long it takes to go.
    out_seconds: float = 0.2
    #: From 0, gone, to 1.
    level: Annotated[float, between(0, 1)] = 0.0
    #: Goes on while game time is stopped, as a pause menu must.
    real_time: bool = False


@dataclass(slots=True)
class Tween(Watched):
    """Moves numbers or colours of the element's components: `Tween({"anchor.x": 200})`."""

    #: Where each "component.field" ends. A new goal starts a finished tween again, from there.
    to: dict[str, float | str | tuple[float, ...]] = field(default_factory=dict)
    #: How long the move takes.
    seconds: float = 0.3
    #: The end at which it moves slowly.
    ease: Ease = "in_out"
    #: Seconds before it starts.
    delay: float = 0.0
    #: At its end it stops, starts again, or goes back.
    repeat: Literal["once", "loop", "bounce"] = "once"
    #: Where each field starts; by default, where it is when the tween does.
    start: dict[str, float | str | tuple[float, ...]] = field(default_factory=dict)
    #: The seconds that it has run for.
    elapsed: float = 0.0
    #: Set once it has stopped at its end.
    done: bool = False
    #: Goes on while game time is stopped.
    real_time: bool = False
    #: The goals at which it stopped.
    reached: dict[str, float | str | tuple[float, ...]] = field(default_factory=dict)


@dataclass(slots=True)
class Typewriter(Watched):
    """Reveals the element's `Text` while it shows, and starts again whenever that changes."""

    #: Characters a second.
    rate: float = 30.0
    #: How many it has typed.
    position: float = 0.0
    #: Set once it has typed all. Set it yourself to show the rest at once.
    done: bool = False
    #: Goes on while game time is stopped.
    real_time: bool = False
    #: Of the text that it is typing, so that a loaded game goes on where it was.
    checksum: int | None = None
