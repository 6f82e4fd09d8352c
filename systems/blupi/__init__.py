"""Planet Blupi's rules, in the order in which they run."""

from ecs_hud.systems.blupi.animations import lay_floor_animations, run_tile_animations
from ecs_hud.systems.blupi.buttons import show_buttons, show_menu, show_menu_label
from ecs_hud.systems.blupi.camera import scroll_camera
from ecs_hud.systems.blupi.captions import show_captions, show_tooltip
from ecs_hud.systems.blupi.census import take_census
from ecs_hud.systems.blupi.characters import stand_characters
from ecs_hud.systems.blupi.clicks import follow_clicks
from ecs_hud.systems.blupi.cursor import show_cursor
from ecs_hud.systems.blupi.floors import choose_region, count_ticks, lay_water
from ecs_hud.systems.blupi.gauges import show_gauges
from ecs_hud.systems.blupi.highlights import lay_drag_box, lay_highlights
from ecs_hud.systems.blupi.hover import follow_pointer
from ecs_hud.systems.blupi.minimap import mark_minimap
from ecs_hud.systems.blupi.objects import stand_objects, toggle_outlines
from ecs_hud.systems.blupi.sight import lift_fog
from ecs_hud.systems.blupi.statistics import show_statistics
from ecs_hud.systems.isometric import (
    compose_views,
    lay_fog,
    paint_minimaps,
    stand_sprites,
    survey_views,
)

RULES = (
    count_ticks,
    run_tile_animations,
    lift_fog,
    take_census,
    toggle_outlines,
    follow_clicks,
    scroll_camera,
    follow_pointer,
    choose_region,
    survey_views,
    lay_water,
    lay_floor_animations,
    lay_highlights,
    lay_drag_box,
    stand_characters,
    stand_sprites,
    stand_objects,
    lay_fog,
    compose_views,
    show_tooltip,
    mark_minimap,
    paint_minimaps,
    show_statistics,
    show_buttons,
    show_gauges,
    show_menu,
    show_menu_label,
    show_captions,
    show_cursor,
)
