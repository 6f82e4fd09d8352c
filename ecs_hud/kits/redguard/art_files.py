"""The bitmap sets and fonts of an install, with what is known of the retail ones."""

from dataclasses import dataclass

from ecs_hud.formats.redguard.ini import Ini
from ecs_hud.systems.redguard import tables
from ecs_hud.systems.redguard.candle import CANDLE_FRAMES
from ecs_hud.systems.redguard.compass import COMPASS_FRAMES
from ecs_hud.systems.redguard.logbook import SCROLL_FRAMES


@dataclass(frozen=True, slots=True)
class ArtFile:
    """A bitmap set or font that the HUD reads. None stands for a figure that nobody knows."""

    path: str
    #: The INI section and key that may name another file.
    named_by: tuple[str, str] | None = None
    #: Whether play needs it. The rest are for the screens, and have stand-ins.
    needed: bool = False
    fewest_frames: int = 1
    frames: int | None = None
    sizes: tuple[tuple[int, int], ...] | None = None

    @property
    def name(self) -> str:
        return self.path.rpartition("\\")[2]

    def path_by(self, system: Ini, items: Ini) -> str:
        """Its path, as an install's INI files have it."""
        if self.named_by is None:
            return self.path
        return (items if self.named_by[0] == "items" else system).text(*self.named_by, self.path)


#: By their names among the HUD's assets.
SHEETS = {
    tables.CANDLE_SHEET: ArtFile(r"SYSTEM\SNUFF.GXA", None, True, CANDLE_FRAMES, 81, ((50, 98),)),
    tables.COMPASS_SHEET: ArtFile(
        r"SYSTEM\COMPASS2.GXA", None, True, COMPASS_FRAMES, 32, ((73, 65),)
    ),
    tables.SCROLL_SHEET: ArtFile(r"SYSTEM\SCROLL.GXA", None, True, SCROLL_FRAMES, 32, ((73, 58),)),
    tables.POWERUP_SHEET: ArtFile(
        r"SYSTEM\POWERUP.GXA", ("system", "game_bitmap"), True, 1, 2, ((39, 61), (54, 61))
    ),
    tables.ITEM_SHEET: ArtFile(
        r"SYSTEM\PICKUPS.GXA", ("items", "bitmap_file"), True, 1, 66, ((119, 83),)
    ),
    tables.SELECTED_ITEM_SHEET: ArtFile(r"SYSTEM\PICKUPSS.GXA", ("items", "bitmap_selected_file")),
    tables.BORDER_SHEET: ArtFile(r"SYSTEM\INVBORDR.GXA"),
    tables.ARROW_SHEET: ArtFile(r"SYSTEM\INVARROW.GXA", fewest_frames=2),
    tables.PAPER_SHEET: ArtFile(r"SYSTEM\LOGPAPER.GXA", sizes=((640, 480),)),
    tables.NOTE_SHEET: ArtFile(r"SYSTEM\MINIMENU.GXA"),
    tables.MAP_SHEET: ArtFile(r"SYSTEM\MAPMAP.GXA"),
    tables.CROSS_SHEET: ArtFile(r"SYSTEM\CROSS.GXA"),
}
HUD_FONT = ArtFile(r"FONTS\REDSEL.FNT", needed=True)
LOGBOOK_FONTS = {
    "fontnors": ArtFile(r"FONTS\FONTNORS.FNT"),
    "fontsels": ArtFile(r"FONTS\FONTSELS.FNT"),
    "fontnorm": ArtFile(r"FONTS\FONTNORM.FNT"),
    "gui_low_font": ArtFile(r"FONTS\ARIALVB.FNT", ("system", "gui_low_font")),
}
ART_FILES = (*SHEETS.values(), HUD_FONT, *LOGBOOK_FONTS.values())
