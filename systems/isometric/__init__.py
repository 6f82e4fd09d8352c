"""An isometric layer with fog and a minimap, for any sizes and art.

`survey_views` starts a `Draft` of each view, and `compose_views` ends it. A game's own rules run
between the two, and change or add to `draft_of(world, name)`.
"""

from ecs_hud.systems.isometric.draft import Draft, draft_of
from ecs_hud.systems.isometric.fog import lay_fog, read_sight, uncover
from ecs_hud.systems.isometric.minimap import minimap_cell_at, paint_minimaps
from ecs_hud.systems.isometric.projection import IsoProjection, projection_of
from ecs_hud.systems.isometric.view import compose_views, stand_sprites, survey_views

#: All of the layer's systems, in run order.
ISOMETRIC_SYSTEMS = (survey_views, stand_sprites, lay_fog, compose_views, paint_minimaps)

__all__ = [
    "ISOMETRIC_SYSTEMS",
    "Draft",
    "IsoProjection",
    "compose_views",
    "draft_of",
    "lay_fog",
    "minimap_cell_at",
    "paint_minimaps",
    "projection_of",
    "read_sight",
    "stand_sprites",
    "survey_views",
    "uncover",
]
