"""Gauges that light no pixel, but recolour one ink of their port."""

from ecs_hud.arithmetic import fraction, round_half_away
from ecs_hud.systems.cockpit.battletech.table import BATTLETECH
from ecs_hud.systems.cockpit.params import Ink, Live
from ecs_hud.systems.cockpit.pen import Pen


def _ramp(share: float) -> tuple[int, int, int]:
    """From green at 0 through yellow to red at 1."""
    red, green = min(1, 2 * share), min(1, 2 - 2 * share)
    return round_half_away(255 * red), round_half_away(255 * green), 0


@BATTLETECH.add("cmHeat")
def map_heat(pen: Pen, ink: Ink, t: Live, warn: Live, fail: Live) -> None:
    pen.set_color(ink, _ramp(fraction(t, warn, fail)))


@BATTLETECH.add("cmArmor")
def map_armor(pen: Pen, ink: Ink, damage: Live) -> None:
    pen.set_color(ink, _ramp(fraction(damage, 0, 1)))


@BATTLETECH.add("multiArmor")
def map_worst_armor(pen: Pen, ink: Ink, *damage: Live) -> None:
    map_armor(pen, ink, max(damage))


@BATTLETECH.add("cmCrit")
def map_critical(pen: Pen, ink: Ink, damage: Live) -> None:
    map_armor(pen, ink, 0.5 if 0 < damage < 1 else damage)
