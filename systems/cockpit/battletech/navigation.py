"""The heading, the radar and the sector. The world has +y up, +x east and -z north."""

import math

from ecs_hud.arithmetic import fraction, round_half_away
from ecs_hud.systems.cockpit.battletech.table import BATTLETECH
from ecs_hud.systems.cockpit.params import (
    Ink,
    Live,
    Metres,
    Position,
    Positions,
    Quaternion,
    Radius,
)
from ecs_hud.systems.cockpit.pen import Pen


@BATTLETECH.add("headingPointer")
def heading_pointer(pen: Pen, heading: Live, r: Radius, ink: Ink) -> None:
    tip = round_half_away(-r * math.sin(heading)), round_half_away(-r * math.cos(heading))
    pen.line(0, 0, *tip, ink)


@BATTLETECH.add("map")
def radar(
    pen: Pen,
    pos: Position,
    quat: Quaternion,
    health: Live,
    contacts: Positions,
    r: Radius,
    metres: Metres,
    ink: Ink,
) -> None:
    pen.circle(r, ink)
    _dot(pen, 0, 0, ink)
    ahead_x, ahead_z = _facing(*quat)
    reach, scale = metres * fraction(health, 0, 1), r / metres
    for x, _, z in contacts:
        dx, dz = x - pos[0], z - pos[2]
        if math.hypot(dx, dz) <= reach:
            right, ahead = dz * ahead_x - dx * ahead_z, dx * ahead_x + dz * ahead_z
            _dot(pen, right * scale, -ahead * scale, ink)


def _facing(x: float, y: float, z: float, w: float) -> tuple[float, float]:
    """Where a body's -z points along the ground: north, if it points straight up or down."""
    east, south = -2 * (x * z + w * y), x * x + y * y - z * z - w * w
    length = math.hypot(east, south)
    return (east / length, south / length) if length else (0.0, -1.0)


def _dot(pen: Pen, x: float, y: float, ink: int) -> None:
    pen.box(round_half_away(x) - 1, round_half_away(y) - 1, 3, 3, ink)


@BATTLETECH.add("sectorDisplay")
def sector_display(pen: Pen, pos: Position, metres: Metres, ink: Ink) -> None:
    pen.text(0, 0, f"SECTOR {math.floor(pos[0] / metres)} {math.floor(pos[2] / metres)}", ink)
