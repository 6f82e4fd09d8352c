"""Migrates a recording of version 1 as it plays.

Such a file holds the keys that were pressed, and not what came of them. So where a rule has since
been corrected, each frame's state is put as the rule of that time left it.
"""

import contextlib
from collections.abc import Iterator

from ecs_hud.components import Text
from ecs_hud.components.redguard import (
    Activation,
    Compass,
    Inventory,
    InventoryScreen,
    Logbook,
    LogbookIcon,
    LogbookScreen,
    Player,
    PlayerSeen,
    Screens,
)
from ecs_hud.components.redguard.events import ExamineWanted, ItemUsed
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.schedule import SystemFunction
from ecs_hud.ecs.world import World
from ecs_hud.hud import Hud
from ecs_hud.kits.redguard.elements import spawn_overlays
from ecs_hud.systems.redguard import SYSTEMS, inventory_screen, logbook_screen
from ecs_hud.systems.redguard.compass import COMPASS_ITEM
from ecs_hud.systems.redguard.inventory import drop_item, listed_items, select_item
from ecs_hud.systems.redguard.screens import is_down
from ecs_hud.systems.redguard.tables import Tables
from ecs_hud.systems.redguard.text import split_by_count
from ecs_hud.systems.redguard.topic_menu import menu_is_open

_SCROLLING_KEYS = ("up", "down", "page_up", "page_down", "home", "end")


@contextlib.contextmanager
def replaying(hud: Hud) -> Iterator[None]:
    """Leaves the HUD with today's rules and elements."""
    stand_ins: dict[str, SystemFunction] = {
        "open_map_on_key": _ignore_keys,
        "use_quick_keys": _ignore_keys,
        "use_selected_item": use_selected_item,
        "run_inventory_screen": run_inventory_screen,
        "run_logbook_screen": run_logbook_screen,
    }
    todays = {name: hud.systems[name] for name in stand_ins if name in hud.systems}
    # A host's own system in one of those places stays.
    todays = {name: one for name, one in todays.items() if one in SYSTEMS}
    for name in todays:
        hud.systems.replace(name, stand_ins[name])
    try:
        yield
    finally:
        for name, system in todays.items():
            hud.systems.replace(name, system)
        if "map" not in hud:
            spawn_overlays(hud)


def _ignore_keys(_world: World, _frame: Frame) -> None:
    """The map key and the quick keys were the host's."""


def use_selected_item(world: World, frame: Frame) -> None:
    """A tap waited out a lockout or a ledge, and flag 2 or 4 alone spent one of the item."""
    inventory, player = world.single(Inventory), world.single(Player)
    if frame.paused or menu_is_open(world):
        return
    presses = frame.input.presses("use") - world.single(Activation).presses_spent
    presses = max(presses, inventory.use_waiting)
    must_wait = world.single(PlayerSeen).lockout == 1 or bool(player.on_ledge)
    inventory.use_waiting = presses > 0 and must_wait
    if must_wait or player.armed or player.in_deep_water or player.torch != "out":
        return
    for _ in range(presses):
        if (item := inventory.selected) is not None and inventory.counts.get(item):
            world.single(Compass).on ^= item == COMPASS_ITEM
            flags = frame.assets[Tables].items[item].flags
            drop_item(inventory, frame, item, bool(flags & 6))
            frame.emit(ItemUsed(item, dropped=bool(flags & 2), spent=bool(flags & 6)))


def run_inventory_screen(world: World, frame: Frame) -> None:
    """Examining was only an event, and a choice did not wait for Escape to come up."""
    screens, screen = world.single(Screens), world.single(InventoryScreen)
    taps = list(screens.taps) if screens.open == "inventory" and screens.updates_now else []
    if "view" in taps:
        screens.taps[:] = (action for action in taps if action != "view")
    inventory_screen.run_inventory_screen(world, frame)
    inventory, screen.last_item = world.single(Inventory), None
    if taps and screen.cursor >= 0:
        item = listed_items(inventory, frame.assets[Tables])[screen.cursor]
        if "view" in taps:
            frame.emit(ExamineWanted(item))
        if not inventory_screen.CHOOSING_KEYS.isdisjoint(taps):
            select_item(inventory, frame, item)


def run_logbook_screen(world: World, frame: Frame) -> None:
    """Scrolling keys added up. A note began with its cursor on, and Enter always ended it."""
    screens, screen = world.single(Screens), world.single(LogbookScreen)
    if screens.open != "logbook":
        logbook_screen.run_logbook_screen(world, frame)
        return
    icon, last = world.single(LogbookIcon), logbook_screen.last_scroll(world.single(Logbook))
    scroll, note = (last, None) if screens.is_fresh else (screen.scroll, screen.note)
    icon_frame = icon.next_frame
    logbook_screen.run_logbook_screen(world, frame)
    icon.next_frame = icon_frame
    if screens.open != "logbook":
        return
    if note is not None:
        screen.note = None if "confirm" in frame.input.pressed else screen.note
    elif screen.note is not None:
        screen.cursor_on = True
    elif screens.updates_now:
        stride = 50 if is_down(screens, frame, "modifier") else 10
        moves = zip(_SCROLLING_KEYS, (-stride, stride, -50, 50, -last, last), strict=True)
        moved = sum(move for action, move in moves if is_down(screens, frame, action))
        screen.scroll = min(max(scroll + moved, 0), last)
    logbook_screen.show_reader(world, frame, screen)
    lines = split_by_count(screen.note or "", logbook_screen.NOTE_CHARACTERS)
    world["note_text"][Text].text = "\n".join(lines) + "_" * screen.cursor_on
