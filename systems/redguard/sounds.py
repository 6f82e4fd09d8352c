"""The sound effects that the HUD asks its host for."""

from ecs_hud.components.redguard import Settings
from ecs_hud.ecs.events import SoundWanted
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World

CURSOR_MOVES, EXAMINE_ENDS, EXAMINE_STARTS = 13, 60, 61


def play_sound(world: World, frame: Frame, sound: int) -> None:
    if world.single(Settings).sound:
        frame.emit(SoundWanted(sound))
