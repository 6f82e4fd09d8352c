"""The statistics panel and its pages."""

from typing import NamedTuple

from ecs_hud.components.blupi.events import StatisticClicked
from ecs_hud.components.blupi.interface import Display, Hover
from ecs_hud.components.blupi.layout import BUTTON_LABELS, STAT_LABEL, STAT_SLOTS
from ecs_hud.components.blupi.tables import STATISTICS
from ecs_hud.components.controls import Button
from ecs_hud.components.drawables import Sprite, Text
from ecs_hud.components.placement import Anchor
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.blupi.buttons import ARROW_DOWN, ARROW_UP
from ecs_hud.systems.blupi.census import Census
from ecs_hud.systems.blupi.labels import write_label
from ecs_hud.systems.showing import show_if

_TURNS = {-1: "Previous page", 1: "Next page"}
_ICON_X, _DOWN_ARROW_X = -3, 23


class _Slot(NamedTuple):
    icon: int | None = None
    total: int = 0
    label: str = ""
    #: By how many pages a click on it turns.
    turns: int = 0


class _Shown:
    """What the panel's elements were last set to show."""

    def __init__(self, _world: World) -> None:
        self.state: object = None


def show_statistics(world: World, frame: Frame) -> None:
    """Fill the slots and the label strip, if anything that they show has changed."""
    spot, shown = world.single(Hover).spot, world.resource(_Shown)
    hovered = spot.number if spot.part == "slot" else None
    counts, page = world.resource(Census).counts, world.single(Display).statistics_page
    state = counts, page, spot, frame.assets.strings.revision, frame.assets.revision
    if state != shown.state:
        slots = _current_page(world)
        # A page that had to give way must do so again if it is asked for again.
        shown.state = state if page == world.single(Display).statistics_page else None
        for number, slot in enumerate(slots):
            _show_slot(world, number, slot, number == hovered)
        label = "" if hovered is None else slots[hovered].label
        label = BUTTON_LABELS[spot.number] if spot.part == "button" else label
        if show_if(world["slot_label"], label, "the pointer is on no statistic or button"):
            write_label(world["slot_label"], frame, label, STAT_LABEL.width)


def click_slot(world: World, frame: Frame, number: int) -> None:
    """Turn the page, or report the row."""
    slot = _current_page(world)[number]
    world.single(Display).statistics_page += slot.turns
    if slot.label:
        frame.emit(StatisticClicked(slot.label))


def _current_page(world: World) -> list[_Slot]:
    """The twelve slots. A page that no longer exists gives way to the last."""
    display, room = world.single(Display), len(STAT_SLOTS)
    counts = sorted(world.resource(Census).counts.items())
    rest = [_Slot(STATISTICS[row].icon, count, STATISTICS[row].label) for row, count in counts]
    page = 0
    while len(rest) > room and page < display.statistics_page:
        rest, page = [_Slot(ARROW_UP, turns=-1), *rest[room - 1 :]], page + 1
    display.statistics_page = page
    if len(rest) > room:
        return [*rest[: room - 1], _Slot(ARROW_DOWN, turns=1)]
    return rest + [_Slot()] * (room - len(rest))


def _show_slot(world: World, number: int, slot: _Slot, is_hovered: bool) -> None:
    icon, count = world[f"slot_{number}_icon"], world[f"slot_{number}_count"]
    show_if(
        world[f"slot_{number}_frame"], is_hovered and slot.total, "the pointer is not on its row"
    )
    show_if(icon, slot.icon is not None, "the slot is empty")
    show_if(count, slot.total, "the slot counts nothing")
    is_lit_arrow = is_hovered and slot.turns != 0
    icon[Sprite].frame = None if slot.icon is None else slot.icon + is_lit_arrow
    count[Text].text = str(slot.total)
    button, label = world[f"slot_{number}/button"][Button], slot.label or _TURNS.get(slot.turns, "")
    button.enabled, button.label = bool(label), world.assets.strings.get(label, label)
    icon[Anchor].x = STAT_SLOTS[number].x + (_DOWN_ARROW_X if slot.turns > 0 else _ICON_X)
