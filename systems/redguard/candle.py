"""The candle that shows health, and the number under it."""

from ecs_hud.components import Sprite, Text, Timer, Visibility
from ecs_hud.components.redguard import Candle, HealthNumber, PlayerSeen, Screens, Settings
from ecs_hud.components.redguard.player import MAX_HEALTH
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.showing import show_unless

CANDLE_FRAMES = 81
SHOW_TICKS = 25
#: The timer value that never runs down.
HELD_TICKS = 50

_SNUFFED_LEVEL = 11
_FRAMES_PER_LEVEL = 6
_TRANSITION = 5
_LAST_FLICKER = 4
_FIRST_SNUFF_FRAME = 66
_WHEN_IT_MATTERS, _WITH_NUMBER = 0, 2


def level_for(health: int) -> int:
    """From 0, unburnt, to 11, snuffed."""
    burnt = (MAX_HEALTH - health) * 256 // MAX_HEALTH
    return burnt * _SNUFFED_LEVEL >> 8


def health_to_candle(world: World, frame: Frame) -> None:
    """Advance the animation by a frame, whether or not the candle is visible."""
    level = level_for(world.single(PlayerSeen).health)
    runs = not frame.paused or _inventory_updates(world)
    for _, (candle, sprite) in world.get_components(Candle, Sprite):
        if runs:
            sprite.frame = _next_frame(candle, level)
        elif candle.shown_level is None:
            sprite.frame = _next_frame(Candle(), level)


def _inventory_updates(world: World) -> bool:
    screens = world.get_component(Screens)
    return any(one.open == "inventory" and one.updates_now for _, one in screens)


def _next_frame(candle: Candle, level: int) -> int:
    shown = level if candle.shown_level is None else candle.shown_level
    if level == _SNUFFED_LEVEL:
        last_step = CANDLE_FRAMES - 1 - _FIRST_SNUFF_FRAME
        candle.step = min(candle.step + 1, last_step) if shown == level else 0
        candle.shown_level = level
        return _FIRST_SNUFF_FRAME + candle.step
    if shown == level:
        candle.shown_level = level
        candle.step = candle.step + 1 if candle.step < _LAST_FLICKER else 0
        return level * _FRAMES_PER_LEVEL + candle.step
    candle.shown_level = shown + 1 if shown < level else shown - 1
    candle.step = _LAST_FLICKER
    return min(shown, candle.shown_level) * _FRAMES_PER_LEVEL + _TRANSITION


def show_candle(world: World, _frame: Frame) -> None:
    """Apply the lockout, the mode and the show timer, which `run_timers` then spends."""
    seen, mode = world.single(PlayerSeen), world.single(Settings).candle_mode
    for _, (_, timer, visibility) in world.get_components(Candle, Timer, Visibility):
        if seen.sword_drawn and seen.lockout == 0:
            timer.left = HELD_TICKS
        timer.held = timer.left >= HELD_TICKS
        if seen.lockout != 0:
            show_unless(visibility, f"lockout is {seen.lockout}, not 0")
        elif mode == _WHEN_IT_MATTERS and not timer.left > 0:
            show_unless(visibility, "candle_mode is 0, and its timer has run out")
        else:
            show_unless(visibility, seen.covered)
    for _, (_, text, visibility) in world.get_components(HealthNumber, Text, Visibility):
        show_unless(visibility, "" if mode == _WITH_NUMBER else f"candle_mode is {mode}, not 2")
        text.text = str(seen.health)


def notice_health(world: World) -> None:
    for _, (_, timer) in world.get_components(Candle, Timer):
        if timer.left < HELD_TICKS:
            timer.left = SHOW_TICKS


def notice_sword(world: World) -> None:
    set_show_timer(world, SHOW_TICKS)


def set_show_timer(world: World, ticks: int) -> None:
    for _, (_, timer) in world.get_components(Candle, Timer):
        timer.left = ticks
