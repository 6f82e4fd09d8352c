"""Where play begins again: a new game, a load, and an original save."""

import dataclasses

from ecs_hud.components import Timer, Visibility
from ecs_hud.components.redguard import (
    Activation,
    Candle,
    Compass,
    ExamineView,
    Inventory,
    InventoryScreen,
    IslandMap,
    ItemLimits,
    Logbook,
    LogbookScreen,
    LogEntry,
    Notice,
    Player,
    PlayerSeen,
    Powerups,
    PowerupSlot,
    Prompt,
    Screens,
    Subtitles,
    TopicMenu,
)
from ecs_hud.components.redguard.events import ScreenChanged
from ecs_hud.components.redguard.player import MAX_HEALTH
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.formats.redguard.savegame import SaveGame
from ecs_hud.systems.redguard.candle import HELD_TICKS, set_show_timer
from ecs_hud.systems.redguard.examine import end_examine
from ecs_hud.systems.redguard.inventory import select_item, starting_inventory
from ecs_hud.systems.redguard.logbook import stop_logbook_icon
from ecs_hud.systems.redguard.powerups import check_powerup
from ecs_hud.systems.redguard.screens import cover_play, open_screen
from ecs_hud.systems.redguard.tables import Tables
from ecs_hud.systems.showing import show_unless


def new_game(world: World, frame: Frame) -> None:
    """Rebuild the inventory, and empty the slots and the logbook. The compass flag stays."""
    inventory, fresh = world.single(Inventory), starting_inventory(frame)
    inventory.counts, inventory.limits = fresh.counts, {}
    select_item(inventory, frame, fresh.selected)
    _end_choosing(world, frame)
    open_screen(world, frame, None)
    _reset(world, PowerupSlot, Powerups, Logbook, Subtitles, TopicMenu)


def end_passing_things(world: World, frame: Frame) -> None:
    """After a load: restart the candle, and end all that a save does not hold."""
    screens, seen = world.single(Screens), world.single(PlayerSeen)
    _end_choosing(world, frame)
    if screens.open is not None:
        frame.emit(ScreenChanged(None))
    is_loading = screens.loading
    _reset(world, Candle, Activation, Subtitles, TopicMenu, Screens, LogbookScreen)
    screens.loading = is_loading
    cover_play(world)
    stop_logbook_icon(world)
    for _, (_, timer) in world.get_components(Candle, Timer):
        # Saved on the inventory screen, whose closing would have ended it.
        if timer.left >= HELD_TICKS and not seen.sword_drawn:
            timer.left = 0
    for _, (_, timer) in world.get_components(Notice, Timer):
        timer.left = 0
    for kind in (
        Notice,
        Prompt,
        Subtitles,
        TopicMenu,
        InventoryScreen,
        LogbookScreen,
        IslandMap,
        ExamineView,
    ):
        for _, (_, visibility) in world.get_components(kind, Visibility):
            show_unless(visibility, "loading a save ended it")


def import_save(world: World, frame: Frame, save: SaveGame, entries: list[LogEntry]) -> None:
    """Take the HUD's state from one of the original's saves, or raise and change nothing."""
    for filled in filter(None, save.powerups):
        check_powerup(frame, filled.id, filled.frame)
    player, seen = world.single(Player), world.single(PlayerSeen)
    player.health = seen.health = min(max(save.health, 0), MAX_HEALTH)
    player.world = seen.world = save.world
    player.lockout = seen.lockout = save.lockout
    player.player_type = seen.player_type = save.player_type
    seen.sword_drawn = bool(player.sword_drawn)
    world.single(Compass).on = save.compass_on
    world.single(Powerups).next_slot = save.next_powerup_slot
    for (_, slot), powerup in zip(world.get_component(PowerupSlot), save.powerups, strict=False):
        slot.id, slot.frame = (powerup.id, powerup.frame) if powerup else (0, None)
    logbook = world.single(Logbook)
    logbook.labels, logbook.entries = list(save.log_labels), entries
    _import_items(world.single(Inventory), frame, save)
    end_passing_things(world, frame)
    set_show_timer(world, max(0, save.candle_timer))


def _import_items(inventory: Inventory, frame: Frame, save: SaveGame) -> None:
    items = frame.assets[Tables].items
    counts, inventory.limits = starting_inventory(frame).counts, {}
    for id, saved in enumerate(save.items):
        if id in items:
            counts[id] = saved.count
            limits = ItemLimits(saved.hide, saved.total, saved.player_max)
            if limits != items[id].limits:
                inventory.limits[id] = limits
    inventory.counts = {id: count for id, count in counts.items() if count > 0}
    inventory.selected = save.selected_item if save.selected_item in items else None
    inventory.use_waiting = False


def _end_choosing(world: World, frame: Frame) -> None:
    """The items are other ones now."""
    end_examine(world, frame)
    for _, screen in world.get_component(InventoryScreen):
        screen.last_item = None


def _reset(world: World, *kinds: type) -> None:
    """Give components their defaults, in place."""
    for kind in kinds:
        for _, component in world.get_component(kind):  # type: ignore[var-annotated]
            fresh = kind()
            for field in dataclasses.fields(kind):
                setattr(component, field.name, getattr(fresh, field.name))
