"""Bindings of a copy that read only constants. They are applied once, and then dropped."""

import contextlib
from collections.abc import Collection

from ecs_hud.binding.expressions import compile_binding
from ecs_hud.binding.values import NoValueError
from ecs_hud.components.binding import Bind
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.systems.binding.bindings import Binder
from ecs_hud.systems.binding.links import MessageLink, TimedLink


def settle(world: World, frame: Frame, part: Entity, constants: Collection[str]) -> None:
    """They cost nothing afterwards, and a tween or a mod can move their fields."""
    if Bind not in part:
        return
    binder, bind = world.resource(Binder), part[Bind]
    paths = dict(bind.paths)
    for target, binding in bind.paths.items():
        if compile_binding(binding).reads_only(constants):
            link = binder.new_link(part, frame, target, binding)
            if not isinstance(link, MessageLink | TimedLink):
                with contextlib.suppress(NoValueError):  # It stays bound, to be reported.
                    link.put_once(binder.context(frame))
                    del paths[target]
    if not paths:
        world.remove_component(part, Bind)
    elif paths != bind.paths:
        bind.paths = paths
