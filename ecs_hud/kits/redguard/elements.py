"""Spawns the Redguard HUD's elements, in draw order."""

from typing import get_args

from ecs_hud.base.geometry import Corner
from ecs_hud.components import Anchor, Clip, Layer, Panel, Sprite, Text, Timer, Visibility
from ecs_hud.components.redguard import (
    Activation,
    Candle,
    Compass,
    ExtraBitmap,
    HealthNumber,
    InventoryScreen,
    ItemIcon,
    ItemText,
    LogbookIcon,
    LogbookScreen,
    Notice,
    PowerupSlot,
    Prompt,
    Subtitles,
    TopicMenu,
)
from ecs_hud.hud import Hud
from ecs_hud.kits.redguard.install import Install
from ecs_hud.systems.redguard import tables
from ecs_hud.systems.redguard.inventory_screen import COLUMNS, ROWS, cell_position
from ecs_hud.systems.redguard.logbook_screen import LINE_HEIGHT
from ecs_hud.systems.redguard.tables import SCREEN_HEIGHT, SCREEN_WIDTH, Tables
from ecs_hud.systems.redguard.text import hud_text

#: A host's own widgets have layer 0 by default: over the play HUD, under dialogue and screens.
_PLAY_LAYER, _DIALOGUE_LAYER, _SCREEN_LAYER = 0, 100, 200
_TOPIC_PITCH = 26
_TOPIC_LINES = 20  # A screenful: the menu does not scroll.
_NAME_LINES = 6
_SHADE = (10, 10, 10)


def spawn_elements(hud: Hud, install: Install) -> None:
    _spawn_gauges(hud, install)
    _spawn_item_corner(hud, install)
    _spawn_dialogue(hud, install)
    _spawn_inventory_screen(hud)
    _spawn_logbook_screen(hud)


def _element(hud: Hud, name: str, *components: object, saved: tuple[type, ...] = ()) -> None:
    """An element that a rule shows and hides."""
    hud.spawn(name, *components, Visibility(False, "no frame of play has run yet"), saved=saved)


def _part(hud: Hud, name: str, *components: object) -> None:
    """A child of a menu or screen. Until that first opens, `explain` gives the parent's reason."""
    hud.spawn(name, *components, Visibility(), saved=False)


def _spawn_gauges(hud: Hud, install: Install) -> None:
    style, layer = hud.assets[Tables].selected_style, _PLAY_LAYER

    def at(name: str, x: int, y: int, slot: str = "") -> Anchor:
        return Anchor(*install.position(f"{name}_xco{slot}", f"{name}_yco{slot}", (x, y)))

    compass = at("compass", 546, 396), Sprite(tables.COMPASS_SHEET), Compass()
    _element(hud, "compass", *compass, Layer(layer), saved=(Compass,))
    candle = at("candle", 12, 8), Sprite(tables.CANDLE_SHEET), Timer(0, "ticks", hides=False)
    _element(hud, "candle", *candle, Candle(), Layer(layer), saved=(Timer,))
    under_candle = Anchor(-5, 0, to="bottom", pivot="top", parent="candle")
    _element(
        hud, "health", under_candle, hud_text(style, announce=False), HealthNumber(), Layer(layer)
    )
    scroll = Sprite(tables.SCROLL_SHEET, use_offset=False)
    _element(hud, "logbook", at("logbook", 540, 20), scroll, LogbookIcon(), Layer(layer))
    for name, y, notice in (
        ("walk_notice", 10, Notice("walk_mode", "#won", "#wof")),
        ("defend_notice", 30, Notice("auto_defend", "#don", "#dof")),
    ):
        timer = Timer(0, "ticks", hides=False)
        _element(hud, name, Anchor(0, y, to="top"), hud_text(style), timer, notice, Layer(layer))
    for slot, y in (("1", 6), ("2", 96)):
        powerup = at("game", 576, y, slot), Sprite(tables.POWERUP_SHEET, use_offset=False)
        _element(
            hud, f"powerup_{slot}", *powerup, PowerupSlot(), Layer(layer), saved=(PowerupSlot,)
        )


def _spawn_item_corner(hud: Hud, install: Install) -> None:
    style, layer = hud.assets[Tables].selected_style, _PLAY_LAYER
    x, y = install.position("pickup_xco", "pickup_yco", (12, 386))
    _, text_y = install.position("pickup_xco", "pickup_text_yco", (12, 436))
    # One pin for all, or a long prompt would find itself nearest to the centre.
    pin = _pin_at(x, y)
    prompt = Anchor(x, text_y, pin=pin), hud_text(style), Prompt(), Activation()
    _element(hud, "prompt", *prompt, Layer(layer))
    _element(
        hud, "item", Anchor(x, y, pin=pin), Sprite(tables.ITEM_SHEET), ItemIcon(), Layer(layer)
    )
    on_icon = Anchor(-32, 8, to="top_right", pivot="top_left", parent="item")
    _element(
        hud, "item_count", on_icon, hud_text(style, announce=False), ItemText("count"), Layer(layer)
    )
    _element(
        hud,
        "item_name",
        Anchor(x, text_y, pin=pin),
        hud_text(style),
        ItemText("name"),
        Layer(layer),
    )
    for name in ("extra_1", "extra_2"):
        _element(
            hud, name, Anchor(), Sprite(tables.POWERUP_SHEET, None), ExtraBitmap(), Layer(layer)
        )


def _pin_at(x: int, y: int) -> Corner:
    thirds = [
        min(2, max(0, 3 * at // size)) for at, size in ((x, SCREEN_WIDTH), (y, SCREEN_HEIGHT))
    ]
    return get_args(Corner)[thirds[1] * 3 + thirds[0]]  # type: ignore[no-any-return]


def _spawn_dialogue(hud: Hud, install: Install) -> None:
    style = hud.assets[Tables].selected_style
    text = hud_text(style)
    text.align, text.line_height = "center", _TOPIC_PITCH
    anchor = Anchor(to="top", pin="bottom")
    _element(hud, "subtitle", anchor, text, Subtitles(), Layer(_DIALOGUE_LAYER))

    x = install.system.integer("dialog", "menu_start_x", 35)
    y = install.system.integer("dialog", "menu_start_y", 25)
    _element(hud, "topics", Anchor(x, y), TopicMenu(), Layer(_DIALOGUE_LAYER))
    for line in range(_TOPIC_LINES):
        anchor = Anchor(0, line * _TOPIC_PITCH, parent="topics")
        _part(hud, f"topic_{line + 1}", anchor, hud_text(style))


def _spawn_inventory_screen(hud: Hud) -> None:
    style = hud.assets[Tables].selected_style
    _element(hud, "inventory", Anchor(pin="center"), InventoryScreen(), Layer(_SCREEN_LAYER))

    def at(x: int, y: int, pivot: Corner | None = None) -> Anchor:
        return Anchor(x, y, pivot=pivot, parent="inventory")

    hud.spawn("inventory_shade", at(90, 49), Panel((460, 384), color=(*_SHADE, 180)), saved=False)
    hud.spawn("inventory_border", at(90, 49), Sprite(tables.BORDER_SHEET), saved=False)
    _part(hud, "inventory_up", at(313, 54), Sprite(tables.ARROW_SHEET, 0))
    for place in range(COLUMNS * ROWS):
        x, y = cell_position(place)
        _part(hud, f"inventory_item_{place + 1}", at(x, y), Sprite(tables.ITEM_SHEET))
        count = hud_text(style, shadow_distance=2, announce=False)
        _part(hud, f"inventory_count_{place + 1}", at(x + 84, y + 10, "top"), count)
    for line in range(_NAME_LINES):
        _part(
            hud, f"inventory_name_{line + 1}", at(0, 0, "top"), hud_text(style, shadow_distance=2)
        )
    _part(hud, "inventory_down", at(313, 419), Sprite(tables.ARROW_SHEET, 1))


def _spawn_logbook_screen(hud: Hud) -> None:
    screen = Anchor(pin="center"), Clip(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT), LogbookScreen()
    _element(hud, "logbook_reader", *screen, Layer(_SCREEN_LAYER))
    for name in ("logbook_paper_1", "logbook_paper_2"):
        hud.spawn(name, Anchor(parent="logbook_reader"), Sprite(tables.PAPER_SHEET), saved=False)
    for line in range(SCREEN_HEIGHT // LINE_HEIGHT):
        text = Text(wrap_at_x=SCREEN_WIDTH)
        _part(hud, f"logbook_line_{line + 1}", Anchor(30, parent="logbook_reader"), text)

    rules, dialog = hud.assets[Tables], hud.assets.image(tables.NOTE_SHEET, 0)
    title, typed = hud_text(rules.normal_style), hud_text(rules.selected_style, announce=False)
    title.text, typed.wrap_at_x = "Log Entry", 450
    _part(hud, "note", Anchor(parent="logbook_reader"))
    for name, anchor, drawable in (
        ("note_shade", Anchor(175, 140), Panel(dialog.size, color=(*_SHADE, 125))),
        ("note_frame", Anchor(175, 140), Sprite(tables.NOTE_SHEET)),
        ("note_title", Anchor(320, 170, pivot="top"), title),
        ("note_text", Anchor(200, 200), typed),
    ):
        anchor.parent = "note"
        hud.spawn(name, anchor, drawable, saved=False)
