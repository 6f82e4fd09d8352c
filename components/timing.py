"""Everything that runs on time: in seconds, in a game's ticks, or in frames."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from ecs_hud.base.fields import between
from ecs_hud.base.watched import Watched

Unit = Literal["seconds", "ticks", "frames"]
Ease = Literal["linear", "in", "out", "in_out"]


@dataclass(slots=True)
class Clock:
    """Turns seconds into whole ticks."""

    ticks_per_second: Annotated[float, between(0.001, 10_000)] = 60.0
    #: The most game time that one `update` brings. A longer stall is dropped.
    longest_frame_seconds: Annotated[float, between(0, 3600)] = 3600.0
    #: The part of a tick that is not spent yet.
    carry: Annotated[float, between(0, 1)] = 0.0


@dataclass(slots=True)
class Timer:
    """Shows an element while time is left. It is tested first and spent afterwards."""

    left: float = 0
    unit: Unit = "seconds"
    #: A held timer keeps its time.
    held: bool = False
    #: False leaves visibility to another rule, and spends time only while the element shows.
    hides: bool = True


@dataclass(slots=True)
class Animation:
    """Plays frames on the element's `Sprite`."""

    #: By default, the whole sheet.
    frames: tuple[int, ...] | None = None
    #: Frames for each `unit` of time.
    rate: float = 10.0
    unit: Unit = "seconds"
    #: An animation that does not loop stops playing on its last frame.
    loop: bool = True
    playing: bool = True
    #: How many frames in it is.
    position: float = 0.0


@dataclass(slots=True)
class Fade(Watched):
    """Makes an element fade when its `Visibility` changes, instead of snapping."""

    in_seconds: float = 0.2
    out_seconds: float = 0.2
    #: From 0, gone, to 1.
    level: Annotated[float, between(0, 1)] = 0.0
    #: Goes on while game time is stopped, as a pause menu must.
    real_time: bool = False


@dataclass(slots=True)
class Tween:
    """Moves numbers or colours of the element's components: `Tween({"anchor.x": 200})`."""

    to: dict[str, float | str | tuple[float, ...]]
    seconds: float = 0.3
    ease: Ease = "in_out"
    delay: float = 0.0
    repeat: Literal["once", "loop", "bounce"] = "once"
    #: Where each field starts; by default, where it is when the tween does.
    start: dict[str, float | str | tuple[float, ...]] = field(default_factory=dict)
    elapsed: float = 0.0
    done: bool = False
    #: Goes on while game time is stopped.
    real_time: bool = False
