"""Putting a HUD into the states that `check` looks at. Each pose is yielded by its description."""

import contextlib
from collections.abc import Collection, Iterator
from typing import Any

from ecs_hud.base.errors import HudError
from ecs_hud.base.frame import Frame
from ecs_hud.cli.demo import TOUR_RATE, Demo
from ecs_hud.components import Anchor, Bind, Fade, Timer, Visibility
from ecs_hud.hud import Hud
from ecs_hud.systems import run_tweens
from ecs_hud.testing.driving import tap

# A longer text of Redguard's is speech or a log entry, which the game wraps.
_LONGEST_PROMPT = 40
_COMPASS_ITEM = 0
_AGES = 1e6


def tour_poses(demo: Demo) -> Iterator[str]:
    """Each second of a demo's tour."""
    for number, _ in enumerate(demo.tour()):
        demo.update(1 / TOUR_RATE)
        if number % TOUR_RATE == 0:
            yield "in the demo"


def redguard_poses(hud: Any, labels: Collection[str]) -> Iterator[str]:
    """Every gauge at once, with each state of the notices, then each label as a prompt."""
    with contextlib.suppress(HudError):  # An edited ITEM.INI may have no compass.
        hud.add_item(_COMPASS_ITEM)
        hud.use_item(_COMPASS_ITEM)
    hud.step(0)
    hud.player.health -= 1
    for slot in range(2):
        hud.show_bitmap(slot, slot)
    for _ in range(2):
        tap(hud, "walk_mode", 0)
        tap(hud, "auto_defend", 0)
        if labels:
            hud.add_log(min(labels))
        hud.step(0)
        yield "in play"
    for label in labels:
        hud.activate(label)
        hud.step(0)
        yield f"with {label!r} as the prompt or the item's name"


def prompt_labels(hud: Hud, labels: Collection[str]) -> list[str]:
    """Those of the labels that may be prompts or item names, going by the game's own texts."""
    return [
        label
        for label in labels
        if not label.startswith(("#", "?d")) and len(hud.strings.get(label, "")) <= _LONGEST_PROMPT
    ]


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
    """Show the elements that wait for a timer, a binding or a fade, where their tweens end."""
    for entity in (hud[name] for name in names if name in hud):
        for kind, field, value in (
            (Visibility, "shown", True),
            (Fade, "level", 1.0),
            (Bind, "missing", None),
        ):
            if kind in entity:
                setattr(entity[kind], field, value)
    run_tweens(hud.world, Frame(seconds=_AGES))
