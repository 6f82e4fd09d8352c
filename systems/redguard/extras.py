"""The two further bitmaps of the original's draw order, whose use is unknown."""

from ecs_hud.base.frame import Frame
from ecs_hud.base.world import World
from ecs_hud.components import Sprite, Visibility
from ecs_hud.components.redguard import ExtraBitmap, PlayerSeen
from ecs_hud.systems.showing import show_unless


def show_extras(world: World, _frame: Frame) -> None:
    """Show whatever the host has put in each slot."""
    covered = world.single(PlayerSeen).covered
    for _, (_, sprite, visibility) in world.get_components(ExtraBitmap, Sprite, Visibility):
        show_unless(visibility, "the slot is empty" if sprite.frame is None else covered)
