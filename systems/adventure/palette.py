"""The palette: colour cycling, and the entry comment's grey with its fade."""

import numpy as np

from ecs_hud.assets.image import Pixels
from ecs_hud.components.adventure.content import ColorCycle, Colors, Game
from ecs_hud.components.adventure.state import SCREEN, Palette, Place
from ecs_hud.components.drawables import Canvas
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.adventure.scene import current_location, shown_page
from ecs_hud.systems.clock import ROUNDING

#: A background has six ranges, but the original runs only these.
RUNNING_CYCLES = 4
_TIMER_FULL, _TIMER_BITS = 16384, 0xFFFF
_LEVELS = np.array([(level << 2) | (level >> 4) for level in range(64)], np.uint8)
_FADE_STEPS, _FADE_STEP_SECONDS, _FADE_STRIDE = 6, 0.02, 4


def cycle_colors(world: World, frame: Frame) -> None:
    """Run the location's colour cycles. They go on under balloons, but not under a slide."""
    if world.single(Place).slide is not None:
        return
    palette = world.single(Palette)
    cycles = current_location(world).cycles[:RUNNING_CYCLES]
    running = [(index, cycle) for index, cycle in enumerate(cycles) if cycle.active]
    for _ in range(frame.ticks if running else 0):
        for index, cycle in running:
            palette.timers[index] = (palette.timers[index] + 2 * cycle.step) & _TIMER_BITS
            if palette.timers[index] >= _TIMER_FULL:
                palette.timers[index] = 0
                _rotate(palette.order, cycle)


def fade_colors(world: World, frame: Frame) -> None:
    """Let the fade after an entry comment run, in real time: the scene is frozen meanwhile."""
    palette = world.single(Palette)
    if palette.fade_seconds is not None:
        palette.fade_seconds += frame.real_seconds
        if _fade_step(palette.fade_seconds) > _FADE_STEPS:
            palette.fade_seconds = None


def mix_palette(world: World, frame: Frame) -> None:
    """Give the screen the colours that cycling, the entry comment and any slide call for."""
    game, slide = frame.assets[Game], world.single(Place).slide
    colors = _scene_colors(world) if slide is None else game.slides[slide].palette
    if slide is None and game.style.dim_behind_detail:
        colors = np.concatenate([colors, colors >> 1])
    canvas, wanted = world[SCREEN][Canvas], to_8_bit(colors)
    if canvas.palette is None or canvas.palette.tobytes() != wanted.tobytes():
        canvas.palette = wanted


def to_8_bit(colors: Colors) -> Pixels:
    return _LEVELS.take(colors)


def _scene_colors(world: World) -> Colors:
    palette, page = world.single(Palette), shown_page(world)
    true = current_location(world).palette.take(palette.order, axis=0)
    if page is not None and page.kind == "comment":
        steps = 0
    elif palette.fade_seconds is not None:
        steps = _fade_step(palette.fade_seconds)
    else:
        return true
    grey = true.max(axis=1, keepdims=True).astype(np.int16)
    faded: Colors = np.maximum(true, grey - steps * _FADE_STRIDE).astype(np.uint8)
    return faded


def _fade_step(seconds: float) -> int:
    """The click itself brings the first step."""
    return 1 + int(seconds / _FADE_STEP_SECONDS + ROUNDING)


def _rotate(order: list[int], cycle: ColorCycle) -> None:
    source, target = (cycle.first, cycle.last) if cycle.backward else (cycle.last, cycle.first)
    order.insert(target, order.pop(source))
