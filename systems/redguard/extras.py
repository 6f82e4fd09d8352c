"""The two further bitmaps of the original's draw order, whose use is unknown."""

from ecs_hud.arguments import whole, whole_pair
from ecs_hud.components import Anchor, Sprite, Visibility
from ecs_hud.components.redguard import ExtraBitmap, PlayerSeen
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.geometry import Point
from ecs_hud.systems.showing import show_unless


def show_extra(world: World, slot: int, sheet: str, frame: int, position: Point) -> None:
    """Fill a slot, or raise a HudError and change nothing."""
    extra, at = _extra(world, slot), whole_pair(position, "A position")
    world.assets.image(sheet, frame)
    extra[Anchor].x, extra[Anchor].y = at
    extra[Sprite].sheet, extra[Sprite].frame = sheet, int(frame)


def hide_extra(world: World, slot: int) -> None:
    _extra(world, slot)[Sprite].frame = None


def show_extras(world: World, _frame: Frame) -> None:
    """Show whatever the host has put in each slot."""
    covered = world.single(PlayerSeen).covered
    for _, (_, sprite, visibility) in world.get_components(ExtraBitmap, Sprite, Visibility):
        show_unless(visibility, "the slot is empty" if sprite.frame is None else covered)


def _extra(world: World, slot: int) -> Entity:
    return world[f"extra_{whole(slot, 'A slot', 1, 2)}"]
