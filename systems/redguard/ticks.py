"""The rate of game ticks: steady, or with the original's cold start."""

from ecs_hud.components import Clock
from ecs_hud.components.redguard import BiosClock, ColdStartClock, Screens
from ecs_hud.components.redguard.clocks import BIOS_TICKS_PER_SECOND
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.clock import ROUNDING, scale_ticks
from ecs_hud.systems.redguard.player import catch_up
from ecs_hud.systems.redguard.tables import Tables

#: The game takes 18 BIOS ticks for a second, so its time runs about 1% fast.
_BIOS_TICKS_MEASURED = 18
_ONE_TICK = 256
_CATCH_UP_STEPS = ((0, 0), (5, 1), (10, 5), (20, 10))
_LARGEST_CATCH_UP = 20


def steady_clock(tables: Tables) -> Clock:
    """The original's long-run pace, which slows below its minimum frame rate."""
    speed = BIOS_TICKS_PER_SECOND / _BIOS_TICKS_MEASURED
    return Clock(tables.normal_frame_rate * speed, 1 / (max(1, tables.min_frame_rate) * speed))


def bios_ticks(seconds: float) -> int:
    return int(seconds * BIOS_TICKS_PER_SECOND + ROUNDING)


def scale_ticks_from_cold(world: World, frame: Frame) -> None:
    """Stands in for `scale_ticks`, deriving ticks from a measured frame rate."""
    scale_ticks(world, frame)
    clock = world.single(ColdStartClock)
    now = bios_ticks(world.single(BiosClock).seconds + frame.real_seconds)
    if frame.paused or frame.stepped_ticks is not None or world.single(Screens).stops_play:
        clock.last = now
        return
    catch_up(world)
    _measure(clock, now)
    _follow_target(clock, frame.assets[Tables])
    frame.ticks, clock.fraction = divmod(clock.fraction + clock.scale, _ONE_TICK)
    if clock.warm_up > 0:
        clock.warm_up -= 1
        frame.ticks = 1


def _measure(clock: ColdStartClock, now: int) -> None:
    clock.frames += 1
    clock.rest, clock.last = max(0, clock.rest + now - clock.last), now
    if clock.rest >= _BIOS_TICKS_MEASURED:
        spans, clock.rest = divmod(clock.rest, _BIOS_TICKS_MEASURED)
        clock.measured, clock.frames = clock.frames // spans, 0
    if gap := abs(clock.measured - clock.smoothed):
        stride = gap // 2 + 1 if gap >= 5 else 1
        clock.smoothed += stride if clock.measured > clock.smoothed else -stride


def _follow_target(clock: ColdStartClock, tables: Tables) -> None:
    rate = clock.smoothed if tables.smooth_fps and not clock.warm_up else clock.measured
    rate = max(1, min(max(rate, tables.min_frame_rate), tables.max_frame_rate))
    target = tables.normal_frame_rate * _ONE_TICK // rate
    if clock.warm_up or not tables.smooth_divisor or target <= clock.scale:
        clock.scale = target
    else:
        left = target - clock.scale - 1
        steps = (step for up_to, step in _CATCH_UP_STEPS if left <= up_to)
        clock.scale += 1 + next(steps, _LARGEST_CATCH_UP)
