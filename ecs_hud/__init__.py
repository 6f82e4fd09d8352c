"""The HUD and overlay engine for games and remakes.

Components are in `ecs_hud.components`, the stock systems in `ecs_hud.systems`, the games in
`ecs_hud.kits`, and help for tests in `ecs_hud.testing`.
"""

import os
from typing import TYPE_CHECKING

# pygame's greeting would land in the output of every command and test run.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import ecs_hud.render  # noqa: F401  (first, as it checks that pygame is pygame-ce)
from ecs_hud.assets.catalog import Assets
from ecs_hud.assets.glyphs import BitmapFont, bitmap_glyph
from ecs_hud.assets.image import Image, split_grid
from ecs_hud.assets.markup import escape_markup
from ecs_hud.assets.sheet import Sheet
from ecs_hud.assets.truetype import TrueTypeFont
from ecs_hud.binding.sources import MISSING
from ecs_hud.color import to_rgba
from ecs_hud.draw.painters import Space, register_painter
from ecs_hud.draw.primitives import Fill, Quad
from ecs_hud.draw.projection import Viewport
from ecs_hud.ecs.changes import Changes
from ecs_hud.ecs.events import (
    Announcement,
    Cancelled,
    Clicked,
    ControlEvent,
    Dropped,
    SettingChanged,
    SoundWanted,
    Submitted,
    ValueChanged,
)
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError, HudWarning, SystemFailedError
from ecs_hud.geometry import Rect
from ecs_hud.hud import Hud
from ecs_hud.output import Output
from ecs_hud.persist.saves import SavedElements
from ecs_hud.render.overlay import Overlay
from ecs_hud.systems.layout.display_list import DisplayEntry

if TYPE_CHECKING:
    from ecs_hud.on_demand import (
        Fault,
        Inspector,
        Recording,
        find_faults,
        read_bmfont,
        read_rgba,
        read_sheet,
    )
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from ecs_hud import on_demand  # A statement, so that packagers find it.

        return getattr(on_demand, name)

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "MISSING",
    "Announcement",
    "Assets",
    "BitmapFont",
    "Cancelled",
    "Changes",
    "Clicked",
    "ControlEvent",
    "DisplayEntry",
    "Dropped",
    "Entity",
    "Fault",
    "Fill",
    "Frame",
    "Hud",
    "HudError",
    "HudWarning",
    "Image",
    "Inspector",
    "Output",
    "Overlay",
    "Quad",
    "Recording",
    "Rect",
    "SavedElements",
    "SettingChanged",
    "Sheet",
    "SoundWanted",
    "Space",
    "Submitted",
    "SystemFailedError",
    "TrueTypeFont",
    "ValueChanged",
    "Viewport",
    "World",
    "bitmap_glyph",
    "escape_markup",
    "find_faults",
    "read_bmfont",
    "read_rgba",
    "read_sheet",
    "register_painter",
    "split_grid",
    "to_rgba",
]
