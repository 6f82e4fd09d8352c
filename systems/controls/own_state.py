"""What an element's bindings read as `self.hovered` and the like."""

from ecs_hud.components.computed import Computed
from ecs_hud.components.controls import Control
from ecs_hud.ecs.world import Entity, World
from ecs_hud.systems.controls.pointing import Picker
from ecs_hud.systems.controls.state import Roster, find, is_held, is_inside, nearest, peek

STATES = ("hovered", "pressed", "focused", "dragged", "targeted")


class OwnState:
    """An element has its nearest control's state. With none, it has that of whatever is in it."""

    def __init__(self, world: World, element: Entity) -> None:
        self._world, self._element, self._roster = world, element, world.resource(Roster)
        self._found_for: object = None
        self._found: Entity | None = None

    @property
    def hovered(self) -> bool:
        if self._control() is not None:
            return self._is(peek(self._world).hovered)
        self._world.resource(Picker).listeners[self._element], self._roster.is_used = None, True
        return self._is(peek(self._world).pointed)

    @property
    def pressed(self) -> bool:
        state = peek(self._world)
        control = find(self._world, state.pressed)
        return control is not None and self._is(control.name) and is_held(state, control)

    @property
    def focused(self) -> bool:
        return self._is(peek(self._world).focus)

    @property
    def dragged(self) -> bool:
        return self._is(peek(self._world).dragged)

    @property
    def targeted(self) -> bool:
        return self._is(peek(self._world).target)

    def _is(self, name: str | None) -> bool:
        if name is None:
            return False
        if control := self._control():
            return control.name == name
        return is_inside(find(self._world, name), self._element.name)

    def _control(self) -> Entity | None:
        """Each binding asks in every frame, so it is looked up only once the tree has changed."""
        node = self._element.parts.get(Computed)
        now = self._roster.revision, node and node.order, node and node.parent, node and node.depth
        if now != self._found_for:
            self._found_for, self._found = now, nearest(self._element, Control)
        return self._found
