"""The active item: using it, cycling it, and its icon, count and name."""

from ecs_hud.components import Anchor, Sprite, Text, Visibility
from ecs_hud.components.redguard import (
    Activation,
    Inventory,
    ItemIcon,
    ItemText,
    Player,
    PlayerSeen,
)
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.redguard.inventory import listed_items, select_item
from ecs_hud.systems.redguard.item_use import must_wait, use_item
from ecs_hud.systems.redguard.tables import Item, Tables
from ecs_hud.systems.redguard.text import set_string
from ecs_hud.systems.redguard.topic_menu import menu_is_open
from ecs_hud.systems.showing import show_unless

CYCLE_ACTIONS = {"prev_item": -1, "next_item": 1}

_NO_ITEM = Item()


def use_selected_item(world: World, frame: Frame) -> None:
    """Use the active item once for each press of `use` that fired no activation."""
    inventory, keys = world.single(Inventory), frame.input
    if not (inventory.use_waiting or "use" in keys.pressed):
        return
    inventory.use_waiting &= "use" in keys.held
    if frame.paused or menu_is_open(world):
        return
    activation = world.single(Activation)
    presses = max(keys.presses("use") - activation.presses_spent, inventory.use_waiting)
    inventory.use_waiting = presses > 0 and "use" in keys.held and must_wait(world)
    if world.single(Player).on_rope or activation.owner is not None:
        return
    for _ in range(presses):
        if inventory.selected is not None:
            use_item(world, frame, inventory.selected)


def cycle_items(world: World, frame: Frame) -> None:
    """Step the selection for each press, and off an item that has run out."""
    if frame.paused or world.single(Activation).item_hidden:
        return
    inventory = world.single(Inventory)
    for stroke in frame.input.strokes:
        if stroke.pressed and stroke.action in CYCLE_ACTIONS and not world.single(Player).armed:
            _step(inventory, frame, CYCLE_ACTIONS[stroke.action])
    if inventory.selected is not None and not inventory.counts.get(inventory.selected):
        _step(inventory, frame, 1)


def _step(inventory: Inventory, frame: Frame, direction: int) -> None:
    current = inventory.selected
    items = listed_items(inventory, frame.assets[Tables])[::direction]
    if items:
        onward = (item for item in items if current is None or (item - current) * direction > 0)
        select_item(inventory, frame, next(onward, items[0]))
    elif current is not None and not inventory.counts.get(current):
        select_item(inventory, frame, None)


def show_item(world: World, frame: Frame) -> None:
    """Show the icon with its count, or the name of an item that has no icon."""
    inventory = world.single(Inventory)
    hidden = world.single(Activation).item_hidden or world.single(PlayerSeen).covered
    item, count, offset = _NO_ITEM, 0, (0, 0)
    if inventory.selected is None:
        hidden = hidden or "no item is selected"
    else:
        item = frame.assets[Tables].items[inventory.selected]
        count = inventory.counts.get(inventory.selected, 0)
    no_icon = hidden or ("the item has no bitmap" if item.frame is None else "")
    for _, (_, sprite, visibility) in world.get_components(ItemIcon, Sprite, Visibility):
        if show_unless(visibility, no_icon):
            sprite.frame = item.frame
            if count > 1:
                offset = frame.assets.image(sprite.sheet, item.frame or 0).offset
    for entity, (role, text, visibility) in world.get_components(ItemText, Text, Visibility):
        if role.shows == "name":
            if show_unless(visibility, hidden or _rule_that_hides_name(item, frame)):
                set_string(text, frame.assets, item.name_label or "")
        elif show_unless(visibility, no_icon or ("" if count > 1 else "the count is not above 1")):
            text.text = str(count)
            if role.shift != offset:
                _follow_icon(entity[Anchor], role, offset)


def _follow_icon(anchor: Anchor, role: ItemText, offset: tuple[int, int]) -> None:
    """Move by the difference, so that a place that a mod has given the count is kept."""
    anchor.x += offset[0] - role.shift[0]
    anchor.y += offset[1] - role.shift[1]
    role.shift = offset


def _rule_that_hides_name(item: Item, frame: Frame) -> str:
    if item.frame is not None:
        return "the item has a bitmap, which stands in for its name"
    return "" if item.name_label in frame.assets.strings else "the item has no name"
