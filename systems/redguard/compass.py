"""The compass."""

from ecs_hud.components import Sprite, Visibility
from ecs_hud.components.redguard import Compass, Inventory, PlayerSeen
from ecs_hud.components.redguard.player import GREMLIN
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.redguard.tables import Tables
from ecs_hud.systems.showing import show_unless

COMPASS_ITEM = 0
COMPASS_FRAMES = 32

_CIRCLE = 2048


def turn_compass(world: World, frame: Frame) -> None:
    """Show the frame for the player's heading in this world."""
    seen = world.single(PlayerSeen)
    for _, (compass, sprite, visibility) in world.get_components(Compass, Sprite, Visibility):
        if show_unless(visibility, _rule_that_hides(world, seen, compass)):
            bearing = seen.heading + frame.assets[Tables].compass_offsets.get(seen.world, 0)
            sprite.frame = -bearing % _CIRCLE * COMPASS_FRAMES // _CIRCLE


def _rule_that_hides(world: World, seen: PlayerSeen, compass: Compass) -> str:
    if seen.lockout == 1:
        return "lockout is 1"
    if seen.player_type == GREMLIN:
        return "player_type is 1, the gremlin"
    if not world.single(Inventory).counts.get(COMPASS_ITEM):
        return "the player does not own item 0, the compass"
    return seen.covered if compass.on else "its display flag is off: using item 0 toggles it"
