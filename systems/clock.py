"""Tick scaling: how much game time a frame is worth."""

from ecs_hud.components.timing import Clock, Unit
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World

#: Sums of float steps land a hair short of a whole number; this is the hair.
ROUNDING = 1e-9


def scale_ticks(world: World, frame: Frame) -> None:
    """Set the frame's game seconds and whole ticks, carrying the rest of a tick over."""
    clock = world.single(Clock)
    if frame.stepped_ticks is None:
        frame.seconds = min(frame.real_seconds, clock.longest_frame_seconds)
        ticks = frame.seconds * clock.ticks_per_second
    else:
        ticks = frame.stepped_ticks
        frame.seconds = frame.real_seconds = ticks / clock.ticks_per_second
    if frame.paused:
        frame.stop_clock()
        return
    frame.ticks = int(clock.carry + ticks + ROUNDING)
    clock.carry = max(0.0, clock.carry + ticks - frame.ticks)


def elapsed(frame: Frame, unit: Unit) -> float:
    """The game time of this frame in the given unit."""
    if unit == "seconds":
        return frame.seconds
    if unit == "ticks":
        return frame.ticks
    return 0 if frame.paused else 1
