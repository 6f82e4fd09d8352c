"""Showing a layout with no game behind it, and choosing what to lay one over."""

import contextlib
import dataclasses
from collections.abc import Callable, Container, Iterator, Sequence
from pathlib import Path
from typing import Any

import pygame

from ecs_hud.cli.kits import KITS, commands_of
from ecs_hud.components import Repeat
from ecs_hud.demos.demo import Demo, wait
from ecs_hud.draw.painters import Drawable
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError
from ecs_hud.formats.toml import read_toml
from ecs_hud.hud import Hud
from ecs_hud.systems import apply_bindings

_BACKDROP = (52, 60, 72)


class LayoutDemo(Demo):
    """A plain HUD. With no samples to read, bound fields keep the values that the layout gives."""

    title = "ecs_hud: layout"

    def __init__(self) -> None:
        self.hud = Hud()
        self.hud.systems.replace("apply_bindings", _apply_any_samples)

    @property
    def size(self) -> tuple[int, int]:  # type: ignore[override]
        return self.hud.size

    def draw(self, surface: pygame.Surface) -> None:
        surface.fill(_BACKDROP)
        self.hud.draw(surface)

    def tour(self) -> Iterator[bool]:
        yield from wait(0.5)
        yield True
        yield from wait(2.5)


def _apply_any_samples(world: World, frame: Frame) -> None:
    if frame.sources.roots:
        apply_bindings(world, frame)


def lay_over(
    hud: Hud, files: Sequence[Path], components: Sequence[str] = (), watch: bool = False
) -> None:
    """Load layouts, with their samples, and stand-ins for the user's own components."""
    hud.register(*(_stand_in(name, files) for name in components))
    for file in files:
        for name, sample in _table(read_toml(file), "samples").items():
            with contextlib.suppress(HudError):  # A source's name need not suit a function.
                hud.offer(name, _giving(sample))
    for file in files:
        hud.load_layout(file, watch)
    hud.bind_samples()


def kit_for(files: Sequence[Path], components: Sequence[str] = ()) -> str | None:
    """The first kit, if the files are no HUD on their own and name things that it has."""
    with contextlib.suppress(HudError):
        lay_over(alone := Hud(), files, components)
        if any(issubclass(kind, Drawable | Repeat) for kind in alone.world.component_types):
            return None
    with contextlib.suppress(HudError):
        if "screen" in read_toml(files[0]):  # A kit has its own.
            return None
        hud = commands_of(KITS[0]).make_hud(None)
        known: dict[str, Container[str]] = {
            "elements": hud.world,
            "templates": hud.assets.templates,
            "sheets": hud.assets.sheets,
            "fonts": hud.assets.fonts.keys() - Hud().assets.fonts.keys(),
            "strings": hud.strings,
        }
        for data in map(read_toml, files):
            if any(name in known[section] for section in known for name in _table(data, section)):
                return KITS[0]
        lay_over(hud, files, components)
        if any(_table(read_toml(file), "elements") for file in files):
            return KITS[0]
    return None


def _giving(sample: object) -> Callable[..., object]:
    """Stands in for a function that the game would offer."""
    return lambda *_arguments, **_keywords: sample


def _stand_in(name: str, files: Sequence[Path]) -> type:
    """A component that takes whatever the files give it, as the command imports no user's code."""
    keys = set()
    for file in files:
        data = read_toml(file)
        templates = _table(data, "templates")
        groups = [_table(data, "elements"), _table(data, "styles")]
        groups += (_table(templates, one) for one in templates)
        for element in (_table(group, one) for group in groups for one in group):
            for table in (_table(element, "bind"), _table(_table(element, "tween"), "to")):
                keys |= {key.removeprefix(f"{name}.") for key in table} | set(_table(table, name))
            keys |= set(_table(element, name))
    fields = [(key, Any, 0.0) for key in sorted(keys) if key.isidentifier() and key[0] != "_"]
    try:
        return dataclasses.make_dataclass("StandIn", fields, namespace={"save_name": name})
    except TypeError as error:
        raise HudError(f"{files[0]}: the component {name!r} has a key that is no field.") from error


def _table(data: dict[str, Any], key: str) -> dict[str, Any]:
    table = data.get(key)
    return table if isinstance(table, dict) else {}
