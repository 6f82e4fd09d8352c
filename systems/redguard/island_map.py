"""The island map."""

import numpy as np

from ecs_hud.components import Anchor, Sprite, Visibility
from ecs_hud.components.redguard import Inventory, IslandMap, Player, Screens
from ecs_hud.components.redguard.player import GREMLIN
from ecs_hud.components.redguard.screens import HARBOUR
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point
from ecs_hud.systems.clock import ROUNDING
from ecs_hud.systems.redguard.player import catch_up, floored
from ecs_hud.systems.redguard.screens import can_open_screen, close_by, open_screen
from ecs_hud.systems.redguard.tables import CROSS_SHEET, MAP_SHEET, SCREEN_HEIGHT
from ecs_hud.systems.showing import show_unless

MAP_ITEM = 83

_CROSS_FRAMES_PER_SECOND = 10
_FIXED_POSITIONS = {0: HARBOUR, 7: (-6500, 45_500), 14: (-6500, 45_500)}
_WORLDS_THAT_FOLLOW_THE_PLAYER = (1, 6, 27, 28, 30)
#: The scales of x and z, then the offsets in pixels.
_USUAL_FIT, _FITS = (0.88, 1.0, 101, -27), {6: (0.82, 0.53, -86, 26)}
_MAP_UNITS = 65_536
_FARTHEST = 2**24


def request_map(world: World, frame: Frame) -> None:
    """Open the map if the player may. A refused request is forgotten."""
    seen, has_map = catch_up(world), world.single(Inventory).counts.get(MAP_ITEM)
    if has_map and seen.lockout != 1 and seen.player_type != GREMLIN and can_open_screen(world):
        open_screen(world, frame, "map")


def open_map_on_key(world: World, frame: Frame) -> None:
    """Ask for the map, and stop this frame's clock if it opens."""
    if "map" in frame.input.pressed:
        request_map(world, frame)
        if world.single(Screens).stops_play:
            frame.stop_clock()


def run_island_map(world: World, frame: Frame) -> None:
    """Mark the player's place with the cross, and then close on any key."""
    screens = world.single(Screens)
    for _, (island, visibility) in world.get_components(IslandMap, Visibility):
        if screens.open == "map":
            if screens.is_fresh:
                screens.is_fresh = False
                _lay_out(world, frame, island)
            else:
                _run(world, frame, island)
        show_unless(visibility, "" if screens.open == "map" else "the map is closed")


def _lay_out(world: World, frame: Frame, island: IslandMap) -> None:
    player, number = world.single(Player), catch_up(world).world
    if number in _WORLDS_THAT_FOLLOW_THE_PLAYER:
        x, z = island.position
        island.position = floored(player.x, "x", x), floored(player.z, "z", z)
    island.position = _FIXED_POSITIONS.get(number, island.position)
    island.seconds, island.phase = 0.0, "marking"
    picture, cross = frame.assets.image(MAP_SHEET, 0), world["map_cross"]
    world["map_picture"][Sprite].frame = cross[Sprite].frame = 0
    world["map_picture"][Anchor].y = (SCREEN_HEIGHT - picture.height) // 2
    cross[Anchor].x, cross[Anchor].y = marker_position(island.position, number, picture.width)


def marker_position(position: Point, world: int, map_width: int) -> Point:
    """The cross's top left corner on the screen, in the original's 32-bit floats."""
    x_scale, z_scale, left, top = _FITS.get(world, _USUAL_FIT)
    x, z = (min(max(value, -_FARTHEST), _FARTHEST) for value in position)
    pixels_per_unit = np.float32(map_width) / np.float32(_MAP_UNITS - 1)
    return (
        int(np.float32(x) * pixels_per_unit * np.float32(x_scale)) + left,
        int(np.float32(_MAP_UNITS - z) * pixels_per_unit * np.float32(z_scale)) + top,
    )


def _run(world: World, frame: Frame, island: IslandMap) -> None:
    keys = frame.input
    if island.phase == "marking":
        island.seconds += frame.real_seconds
        count = len(frame.assets.sheet(CROSS_SHEET))
        played = int(island.seconds * _CROSS_FRAMES_PER_SECOND + ROUNDING)
        world["map_cross"][Sprite].frame = min(played, count - 1)
        if played >= count and "map" not in keys.held:
            island.phase = "waiting"
    elif keys.pressed:
        island.phase = "closing"
    if island.phase == "closing" and "map" not in keys.held:
        close_by(world, frame, frozenset(keys.pressed))
