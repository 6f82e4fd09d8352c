"""The screen's rectangles, the world's measures, and the image channels."""

from enum import IntEnum

from ecs_hud.geometry import Rect

SCREEN = 640, 480
VIEWPORT = Rect(144, 15, 480, 450)
MINIMAP = Rect(8, 15, 128, 128)
#: Energy, then work.
GAUGES = Rect(10, 158, 124, 22), Rect(10, 182, 124, 22)
STAT_SLOTS = tuple(Rect(12 + 60 * (k // 6), 220 + 30 * (k % 6), 60, 30) for k in range(12))
STAT_LABEL = Rect(0, 404, 144, 16)
BUTTON_SIDE = 40
#: Each one's name, rectangle and picture.
PANEL_BUTTONS = (
    ("stop", Rect(10, 422, 40, 40), 46),
    ("settings", Rect(52, 422, 40, 40), 53),
    ("save", Rect(94, 422, 40, 40), 59),
)
BUTTON_LABELS = "Interrupt", "Settings", "Save"
BRIEFING = Rect(372, 0, 24, 12)
#: Two columns as high as the viewport.
MAX_MENU_ACTIONS = 2 * (VIEWPORT.height // BUTTON_SIDE)

TICKS_PER_SECOND = 20
CELL_SIZE = 60, 30
WORLD_CELLS = 200
WORLD_SHAPE = 100, 100
REGIONS = 4
#: The most characters, and the most animations, that a world holds.
MAX_RECORDS = 100

#: The element that holds the map, the camera and the fog.
MAP = "map"
#: The character sheet, cut into icons of half the height.
HALF_ICONS = "blupi_halves"


class Channel(IntEnum):
    """The game's numbers for its sheets. MAP and GROUND are pictures that it paints itself."""

    BACK = 0
    FLOOR = 1
    OBJECT = 2
    OUTLINE = 3
    BLUPI = 4
    HILI = 5
    FOG = 6
    MASK = 7
    LITTLE = 8
    MAP = 9
    BUTTON = 10
    GROUND = 11
    GAUGE = 12
    TEXT = 13
    BIGNUM = 14


#: The channels whose art differs from region to region.
REGIONAL = Channel.FLOOR, Channel.OBJECT, Channel.OUTLINE

#: For each region, the name of each channel's sheet among the HUD's assets.
SHEETS: tuple[dict[int, str], ...] = tuple(
    {
        channel: channel.name.lower() + (f"_{region}" if channel in REGIONAL else "")
        for channel in Channel
        if channel not in (Channel.MAP, Channel.GROUND)
    }
    for region in range(REGIONS)
)
