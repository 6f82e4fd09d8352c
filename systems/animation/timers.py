"""Timers and fades."""

from ecs_hud.components.binding import Bind
from ecs_hud.components.placement import Visibility
from ecs_hud.components.timing import Fade, Timer
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.systems.animation.running import Running
from ecs_hud.systems.clock import ROUNDING, elapsed
from ecs_hud.systems.hierarchy import remove
from ecs_hud.systems.showing import show_unless


def run_timers(world: World, frame: Frame) -> None:
    """Show each timed element if it has time left, then spend this frame's."""
    if Timer not in world.component_types:
        return
    timers = world.resource(_timers)
    for entity, timer in timers.now():
        if not entity.parts:  # It went with its parent.
            continue
        if (visibility := entity.parts.get(Visibility)) is None:
            world.add_component(entity, visibility := Visibility())
        if timer.left > 0:
            if timer.hides and not visibility.shown and not _is_bound(entity):
                show_unless(visibility, "")
            if visibility.shown and not timer.held:
                left = timer.left - elapsed(frame, timer.unit)
                timer.left = left if left > ROUNDING else 0
            else:
                timers.rest(entity)
        # A pause keeps what was on screen, even if its last moment has been spent.
        elif not frame.paused:
            if timer.hides and visibility.shown:
                show_unless(visibility, "its timer has run out")
            if not timer.remove:
                timers.rest(entity)
            elif visibility.shown or Fade not in entity.parts or not entity[Fade].level > 0:
                remove(world, entity)


def _is_bound(entity: Entity) -> bool:
    """Whether it is for a binding to show the element."""
    return Bind in entity.parts and "visibility.shown" in entity[Bind].paths


def _timers(world: World) -> Running[Timer]:
    return Running(world, Timer, Visibility, Bind, ignore=("opacity", "reason", "missing", "why"))


def run_fades(world: World, frame: Frame) -> None:
    """Move each fade toward its element's visibility."""
    if Fade not in world.component_types:
        return
    fades = world.resource(_fades)
    for entity, fade in fades.now():
        visibility = entity.parts.get(Visibility)
        goal = 1.0 if visibility is None or visibility.shown else 0.0
        if fade.level == goal:
            fades.rest(entity)
            continue
        seconds = fade.in_seconds if goal else fade.out_seconds
        passed = frame.real_seconds if fade.real_time else frame.seconds
        stride = passed / seconds if seconds > 0 else 1.0
        if not abs(goal - fade.level) > stride + ROUNDING:
            fade.level = goal
        else:
            fade.level += stride if goal else -stride


def _fades(world: World) -> Running[Fade]:
    return Running(world, Fade, Visibility, ignore=("opacity", "reason"))
