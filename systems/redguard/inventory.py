"""Gaining, losing, choosing and spending items."""

from collections.abc import Iterator

from ecs_hud.arguments import whole
from ecs_hud.components.redguard import Inventory, ItemLimits
from ecs_hud.components.redguard.events import ItemUsed, SelectionChanged
from ecs_hud.components.redguard.items import MAX_COUNT
from ecs_hud.ecs.frame import Frame
from ecs_hud.errors import HudError, brief
from ecs_hud.systems.redguard.tables import WEAPON, Tables

_ANY_DROP_REMOVES_ALL, _DROP_AFTER_USE, _REMOVE_AFTER_USE = 1, 2, 4
_DEFAULT_SELECTION = 1

#: A change follows ITEM.INI's lists no deeper, and no further, than this.
MAX_LIST_DEPTH = 100
MAX_LIST_STEPS = 20_000


def known_item(frame: Frame, item: int) -> int:
    """The ID as an integer, or a HudError if ITEM.INI lacks it."""
    item, items = whole(item, "An item ID"), frame.assets[Tables].items
    if item not in items:
        have = f"from {min(items)} to {max(items)}" if items else "none"
        raise HudError(f"ITEM.INI has no item {brief(item)}. Its IDs are {have}.")
    return item


def limits_of(inventory: Inventory, tables: Tables, item: int) -> ItemLimits:
    return inventory.limits.get(item) or tables.items[item].limits


def listed_items(inventory: Inventory, tables: Tables) -> list[int]:
    """The IDs that can be cycled to and that the inventory screen lists."""
    owned = (item for item in tables.items if inventory.counts.get(item))
    return [item for item in owned if not limits_of(inventory, tables, item).hide]


def select_item(inventory: Inventory, frame: Frame, item: int | None) -> None:
    if inventory.selected != item:
        inventory.selected = item
        frame.emit(SelectionChanged(item))


def add_item(inventory: Inventory, frame: Frame, item: int, count: int) -> None:
    _Change(inventory, frame).add(item, count)


def drop_item(inventory: Inventory, frame: Frame, item: int, count: int) -> None:
    _Change(inventory, frame).drop(item, count)


def spend_item(inventory: Inventory, frame: Frame, item: int) -> ItemUsed:
    """Take what ITEM.INI says that a use costs. Flags alone take nothing."""
    rules, before = frame.assets[Tables].items[item], inventory.counts.get(item)
    change = _Change(inventory, frame)
    for other in rules.drops_on_use:
        change.drop(other, 1)
    spent = inventory.counts.get(item) != before
    dropped = spent and bool(rules.flags & _DROP_AFTER_USE)
    if dropped:
        change.drop(item, 1)
    if spent and rules.flags & _REMOVE_AFTER_USE:
        inventory.counts.pop(item, None)
    return ItemUsed(item, dropped, spent)


def starting_inventory(frame: Frame) -> Inventory:
    """What a new game begins with."""
    tables = frame.assets[Tables]
    counts = {id: item.start_count for id, item in tables.items.items() if item.start_count > 0}
    inventory = Inventory(counts, selected=_DEFAULT_SELECTION)
    for item in tables.start_items:
        add_item(inventory, frame, item, 1)
    first = next(iter(tables.items), None)
    inventory.selected = first if tables.start_selection is None else tables.start_selection
    return inventory


class _Change:
    """One gain or loss, with all that ITEM.INI's lists make of it. Lists that loop still end."""

    def __init__(self, inventory: Inventory, frame: Frame) -> None:
        self._inventory, self._frame = inventory, frame
        self._counts = inventory.counts
        self._tables = frame.assets[Tables]
        self._steps_left = MAX_LIST_STEPS

    def add(self, item: int, count: int, path: tuple[int, ...] = ()) -> None:
        rules, limits = self._tables.items[item], limits_of(self._inventory, self._tables, item)
        room = min(limits.total, limits.player_max, MAX_COUNT) - self._counts.get(item, 0)
        count = min(count, room)
        if count <= 0 or not self._has_all_required(item):
            return
        for other in self._follow(rules.drops_on_add, ()):
            self.drop(other, 1)
        for other in self._follow(rules.adds, (*path, item)):
            self.add(other, 1, (*path, item))
        if self._inventory.selected is None:
            select_item(self._inventory, self._frame, self._first_selection())
        self._counts[item] = self._counts.get(item, 0) + count

    def drop(self, item: int, count: int) -> None:
        if count <= 0:
            return
        left = self._counts.get(item, 0) - count
        if left <= 0 or self._tables.items[item].flags & _ANY_DROP_REMOVES_ALL:
            self._counts.pop(item, None)
        else:
            self._counts[item] = left
            self._remove_listed(item, ())

    def _first_selection(self) -> int | None:
        items = self._tables.items
        if _DEFAULT_SELECTION in items:
            return _DEFAULT_SELECTION
        return min(self._counts, key=lambda id: (items[id].type != WEAPON, id), default=None)

    def _remove_listed(self, item: int, path: tuple[int, ...]) -> None:
        for other in self._follow(self._tables.items[item].removes_on_drop, path):
            if self._counts.get(other):
                self._remove_listed(other, (*path, other))
            self._counts.pop(other, None)

    def _has_all_required(self, item: int) -> bool:
        waiting, met = [item], set()
        while waiting:
            for other in self._follow(self._tables.items[waiting.pop()].required, ()):
                if not self._counts.get(other):
                    return False
                if other not in met:
                    met.add(other)
                    waiting.append(other)
        return True

    def _follow(self, items: tuple[int, ...], path: tuple[int, ...]) -> Iterator[int]:
        """A list's items, but for those that led here."""
        for item in items:
            self._steps_left -= 1
            if self._steps_left < 0 or len(path) > MAX_LIST_DEPTH:
                return
            if item not in path:
                yield item
