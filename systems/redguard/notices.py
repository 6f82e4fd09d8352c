"""The three setting keys, and the notices that two of them show."""

from ecs_hud.components import Text, Timer, Visibility
from ecs_hud.components.redguard import Notice, PlayerSeen, Screens, Settings
from ecs_hud.ecs.events import SettingChanged
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.redguard.text import set_string
from ecs_hud.systems.showing import show_unless

NOTICE_TICKS = 24

_NEXT_CANDLE_MODE = {0: 1, 1: 2}


def toggle_settings(world: World, frame: Frame) -> None:
    """Change a setting for each press of its key."""
    if not frame.input.pressed or any(
        one.open or one.loading for _, one in world.get_component(Screens)
    ):
        return
    settings = world.single(Settings)
    for _ in range(frame.input.presses("candle_mode")):
        settings.candle_mode = _NEXT_CANDLE_MODE.get(settings.candle_mode, 0)
        frame.emit(SettingChanged("candle_mode", settings.candle_mode))
    for _, (notice, timer) in world.get_components(Notice, Timer):
        for _ in range(frame.input.presses(notice.setting)):
            is_on = not getattr(settings, notice.setting)
            setattr(settings, notice.setting, is_on)
            timer.left = NOTICE_TICKS
            frame.emit(SettingChanged(notice.setting, is_on))


def show_notices(world: World, frame: Frame) -> None:
    """Show each notice while its timer, which `run_timers` spends, has time left."""
    notices = world.get_components(Notice, Text, Timer, Visibility)
    for _, (notice, text, timer, visibility) in notices:
        if timer.left <= 0:
            if not frame.paused or world.single(PlayerSeen).covered:
                show_unless(visibility, "its timer has run out")
        elif show_unless(visibility, world.single(PlayerSeen).covered):
            is_on = getattr(world.single(Settings), notice.setting)
            set_string(text, frame.assets, notice.on_label if is_on else notice.off_label)
