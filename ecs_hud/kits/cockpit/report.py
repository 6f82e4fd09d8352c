"""What building a config came to."""

import functools
from dataclasses import dataclass
from typing import NamedTuple

from ecs_hud.kits.cockpit.builder import Blueprint
from ecs_hud.systems.cockpit.vehicle import VehicleSource


class Mention(NamedTuple):
    """A gauge's element, a keyword or a binding, and the config's line for it."""

    #: As the report's list has it.
    name: str
    #: Counts from 1.
    line: int


@dataclass(frozen=True, slots=True)
class BuildReport:
    """Everything is listed in build order, as often as it was reached."""

    #: The config's path.
    source: str
    #: The procedure that was run.
    entry: str
    #: The elements that were made.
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


def report_on(blueprint: Blueprint, source: str, vehicle: VehicleSource) -> BuildReport:
    publishes = functools.cache(vehicle.publishes)
    resolved, unresolved = [], []
    for binding, line, is_written in blueprint.bindings:
        if not publishes(binding):
            unresolved.append(Mention(str(binding), line))
        elif is_written:
            resolved.append(Mention(str(binding), line))
    return BuildReport(
        source,
        blueprint.entry,
        tuple(Mention(name, gauge.line) for name, gauge in blueprint.gauges.items()),
        tuple(Mention(skip.name, skip.line) for skip in blueprint.skips),
        tuple(resolved),
        tuple(unresolved),
    )
