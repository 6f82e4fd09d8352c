"""Putting a HUD into the states that `check` looks at. Each pose is yielded by its description."""

from collections.abc import Collection, Iterator

from ecs_hud.components import Anchor, Bind, Fade, Text, Timer, Visibility
from ecs_hud.demos.demo import TOUR_RATE, Demo
from ecs_hud.ecs.frame import Frame
from ecs_hud.hud import Hud
from ecs_hud.systems import run_tweens

_AGES = 1e6


def tour_poses(demo: Demo) -> Iterator[str]:
    """Each second of a demo's tour."""
    for number, _ in enumerate(demo.tour()):
        demo.update(1 / TOUR_RATE)
        if number % TOUR_RATE == 0:
            yield "in the demo"


def switches_of(hud: Hud, names: Collection[str]) -> dict[str, str]:
    """For each element that comes and goes, what shows it. Different ones may never meet."""
    world, switches = hud.world, {}
    for name in names:
        holder: str | None = name
        while holder is not None and holder in names and name not in switches:
            entity = world[holder]
            bind = world.try_component(entity, Bind)
            visibility = world.try_component(entity, Visibility) or Visibility()
            if bind is not None and "visibility.shown" in bind.paths:
                switches[name] = bind.paths["visibility.shown"]
            elif Timer in entity or not visibility.shown:
                switches[name] = holder
            holder = (world.try_component(entity, Anchor) or Anchor()).parent
    return switches


def reveal(hud: Hud, names: Collection[str]) -> None:
    """Show the elements that wait for a timer, binding or fade, typed out and tweened."""
    for entity in (hud[name] for name in names if name in hud):
        for kind, field, value in (
            (Visibility, "shown", True),
            (Fade, "level", 1.0),
            (Bind, "missing", None),
            (Text, "reveal", None),
        ):
            if kind in entity:
                setattr(entity[kind], field, value)
    run_tweens(hud.world, Frame(seconds=_AGES))
