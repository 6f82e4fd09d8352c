"""The public names that a plain HUD does not need. `ecs_hud` loads them when one is asked for."""

from ecs_hud.audit import Fault, find_faults
from ecs_hud.formats.bmfont import read_bmfont
from ecs_hud.formats.images import read_rgba
from ecs_hud.inspector import Inspector
from ecs_hud.persist.layouts.sheets import read_sheet
from ecs_hud.persist.recording.recorder import Recording

__all__ = [
    "Fault",
    "Inspector",
    "Recording",
    "find_faults",
    "read_bmfont",
    "read_rgba",
    "read_sheet",
]
