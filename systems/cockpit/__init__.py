"""The cockpit kit's rules."""

from ecs_hud.systems.cockpit.planes import paint_planes
from ecs_hud.systems.cockpit.reticle_layout import place_reticle
from ecs_hud.systems.cockpit.sampling import sample_gauges
from ecs_hud.systems.cockpit.tracking import age_threats, hold_lock, slide_range

#: In run order.
RETICLE_RULES = (slide_range, hold_lock, age_threats, place_reticle)
RULES = (sample_gauges, paint_planes, *RETICLE_RULES)
