"""Tweens: fields that glide from one value to another."""

from collections.abc import Callable
from typing import Any

from ecs_hud.assets.sheet import FrameKey
from ecs_hud.color import to_rgba
from ecs_hud.components.timing import Tween
from ecs_hud.ecs.fields import fields_of
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.errors import brief, unknown
from ecs_hud.systems.clock import ROUNDING
from ecs_hud.systems.targets import find_target

_EASES: dict[str, Callable[[float], float]] = {
    "linear": lambda share: share,
    "in": lambda share: share * share,
    "out": lambda share: share * (2 - share),
    "in_out": lambda share: share * share * (3 - 2 * share),
}


def run_tweens(world: World, frame: Frame) -> None:
    """Move each running tween on, and set its fields."""
    for entity, tween in world.get_component(Tween):
        if tween.done:
            continue
        tween.elapsed += frame.real_seconds if tween.real_time else frame.seconds
        if tween.elapsed < tween.delay:
            continue
        if tween.ease not in _EASES:
            raise unknown("ease", tween.ease, _EASES, f"Element {brief(entity.name)}")
        share = _progress(tween)
        for target, end in tween.to.items():
            component, field = find_target(world, entity, target)
            start = tween.start.setdefault(target, getattr(component, field))
            value = _between(start, end, _EASES[tween.ease](share))
            is_whole = fields_of(type(component))[field].hint in (
                int,
                int | None,
                FrameKey,
                FrameKey | None,
            )
            setattr(component, field, round(value) if is_whole else value)
        tween.done = tween.repeat == "once" and share == 1


def _progress(tween: Tween) -> float:
    laps = (tween.elapsed - tween.delay) / tween.seconds if tween.seconds > 0 else 1.0
    if tween.repeat == "loop":
        return laps % 1
    if tween.repeat == "bounce":
        return 1 - abs(laps % 2 - 1)
    return 1.0 if laps + ROUNDING >= 1 else laps


def _between(start: Any, end: Any, share: float) -> Any:
    if start is None:  # An unset size or colour has nowhere to glide from.
        return end
    if isinstance(end, int | float):
        return end if share == 1 else start + (end - start) * share
    if isinstance(start, str) or isinstance(end, str) or len(start) != len(end):
        start, end = to_rgba(start), to_rgba(end)
    # Sizes, offsets and colours are all whole numbers.
    return tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
