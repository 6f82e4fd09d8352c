"""The loading screen, and the fade to and from black."""

from ecs_hud.color import Color
from ecs_hud.components import Clock, Panel, Sprite, Text, Visibility
from ecs_hud.components.redguard import Blackout, LoadingScreen, Screens
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.clock import ROUNDING
from ecs_hud.systems.redguard.screens import cover_play, open_screen
from ecs_hud.systems.showing import show_if, show_unless

BLACK = 256
#: The bar includes both of its ends, so it is a pixel wider than this.
BAR_SPAN, BAR_HEIGHT = 576, 7

_FADE_STEP = 12


def start_loading(world: World, frame: Frame, picture: Sprite, fill: Color, fades: bool) -> None:
    """Put the screen up at once, since a host that is busy loading may draw with no frame."""
    open_screen(world, frame, None)
    screen, shown = world.single(LoadingScreen), world["loading_picture"][Sprite]
    screen.progress, screen.fades, screen.leaving = 0.0, fades, False
    shown.sheet, shown.frame = picture.sheet, picture.frame
    world["loading_fill"][Panel].color = fill
    set_progress(world, 0.0)
    _set_loading(world, True)
    _set_level(world, BLACK if fades else 0)
    fade_to(world, 0)


def set_progress(world: World, share: float) -> None:
    """Progress never falls."""
    screen = world.single(LoadingScreen)
    screen.progress = max(screen.progress, share)
    percent = int(100 * screen.progress + 0.5)
    show_if(world["loading_track"], percent, "progress is at 0%")
    world["loading_fill"][Panel].size = int(BAR_SPAN * screen.progress + 0.5) + 1, BAR_HEIGHT
    world["loading_label"][Text].text = f"{percent}%"


def end_loading(world: World) -> None:
    screen = world.single(LoadingScreen)
    if screen.fades and world.single(Screens).loading:
        screen.leaving = True
        fade_to(world, BLACK)
    else:
        _set_loading(world, False)


def fade_to(world: World, level: int) -> None:
    blackout = world.single(Blackout)
    if blackout.target != level:
        blackout.target, blackout.carry = level, 0.0


def is_fading(world: World) -> bool:
    blackout = world.single(Blackout)
    return blackout.level != blackout.target or world.single(LoadingScreen).leaving


def run_fade(world: World, frame: Frame) -> None:
    """Take a step for each tick, though game time is stopped. At black, a leaving screen goes."""
    for _, blackout in world.get_component(Blackout):
        if gap := blackout.target - blackout.level:
            stride = _FADE_STEP * _steps(world, frame, blackout)
            _set_level(world, blackout.level + min(max(gap, -stride), stride))
        if blackout.level == blackout.target and world.single(LoadingScreen).leaving:
            _set_loading(world, False)
            fade_to(world, 0)


def _steps(world: World, frame: Frame, blackout: Blackout) -> int:
    clock, ticks = world.single(Clock), frame.stepped_ticks
    if ticks is None:
        ticks = min(frame.real_seconds, clock.longest_frame_seconds) * clock.ticks_per_second
    steps = int(blackout.carry + ticks + ROUNDING)
    blackout.carry += ticks - steps
    return steps


def _set_level(world: World, level: int) -> None:
    for _, (blackout, visibility) in world.get_components(Blackout, Visibility):
        blackout.level, visibility.opacity = level, level / BLACK
        show_unless(visibility, "" if level else "the screen is not faded")


def _set_loading(world: World, is_loading: bool) -> None:
    world.single(Screens).loading, world.single(LoadingScreen).leaving = is_loading, False
    show_if(world["loading_backdrop"], is_loading, "nothing is loading")
    cover_play(world)
