"""The energy and work gauges."""

from ecs_hud.components.blupi.interface import Hover
from ecs_hud.components.blupi.layout import GAUGES
from ecs_hud.components.blupi.world import FULL_ENERGY, TIRED_ENERGY
from ecs_hud.components.drawables import Sprite
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.blupi.labels import write_label
from ecs_hud.systems.blupi.selection import selected_characters
from ecs_hud.systems.showing import show_if

_LABELS = ("energy_label", "Blupi's energy"), ("work_label", "Work done")
_RED, _BLUE, _YELLOW = 1, 2, 3
_CAP_WIDTH, _TUBE_WIDTH, _HEIGHT = 6, 114, 22


def show_gauges(world: World, frame: Frame) -> None:
    """Show the energy of the one selected character, and its work if it has any."""
    selected = selected_characters(world)
    reason = "it needs exactly one selected character"
    if not show_if(world["energy_gauge"], len(selected) == 1, reason):
        show_if(world["work_gauge"], False, reason)
        return
    character, spot = selected[0], world.single(Hover).spot
    for number, (name, label) in enumerate(_LABELS):
        if show_if(world[name], spot == ("gauge", number), "the pointer is not on its gauge"):
            write_label(world[name], frame, label, GAUGES[number].width)
    color = _BLUE if character.energy > TIRED_ENERGY else _RED
    _fill(world, "energy_level", color, character.energy * 100 // FULL_ENERGY)
    if show_if(world["work_gauge"], character.work_total > 0, "the character has no work"):
        _fill(world, "work_level", _YELLOW, character.work_done * 100 // character.work_total)


def _fill(world: World, name: str, color: int, percent: int) -> None:
    width = min(percent, 100) * _TUBE_WIDTH // 100
    if show_if(world[name], width > 0, "the gauge is empty"):
        sprite = world[name][Sprite]
        sprite.frame, sprite.crop = color, (0, 0, _CAP_WIDTH + width, _HEIGHT)
