"""The inventory screen."""

from ecs_hud.assets.catalog import Assets
from ecs_hud.components import Anchor, Sprite, Text, Visibility
from ecs_hud.components.redguard import Inventory, InventoryScreen, PlayerSeen, Screens
from ecs_hud.components.redguard.events import ExamineWanted
from ecs_hud.components.redguard.player import GREMLIN
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point
from ecs_hud.systems.redguard.candle import HELD_TICKS, set_show_timer
from ecs_hud.systems.redguard.examine import end_examine, examined_item, start_examine
from ecs_hud.systems.redguard.inventory import listed_items, select_item
from ecs_hud.systems.redguard.screens import close_by, is_down
from ecs_hud.systems.redguard.sounds import CURSOR_MOVES, play_sound
from ecs_hud.systems.redguard.tables import HUD_FONT, ITEM_SHEET, SELECTED_ITEM_SHEET, Tables
from ecs_hud.systems.redguard.text import close_line_top, item_text, set_string, split_by_count
from ecs_hud.systems.showing import numbered, show_if, show_unless

COLUMNS, ROWS = 4, 3
CELL_PITCH = 105, 102
CHOOSING_KEYS = frozenset({"use", "confirm"})

_MOVES = {"left": -1, "right": 1, "up": -COLUMNS, "down": COLUMNS}
_UPDATES_BLOCKED = 3
#: The choice waits until these are up.
_LEAVING_KEYS = frozenset({"inventory", "cancel"})
_CLOSING_KEYS = CHOOSING_KEYS | _LEAVING_KEYS | {"modifier"}
_CURSOR_LIFT = 2
_NAME_CHARACTERS, _NAME_BASELINE = 13, 92
_INDEX_CENTER = 52


def cell_position(place: int) -> Point:
    """The top left corner of one of the twelve cells."""
    row, column = divmod(place, COLUMNS)
    return 100 + CELL_PITCH[0] * column, 87 + CELL_PITCH[1] * row


def run_inventory_screen(world: World, frame: Frame) -> None:
    """Move the cursor, close on a key, and show the grid."""
    screens = world.single(Screens)
    for _, (screen, visibility) in world.get_components(InventoryScreen, Visibility):
        if screens.open == "inventory":
            _run(world, frame, screens, screen)
        elif screen.last_item is not None:
            _choose_once_keys_are_up(world, frame, screen, frame.input.held)
        show_unless(visibility, "" if screens.open == "inventory" else "the inventory is closed")


def _run(world: World, frame: Frame, screens: Screens, screen: InventoryScreen) -> None:
    inventory = world.single(Inventory)
    is_gremlin = world.single(PlayerSeen).player_type == GREMLIN
    items = [] if is_gremlin else listed_items(inventory, frame.assets[Tables])
    if screens.is_fresh and inventory.selected in items:
        screen.cursor = items.index(inventory.selected)
    screens.is_fresh, screen.last_item = False, None
    screen.cursor = min(max(screen.cursor, 0), len(items) - 1)
    set_show_timer(world, HELD_TICKS)
    if screens.updates_now and examined_item(world) is not None:
        _leave_examine_view(world, frame, screens.taps)
    elif screens.updates_now:
        _move(world, frame, screen, len(items))
        _act_on(world, frame, screen, items[screen.cursor] if items else None)
    if screens.open == "inventory":
        row = max(screen.cursor, 0) // COLUMNS
        screen.top_row = min(max(screen.top_row, row - ROWS + 1), row)
        _show_grid(world, frame.assets, screen, items)


def _act_on(world: World, frame: Frame, screen: InventoryScreen, item: int | None) -> None:
    taps = set(world.single(Screens).taps)
    if item is not None and "view" in taps:
        frame.emit(ExamineWanted(item))
        start_examine(world, frame, item)
    elif taps & _CLOSING_KEYS:
        close_by(world, frame, _CLOSING_KEYS)
        screen.last_item = item
        _choose_once_keys_are_up(world, frame, screen, taps | frame.input.held)


def _choose_once_keys_are_up(
    world: World, frame: Frame, screen: InventoryScreen, down: set[str]
) -> None:
    if frame.input.held.isdisjoint(_LEAVING_KEYS):
        if screen.last_item is not None and down & CHOOSING_KEYS:
            select_item(world.single(Inventory), frame, screen.last_item)
            world.single(Screens).closing_keys |= frame.input.held & CHOOSING_KEYS
        screen.last_item = None


def _leave_examine_view(world: World, frame: Frame, taps: list[str]) -> None:
    if not CHOOSING_KEYS.isdisjoint(taps):
        close_by(world, frame, _CLOSING_KEYS)
    elif "view" in taps or "cancel" in taps:
        end_examine(world, frame)


def _move(world: World, frame: Frame, screen: InventoryScreen, count: int) -> None:
    screens = world.single(Screens)
    taps = [_MOVES[action] for action in screens.taps if action in _MOVES]
    held = [stride for action, stride in _MOVES.items() if is_down(screens, frame, action)]
    if taps or not held:
        screen.updates_blocked = 0
    if screen.updates_blocked > 0:
        screen.updates_blocked -= 1
        return
    for stride in taps or held[:1]:
        cursor = min(max(screen.cursor + stride, 0), count - 1)
        if cursor != screen.cursor:
            screen.cursor, screen.updates_blocked = cursor, _UPDATES_BLOCKED
            play_sound(world, frame, CURSOR_MOVES)


def _show_grid(world: World, assets: Assets, screen: InventoryScreen, items: list[int]) -> None:
    first = screen.top_row * COLUMNS
    has_more = len(items) > first + COLUMNS * ROWS
    show_if(world["inventory_up"], first, "the first row is in view")
    show_if(world["inventory_down"], has_more, "the last row is in view")
    counts, rules = world.single(Inventory).counts, assets[Tables].items
    is_examining = examined_item(world) is not None
    cells = zip(numbered(world, "inventory_item"), numbered(world, "inventory_count"), strict=False)
    for place, (icon, number) in enumerate(cells):
        is_cursor = first + place == screen.cursor
        is_filled = first + place < len(items) and not (is_cursor and is_examining)
        item = items[first + place] if is_filled else None
        count = 0 if item is None else counts[item]
        show_if(number, count > 1, "the count is not above 1")
        number[Text].text = str(count)
        show_if(icon, item is not None, "the cell is empty, or its item is being examined")
        x, y = cell_position(place)
        icon[Anchor].x, icon[Anchor].y = x - _CURSOR_LIFT * is_cursor, y - _CURSOR_LIFT * is_cursor
        icon[Sprite].sheet = SELECTED_ITEM_SHEET if is_cursor else ITEM_SHEET
        icon[Sprite].frame = None if item is None else rules[item].frame
    named = items[screen.cursor] if items and not is_examining else None
    _show_name(world, assets, named, cell_position(max(0, screen.cursor - first)))


def _show_name(world: World, assets: Assets, item: int | None, cell: Point) -> None:
    lines, center, label = [], _INDEX_CENTER, ""
    if item is not None:
        rules = assets[Tables].items[item]
        label = rules.name_label or ""
        name = item_text(assets, label)
        if name is None:
            lines = [f"INDEX {item}"]
        else:
            lines = split_by_count(name, _NAME_CHARACTERS)
            center = assets.image(SELECTED_ITEM_SHEET, rules.frame or 0).width // 2
    letter = assets.font(HUD_FONT).glyph("a", fallback=False)
    top = cell[1] + _NAME_BASELINE - (letter.box.bottom if letter else 0)
    for index, line in enumerate(numbered(world, "inventory_name")):
        if show_if(line, index < len(lines), "the name has fewer lines"):
            set_string(line[Text], assets, label, lines[index])
            line[Anchor].x = cell[0] + center
            line[Anchor].y = top + close_line_top(index)
