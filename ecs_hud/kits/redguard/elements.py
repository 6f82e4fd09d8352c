"""Spawns the Redguard HUD's elements, in draw order."""

from typing import get_args

from ecs_hud.components import (
    Anchor,
    Bind,
    Clip,
    Copy,
    Extent,
    Layer,
    Panel,
    Repeat,
    Sprite,
    Text,
    Timer,
    Visibility,
)
from ecs_hud.components.redguard import (
    Activation,
    Blackout,
    Candle,
    Compass,
    ExamineView,
    ExtraBitmap,
    HealthNumber,
    InventoryScreen,
    IslandMap,
    ItemIcon,
    ItemText,
    LoadingScreen,
    LogbookIcon,
    LogbookScreen,
    Notice,
    PowerupSlot,
    Prompt,
    Subtitles,
    TopicMenu,
)
from ecs_hud.ecs.world import Entity
from ecs_hud.geometry import Corner
from ecs_hud.hud import Hud
from ecs_hud.kits.redguard.install import Install
from ecs_hud.systems import repeat_templates
from ecs_hud.systems.redguard import tables
from ecs_hud.systems.redguard.inventory_screen import CELL_PITCH, COLUMNS, ROWS, cell_position
from ecs_hud.systems.redguard.loading import BAR_HEIGHT, BAR_SPAN
from ecs_hud.systems.redguard.logbook_screen import LINE_HEIGHT
from ecs_hud.systems.redguard.tables import SCREEN_HEIGHT, SCREEN_WIDTH, Tables, TextStyle
from ecs_hud.systems.redguard.text import close_line_top, hud_text
from ecs_hud.systems.showing import show_unless

#: A host's own widgets have layer 0 by default: over the play HUD, under dialogue and screens.
_PLAY_LAYER, _DIALOGUE_LAYER, _SCREEN_LAYER, _LOADING_LAYER = 0, 100, 200, 300
_TOPIC_PITCH = 26
_TOPIC_LINES = 20  # A screenful: the menu does not scroll.
_NAME_LINES, _CAPTION_LINES = 6, 20
_SHADE = (10, 10, 10)


def spawn_elements(hud: Hud, install: Install) -> None:
    _spawn_gauges(hud, install)
    _spawn_item_corner(hud, install)
    _spawn_dialogue(hud, install)
    _spawn_inventory_screen(hud)
    _spawn_logbook_screen(hud)
    spawn_overlays(hud)


def _element(
    hud: Hud, name: str, *components: object, layer: int = _PLAY_LAYER, saved: tuple[type, ...] = ()
) -> None:
    """An element that a rule shows and hides."""
    unseen = Visibility(False, "no frame of play has run yet")
    hud.spawn(name, *components, Layer(layer), unseen, saved=saved)


def _part(hud: Hud, name: str, *components: object) -> None:
    """A child of a menu or screen. Until that first opens, `explain` gives the parent's reason."""
    hud.spawn(name, *components, Visibility(), saved=False)


def _repeat(hud: Hud, holder: Entity, count: int, template: str, names: str) -> None:
    """A fixed list, made at once, so that a mod or a host can name its copies at any time."""
    repeat = Repeat(f"range(1, {count + 1})", template, key="item", names=names)
    hud.world.add_component(holder, repeat)
    repeat_templates(hud.world, hud.frame)


def _show_timer() -> Timer:
    return Timer(0, "ticks", hides=False)


def _spawn_gauges(hud: Hud, install: Install) -> None:
    style = hud.assets[Tables].selected_style

    def at(name: str, x: int, y: int, slot: str = "") -> Anchor:
        return Anchor(*install.position(f"{name}_xco{slot}", f"{name}_yco{slot}", (x, y)))

    dial, wax = Sprite(tables.COMPASS_SHEET), Sprite(tables.CANDLE_SHEET)
    _element(hud, "compass", at("compass", 546, 396), dial, Compass(), saved=(Compass,))
    _element(hud, "candle", at("candle", 12, 8), wax, _show_timer(), Candle(), saved=(Timer,))
    under_candle = Anchor(-5, 0, to="bottom", pivot="top", parent="candle")
    _element(hud, "health", under_candle, hud_text(style, announce=False), HealthNumber())
    scroll = Sprite(tables.SCROLL_SHEET, use_offset=False)
    _element(hud, "logbook", at("logbook", 540, 20), scroll, LogbookIcon())
    for name, y, notice in (
        ("walk_notice", 10, Notice("walk_mode", "#won", "#wof")),
        ("defend_notice", 30, Notice("auto_defend", "#don", "#dof")),
    ):
        _element(hud, name, Anchor(0, y, to="top"), hud_text(style), _show_timer(), notice)
    for slot, y in (("1", 6), ("2", 96)):
        place, icon = at("game", 576, y, slot), Sprite(tables.POWERUP_SHEET, use_offset=False)
        _element(hud, f"powerup_{slot}", place, icon, PowerupSlot(), saved=(PowerupSlot,))


def _spawn_item_corner(hud: Hud, install: Install) -> None:
    style = hud.assets[Tables].selected_style
    x, y = install.position("pickup_xco", "pickup_yco", (12, 386))
    _, text_y = install.position("pickup_xco", "pickup_text_yco", (12, 436))
    # One pin for all, or a long prompt would find itself nearest to the centre.
    pin = _pin_at(x, y)
    on_icon = Anchor(-32, 8, to="top_right", pivot="top_left", parent="item")
    _element(hud, "prompt", Anchor(x, text_y, pin=pin), hud_text(style), Prompt(), Activation())
    _element(hud, "item", Anchor(x, y, pin=pin), Sprite(tables.ITEM_SHEET), ItemIcon())
    _element(hud, "item_count", on_icon, hud_text(style, announce=False), ItemText("count"))
    _element(hud, "item_name", Anchor(x, text_y, pin=pin), hud_text(style), ItemText("name"))
    for name in ("extra_1", "extra_2"):
        _element(hud, name, Anchor(), Sprite(tables.POWERUP_SHEET, None), ExtraBitmap())


def _pin_at(x: int, y: int) -> Corner:
    """The anchor point of the ninth of the screen that holds a position."""
    column = min(max(3 * x // SCREEN_WIDTH, 0), 2)
    row = min(max(3 * y // SCREEN_HEIGHT, 0), 2)
    corners: tuple[Corner, ...] = get_args(Corner)
    return corners[row * 3 + column]


def _spawn_dialogue(hud: Hud, install: Install) -> None:
    style = hud.assets[Tables].selected_style
    text = hud_text(style)
    text.align, text.line_height = "center", _TOPIC_PITCH
    anchor = Anchor(to="top", pin="bottom")
    _element(hud, "subtitle", anchor, text, Subtitles(), layer=_DIALOGUE_LAYER)

    x = install.system.integer("dialog", "menu_start_x", 35)
    y = install.system.integer("dialog", "menu_start_y", 25)
    row = Bind({"anchor.y": f"index * {_TOPIC_PITCH}"})
    hud.add_template("topic", {"line": (Anchor(), hud_text(style), Visibility(), row)})
    _element(hud, "topics", Anchor(x, y), TopicMenu(), layer=_DIALOGUE_LAYER)
    _repeat(hud, hud["topics"], _TOPIC_LINES, "topic", "topic_{key}")


def _spawn_inventory_screen(hud: Hud) -> None:
    style = hud.assets[Tables].selected_style
    _element(hud, "inventory", Anchor(pin="center"), InventoryScreen(), layer=_SCREEN_LAYER)

    def at(x: int, y: int, pivot: Corner | None = None) -> Anchor:
        return Anchor(x, y, pivot=pivot, parent="inventory")

    # As copies too, these keep their places beneath the grid's.
    shade, border = Panel((460, 384), color=(*_SHADE, 180)), Sprite(tables.BORDER_SHEET)
    hud.spawn("inventory_shade", at(90, 49), shade, Copy(), saved=False)
    hud.spawn("inventory_border", at(90, 49), border, Copy(), saved=False)
    _part(hud, "inventory_up", at(313, 54), Sprite(tables.ARROW_SHEET, 0), Copy())
    count = hud_text(style, shadow_distance=2, announce=False)
    (left, top), (width, height) = cell_position(0), CELL_PITCH
    x, y = (
        f"{left + 84} + index % {COLUMNS} * {width}",
        f"{top + 10} + index // {COLUMNS} * {height}",
    )
    in_corner = Bind({"anchor.x": x, "anchor.y": y})
    cell = {
        "item": (Anchor(), Sprite(tables.ITEM_SHEET), Visibility()),
        "count": (Anchor(pivot="top", parent="{repeat}"), count, Visibility(), in_corner),
    }
    hud.add_template("inventory_cell", cell)
    _repeat(hud, hud["inventory"], COLUMNS * ROWS, "inventory_cell", "inventory_{part}_{key}")
    for line in range(_NAME_LINES):
        text = hud_text(style, shadow_distance=2)
        _part(hud, f"inventory_name_{line + 1}", at(0, 0, "top"), text)
    _part(hud, "inventory_down", at(313, 419), Sprite(tables.ARROW_SHEET, 1))


def _spawn_logbook_screen(hud: Hud) -> None:
    screen = Anchor(pin="center"), Clip(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT), LogbookScreen()
    _element(hud, "logbook_reader", *screen, layer=_SCREEN_LAYER)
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
        (
            "note_shade",
            Anchor(175, 140),
            Panel((dialog.width + 1, dialog.height + 1), color=(*_SHADE, 125)),
        ),
        ("note_frame", Anchor(175, 140), Sprite(tables.NOTE_SHEET)),
        ("note_title", Anchor(320, 170, pivot="top"), title),
        ("note_text", Anchor(200, 200), typed),
    ):
        anchor.parent = "note"
        hud.spawn(name, anchor, drawable, saved=False)


def spawn_overlays(hud: Hud) -> None:
    """The examine caption, the map, the loading screen and the fade."""
    style = hud.assets[Tables].selected_style
    _element(hud, "examine", Anchor(pin="center"), ExamineView(), layer=_SCREEN_LAYER)
    for line in range(_CAPTION_LINES):
        anchor = Anchor(SCREEN_WIDTH // 2, 10 + close_line_top(line), pivot="top", parent="examine")
        _part(hud, f"examine_line_{line + 1}", anchor, hud_text(style))

    _element(hud, "map_backdrop", *_black(), IslandMap(), layer=_SCREEN_LAYER)
    _part(hud, "map", _screen_on("map_backdrop"))
    for name, sheet in ("map_picture", tables.MAP_SHEET), ("map_cross", tables.CROSS_SHEET):
        _part(hud, name, Anchor(parent="map"), Sprite(sheet, None, use_offset=False))

    _element(hud, "loading_backdrop", *_black(), LoadingScreen(), layer=_LOADING_LAYER)
    _part(hud, "loading", _screen_on("loading_backdrop"))
    picture = Sprite(tables.MAP_SHEET, None, use_offset=False)
    track = Panel((BAR_SPAN + 1, BAR_HEIGHT), color=(0, 0, 0, 170))
    label = hud_text(TextStyle(255, 180), announce=False)
    _part(hud, "loading_picture", Anchor(parent="loading"), picture)
    _part(hud, "loading_track", Anchor(32, 448, parent="loading"), track)
    _part(hud, "loading_fill", Anchor(parent="loading_track"), Panel((0, 0)))
    _part(hud, "loading_label", Anchor(0, 3, parent="loading_track"), label)
    _element(hud, "fade", *_black(), Blackout(), layer=_LOADING_LAYER)
    show_unless(hud["loading_backdrop"][Visibility], "nothing is loading")
    show_unless(hud["fade"][Visibility], "the screen is not faded")


def _black() -> tuple[object, ...]:
    """Larger than the visible screen, to reach past a safe area and a cap on the width."""
    return Anchor(to="center"), Extent("500%", "500%"), Panel((0, 0), color=(0, 0, 0))


def _screen_on(backdrop: str) -> Anchor:
    """The virtual screen's own coordinates, in the middle of a backdrop that may be larger."""
    corner = -SCREEN_WIDTH // 2, -SCREEN_HEIGHT // 2
    return Anchor(*corner, to="center", pivot="top_left", parent=backdrop)
