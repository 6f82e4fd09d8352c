"""Keeping each control's stock look in step with the control and with what the player does."""

from dataclasses import fields
from functools import cached_property

from ecs_hud.components.binding import Bind
from ecs_hud.components.boxes import Extent, Stack
from ecs_hud.components.controls import (
    Control,
    ControlLook,
    Draggable,
    DropTarget,
    Interaction,
    Slider,
    TextField,
    Toggle,
)
from ecs_hud.draw.painters import Drawable
from ecs_hud.draw.paintings import BAD_FIELD
from ecs_hud.ecs.changes import Changes
from ecs_hud.ecs.world import Entity, World
from ecs_hud.systems.controls.state import Roster, find, is_held, peek
from ecs_hud.systems.controls.text_field import caret_of
from ecs_hud.systems.layout import Layout
from ecs_hud.systems.layout.measure import LETTERING

_OVERHANG = 4
_FIELDS = [field.name for field in fields(ControlLook)]


class Dresser:
    """Has the layout call it first, so that a look is right with no frame run since a change."""

    def __init__(self, world: World) -> None:
        self._world, self._roster = world, world.resource(Roster)
        self._controls = world.track(Control)
        world.resource(Layout).preparers.append(self._catch_up)
        self._dressed: dict[Entity, None] = {}
        self._names: tuple[str | None, ...] = ()
        self._caret: object = None

    @cached_property
    def _structure(self) -> Changes:
        return self._world.track()

    def _catch_up(self) -> None:
        if not (self._roster.is_used or self._controls.added):
            return
        self._roster.catch_up()
        world, state = self._world, peek(self._world)
        names = state.focus, state.hovered, state.pressed, state.dragged, state.target
        caret = state.caret_in, state.caret
        if not (self._controls or self._structure) and (names, caret) == (self._names, self._caret):
            return
        added, changed, removed = self._controls.take()
        restructured = (*self._structure.changed, *self._structure.removed)
        due = (
            added | changed | removed | {one: None for one in restructured if one in self._dressed}
        )
        due |= {one: None for name in self._names + names if (one := find(world, name))}
        self._names, self._caret = names, caret
        for element in due:
            try:
                self._wear(element, _look_of(element, state))
            except BAD_FIELD as error:  # The layout reports it, as it does any drawable's.
                world.add_component(element, ControlLook(fault=str(error)))
                self._dressed[element] = None
        self._structure.clear()

    def _wear(self, element: Entity, look: ControlLook | None) -> None:
        worn = element.parts.get(ControlLook)
        self._dressed[element] = None
        if look is None:
            del self._dressed[element]
            if worn is not None:
                self._world.remove_component(element, ControlLook)
        elif worn is None or worn.behind != look.behind:
            self._world.add_component(element, look)
        elif worn != look:
            for name in _FIELDS:
                setattr(worn, name, getattr(look, name))


def _look_of(element: Entity, state: Interaction) -> ControlLook | None:
    parts, name = element.parts, element.name
    controls = [part for part in parts.values() if isinstance(part, Control)]
    # An element that binds its own state shows it in its own way.
    shows_state = Bind not in parts or not any("self." in one for one in parts[Bind].paths.values())
    if not controls:
        return ControlLook(focused=True) if parts and state.focus == name and shows_state else None
    if not all(control.look for control in controls):
        return None
    main = min(controls, key=lambda control: isinstance(control, Draggable | DropTarget))
    own = [
        one for one in parts.values() if isinstance(one, Drawable) and type(one) is not ControlLook
    ]
    look = ControlLook(label=main.label, font=main.font, color=main.color)
    look.behind = all(isinstance(drawable, LETTERING) for drawable in own)
    look.covers = bool(own) or Stack in parts
    is_tight = own and look.behind and Stack not in parts and Extent not in parts
    look.overhang = _OVERHANG if is_tight else 0
    match main:
        case Toggle(on=on):
            look.kind, look.share = "toggle", bool(on)
        case Slider(value=value, minimum=minimum, maximum=maximum):
            look.kind, look.share = "slider", (value - minimum) / ((maximum - minimum) or 1)
        case TextField(text=text):
            look.kind, look.text = "field", text
            look.caret = caret_of(state, element, main) if state.focus == name else None
        case DropTarget():
            look.kind = "slot"
    if shows_state or look.behind:
        look.focused = name in (state.focus, state.target)
        if name == state.dragged or not any(control.enabled for control in controls):
            look.state = "disabled"
        elif is_held(state, element):
            look.state = "pressed"
        elif name == state.hovered:
            look.state = "hovered"
    return look
