"""What the rules read from an install. Defaults are the shipped values."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ecs_hud.components.redguard import ItemLimits

# The names of the install's art and fonts among the HUD's assets.
CANDLE_SHEET = "candle"
COMPASS_SHEET = "compass"
SCROLL_SHEET = "scroll"
POWERUP_SHEET = "powerups"
ITEM_SHEET = "items"
SELECTED_ITEM_SHEET = "selected_items"
BORDER_SHEET = "inventory_border"
ARROW_SHEET = "inventory_arrows"
PAPER_SHEET = "logbook_paper"
NOTE_SHEET = "note_dialog"
MAP_SHEET = "map"
CROSS_SHEET = "map_cross"
HUD_FONT = "redsel"

SCREEN_WIDTH, SCREEN_HEIGHT = 640, 480

# Values of an item's `type`.
WEAPON, TORCH = 1, 3
RETAIL_BUILD, DEMO_BUILD = 1, 5


class TextStyle(NamedTuple):
    """A `[3dfx]` font pair."""

    brightness: int
    alpha: int


BRIGHT, DIM, FAINT = TextStyle(255, 255), TextStyle(125, 255), TextStyle(125, 128)


@dataclass(frozen=True, slots=True)
class Item:
    """One item of ITEM.INI."""

    frame: int | None = None
    name_label: str | None = None
    limits: ItemLimits = field(default_factory=ItemLimits)
    start_count: int = 0
    flags: int = 0
    required: tuple[int, ...] = ()
    adds: tuple[int, ...] = ()
    drops_on_add: tuple[int, ...] = ()
    removes_on_drop: tuple[int, ...] = ()
    drops_on_use: tuple[int, ...] = ()
    type: int = 0
    description_label: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Tables:
    """`frame.assets[Tables]`."""

    #: In rising order of ID.
    items: Mapping[int, Item] = field(default_factory=dict)
    start_items: tuple[int, ...] = ()
    start_selection: int | None = None
    compass_offsets: Mapping[int, int] = field(default_factory=dict)
    override_ticks: int = 24

    normal_frame_rate: int = 12
    min_frame_rate: int = 6
    max_frame_rate: int = 300
    smooth_fps: bool = True
    smooth_divisor: bool = True

    selected_style: TextStyle = BRIGHT
    normal_style: TextStyle = DIM
    used_style: TextStyle = FAINT

    subtitle_slots: int = 20
    subtitle_width: int = 500
    speech_distance: int = 1600
    menu_capacity: int = 300
    menu_delay: int = 4
    engine_build: int = RETAIL_BUILD
    #: The label that is spoken in place of each of these, in build 5.
    patched_labels: Mapping[str, str] = field(default_factory=dict)
    #: An item whose name begins with this character, byte 0x9E, counts as having none.
    no_name_mark: str = "\N{PESETA SIGN}"
    #: The length of a label's clip; None if it has none.
    clip_seconds: Callable[[str], float | None] = lambda _label: None
