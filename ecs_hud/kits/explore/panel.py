"""The party panel and the message box, laid out from the core's stock widgets."""

from ecs_hud.assets.truetype import TrueTypeFont
from ecs_hud.components import (
    Anchor,
    Bar,
    Box,
    Clip,
    Layer,
    Number,
    Panel,
    Shape,
    Sprite,
    Text,
    Visibility,
)
from ecs_hud.components.explore.environment import Environment
from ecs_hud.components.explore.units import MAX_ENTROPY, PARTY_SIZE
from ecs_hud.hud import Hud
from ecs_hud.systems.explore.panel import (
    ITEM_SLOTS,
    LINE_HEIGHT,
    MESSAGE,
    MESSAGE_PADDING,
    PANEL,
)
from ecs_hud.systems.explore.picture import ROOM

PANEL_WIDTH, PANEL_HEIGHT = 112, 240
#: The stock pixel font, with an outline font behind it for what is not ASCII.
_FONT = "explore"

_MARGIN = 5
_INNER_WIDTH = PANEL_WIDTH - 2 * _MARGIN
_CARDS_TOP, _CARD_HEIGHT, _CARD_PITCH = 20, 32, 35
_ITEMS_TOP = _CARDS_TOP + PARTY_SIZE * _CARD_PITCH + 3
_ICON, _SLOT, _SLOT_PITCH = 16, 18, 21
_BAR_LEFT = 30
_BAR_WIDTH = _INNER_WIDTH - _BAR_LEFT - 4

_BACKDROP, _CARD, _HOLLOW = "#15121c", "#282234", "#0b0910"
_GOLD, _PALE, _DIM = "#f0c060", "#ece4d4", "#9c92ac"
_HEALTH, _ENTROPY = "#d0483c", "#58a0e0"


def spawn_panel(hud: Hud, environment: Environment) -> None:
    """Add the elements that `show_panel` fills in. They hold no state, so none is saved."""
    hud.assets.add_font(f"{_FONT}_fallback", TrueTypeFont(size=8))
    hud.assets.add_font(_FONT, hud.assets.font("pixel").fonts[0], [f"{_FONT}_fallback"])
    width, size = environment.pixel_size[0], (PANEL_WIDTH, hud.size[1])
    backdrop = Anchor(width, 0), Panel(size, color=_BACKDROP), Clip(width, 0, *size)
    hud.spawn(PANEL, *backdrop, Layer(1), Visibility(), saved=False)
    _add(hud, PANEL, "title", Anchor(0, 6, "top"), Text(font=_FONT, color=_GOLD, announce=False))
    for place in range(PARTY_SIZE):
        _add_card(hud, place, environment.settings.heroes)
    _add_items(hud, environment.settings.objects)
    _add_message(hud, max(_INNER_WIDTH, width - 4 * _MARGIN))


def _add(hud: Hud, parent: str, name: str, anchor: Anchor, drawable: object) -> str:
    anchor.parent = parent
    return hud.spawn(f"{parent}/{name}", anchor, drawable, Visibility(), saved=False).name


def _outline(width: int, height: int) -> Shape:
    return Shape((Box((0, 0), (width, height), _GOLD, width=1),), smooth=False)


def _add_card(hud: Hud, place: int, sheet: str) -> None:
    size, top = (_INNER_WIDTH, _CARD_HEIGHT), _CARDS_TOP + place * _CARD_PITCH
    card = _add(hud, PANEL, f"member_{place}", Anchor(_MARGIN, top), Panel(size, color=_CARD))
    parts = {
        "leads": (Anchor(), _outline(*size)),
        "niche": (Anchor(4, 5), Panel((22, 22), color="#463c58")),
        "portrait": (Anchor(7, 8), Sprite(sheet, None, size=(_ICON, _ICON))),
        "title": (Anchor(_BAR_LEFT, 5), Text(font=_FONT, color=_PALE, announce=False)),
        "points": (Anchor(-3, 5, "top_right"), Number(font=_FONT, color=_DIM)),
        "health": (Anchor(_BAR_LEFT, 16), Bar(size=(_BAR_WIDTH, 5), color=_HEALTH, track=_HOLLOW)),
        "entropy": (
            Anchor(_BAR_LEFT, 24),
            Bar(maximum=MAX_ENTROPY, size=(_BAR_WIDTH, 3), color=_ENTROPY, track=_HOLLOW),
        ),
    }
    for name, (anchor, drawable) in parts.items():
        _add(hud, card, name, anchor, drawable)


def _add_items(hud: Hud, sheet: str) -> None:
    for place in range(ITEM_SLOTS):
        anchor = Anchor(_MARGIN + place * _SLOT_PITCH, _ITEMS_TOP)
        slot = _add(hud, PANEL, f"item_{place}", anchor, Panel((_SLOT, _SLOT), color=_CARD))
        _add(hud, slot, "icon", Anchor(1, 1), Sprite(sheet, None, size=(_ICON, _ICON)))
        _add(hud, slot, "chosen", Anchor(), _outline(_SLOT, _SLOT))
    name = Text(font=_FONT, color=_DIM, wrap_width=_INNER_WIDTH, line_height=LINE_HEIGHT)
    _add(hud, PANEL, "item_name", Anchor(_MARGIN, _ITEMS_TOP + _SLOT + _MARGIN), name)


def _add_message(hud: Hud, width: int) -> None:
    anchor, box = Anchor(0, -3, "bottom", parent=ROOM), Panel((width, 0), color="#15121ce0")
    hud.spawn(MESSAGE, anchor, box, Layer(2), Visibility(), saved=False)
    wrap_width = width - 2 * MESSAGE_PADDING
    text = Text(
        font=_FONT, color=_PALE, align="center", wrap_width=wrap_width, line_height=LINE_HEIGHT
    )
    _add(hud, MESSAGE, "text", Anchor(0, MESSAGE_PADDING, "top"), text)
