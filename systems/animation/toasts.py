"""The toast queue. Each message on screen is an ordinary timed text, a child of the queue."""

import itertools

from ecs_hud.components.drawables import Text
from ecs_hud.components.placement import Anchor, Visibility
from ecs_hud.components.timing import Fade, Timer
from ecs_hud.components.widgets import Toasts
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.geometry import CORNERS

#: The oldest waiting messages are dropped beyond this many.
MAX_WAITING = 1000


def run_toasts(world: World, frame: Frame) -> None:
    """Retire faded messages, show waiting ones, and stack them away from the queue's edge."""
    for entity, (anchor, _, _) in world.get_components(Anchor, Timer, Fade):
        if entity.name.rpartition("/")[0] == anchor.parent and anchor.parent not in world:
            world.delete_entity(entity)  # Its queue has gone.
    for entity, toasts in world.get_component(Toasts):
        if toasts.post:
            toasts.waiting.append(str(toasts.post))
        toasts.post = None
        del toasts.waiting[:-MAX_WAITING]
        toasts.showing = [name for name in toasts.showing if _stays(world, name)]
        while toasts.waiting and len(toasts.showing) < toasts.capacity:
            toasts.showing.append(_show(world, entity, toasts, toasts.waiting.pop(0)).name)
        _stack(world, frame, entity, toasts)


def _stays(world: World, name: str) -> bool:
    if name not in world:
        return False
    toast = world[name]
    if toast[Timer].left <= 0 and toast[Fade].level <= 0:
        world.delete_entity(toast)
    return name in world


def _show(world: World, queue: Entity, toasts: Toasts, message: str) -> Entity:
    names = (f"{queue.name}/{number}" for number in itertools.count(1))
    return world.spawn(
        next(name for name in names if name not in world),
        Anchor(parent=queue.name),
        Text(str(message), toasts.font, toasts.color, shadow=toasts.shadow),
        Timer(toasts.seconds),
        Visibility(),
        Fade(toasts.fade_seconds, toasts.fade_seconds),
    )


def _stack(world: World, frame: Frame, queue: Entity, toasts: Toasts) -> None:
    anchor = world.try_component(queue, Anchor) or Anchor()
    pivot = anchor.pivot or anchor.to
    direction = -1 if CORNERS[pivot][1] == 2 else 1
    distance = 0
    for name in toasts.showing:
        place, text = world[name][Anchor], world[name][Text]
        place.y, place.pivot = direction * distance, pivot
        lines = text.text.count("\n") + 1
        distance += lines * frame.assets.font(text.font).line_height + toasts.gap
