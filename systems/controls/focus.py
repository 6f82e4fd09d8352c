"""Who has the focus: modal groups take it and give it back, and screen readers are told."""

from ecs_hud.components.binding import Repeat
from ecs_hud.components.boxes import Scroll, Stack
from ecs_hud.components.computed import Computed
from ecs_hud.components.controls import Control, Interaction, Slider, TextField, Toggle, Tooltip
from ecs_hud.ecs.events import Announcement
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError, brief
from ecs_hud.systems.controls import dragging, navigation
from ecs_hud.systems.controls.pointing import middle_of, screen_box
from ecs_hud.systems.controls.state import (
    Roster,
    find,
    interaction_of,
    is_inside,
    is_shown,
    name_of,
    open_modals,
    peek,
    scrollers,
    top_modal,
    tree_order,
    usable,
)
from ecs_hud.systems.hierarchy import tree_of
from ecs_hud.systems.layout import refresh
from ecs_hud.systems.layout.display_list import describe
from ecs_hud.systems.layout.measure import LETTERING
from ecs_hud.systems.layout.scrolling import scroll_by
from ecs_hud.systems.layout.stacks import padding_of

_FOCUSABLE = Control, Scroll, Tooltip, Repeat


def focus_of(world: World) -> str | None:
    return name_of(find(world, peek(world).focus))


def set_focus(world: World, name: str | None) -> None:
    """Give the focus to an element, or from the next frame to the first control in it."""
    inside = [] if name is None else tree_of(world).subtree(world[name])
    parts = (part for one in inside for part in one.parts.values())
    if name is not None and not any(isinstance(part, _FOCUSABLE) for part in parts):
        raise HudError(f"{brief(name)} cannot have the focus. Give it a control, such as Button().")
    if name != peek(world).focus:
        state = interaction_of(world)
        state.focus, state.by_pointer = name, False


def can_focus(world: World, element: Entity | None, modal: str | None) -> bool:
    """A tooltip or a scrolling box is a stop too, where no control would bring a pad to it."""
    if element is None or any(isinstance(part, Control) for part in element.parts.values()):
        return usable(element, Control, modal) is not None
    if element not in scrollers(element, modal) and not usable(element, Tooltip, modal):
        return False
    return not any(usable(one, Control, modal) for one in tree_of(world).subtree(element))


def stops(world: World, state: Interaction, modal: str | None) -> list[Entity]:
    """Where the focus can go, in Tab's order. While it carries something, only where that can."""
    found = [one for one in world.resource(Roster).elements if can_focus(world, one, modal)]
    carried = find(world, state.dragged)
    if carried and state.pressed_at is None and usable(carried, Control, modal):
        found = [one for one in found if one is carried or dragging.accepts(one, carried, modal)]
    return sorted(found, key=tree_order)


def move(world: World, state: Interaction, element: Entity | None) -> None:
    """Give an element the focus, if there is one, and bring it into view."""
    if element is not None:
        state.focus = element.name
        _reveal(world, element)


def follow_modals(world: World, state: Interaction) -> None:
    """Give the focus to a group that has opened, or back from one that has closed."""
    refresh(world, quiet=True)
    names = open_modals(world)
    if names == list(state.modals):
        return
    modal = next(reversed(names), None)
    closed = [before for name, before in state.modals.items() if name not in names]
    if closed and not can_focus(world, find(world, state.focus), modal):
        back = (name for name in closed if can_focus(world, find(world, name), modal))
        state.focus = next(back, None)
    # A group that gives way to another hands on the focus that it had taken.
    outer = closed[0] if closed else state.settled
    is_within = is_inside(find(world, state.focus), modal)
    before = outer if is_within or state.focus is None else state.focus
    state.modals = {name: state.modals.get(name, before) for name in names}
    if modal is not None and not can_focus(world, find(world, state.focus), modal):
        state.focus = name_of(navigation.in_turn(stops(world, state, modal), None, 1))


def settle(world: World, frame: Frame, state: Interaction) -> None:
    """Take the focus from what can no longer have it, and announce where it is."""
    refresh(world, quiet=True)
    if state.focus != state.settled and (group := find(world, state.focus)):
        modal = top_modal(world)
        if not can_focus(world, group, modal):
            inner = navigation.within(stops(world, state, modal), group)
            state.focus = inner[0].name if inner else state.focus
    follow_modals(world, state)
    modal, element = top_modal(world), find(world, state.focus)
    if not can_focus(world, element, modal):
        others = [] if modal is None else stops(world, state, modal)
        if state.focus is not None and state.focus == state.settled:
            element = navigation.closest(others, state.focus_at)
        else:
            element = navigation.in_turn(others, None, 1)
        state.focus = name_of(element)
    if element is not None:
        is_new, value = state.focus != state.settled, _value_of(frame, element)
        if is_new:
            _reveal(world, element)
        if is_new or (value != state.said and not element.find(TextField)):
            words = filter(None, (_caption_of(world, element), value))
            frame.emit(Announcement(element.name, ": ".join(words)))
        state.said, state.focus_at = value, middle_of(screen_box(element))
    state.settled = state.focus
    if state.caret_in != state.focus:
        state.caret_in = None


def _reveal(world: World, element: Entity) -> None:
    """Scroll each box around an element just enough to show it."""
    for box in scrollers(element, None):
        if box is not element:
            inner, outer = element[Computed].box, box[Computed].box
            left, top, right, bottom = padding_of(box.parts.get(Stack, Stack()))
            dx = min(inner.x - outer.x - left, max(0, inner.right - outer.right + right))
            dy = min(inner.y - outer.y - top, max(0, inner.bottom - outer.bottom + bottom))
            scroll_by(box, dx, dy)
            refresh(world, quiet=True)


def _caption_of(world: World, element: Entity) -> str:
    """Its label, or else the texts in it, or else its tooltip, or else its name."""
    layout = refresh(world, quiet=True)
    labels = [part.label for part in element.parts.values() if isinstance(part, Control)]
    texts = [
        describe(layout, item).get("text")
        for one in filter(is_shown, tree_of(world).subtree(element))
        for item in one[Computed].items
        if isinstance(item.drawable, LETTERING)
    ]
    tooltip = element.parts.get(Tooltip)
    words = next(filter(None, labels), None) or ", ".join(filter(None, texts))
    return words or (tooltip and tooltip.text) or element.name


def _value_of(frame: Frame, element: Entity) -> str:
    for part in element.parts.values():
        match part:
            case Toggle(on=on):
                word = "on" if on else "off"
                return str(frame.assets.strings.get(f"toggle_{word}", word))
            case Slider(value=value):
                return f"{value:g}"
            case TextField(text=text):
                return text
    return ""
