"""The inventory: what it holds, and how its panel opens, is pointed at and closes."""

from collections.abc import Callable

from ecs_hud.components.adventure.content import Game
from ecs_hud.components.adventure.events import ItemHeld
from ecs_hud.components.adventure.state import Inventory
from ecs_hud.components.adventure.style import Style
from ecs_hud.ecs.world import World
from ecs_hud.errors import require_known
from ecs_hud.geometry import Point, Rect

_GAP_ABOVE_POINTER = 2


def entries_of(inventory: Inventory, style: Style) -> list[str]:
    """What the slots hold, in order."""
    return [*style.verbs, *inventory.items]


def check_item(game: Game, item: object) -> None:
    require_known("item", item, game.items)


def add_item(world: World, item: str) -> bool:
    """Fill the next slot. Returns False if there is none."""
    game, inventory = world.assets[Game], world.single(Inventory)
    check_item(game, item)
    if len(entries_of(inventory, game.style)) >= game.style.slots:
        return False
    inventory.items.append(item)
    return True


def drop_item(world: World, item: str) -> bool:
    """Remove an item and close the gap. Returns False if it is not carried."""
    inventory = world.single(Inventory)
    check_item(world.assets[Game], item)
    if item not in inventory.items:
        return False
    inventory.items.remove(item)
    if inventory.held == item and item not in inventory.items:
        inventory.held = None
    return True


def hold_item(world: World, item: str | None) -> None:
    """Put a verb or a carried item on the pointer, or neither."""
    inventory = world.single(Inventory)
    entries = entries_of(inventory, world.assets[Game].style)
    if item is not None:
        require_known("verb or carried item", item, entries)
    inventory.held = item


def panel_rect(inventory: Inventory, style: Style) -> Rect:
    rows = max(1, -(-len(entries_of(inventory, style)) // style.slots_per_row))
    x, y = inventory.panel_at or (0, 0)
    return Rect(x, y, style.slots_per_row * style.cell_size, rows * style.cell_size)


def cells_of(inventory: Inventory, style: Style) -> list[Rect]:
    panel, side = panel_rect(inventory, style), style.cell_size
    rows, columns = range(panel.y, panel.bottom, side), range(panel.x, panel.right, side)
    return [Rect(x, y, side, side) for y in rows for x in columns]


def open_panel(inventory: Inventory, style: Style, pointer: Point) -> None:
    """Open it above the pointer, but on the screen."""
    _, _, width, height = panel_rect(inventory, style)
    x = min(pointer[0] - width // 2, style.size[0] - width)
    y = min(pointer[1] - _GAP_ABOVE_POINTER - height, style.size[1] - height)
    inventory.panel_at = max(0, x), max(0, y)


def hover_slot(inventory: Inventory, slot: int | None) -> None:
    """Mark the slot under the pointer. One that is left keeps a frame of another colour."""
    if slot is not None:
        inventory.visited_slots.add(slot)
    inventory.hovered_slot = slot


def choose_slot(inventory: Inventory, style: Style, emit: Callable[[object], None]) -> None:
    """Hold what is in the hovered slot. An empty one changes nothing; none gives the arrow."""
    entries, slot = entries_of(inventory, style), inventory.hovered_slot
    chosen = None if slot is None else entries[slot] if slot < len(entries) else inventory.held
    if chosen != inventory.held:
        inventory.held = chosen
        emit(ItemHeld(chosen))


def close_panel(inventory: Inventory) -> None:
    inventory.panel_at = inventory.hovered_slot = None
    inventory.visited_slots.clear()
