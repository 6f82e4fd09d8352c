"""The two power-up slots."""

from numbers import Real

from ecs_hud.components import Sprite, Visibility
from ecs_hud.components.redguard import PlayerSeen, Powerups, PowerupSlot
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError, brief
from ecs_hud.systems.redguard.player import catch_up
from ecs_hud.systems.redguard.tables import POWERUP_SHEET
from ecs_hud.systems.showing import show_unless

_IDS = (0, 1)


def check_powerup(frame: Frame, id: object, picture: object) -> None:
    """Raise a HudError where the original stops with a fatal error."""
    count = len(frame.assets.sheet(POWERUP_SHEET))
    are_numbers = isinstance(id, Real) and isinstance(picture, Real)
    if not (are_numbers and id in _IDS and picture in range(count)):
        raise HudError(
            f"A power-up cannot have id {brief(id)} and frame {brief(picture)}. "
            f"The id is 0 or 1, and the frame from 0 to {count - 1}."
        )


def show_bitmap(world: World, frame: Frame, id: int, picture: int) -> None:
    """Put a frame in the first empty slot, else in the one after the last chosen."""
    check_powerup(frame, id, picture)
    catch_up(world)
    slots = [slot for _, slot in world.get_component(PowerupSlot)]
    shown = [slot.frame for slot in slots]
    if picture not in shown:
        powerups = world.single(Powerups)
        chosen = shown.index(None) if None in shown else powerups.next_slot
        slots[chosen].id, slots[chosen].frame = int(id), int(picture)
        powerups.next_slot = 1 - chosen


def unshow_bitmap(world: World, id: int) -> None:
    """Empty the first slot that has this id."""
    for _, slot in world.get_component(PowerupSlot):
        if slot.frame is not None and slot.id == id:
            slot.frame = None
            return


def show_powerups(world: World, _frame: Frame) -> None:
    seen = world.single(PlayerSeen)
    hidden = f"lockout is {seen.lockout}, not 0" if seen.lockout else seen.covered
    for _, (slot, sprite, visibility) in world.get_components(PowerupSlot, Sprite, Visibility):
        if show_unless(visibility, "the slot is empty" if slot.frame is None else hidden):
            sprite.frame = slot.frame
