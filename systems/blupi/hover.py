"""What the pointer is over."""

from ecs_hud.components.blupi import layout
from ecs_hud.components.blupi.interface import ActionMenu, Hover, Spot
from ecs_hud.components.blupi.world import FRIENDS, Character
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point, Rect
from ecs_hud.systems.blupi.buttons import place_menu
from ecs_hud.systems.blupi.camera import cell_under, in_viewport
from ecs_hud.systems.blupi.characters import base_of
from ecs_hud.systems.blupi.selection import characters_of
from ecs_hud.systems.blupi.terrain import sheets_of
from ecs_hud.systems.controls.pointing import aim_of, element_among
from ecs_hud.systems.isometric import projection_of


def follow_pointer(world: World, frame: Frame) -> None:
    """Find the hovered part, cell and character, and time how long the pointer has rested."""
    hover, pointer = world.single(Hover), frame.input.pointer
    is_resting = pointer is not None and pointer == hover.position
    hover.still_seconds = hover.still_seconds + frame.real_seconds if is_resting else 0.0
    hover.position, hover.spot = pointer, spot_at(world, aim_of(world, Spot, pointer))
    hover.cell = hover.character = None
    # As in the game, a cell at the viewport's edge is marked from just beyond it too.
    if pointer is not None and not world.single(ActionMenu).actions:
        hover.cell, hover.character = cell_under(world, pointer), friend_at(world, pointer)


def spot_at(world: World, position: Point | None) -> Spot:
    place_menu(world)
    element = element_among(world, Spot, position)
    return Spot() if element is None else element[Spot]


def friend_at(world: World, position: Point) -> int | None:
    """The record of the lowest friend on screen whose sprite or cell is at a position."""
    projection, (x, y) = projection_of(world[layout.MAP]), in_viewport(position)
    cell = projection.cell_at((x, y))
    found = []
    for character in characters_of(world):
        if character.kind in FRIENDS and not character.hidden:
            left, top = base_of(character, projection)
            on_sprite = x - left, y - top - character.z
            if character.cell == cell or _is_opaque(world, character, on_sprite):
                found.append((top, character.record))
    return max(found)[1] if found else None


def _is_opaque(world: World, character: Character, pixel: Point) -> bool:
    images = world.assets.sheets.get(sheets_of(world).get(character.channel, ""), ())
    if not 0 <= character.icon < len(images):
        return False
    image = images[character.icon]
    is_inside = Rect(0, 0, *image.size).contains(pixel)
    return is_inside and bool(image.cut(Rect(*pixel, 1, 1))[..., 3].any())
