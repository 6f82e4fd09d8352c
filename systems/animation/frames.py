"""Animations: a sprite that steps through frames of its sheet."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import isfinite

from ecs_hud.assets.sheet import FrameKey
from ecs_hud.components.drawables import Sprite
from ecs_hud.components.timing import NORMAL_RATE, Animation
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, brief, warn
from ecs_hud.systems.animation.running import Running
from ecs_hud.systems.clock import ROUNDING, elapsed


def run_animations(world: World, frame: Frame) -> None:
    """Show each playing animation's current frame, then move it on."""
    if frame.paused or Animation not in world.component_types:
        return
    animations = world.resource(_animations)
    for entity, animation in animations.now():
        if animation.tag != animation.started_tag:
            animation.started_tag, animation.position, animation.playing = animation.tag, 0.0, True
        if not animation.playing:
            animations.rest(entity)
        # A sheet that has gone is reported where it is drawn.
        elif (sprite := entity.find(Sprite)) and sprite.sheet in frame.assets.sheets:
            try:
                _play(animation, sprite, frame)
            except HudError as error:  # A tag or a frame has gone, as an old save's may have.
                animation.playing = False
                warn(f"Element {brief(entity.name)}: its animation has stopped: {error}")


def _animations(world: World) -> Running[Animation]:
    return Running(world, Animation, ignore=("position",))


def _play(animation: Animation, sprite: Sprite, frame: Frame) -> None:
    sheet = frame.assets.sheet(sprite.sheet)
    frames: Sequence[FrameKey] = animation.frames or range(len(sheet) or 1)
    if animation.tag is not None:
        frames = sheet.tagged(animation.tag, sprite.sheet)
    if not isfinite(animation.position):
        animation.position = 0.0
    index = int(animation.position + ROUNDING)
    if not animation.loop and index >= len(frames):
        index, animation.playing = len(frames) - 1, False
    sprite.frame = frames[index % len(frames)]
    steps = animation.rate * elapsed(frame, animation.unit)
    if sheet.is_timed and isfinite(steps):
        durations = (sheet[sheet.number(key, sprite.sheet)].duration for key in frames)
        lengths = [1.0 if seconds is None else seconds * NORMAL_RATE for seconds in durations]
        animation.position = _advanced(animation.position, steps, lengths)
    else:
        animation.position += steps
    if animation.loop:
        animation.position %= len(frames)


def _advanced(position: float, steps: float, lengths: list[float]) -> float:
    """The position some steps later, among frames that are each so many steps long."""
    starts = [0.0, *accumulate(lengths)]
    whole, part = divmod(position, 1)
    lap, index = divmod(int(whole), len(lengths))
    laps, time = divmod(starts[index] + part * lengths[index] + steps, starts[-1])
    index = bisect_right(starts, time, hi=len(lengths)) - 1
    return (lap + laps) * len(lengths) + index + (time - starts[index]) / lengths[index]
