"""What building a config came to."""

import functools
from dataclasses import dataclass
from typing import NamedTuple

from ecs_hud.components.cockpit.panel import Binding
from ecs_hud.kits.cockpit.builder import Blueprint
from ecs_hud.systems.cockpit.keywords import Keywords
from ecs_hud.systems.cockpit.vehicle import VehicleSource


class Mention(NamedTuple):
    """A gauge's element, a keyword or a binding, and the config's line for it."""

    name: str
    line: int


@dataclass(frozen=True, slots=True)
class BuildReport:
    """Everything is listed in build order, as often as it was reached."""

    source: str
    entry: str
    gauges: tuple[Mention, ...]
    #: The keywords that no table has.
    skips: tuple[Mention, ...]
    #: The `@` bindings that the vehicle publishes.
    resolved: tuple[Mention, ...]
    #: Those that it does not, and what a gauge reads of a subsystem that it names.
    unresolved: tuple[Mention, ...]

    @property
    def problems(self) -> list[str]:
        """Each skip and unresolved binding once, with its place and its remedy."""
        remedies = (
            (self.skips, "is not a keyword, so it is skipped. Check its spelling, or register it."),
            (self.unresolved, "is unresolved, so its gauge is blank. Check it, or publish it."),
        )
        found = {(line, f"{name} {remedy}") for kind, remedy in remedies for name, line in kind}
        return [f"{self.source}, line {line}: {problem}" for line, problem in sorted(found)]


@dataclass(frozen=True, slots=True)
class ConfigReloaded:
    """A watched config, or one of its pictures, changed on disk."""

    #: Why the cockpit stays as it was; None if it was rebuilt.
    error: str | None


def report_on(
    blueprint: Blueprint, source: str, keywords: Keywords, vehicle: VehicleSource
) -> BuildReport:
    publishes = functools.cache(vehicle.publishes)
    resolved, unresolved = [], []
    for gauge in blueprint.gauges.values():
        parameters = keywords[gauge.keyword].parameters_for(len(gauge.arguments))
        for (_, parameter), argument in zip(parameters, gauge.arguments, strict=True):
            if not isinstance(argument, Binding):
                continue
            if not publishes(argument):
                unresolved.append(Mention(str(argument), gauge.line))
            elif parameter.form in ("live", "binding"):
                resolved.append(Mention(str(argument), gauge.line))
    return BuildReport(
        source,
        blueprint.entry,
        tuple(Mention(name, gauge.line) for name, gauge in blueprint.gauges.items()),
        tuple(Mention(skip.name, skip.line) for skip in blueprint.skips),
        tuple(resolved),
        tuple(unresolved),
    )
