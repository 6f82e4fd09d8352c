"""What the player's characters uncover, and which enemies the player knows of."""

from ecs_hud.components.blupi.layout import MAP
from ecs_hud.components.blupi.tables import SIGHT
from ecs_hud.components.blupi.world import FRIENDS, Character, Level
from ecs_hud.components.isometric import Fog
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point
from ecs_hud.systems.blupi.selection import characters_of
from ecs_hud.systems.blupi.terrain import is_valid
from ecs_hud.systems.isometric import read_sight, uncover
from ecs_hud.systems.isometric.fog import SOLID

_SIGHT = read_sight(SIGHT)


def lift_fog(world: World, frame: Frame) -> None:
    """Uncover the surroundings of each friend that has come to another cell."""
    for _, character in world.get_component(Character):
        if character.kind in FRIENDS and character.looked_from != character.cell:
            uncover(world[MAP], character.cell, _SIGHT)
            character.looked_from = character.cell


def is_in_sight(world: World, cell: Point) -> bool:
    """Whether a cell is not under solid fog, by the coarse test that the minimap uses."""
    fog = world[MAP][Fog]
    if not fog.enabled:
        return True
    return is_valid(cell) and fog.quarters.item(cell[0] // 4 * 2, cell[1] // 4 * 2) != SOLID


def known_characters(world: World) -> list[Character]:
    """Those that the minimap and the panel show: on hard skill, no enemy under solid fog."""
    characters = characters_of(world)
    if not world.single(Level).hard:
        return characters
    return [one for one in characters if one.kind in FRIENDS or is_in_sight(world, one.cell)]
