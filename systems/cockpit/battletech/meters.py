"""Bars, rings, sliders and lamps."""

import math

from ecs_hud.arithmetic import fraction, round_half_away
from ecs_hud.systems.clock import ROUNDING
from ecs_hud.systems.cockpit.battletech.table import BATTLETECH
from ecs_hud.systems.cockpit.engine_gauges import segment_arc
from ecs_hud.systems.cockpit.params import (
    Count,
    Degrees,
    Frames,
    Ink,
    InnerRadius,
    Length,
    Live,
    OuterRadius,
    Picture,
)
from ecs_hud.systems.cockpit.pen import Pen
from ecs_hud.systems.painters.meters import lit_steps

_MARKER_WIDTH = _KNOB_HEIGHT = 3


@BATTLETECH.add("vertBar")
def two_part_bar(pen: Pen, v: Live, warn: Live, hi: Live, w: Length, h: Length, ink: Ink) -> None:
    rows, warning_row = lit_steps(fraction(v, 0, hi), h), round_half_away(h * fraction(warn, 0, hi))
    solid = min(rows, warning_row)
    pen.box(w, h - 1 - min(warning_row, h - 1), _MARKER_WIDTH, 1, ink)
    pen.box(0, h - solid, w, solid, ink)
    for row in range(warning_row, rows, 2):
        pen.box(0, h - 1 - row, w, 1, ink)


@BATTLETECH.add("segmentArcRatio")
def segment_arc_ratio(
    pen: Pen,
    a: Live,
    b: Live,
    r0: InnerRadius,
    r1: OuterRadius,
    a0: Degrees,
    a1: Degrees,
    n: Count,
    ink: Ink,
) -> None:
    segment_arc(pen, a, 0, b, r0, r1, a0, a1, n, ink)


@BATTLETECH.add("vertNormalSlider")
def slider(pen: Pen, v: Live, w: Length, h: Length, ink: Ink) -> None:
    travel = h - _KNOB_HEIGHT
    pen.box(w // 2, 0, 1, h, ink)
    pen.box(0, travel - round_half_away(travel * fraction(v, 0, 1)), w, _KNOB_HEIGHT, ink)


@BATTLETECH.add("oneOfSeveralPixInt")
def one_of_several(pen: Pen, i: Live, file: Picture, n: Frames) -> None:
    pen.picture(0, 0, file, math.floor(i), n)


@BATTLETECH.add("LeakGauge")
def leak_gauge(pen: Pen, v: Live, hi: Live, n: Count, w: Length, h: Length, ink: Ink) -> None:
    rounded_up = math.ceil(n * (share := fraction(v, 0, hi)) * (1 - ROUNDING))
    for block in range(rounded_up if share == 1 else min(rounded_up, max(1, n - 1))):
        pen.box(0, block * (h + 1), w, h, ink)
