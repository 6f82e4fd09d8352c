"""How a mech's coolant is shared among its condensers."""

import math
from collections.abc import Iterable

from ecs_hud.arguments import listed
from ecs_hud.errors import HudError, brief


def valve_settings(openings: Iterable[float], *, valve_control: bool = False) -> list[float]:
    """Each condenser's share of the flow, to publish as its `ValveSetting`.

    Args:
        openings: how far the pilot has opened each valve, in any unit.
        valve_control: the game mode's flag. While it is off, as it likely is in a basic mission,
            each of N condensers has 1/N whatever the pilot does.
    """
    asked = listed(openings, "The openings")
    try:
        is_valid = all(opening >= 0 for opening in asked) and math.isfinite(total := sum(asked))
    except (TypeError, OverflowError):
        is_valid = False
    if not is_valid:
        raise HudError(f"The openings are numbers of 0 or more, not {brief(asked)}.")
    return [opening / total if valve_control and total else 1 / len(asked) for opening in asked]
