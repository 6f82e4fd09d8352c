"""Showing and hiding an element so that `hud.explain` can say why."""

from itertools import count, takewhile

from ecs_hud.components.placement import Visibility
from ecs_hud.ecs.world import Entity, World


def show_unless(visibility: Visibility, reason: str) -> bool:
    """Hide an element for this reason, or show it if that is empty. Returns whether it shows."""
    shown = not reason
    if visibility.shown is not shown or visibility.reason != reason:
        visibility.shown, visibility.reason = shown, reason
    return shown


def show_if(element: Entity, condition: object, otherwise: str) -> bool:
    """Show an element, or hide it for the reason given. Returns whether it shows."""
    return show_unless(element[Visibility], "" if condition else otherwise)


def hide(element: Entity, reason: str) -> None:
    """Hide an element, for a reason that `hud.explain` will give."""
    show_unless(element[Visibility], reason)


def numbered(world: World, name: str) -> list[Entity]:
    """A pool of elements that stand ready to be filled: `name_1`, `name_2` and so on."""
    names = (f"{name}_{number}" for number in count(1))
    return [world[one] for one in takewhile(world.__contains__, names)]
