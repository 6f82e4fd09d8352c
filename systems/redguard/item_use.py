"""What using an item does, and the quick sword and quick health keys."""

from ecs_hud.components.redguard import Activation, Compass, Inventory, Player, PlayerSeen
from ecs_hud.components.redguard.events import (
    DrawWanted,
    Healed,
    ItemUsed,
    SheatheWanted,
    TorchWanted,
)
from ecs_hud.components.redguard.player import GREMLIN, MAX_HEALTH
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.redguard.compass import COMPASS_ITEM
from ecs_hud.systems.redguard.inventory import drop_item, select_item, spend_item
from ecs_hud.systems.redguard.island_map import MAP_ITEM, request_map
from ecs_hud.systems.redguard.player import catch_up, read_player
from ecs_hud.systems.redguard.tables import TORCH, WEAPON, Tables

_SWORDS, _NEVER_SELECTED_SWORD = (1, 13, 75), 75
_POTION, _POTION_HEALTH = 4, 15
_TORCH_IS_CHANGING = ("lighting", "dousing")


def use_item(world: World, frame: Frame, item: int) -> bool:
    """Use an item, if it is owned and the player is free to. Returns whether anything happened."""
    inventory, player = world.single(Inventory), world.single(Player)
    has_hands_free = not (
        player.armed or player.in_deep_water or player.torch in _TORCH_IS_CHANGING
    )
    if must_wait(world) or not has_hands_free or not inventory.counts.get(item):
        return False
    kind = frame.assets[Tables].items[item].type
    if player.torch == "burning":
        frame.emit(TorchWanted(lit=False))
    elif item == COMPASS_ITEM:
        for _, compass in world.get_component(Compass):
            compass.on = not compass.on
        frame.emit(ItemUsed(item))
    elif kind in (WEAPON, TORCH):
        frame.emit(ItemUsed(item))
        frame.emit(DrawWanted(item) if kind == WEAPON else TorchWanted(lit=True))
    else:
        frame.emit(spend_item(inventory, frame, item))
        if item == MAP_ITEM:
            request_map(world, frame)
    return True


def must_wait(world: World) -> bool:
    return catch_up(world).lockout == 1 or bool(world.single(Player).on_ledge)


def use_quick_keys(world: World, frame: Frame) -> None:
    """Draw or sheathe a sword, and then drink a potion."""
    keys = frame.input
    if frame.paused or not (keys.down("quick_sword") or "quick_health" in keys.pressed):
        return
    inventory, player = world.single(Inventory), world.single(Player)
    # The original acts in every frame that the key is held. Acting again only after a change that
    # took time gives the same, and spares a host that draws at once a sword that flickers.
    if (
        "quick_sword" in keys.pressed
        or player.changing_weapon
        or player.torch in _TORCH_IS_CHANGING
    ):
        inventory.sword_waiting = True
    seen = world.single(PlayerSeen)
    is_activating = world.single(Activation).press_lasts and "use" in keys.held
    if seen.lockout == 1 or seen.player_type == GREMLIN or is_activating:
        return
    if keys.down("quick_sword") and inventory.sword_waiting and not player.changing_weapon:
        inventory.sword_waiting = not _draw_or_sheathe(world, frame)
    for _ in range(keys.presses("quick_health")):
        if seen.health < MAX_HEALTH and inventory.counts.get(_POTION):
            _drink(world, frame)


def _draw_or_sheathe(world: World, frame: Frame) -> bool:
    if world.single(Player).armed:
        frame.emit(SheatheWanted())
        return True
    inventory = world.single(Inventory)
    sword = next(filter(inventory.counts.get, _SWORDS), None)
    if sword is None:
        return False
    if sword != _NEVER_SELECTED_SWORD:
        select_item(inventory, frame, sword)
    return use_item(world, frame, sword)


def _drink(world: World, frame: Frame) -> None:
    player, seen = world.single(Player), world.single(PlayerSeen)
    # The host's value keeps its fraction, unless it is NaN.
    player.health = min(MAX_HEALTH, max(seen.health, player.health) + _POTION_HEALTH)
    read_player(world, frame)
    drop_item(world.single(Inventory), frame, _POTION, 1)
    frame.emit(Healed(player.health))
