"""The engine's table: the gauges that any game has. Parameters are named as configs see them."""

import math

from ecs_hud.arithmetic import fraction
from ecs_hud.systems.cockpit.keywords import Keywords
from ecs_hud.systems.cockpit.params import (
    Count,
    Decimals,
    Degrees,
    Ink,
    InnerRadius,
    Length,
    Live,
    OuterRadius,
    Picture,
)
from ecs_hud.systems.cockpit.pen import Pen
from ecs_hud.systems.painters.dials import lit_segments
from ecs_hud.systems.painters.text import format_number

#: The keywords that know no game.
ENGINE = Keywords()

_LATEST_SECOND = 99 * 60 + 59


@ENGINE.add("numeric")
def numeric(pen: Pen, v: Live, cells: Count, decimals: Decimals, scale: float, ink: Ink) -> None:
    figure = format_number(v * scale, decimals)
    fits = len(figure) <= cells and figure[-1].isdigit()
    pen.text(0, 0, figure.rjust(cells) if fits else "*" * cells, ink)


@ENGINE.add("digitalClock")
def digital_clock(pen: Pen, seconds: Live, ink: Ink) -> None:
    minutes, rest = divmod(math.floor(min(max(seconds, 0), _LATEST_SECOND)), 60)
    pen.text(0, 0, f"{minutes:02}:{rest:02}", ink)


@ENGINE.add("rankAndScore")
def rank_and_score(pen: Pen, rank: Live, score: Live, ink: Ink) -> None:
    pen.text(0, 0, f"RANK {format_number(rank)}", ink)
    pen.text(0, pen.line_height, f"SCORE {format_number(score)}", ink)


@ENGINE.add("vertBar")
def vertical_bar(pen: Pen, v: Live, lo: Live, hi: Live, w: Length, h: Length, ink: Ink) -> None:
    pen.fill(0, 0, w, h, fraction(v, lo, hi), ink)


@ENGINE.add("segmentArc")
def segment_arc(
    pen: Pen,
    v: Live,
    lo: Live,
    hi: Live,
    r0: InnerRadius,
    r1: OuterRadius,
    a0: Degrees,
    a1: Degrees,
    n: Count,
    ink: Ink,
) -> None:
    pen.arcs(r0, r1, lit_segments(fraction(v, lo, hi), a0, a1, n), ink)


@ENGINE.add("box")
def box(pen: Pen, w: Length, h: Length, ink: Ink) -> None:
    pen.box(0, 0, w, h, ink)


@ENGINE.add("text")
def label(pen: Pen, text: str, ink: Ink) -> None:
    pen.text(0, 0, text, ink)


@ENGINE.add("image")
def image(pen: Pen, file: Picture) -> None:
    pen.picture(0, 0, file)
