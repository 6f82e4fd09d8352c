"""The scoreboard, the pilot's status and the message board."""

from ecs_hud.arithmetic import fraction
from ecs_hud.systems.cockpit.battletech.table import BATTLETECH
from ecs_hud.systems.cockpit.params import Count, Ink, Length, Lines, Live, LiveText, Pilots
from ecs_hud.systems.cockpit.pen import Pen
from ecs_hud.systems.painters.meters import lit_steps
from ecs_hud.systems.painters.text import format_number

_STATUS_BAR_HEIGHT = 4


@BATTLETECH.add("pilotList")
def pilot_list(pen: Pen, pilots: Pilots, rows: Count, ink: Ink) -> None:
    ranked = sorted(pilots, key=lambda pilot: (-pilot[1], pilot[2], pilot[0]))
    table = [("NAME", "KILLS", "DEATHS")]
    table += [(name, format_number(won), format_number(lost)) for name, won, lost in ranked[:rows]]
    for row, (name, kills, deaths) in enumerate(table):
        pen.text(0, row * pen.line_height, f"{name:<12.12}{kills:>6}{deaths:>7}", ink)


@BATTLETECH.add("PlayerStatus")
def player_status(pen: Pen, name: LiveText, damage: Live, w: Length, ink: Ink) -> None:
    pen.text(0, 0, name, ink)
    left = lit_steps(1 - fraction(damage, 0, 1), w)
    pen.box(0, pen.line_height, left, _STATUS_BAR_HEIGHT, ink)


@BATTLETECH.add("messageBoard")
def message_board(pen: Pen, messages: Lines, cells: Count, rows: Count, ink: Ink) -> None:
    for row, message in enumerate(messages[-rows:]):
        pen.text(0, row * pen.line_height, message[:cells], ink)
