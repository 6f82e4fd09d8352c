"""The caption of the examine view. The view itself is 3D, and the host's."""

from ecs_hud.components import Text, Visibility
from ecs_hud.components.redguard import ExamineView, Settings
from ecs_hud.components.redguard.events import ExamineEnded
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.redguard.sounds import EXAMINE_ENDS, EXAMINE_STARTS, play_sound
from ecs_hud.systems.redguard.tables import Tables
from ecs_hud.systems.redguard.text import item_text, set_string, split_by_count
from ecs_hud.systems.showing import numbered, show_if, show_unless

_LINE_CHARACTERS = 30


def examined_item(world: World) -> int | None:
    return next((view.item for _, view in world.get_component(ExamineView)), None)


def start_examine(world: World, frame: Frame, item: int, captioned: bool = True) -> None:
    end_examine(world, frame)
    for _, view in world.get_component(ExamineView):
        view.item, view.captioned = item, captioned
        play_sound(world, frame, EXAMINE_STARTS)


def end_examine(world: World, frame: Frame) -> None:
    for _, view in world.get_component(ExamineView):
        if view.item is not None:
            item, view.item = view.item, None
            play_sound(world, frame, EXAMINE_ENDS)
            frame.emit(ExamineEnded(item))


def show_examine_caption(world: World, frame: Frame) -> None:
    """Show the description of the item that is being examined."""
    for _, (view, visibility) in world.get_components(ExamineView, Visibility):
        if view.item is None:
            show_unless(visibility, "no item is being examined")
        elif not view.captioned:
            show_unless(visibility, "the script asked for no text")
        elif show_unless(
            visibility, "" if world.single(Settings).print_text else "print_text is off"
        ):
            _show_lines(world, frame, frame.assets[Tables].items[view.item].description_label or "")


def _show_lines(world: World, frame: Frame, label: str) -> None:
    text = item_text(frame.assets, label)
    lines = [] if text is None else split_by_count(text, _LINE_CHARACTERS)
    for index, line in enumerate(numbered(world, "examine_line")):
        if show_if(line, index < len(lines), "the description has fewer lines"):
            set_string(line[Text], frame.assets, label, lines[index])
