"""The adventure kit's rules, in run order."""

from ecs_hud.systems.adventure.buffers import compose_buffers
from ecs_hud.systems.adventure.choices import place_choices
from ecs_hud.systems.adventure.dialogue import freeze_scene, present_page
from ecs_hud.systems.adventure.figures import loop_figures, place_figures
from ecs_hud.systems.adventure.labels import place_label
from ecs_hud.systems.adventure.mouse import follow_pointer, read_buttons
from ecs_hud.systems.adventure.overlays import place_overlays
from ecs_hud.systems.adventure.palette import cycle_colors, fade_colors, mix_palette
from ecs_hud.systems.adventure.panel import place_panel, place_pointer
from ecs_hud.systems.adventure.patches import patch_background
from ecs_hud.systems.adventure.zones import explain_zones

#: These only bring the picture up to date with the state, so they also run after a load.
PAINTERS = (
    patch_background,
    explain_zones,
    place_figures,
    place_label,
    place_panel,
    place_overlays,
    place_choices,
    mix_palette,
    place_pointer,
    compose_buffers,
)

RULES = (
    cycle_colors,
    fade_colors,
    present_page,
    read_buttons,
    freeze_scene,
    loop_figures,
    follow_pointer,
    *PAINTERS,
)
