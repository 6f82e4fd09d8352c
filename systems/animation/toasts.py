"""The toast queue. Each message on screen is an ordinary timed text, a child of the queue."""

import contextlib
import itertools

from ecs_hud.components.drawables import Text
from ecs_hud.components.placement import Anchor, Visibility
from ecs_hud.components.timing import Fade, Timer
from ecs_hud.components.widgets import Toasts
from ecs_hud.draw.painters import Space
from ecs_hud.draw.paintings import BAD_FIELD
from ecs_hud.ecs.changes import Changes
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import brief, warn
from ecs_hud.geometry import CORNERS
from ecs_hud.systems.clock import ROUNDING
from ecs_hud.systems.painters.text import typeset_of
from ecs_hud.systems.showing import show_unless

#: The oldest waiting messages are dropped beyond this many.
MAX_WAITING = 1000

_LONG_FRAME_SECONDS = 0.5


def run_toasts(world: World, frame: Frame) -> None:
    """Retire faded messages, show waiting ones, and stack them away from the queue's edge."""
    if queues := world.resource(_queues):
        for gone in queues.take()[2].values():
            if isinstance(gone.showing, list) and isinstance(gone.waiting, list):
                _take_back(world, gone)
    for entity, toasts in world.get_component(Toasts):
        if toasts.post:
            toasts.waiting.append(str(toasts.post))
        if toasts.post is not None:
            toasts.post = None
        if toasts.waiting or toasts.showing:
            toasts.showing = [name for name in toasts.showing if _stays(world, frame, name)]
            _admit(world, frame, entity, toasts)
            _stack(world, frame, entity, toasts)


def _queues(world: World) -> Changes:
    return world.track(Toasts, only=())


def _take_back(world: World, gone: Toasts) -> None:
    """Its messages wait again, in case it returns, as it does after a half-written layout."""
    for name in reversed(gone.showing):
        if _is_message(world, name) and not _has_queue(world, toast := world[name]):
            if toast[Timer].left > 0:
                gone.waiting.insert(0, toast[Text].text)
            world.delete_entity(toast)


def _is_message(world: World, name: str) -> bool:
    return name in world and world[name].parts.keys() >= {Anchor, Text, Timer, Visibility, Fade}


def _has_queue(world: World, toast: Entity) -> bool:
    queue = toast.name.rpartition("/")[0]
    return queue in world and Toasts in world[queue] and toast.name in world[queue][Toasts].showing


def _stays(world: World, frame: Frame, name: str) -> bool:
    if not _is_message(world, name):
        return False
    toast = world[name]
    timer = toast[Timer]
    if timer.left <= 0 and toast[Fade].level <= 0:
        world.delete_entity(toast)
        return False
    if toast[Fade].real_time:
        show_unless(toast[Visibility], "" if timer.left > 0 else "its timer has run out")
        left = timer.left - frame.real_seconds
        timer.left = left if left > ROUNDING else 0
    return True


def _admit(world: World, frame: Frame, queue: Entity, toasts: Toasts) -> None:
    if toasts.replace:
        del toasts.waiting[: -toasts.capacity]
    elif len(toasts.waiting) > MAX_WAITING:
        del toasts.waiting[:-MAX_WAITING]
        warn(
            f"{brief(queue.name)} has over {MAX_WAITING:,} messages waiting, so the oldest are "
            "dropped. Post fewer, or show more at once, or for less time."
        )
    while toasts.waiting and (toasts.replace or len(toasts.showing) < toasts.capacity):
        level = 0.0
        while toasts.showing and len(toasts.showing) >= toasts.capacity:
            replaced = world[toasts.showing.pop(0)]
            level = replaced[Fade].level
            world.delete_entity(replaced)
        message = str(toasts.waiting.pop(0))
        toasts.showing.append(_show(world, frame, queue, toasts, message, level).name)


def _show(
    world: World, frame: Frame, queue: Entity, toasts: Toasts, message: str, level: float
) -> Entity:
    text = Text(
        message,
        toasts.font,
        toasts.color,
        label=message if toasts.labels else None,
        shadow=toasts.shadow,
        wrap_width=toasts.wrap_width,
        overflow=toasts.overflow,
        markup=toasts.markup,
        outline=toasts.outline,
    )
    # Its first frame is spent like any other, but a stall passed before the message came.
    passed = frame.real_seconds if toasts.real_time else frame.seconds
    stall = passed if passed > min(_LONG_FRAME_SECONDS, toasts.seconds / 2) else 0
    if toasts.real_time:
        timer = Timer(toasts.seconds + stall - passed, held=True, hides=False)
    else:
        timer = Timer(toasts.seconds + stall)
    fade = Fade(toasts.fade_seconds, toasts.fade_seconds, level, toasts.real_time)
    names = (f"{queue.name}/{number}" for number in itertools.count(1))
    name = next(name for name in names if name not in world)
    return world.spawn(name, Anchor(parent=queue.name), text, timer, Visibility(), fade)


def _stack(world: World, frame: Frame, queue: Entity, toasts: Toasts) -> None:
    anchor = world.try_component(queue, Anchor) or Anchor()
    pivot = anchor.pivot or anchor.to
    direction = -1 if CORNERS[pivot][1] == 2 else 1
    distance = 0
    for name in toasts.showing:
        place = world[name][Anchor]
        if (place.y, place.pivot) != (direction * distance, pivot):
            place.y, place.pivot = direction * distance, pivot
        with contextlib.suppress(*BAD_FIELD):  # The layout reports it, and hides the message.
            distance += (
                typeset_of(world[name][Text], Space(frame.assets)).block.size[1] + toasts.gap
            )
