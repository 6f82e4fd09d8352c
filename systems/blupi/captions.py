"""The minimap's captions, the mission number and the map's tooltip."""

from ecs_hud.components.blupi.interface import Display, Hover
from ecs_hud.components.blupi.layout import TICKS_PER_SECOND
from ecs_hud.components.drawables import Text
from ecs_hud.components.placement import Anchor
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.blupi.census import label_of
from ecs_hud.systems.blupi.labels import spaced
from ecs_hud.systems.blupi.selection import characters_of
from ecs_hud.systems.blupi.sight import is_in_sight
from ecs_hud.systems.blupi.terrain import is_valid, map_of, tile_of
from ecs_hud.systems.clock import ROUNDING
from ecs_hud.systems.showing import show_if

_TOOLTIP_SECONDS = 10 / TICKS_PER_SECOND - ROUNDING
_TOOLTIP_OFFSET = 10, 20


def show_captions(world: World, frame: Frame) -> None:
    """Write "Game paused" or the points of the compass, and the mission number if there is one."""
    show_if(world["paused"], frame.paused, "the game is running")
    show_if(world["compass"], not frame.paused, "the game is paused")
    number, element = world.single(Display).mission_number, world["mission_number"]
    if show_if(element, number is not None, "no mission number is set"):
        element[Text].text = str(number)


def show_tooltip(world: World, frame: Frame) -> None:
    """Name what the pointer has rested on for ten of the game's frames."""
    hover, element = world.single(Hover), world["tooltip"]
    if hover.position is None or hover.spot.part != "map" or hover.still_seconds < _TOOLTIP_SECONDS:
        show_if(element, False, "the pointer is not resting on the map")
        return
    text = world.single(Display).tooltip
    if text is None:
        label = _hovered_label(world, hover)
        text = frame.assets.strings.get(label, label)
    if show_if(element, text, "what is under the pointer has no name"):
        element[Text].text = spaced(text)
        element[Anchor].x = hover.position[0] + _TOOLTIP_OFFSET[0]
        element[Anchor].y = hover.position[1] + _TOOLTIP_OFFSET[1]


def _hovered_label(world: World, hover: Hover) -> str:
    if hover.cell is None or not is_valid(hover.cell):
        return ""
    character = next((one for one in characters_of(world) if one.record == hover.character), None)
    grid, tile = map_of(world), tile_of(hover.cell)
    if character is None and not is_in_sight(world, hover.cell):
        return ""
    return label_of(character, grid.objects.item(tile), grid.floors.item(tile))
