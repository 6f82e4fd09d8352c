"""The pictures of the inventory: its panel on Back, and the held item on the pointer."""

import numpy as np

from ecs_hud.assets.image import Pixels
from ecs_hud.components.adventure.content import ICONS, POINTER, Colors, Game, Indices
from ecs_hud.components.adventure.state import CURSOR, PANEL, Hover, Inventory
from ecs_hud.components.drawables import Canvas
from ecs_hud.components.placement import Anchor, Visibility
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.adventure.inventory import entries_of, panel_rect
from ecs_hud.systems.adventure.palette import to_8_bit
from ecs_hud.systems.adventure.pictures import Pictures
from ecs_hud.systems.adventure.scene import current_location, interruption, show
from ecs_hud.systems.painting import stamp
from ecs_hud.systems.showing import hide, show_unless

_EMPTY_CELL = 0
_ICON_ON_POINTER = 7


def place_panel(world: World, frame: Frame) -> None:
    """Show the panel while it is open."""
    inventory = world.single(Inventory)
    if inventory.panel_at is None:
        hide(world[PANEL], interruption(world) or "the right button is not held")
        return
    game = frame.assets[Game]
    key = PANEL, tuple(inventory.items), inventory.hovered_slot, frozenset(inventory.visited_slots)
    picture = world.resource(Pictures).get(key, lambda: _panel_picture(game, inventory))
    show(world[PANEL], picture, *inventory.panel_at)


def place_pointer(world: World, frame: Frame) -> None:
    """Move the arrow, with any held icon. Like a hardware cursor, it is in no buffer."""
    game, hover, element = frame.assets[Game], world.single(Hover), world[CURSOR]
    if not hover.pointer_drawn or POINTER not in game.sheets:
        hide(element, "the host draws the pointer")
        return
    if hover.position is None:
        hide(element, "the mouse is elsewhere")
        return
    held = None if interruption(world) else world.single(Inventory).held
    pictures, canvas, anchor = world.resource(Pictures), element[Canvas], element[Anchor]
    canvas.pixels = pictures.get((CURSOR, held), lambda: _pointer_picture(game, held))
    colors = current_location(world).palette
    canvas.palette = pictures.get((CURSOR, colors.tobytes()), lambda: _keyed_palette(colors))
    if (anchor.x, anchor.y) != hover.position:
        anchor.x, anchor.y = hover.position
    show_unless(element[Visibility], "")


def _icon(game: Game, entry: str | None) -> Indices:
    size = game.style.cell_size
    if ICONS not in game.sheets:
        return np.zeros((size, size), np.uint8)
    frame = _EMPTY_CELL if entry is None else (game.style.verbs | game.items)[entry]
    return game.sheets[ICONS][frame][:size, :size]


def _panel_picture(game: Game, inventory: Inventory) -> Indices:
    style, size = game.style, game.style.cell_size
    entries, rect = entries_of(inventory, style), panel_rect(inventory, style)
    panel = np.zeros((rect.height, rect.width), np.uint8)
    for slot in range(rect.height // size * style.slots_per_row):
        row, column = divmod(slot, style.slots_per_row)
        cell = panel[row * size : (row + 1) * size, column * size : (column + 1) * size]
        stamp(cell, _icon(game, entries[slot] if slot < len(entries) else None), 0, 0)
        if slot in inventory.visited_slots:
            is_hovered = slot == inventory.hovered_slot
            ink = style.hovered_cell_ink if is_hovered else style.visited_cell_ink
            cell[[0, -1]] = cell[:, [0, -1]] = ink
    return panel


def _pointer_picture(game: Game, held: str | None) -> Indices:
    arrow = game.sheets[POINTER][0]
    if held is None:
        return arrow
    side = max(_ICON_ON_POINTER + game.style.cell_size + 1, *arrow.shape)
    picture = np.zeros((side, side), np.uint8)
    stamp(picture, arrow, 0, 0)
    stamp(picture, _icon(game, held), _ICON_ON_POINTER, _ICON_ON_POINTER, transparent=None)
    return picture


def _keyed_palette(colors: Colors) -> Pixels:
    palette = np.full((len(colors), 4), 255, np.uint8)
    palette[:, :3], palette[0, 3] = to_8_bit(colors), 0
    return palette
