"""The strip that lingers on a bar after a hit."""

from ecs_hud.components.widgets import Bar, BarTrail
from ecs_hud.ecs.changes import Changes
from ecs_hud.ecs.entity import Entity
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World


class _Trails:
    def __init__(self, world: World) -> None:
        self.trails = world.track(BarTrail)
        #: Bars are watched only once there is a trail, as crowds of them change in every frame.
        self.bars: Changes | None = None
        self.moving: dict[Entity, object] = {}


def run_bar_trails(world: World, frame: Frame) -> None:
    """Leave each trail where its bar fell from, and after a wait let it catch up."""
    state = world.resource(_Trails)
    if not (state.moving or state.trails or state.bars):
        return
    if state.bars is None:
        state.bars = world.track(Bar, only=("value", "trail"))
    due = state.moving | state.trails.added | state.trails.changed | state.trails.removed
    state.moving = {}
    for entity in due | state.bars.added | state.bars.changed:
        bar, trail = entity.find(Bar), entity.find(BarTrail)
        if bar is not None and trail is not None:
            _follow(trail, bar, frame.seconds)
            if bar.trail is not None:
                state.moving[entity] = None
        elif bar is not None and entity in state.trails.removed:
            bar.trail = None
    state.trails.clear()
    state.bars.clear()


def _follow(trail: BarTrail, bar: Bar, seconds: float) -> None:
    before, trail.last_value = trail.last_value, bar.value
    reach = bar.trail
    if before is not None and bar.value < min(before, bar.maximum):
        reach, trail.wait = min(before if reach is None else reach, bar.maximum), trail.delay
    elif reach is not None:
        reach -= max(0, seconds - trail.wait) * trail.speed * (bar.maximum - bar.minimum)
        trail.wait = max(0, trail.wait - seconds)
    bar.trail = reach if reach is not None and reach > max(bar.value, bar.minimum) else None
