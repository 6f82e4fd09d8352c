"""Runs a config's entry procedure, to plain components. It changes no world."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from ecs_hud.components.cockpit.panel import (
    EVERY_MODE,
    EVERY_TICK,
    SURFACES,
    Binding,
    Instrument,
    Port,
)
from ecs_hud.ecs.fields import between
from ecs_hud.errors import HudError, brief, unknown
from ecs_hud.formats.cockpit.config import ENTRY, Config, Procedure, Statement
from ecs_hud.geometry import Point
from ecs_hud.kits.cockpit.art import Art
from ecs_hud.limits import MAX_NESTING
from ecs_hud.systems.cockpit.keywords import Keywords
from ecs_hud.systems.cockpit.params import Site

MAX_STATEMENTS = 10_000
MAX_ARGUMENTS_IN_ALL = 50_000
MAX_OFFSET = 32_767
MAX_PORT_BITS = 8
#: The most pixels that the gauges may span, each counted as a square of its largest extent.
MAX_AREA = 32 << 20

_BUFFER_BITS = 0xFFFF


@dataclass(slots=True)
class Blueprint:
    """What an entry procedure makes. Ports are keyed by lower-case name, gauges by element name."""

    entry: str
    ports: dict[str, Port] = field(default_factory=dict)
    gauges: dict[str, Instrument] = field(default_factory=dict)
    skips: list[Statement] = field(default_factory=list)
    #: Each binding, its line, and whether the config writes it as one.
    bindings: list[tuple[Binding, int, bool]] = field(default_factory=list)


@dataclass(slots=True)
class _Settings:
    font: str = ""
    port: Port | None = None
    #: The position that was in force when this procedure was entered.
    origin: Point = (0, 0)
    position: Point = (0, 0)
    rate: int = EVERY_TICK
    mode: int = EVERY_MODE


def run_entry(config: Config, model: str | None, keywords: Keywords, art: Art) -> Blueprint:
    """Run `<model>Init`, by default the first model's, or raise a HudError with file and line."""
    if model is None and not config.models:
        raise HudError(
            f"{config.source}, line 1: there is no entry. Add a procedure named <model>{ENTRY}, "
            f"such as mech{ENTRY} {{ ... }}, that no other calls."
        )
    entry = f"{config.models[0] if model is None else model}{ENTRY}"
    builder = _Builder(config, keywords, art, Blueprint(entry))
    try:
        builder.call(entry, _Settings())
    except HudError as error:
        raise HudError(f"{config.source}, line {builder.line}: {error}") from error
    return builder.blueprint


class _Builder:
    def __init__(self, config: Config, keywords: Keywords, art: Art, blueprint: Blueprint) -> None:
        self._config, self._keywords, self._art = config, keywords, art
        self.blueprint = blueprint
        #: Of the statement that is running.
        self.line = 1
        self._calls: list[str] = []
        self._statements_run = self._arguments_given = 0
        self._area = 0.0
        self._made: Counter[str] = Counter()

    def call(self, name: str, inherited: _Settings) -> None:
        procedure = self._procedure(name)
        settings = replace(inherited, origin=inherited.position)
        self._calls.append(procedure.name)
        for statement in procedure.statements:
            self._run(statement, settings)
        self._calls.pop()

    def _procedure(self, name: str) -> Procedure:
        procedures = self._config.procedures
        procedure = procedures.get(name.lower())
        if procedure is None:
            raise unknown("procedure", name, (one.name for one in procedures.values()))
        if procedure.name in self._calls:
            loop = self._calls[self._calls.index(procedure.name) :]
            route = " > ".join(map(brief, [*loop, procedure.name]))
            raise HudError(f"a procedure calls itself: {route}. Remove one of the calls.")
        if len(self._calls) == MAX_NESTING:
            raise HudError(f"calls nest more than {MAX_NESTING} deep. Flatten them.")
        return procedure

    def _run(self, statement: Statement, settings: _Settings) -> None:
        self.line = statement.line
        self._statements_run += 1
        if self._statements_run > MAX_STATEMENTS:
            raise HudError(f"over {MAX_STATEMENTS:,} statements have run. Use fewer calls.")
        match statement.kind:
            case "call":
                self.call(statement.name, settings)
            case "setting":
                self._set(settings, statement.name, *statement.arguments)
            case "configure":
                self._configure(*statement.arguments)
            case "gauge":
                self._add_gauge(statement, settings)
            case "skip":
                self.blueprint.skips.append(statement)

    def _set(self, settings: _Settings, name: str, value: Any, y: int = 0) -> None:
        match name:
            case "port":
                if value.lower() not in self.blueprint.ports:
                    error = unknown("port", value, self.blueprint.ports)
                    raise HudError(f"{error} A port must be configured before its use.")
                settings.port = self.blueprint.ports[value.lower()]
            case "offset":
                settings.position = settings.origin[0] + value, settings.origin[1] + y
                for pixels in settings.position:
                    between(-MAX_OFFSET, MAX_OFFSET)(pixels)
            case "rate":
                settings.rate = _mask(value, EVERY_TICK)
            case "mode":
                settings.mode = _mask(value, EVERY_MODE)
            case "font":
                self._art.font(value)
                settings.font = value

    def _configure(self, name: str, surface: int, mask: int, palette: str) -> None:
        ports = self.blueprint.ports
        if name.lower() in ports:
            raise HudError(f"the port {brief(name)} is configured already. Choose another name.")
        if not 0 <= surface < SURFACES:
            raise HudError(f"there is no surface {surface}. Use 0 to {SURFACES - 1}.")
        top = _mask(mask, _BUFFER_BITS) // (mask & -mask or 1)
        if not top or top & (top + 1) or top.bit_length() > MAX_PORT_BITS:
            raise HudError(
                f"the mask {mask:#06x} is not one run of 1 to {MAX_PORT_BITS} bits, such as 0x00c0."
            )
        for other in ports.values():
            if other.mask & mask:
                raise HudError(
                    f"the mask {mask:#06x} overlaps {other.mask:#06x}, which the port "
                    f"{brief(other.name)} has. Give each port bits of its own."
                )
        ports[name.lower()] = Port(name.lower(), surface, mask, self._art.palette(palette, top))

    def _add_gauge(self, statement: Statement, settings: _Settings) -> None:
        if settings.port is None:
            raise HudError(f"{statement.name} has no port. Write `port = name;` before it.")
        self._arguments_given += len(statement.arguments)
        if self._arguments_given > MAX_ARGUMENTS_IN_ALL:
            raise HudError(f"the gauges have over {MAX_ARGUMENTS_IN_ALL:,} arguments. Use fewer.")
        self._check(
            statement, Site(settings.port, self._art.font(settings.font), self._art.picture)
        )
        kind = f"{settings.port.name}/{statement.name}"
        self._made[kind] += 1
        self.blueprint.gauges[f"{kind}/{self._made[kind]}"] = Instrument(
            keyword=statement.name,
            line=statement.line,
            port=settings.port.name,
            position=settings.position,
            rate=settings.rate,
            mode=settings.mode,
            font=settings.font,
            arguments=statement.arguments,
        )

    def _check(self, statement: Statement, site: Site) -> None:
        parameters = self._keywords[statement.name].prepare(statement.arguments, site)
        self.blueprint.bindings += [
            (argument, statement.line, parameter.form in ("live", "binding"))
            for parameter, argument in zip(parameters, site.arguments, strict=True)
            if isinstance(argument, Binding)
        ]
        self._area += max(site.extent, len(parameters)) ** 2
        if self._area > MAX_AREA:
            raise HudError(f"the gauges span over {MAX_AREA:,} pixels. Use fewer or smaller ones.")


def _mask(mask: int, all_bits: int) -> int:
    if not 0 <= mask <= all_bits:
        raise HudError(f"the mask {mask:#x} is out of range. Use 0 to {all_bits:#x}.")
    return mask
