"""Tweens: fields that glide from one value to another."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from ecs_hud.assets.sheet import FrameKey
from ecs_hud.color import to_rgba
from ecs_hud.components.boxes import percentage
from ecs_hud.components.timing import Tween
from ecs_hud.ecs.changes import touch, writer_of
from ecs_hud.ecs.fields import fields_of
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import brief, unknown
from ecs_hud.systems.animation.running import Running
from ecs_hud.systems.clock import ROUNDING
from ecs_hud.systems.targets import find_target, is_share, takes_vector

_EASES: dict[str, Callable[[float], float]] = {
    "linear": lambda share: share,
    "in": lambda share: share * share,
    "out": lambda share: share * (2 - share),
    "in_out": lambda share: share * share * (3 - 2 * share),
}


_WHOLE = (int, int | None, FrameKey, FrameKey | None)
_NUMBERS = frozenset({int, float})
_set_elapsed = writer_of(Tween, "elapsed")


def run_tweens(world: World, frame: Frame) -> None:
    """Move each running tween on, and set its fields."""
    if Tween not in world.component_types:
        return
    tweens, targets = world.resource(_tweens), world.resource(_targets)
    for entity, tween in tweens.now():
        if tween.done and tween.reached and tween.to != tween.reached:
            tween.start, tween.elapsed, tween.done = {}, 0.0, False
        if not tween.done:
            _glide(entity, tween, frame.real_seconds if tween.real_time else frame.seconds, targets)
        if tween.done:
            tween.reached = dict(tween.to)
            if type(tween.to) is not _Goals or tween.to.tween is not tween:
                tween.to = goals = _Goals(tween.to)
                goals.tween = tween
            tweens.rest(entity)


def _tweens(world: World) -> Running[Tween]:
    return Running(world, Tween, ignore=("elapsed", "start", "reached"))


class _Goals(dict[str, Any]):
    """The `to` of a tween at rest, which wakes it if a goal is changed in place."""

    tween: Tween | None = None

    def __setitem__(self, target: str, goal: Any) -> None:
        self.update({target: goal})

    def update(self, *args: Any, **goals: Any) -> None:
        super().update(*args, **goals)
        if self.tween is not None:
            touch(self.tween, "to")

    def __ior__(self, goals: Any) -> Self:  # type: ignore[misc,override]
        self.update(goals)
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


def _glide(entity: Entity, tween: Tween, seconds: float, targets: "dict[str, _Target]") -> None:
    _set_elapsed(tween, elapsed := tween.elapsed + seconds)
    if elapsed < tween.delay:
        return
    if (ease := _EASES.get(tween.ease)) is None:
        raise unknown("ease", tween.ease, _EASES, f"Element {brief(entity.name)}")
    share = (elapsed - tween.delay) / tween.seconds if tween.seconds > 0 else 1.0
    if tween.repeat == "loop":
        share %= 1
    elif tween.repeat == "bounce":
        share = 1 - abs(share % 2 - 1)
    elif share + ROUNDING >= 1.0:
        share = 1.0
    eased, parts, starts = ease(share), entity.parts, tween.start
    start: Any
    end: Any
    for name, end in tween.to.items():
        try:
            component = parts[(target := targets[name]).kind]
        except KeyError:
            target = targets[name] = _target(entity, name)
            component = parts[target.kind]
        if name not in starts:
            starts[name] = getattr(component, target.field)
        if type(start := starts[name]) in _NUMBERS and type(end) in _NUMBERS:
            value = end if eased == 1.0 else start + (end - start) * eased
        else:
            value = interpolate(start, end, eased, target.is_vector)
        target.write(component, round(value) if target.is_whole else value)
    if share == 1.0 and tween.repeat == "once":
        tween.done = True


@dataclass(slots=True)
class _Target:
    kind: type
    field: str
    is_whole: bool
    is_vector: bool
    write: Callable[[Any, Any], None]


def _targets(_world: World) -> dict[str, _Target]:
    return {}


def _target(entity: Entity, name: str) -> _Target:
    component, field = find_target(entity, name)
    kind = type(component)
    hint = fields_of(kind)[field].hint
    return _Target(kind, field, hint in _WHOLE, takes_vector(hint), writer_of(kind, field))


def interpolate(start: Any, end: Any, share: float, is_vector: bool = False) -> Any:
    """The number, size or colour that lies this share of the way from one to the other.

    Args:
        is_vector: whether its numbers may be fractions, and one may stand for all, as in a scale.
    """
    if start is None:  # An unset size or colour has nowhere to glide from.
        return tuple(end) if isinstance(end, list) else end
    if is_vector and (hasattr(start, "__len__") or hasattr(end, "__len__")):
        return tuple(np.add(np.multiply(start, 1 - share), np.multiply(end, share)).tolist())
    if isinstance(end, (int, float)):
        return end if share == 1 else start + (end - start) * share
    if is_share(start) and is_share(end):
        return f"{interpolate(percentage(start), percentage(end), share):f}%"
    if isinstance(start, str) or isinstance(end, str) or len(start) != len(end):
        start, end = to_rgba(start), to_rgba(end)
    # Sizes, offsets and colours are all whole numbers.
    return tuple(round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
