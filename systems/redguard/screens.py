"""What the modal screens share: opening, closing, the stopped clock and their slower updates."""

from ecs_hud.components.redguard import BiosClock, PlayerSeen, Screens, TopicMenu
from ecs_hud.components.redguard.events import ScreenChanged
from ecs_hud.components.redguard.screens import ScreenName
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.redguard.candle import HELD_TICKS, set_show_timer
from ecs_hud.systems.redguard.examine import end_examine
from ecs_hud.systems.redguard.logbook import stop_logbook_icon
from ecs_hud.systems.redguard.ticks import bios_ticks

_OPENED_BY_KEY_ALONE: tuple[ScreenName, ...] = ("inventory", "logbook")
_TAPS_KEPT = 64


def run_screens(world: World, frame: Frame) -> None:
    """Count BIOS ticks, open a screen on its key, and stop game time while one is up."""
    clock, screens = world.single(BiosClock), world.single(Screens)
    clock.seconds += frame.real_seconds
    clock.now = bios_ticks(clock.seconds)
    if screens.open is not None:
        _gather_taps(screens, frame, clock.now)
    elif screens.closing_keys:
        screens.closing_keys &= frame.input.held
    elif frame.input.pressed and can_open_screen(world):
        wanted = next((name for name in _OPENED_BY_KEY_ALONE if name in frame.input.pressed), None)
        open_screen(world, frame, wanted)
    if screens.stops_play:
        frame.stop_clock()


def can_open_screen(world: World) -> bool:
    return not (world.single(Screens).stops_play or world.single(TopicMenu).is_open)


def _gather_taps(screens: Screens, frame: Frame, now: int) -> None:
    if screens.updates_now:
        screens.taps.clear()
    screens.taps += [stroke.action for stroke in frame.input.strokes if stroke.pressed]
    del screens.taps[:-_TAPS_KEPT]
    # On these screens, an original frame is one update.
    screens.updates_now = now != screens.last_update or frame.stepped_ticks is not None
    screens.last_update = now


def open_screen(world: World, frame: Frame, name: ScreenName | None) -> None:
    """Go to a screen, or with None back to play."""
    screens = world.single(Screens)
    if name == screens.open:
        return
    end_examine(world, frame)
    if "inventory" in (name, screens.open):
        set_show_timer(world, HELD_TICKS if name == "inventory" else 0)
    if name == "logbook":
        stop_logbook_icon(world)
    screens.open, screens.is_fresh, screens.updates_now = name, name is not None, False
    screens.taps.clear()
    cover_play(world)
    frame.emit(ScreenChanged(name))


def cover_play(world: World) -> None:
    """Note which screen, if any, takes the place of the whole play HUD."""
    screens = world.single(Screens)
    cover = "loading screen" if screens.loading else screens.open
    world.single(PlayerSeen).covered = (
        "" if cover in (None, "inventory") else f"the {cover} is open"
    )


def close_by(world: World, frame: Frame, keys: frozenset[str]) -> None:
    """Close the screen. Play resumes once these keys are up."""
    open_screen(world, frame, None)
    world.single(Screens).closing_keys = frame.input.held & keys


def is_down(screens: Screens, frame: Frame, action: str) -> bool:
    """Whether an action is held, or was tapped since the screen's last update."""
    return action in screens.taps or action in frame.input.held
