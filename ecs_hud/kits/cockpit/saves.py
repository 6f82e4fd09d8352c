"""Refuses a save that decodes, but that a later frame could not run."""

import copy

from ecs_hud.components.cockpit.panel import Cockpit
from ecs_hud.components.cockpit.reticle import Reticle, Tracking
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.errors import MISSHAPEN, HudError
from ecs_hud.kits.cockpit.elements import COCKPIT, RETICLE
from ecs_hud.persist.saves import SavedElements
from ecs_hud.systems.cockpit import RETICLE_RULES


def check_elements(elements: SavedElements) -> None:
    elements.require(COCKPIT, Cockpit)
    elements.require(RETICLE, Reticle, Tracking)
    cockpit, rehearsal = elements[COCKPIT][Cockpit], World()
    rehearsal.spawn(RETICLE, *copy.deepcopy([elements[RETICLE][k] for k in (Reticle, Tracking)]))
    try:
        # Whole numbers, and samples that are tuples of plain values.
        hash((cockpit.mode & cockpit.tick, *map(tuple, cockpit.samples.values())))
        for rule in RETICLE_RULES:
            rule(rehearsal, Frame())
    except MISSHAPEN as error:
        raise HudError(f"a value is of the wrong kind ({error}). The file is damaged.") from error
