"""Turning a recording into a test."""

from collections.abc import Iterator

from ecs_hud.formats.files import PathLike
from ecs_hud.hud import Hud
from ecs_hud.persist.recording.player import ReplayedFrame, play


def replay(path: PathLike, hud: Hud) -> Iterator[ReplayedFrame]:
    """Play what `hud.record` wrote on a fresh HUD of the same kit, pausing after each frame.

    Raises:
        HudError: the file is damaged, from a newer version, or of another kit.
        SystemFailedError: a system raised, as it may have in the game.
    """
    return play(path, hud._internals())
