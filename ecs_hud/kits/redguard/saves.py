"""Refuses a save that does not fit the install, before any of it is loaded."""

from ecs_hud.components.redguard import (
    Inventory,
    Logbook,
    Player,
    PlayerSeen,
    Powerups,
    PowerupSlot,
)
from ecs_hud.ecs.frame import Frame
from ecs_hud.persist.saves import SavedElements
from ecs_hud.systems.redguard.inventory import known_item
from ecs_hud.systems.redguard.powerups import check_powerup


def check_elements(elements: SavedElements, frame: Frame) -> None:
    elements.require("player", Player, PlayerSeen, Inventory, Powerups, Logbook)
    carried: Inventory = elements["player"][Inventory]
    for item in (*carried.counts, *carried.limits, carried.selected):
        if item is not None:
            known_item(frame, item)
    for slot in elements.all(PowerupSlot):
        if slot.frame is not None:
            check_powerup(frame, slot.id, slot.frame)
