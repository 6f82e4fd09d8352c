"""Editing one line of text."""

import itertools
import unicodedata

from ecs_hud.assets.unicode import graphemes
from ecs_hud.components.computed import Computed
from ecs_hud.components.controls import MAX_FIELD_LENGTH, Interaction, TextField
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.geometry import Point
from ecs_hud.systems.controls.acting import change
from ecs_hud.systems.controls.state import find, top_modal, usable
from ecs_hud.systems.layout.picking import to_local
from ecs_hud.systems.painters.controls import PADDING, visible_carets

#: The actions that only a text field has a use for.
EDITING = frozenset({"ui_erase", "ui_delete", "ui_home", "ui_end"})

_NOT_TYPED = "Cc", "Cs", "Zl", "Zp"


def caret_of(state: Interaction, element: Entity, field: TextField) -> int:
    return min(state.caret, len(field.text)) if state.caret_in == element.name else len(field.text)


def caret_at(
    frame: Frame, state: Interaction, element: Entity, field: TextField, pixel: Point
) -> int:
    """The place between characters that is nearest to an output pixel."""
    node, font = element[Computed], frame.assets.font(field.font)
    caret = caret_of(state, element, field) if state.focus == element.name else 0
    places, x = visible_carets(font, field.text, caret, node.size[0]), to_local(node, pixel)[0]
    return min(places, key=lambda index: abs(PADDING[0] + places[index] - x))


def insert(world: World, frame: Frame, state: Interaction, typed: str) -> None:
    """Put what fits of some typed characters into the field that has the focus, if one has."""
    element = find(world, state.focus) if typed else None
    if element is None or (field := usable(element, TextField, top_modal(world))) is None:
        return
    room, fitting = min(field.max_length, MAX_FIELD_LENGTH) - len(field.text), ""
    for grapheme in graphemes(
        "".join(c for c in typed if unicodedata.category(c) not in _NOT_TYPED)
    ):
        if len(fitting) + len(grapheme) > room:
            break
        fitting += grapheme
    caret = caret_of(state, element, field)
    _replace(world, frame, state, element, field, (caret, caret), fitting)


def edit(
    world: World, frame: Frame, state: Interaction, element: Entity, field: TextField, action: str
) -> bool:
    """Move the caret, or delete beside it. Returns whether the action is one that does so."""
    caret, end = caret_of(state, element, field), len(field.text)
    edges = list(itertools.accumulate(map(len, graphemes(field.text)), initial=0))
    before = max((edge for edge in edges if edge < caret), default=0)
    after = min((edge for edge in edges if edge > caret), default=end)
    spans = {
        "ui_left": (before, before),
        "ui_right": (after, after),
        "ui_home": (0, 0),
        "ui_end": (end, end),
        "ui_erase": (before, caret),
        "ui_delete": (caret, after),
    }
    # A pad has no Tab, so at an end it moves the focus on.
    is_leaving = frame.input.device == "pad" and spans.get(action) == (caret, caret)
    if action not in spans or is_leaving:
        return False
    _replace(world, frame, state, element, field, spans[action], "")
    return True


def _replace(
    world: World,
    frame: Frame,
    state: Interaction,
    element: Entity,
    field: TextField,
    span: Point,
    new: str,
) -> None:
    start, end = span
    state.caret_in, state.caret = element.name, start + len(new)
    if new or start != end:
        change(world, frame, element, field, "text", field.text[:start] + new + field.text[end:])
