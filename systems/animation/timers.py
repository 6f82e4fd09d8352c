"""Timers and fades."""

from ecs_hud.components.binding import Bind
from ecs_hud.components.placement import Visibility
from ecs_hud.components.timing import Fade, Timer
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.clock import ROUNDING, elapsed
from ecs_hud.systems.showing import show_unless


def run_timers(world: World, frame: Frame) -> None:
    """Show each timed element if it has time left, then spend this frame's."""
    for entity, timer in world.get_component(Timer):
        visibility = world.try_component(entity, Visibility)
        if visibility is None:
            world.add_component(entity, visibility := Visibility())
        running = timer.left > 0
        # A pause keeps what was on screen, even if its last moment has been spent.
        is_bound = Bind in entity and "visibility.shown" in entity[Bind].paths
        if (
            timer.hides
            and visibility.shown != running
            and not (is_bound if running else frame.paused)
        ):
            show_unless(visibility, "" if running else "its timer has run out")
        if running and visibility.shown and not timer.held:
            left = timer.left - elapsed(frame, timer.unit)
            timer.left = left if left > ROUNDING else 0


def run_fades(world: World, frame: Frame) -> None:
    """Move each fade toward its element's visibility."""
    for entity, fade in world.get_component(Fade):
        visibility = world.try_component(entity, Visibility)
        goal = 1.0 if visibility is None or visibility.shown else 0.0
        if fade.level == goal:
            continue
        seconds = fade.in_seconds if goal else fade.out_seconds
        passed = frame.real_seconds if fade.real_time else frame.seconds
        stride = passed / seconds if seconds > 0 else 1.0
        if not abs(goal - fade.level) > stride + ROUNDING:
            fade.level = goal
        else:
            fade.level += stride if goal else -stride
