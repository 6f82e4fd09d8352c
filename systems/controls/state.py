"""Which elements the player can use, and what is being done with them."""

from collections.abc import Iterator
from operator import attrgetter
from typing import TypeVar

from ecs_hud.components.binding import Bind
from ecs_hud.components.boxes import Scroll
from ecs_hud.components.computed import Computed
from ecs_hud.components.controls import Control, Interaction, Modal, Slider, Tooltip
from ecs_hud.components.placement import Copy
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.systems.layout import refresh

INTERACTION = "hud_interaction"

C = TypeVar("C", bound=Control | Scroll | Tooltip)

_IDLE = Interaction()
_UNDER_WAY = attrgetter(
    "focus", "modals", "settled", "caret_in", "pointer", "pointed", "hovered", "pressed",
    "pressed_at", "dragged", "ghost_of", "target", "repeating", "resting_on",
)  # fmt: skip


class Roster:
    """The elements that answer to the pointer or the focus."""

    def __init__(self, world: World) -> None:
        self.elements: dict[Entity, None] = {}
        #: Once true it stays so, since the last control to go may leave a tooltip behind.
        self.is_used = False
        self.revision = 0
        #: Those that have come since the last frame, so that their bindings have yet to run.
        self.new: set[Entity] = set()
        self._changes = world.track(Control, Scroll, Modal, Tooltip, only=())

    def catch_up(self) -> bool:
        """Returns whether this world has ever had one."""
        changes = self._changes
        if changes.added or changes.changed or changes.removed:
            for entity in changes.removed:
                self.elements.pop(entity, None)
            self.elements.update(dict.fromkeys(changes.added))
            self.new.update(changes.added)
            changes.clear()
            self.is_used, self.revision = True, self.revision + 1
        return self.is_used


def peek(world: World) -> Interaction:
    """The world's interaction, only to be read."""
    for holder, state in world.get_component(Interaction):
        if holder.name == INTERACTION:
            return state
    return _IDLE


def interaction_of(world: World) -> Interaction:
    """The world's interaction, which is made on first use."""
    if (state := peek(world)) is _IDLE:
        holder = world[INTERACTION] if INTERACTION in world else world.spawn(INTERACTION)
        world.add_component(holder, state := Interaction())
    return state


def is_engaged(world: World, frame: Frame) -> bool:
    """Whether there may be anything to do."""
    if frame.input.output_pointer or frame.input.strokes or any(_UNDER_WAY(peek(world))):
        return True
    if modals := world.get_component(Modal):
        refresh(world, quiet=True)
    return any(is_shown(one) for one, _ in modals)


def find(world: World, name: str | None) -> Entity | None:
    return world[name] if name is not None and name in world else None


def name_of(element: Entity | None) -> str | None:
    return None if element is None else element.name


def lineage(element: Entity | None) -> Iterator[Entity]:
    """An element and its ancestors, nearest first, if it has a place."""
    node = None if element is None else element.parts.get(Computed)
    while node is not None:
        yield node.entity
        node = node.parent


def nearest(element: Entity | None, *kinds: type) -> Entity | None:
    """The element itself or its nearest ancestor that has one of these, or of their subclasses."""
    for one in lineage(element):
        if any(isinstance(part, kinds) for part in one.parts.values()):
            return one
    return None


def is_inside(element: Entity | None, name: str | None) -> bool:
    return name is not None and any(one.name == name for one in lineage(element))


def is_shown(element: Entity) -> bool:
    """A copy that is fading out counts as gone."""
    node, copy = element.parts.get(Computed), element.parts.get(Copy)
    return node is not None and not node.hidden and not (copy and copy.leaving)


def tree_order(element: Entity) -> list[int]:
    return [one.sequence for one in lineage(element)][::-1]


def open_modals(world: World) -> list[str]:
    """The names of the modal groups that are shown, in the order in which they opened."""
    shown = [one for one, modal in world.get_component(Modal) if modal.enabled and is_shown(one)]
    if not shown:
        return []
    (roster := world.resource(Roster)).catch_up()
    names = [one.name for one in sorted(shown, key=tree_order)]
    known = [name for name in peek(world).modals if name in names]
    new = (one for one in shown if one in roster.new)
    unsure = [one.name for one in new if nearest(one, Bind)]
    return known + [name for name in names if name not in known + unsure]


def top_modal(world: World) -> str | None:
    return next(reversed(open_modals(world)), None)


def usable(element: Entity | None, kind: type[C], modal: str | None) -> C | None:
    """An element's component of this kind, if it is enabled, shown and in any modal group."""
    if element is None or not is_shown(element) or (modal and not is_inside(element, modal)):
        return None
    parts = element.parts.values()
    return next((part for part in parts if isinstance(part, kind) and part.enabled), None)


def scrollers(element: Entity | None, modal: str | None) -> list[Entity]:
    """The boxes around an element, itself included, that the player can scroll; nearest first."""
    return [
        one
        for one in lineage(element)
        if Scroll in one.parts and any(one[Computed].scroll_limit) and usable(one, Scroll, modal)
    ]


def is_held(state: Interaction, control: Entity) -> bool:
    """A button comes up while the pointer strays from it. A slider does not."""
    return state.pressed == control.name and (
        state.pressed_at is None or state.hovered == control.name or bool(control.find(Slider))
    )
