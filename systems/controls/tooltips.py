"""Tooltips: when one is due, and where it fits."""

from ecs_hud.components.boxes import Stack
from ecs_hud.components.computed import Computed
from ecs_hud.components.controls import ClickThrough, Interaction, Tooltip
from ecs_hud.components.drawables import Text
from ecs_hud.components.placement import Anchor, Layer, Marker
from ecs_hud.components.widgets import Panel
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.systems.controls.dragging import TOP_LAYER
from ecs_hud.systems.controls.pointing import middle_of, output_of, screen_box
from ecs_hud.systems.controls.state import find, name_of, nearest, top_modal, usable
from ecs_hud.systems.layout import refresh

TOOLTIP = "hud_tooltip"

_GAP, _PADDING = 3, (6, 4)


def show_tooltip(world: World, frame: Frame, state: Interaction) -> None:
    """Show the note of what the pointer rests on, or the focus if that moved last."""
    owner = nearest(find(world, state.pointed if state.by_pointer else state.focus), Tooltip)
    tooltip = owner and usable(owner, Tooltip, top_modal(world))
    if not tooltip or not tooltip.text or state.dragged or state.pressed_at:
        owner = None
    is_resting = owner is not None and owner.name == state.resting_on
    state.rest_seconds = state.rest_seconds + frame.real_seconds if is_resting else 0.0
    state.resting_on = name_of(owner)
    if owner and tooltip and state.rest_seconds >= tooltip.delay:
        _place(world, _filled(world, tooltip, owner), owner)
    elif TOOLTIP in world:
        world.delete_entity(world[TOOLTIP])


def _filled(world: World, tooltip: Tooltip, owner: Entity) -> Entity:
    if (note := find(world, TOOLTIP)) is None:
        place = Anchor(y=_GAP, pivot="top"), Marker(margin=_GAP), Layer(TOP_LAYER)
        note = world.spawn(
            TOOLTIP, *place, Stack(padding=_PADDING), Panel(), Text(), ClickThrough()
        )
        note.saved = False
    note[Layer].output, text = output_of(owner), note[Text]
    text.text, text.font, text.color = tooltip.text, tooltip.font, tooltip.color
    text.markup, note[Panel].color = tooltip.markup, tooltip.background
    note[Panel].outline = tooltip.outline
    projection = owner[Computed].draw_list.projection
    room = int(projection.area.width / projection.across.scale) - 2 * (_GAP + _PADDING[0])
    text.wrap_width = min(tooltip.wrap_width, max(1, room))
    return note


def _place(world: World, note: Entity, owner: Entity) -> None:
    """Put it under its owner, or over it where the screen ends too soon."""
    refresh(world, quiet=True)
    node, box = note[Computed], screen_box(owner, clipped=True)
    projection = node.draw_list.projection
    fits = box.bottom + (node.size[1] + 2 * _GAP) * projection.down.scale <= projection.area.bottom
    anchor, marker = note[Anchor], note[Marker]
    anchor.y, anchor.pivot = (_GAP, "top") if fits else (-_GAP, "bottom")
    marker.x, marker.y = middle_of(box)[0], box.bottom if fits else box.y
