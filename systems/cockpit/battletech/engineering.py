"""The generators and the engineering screens, which read whole subsystems."""

from typing import Annotated

from ecs_hud.arithmetic import fraction, round_half_away
from ecs_hud.systems.cockpit.battletech.table import BATTLETECH
from ecs_hud.systems.cockpit.params import (
    Count,
    Ink,
    Length,
    Screen,
    SubsystemName,
    SubsystemNames,
    of_each,
    of_subsystem,
)
from ecs_hud.systems.cockpit.pen import Pen

_Numbers = list[float | None]
_Screens = Annotated[_Numbers, of_each("AuxScreen")]

_PANEL_MARGIN = 2
_PANEL_LINES = "TEMP {}", "VOLT {}", "RANGE {}M"


@BATTLETECH.add("GeneratorCluster")
def generator_cluster(
    pen: Pen,
    sub: SubsystemName,
    w: Length,
    h: Length,
    ink: Ink,
    output: Annotated[float, of_subsystem("OutputVoltage")],
    rated: Annotated[float, of_subsystem("RatedVoltage")],
) -> None:
    pen.text(0, 0, sub, ink)
    pen.fill(0, pen.line_height, w, h, fraction(output, 0, rated), ink)


@BATTLETECH.add("vehicleSubSystems")
def subsystem_panels(
    pen: Pen,
    screen: Screen,
    columns: Count,
    w: Length,
    h: Length,
    ink: Ink,
    screens: _Screens,
    names: SubsystemNames,
    temperatures: Annotated[_Numbers, of_each("CurrentTemperature")],
    voltages: Annotated[_Numbers, of_each("InputVoltage")],
    ranges: Annotated[_Numbers, of_each("WeaponRange")],
) -> None:
    subsystems = zip(screens, names, temperatures, voltages, ranges, strict=False)
    shown = (subsystem for subsystem in subsystems if subsystem[0] == screen)
    for index, (_, name, *readings) in enumerate(shown):
        x, y = index % columns * w, index // columns * h
        pen.outline(x, y, w, h, ink)
        lines = [
            line.format(round_half_away(reading))
            for line, reading in zip(_PANEL_LINES, readings, strict=True)
            if reading is not None
        ]
        for row, line in enumerate((name, *lines)):
            pen.text(x + _PANEL_MARGIN, y + _PANEL_MARGIN + row * pen.line_height, line, ink)


@BATTLETECH.add("prepEngr")
def screen_label(pen: Pen, screen: Screen, text: str, ink: Ink, screens: _Screens) -> None:
    if screen in screens:
        pen.text(0, 0, f"ENG {screen:02} {text}", ink)
