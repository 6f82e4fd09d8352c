"""The Redguard kit's rules, in run order."""

from ecs_hud.systems import CLOSING_SYSTEMS, apply_bindings, scale_ticks
from ecs_hud.systems.redguard.activation import run_activation, show_prompt
from ecs_hud.systems.redguard.active_item import cycle_items, show_item, use_selected_item
from ecs_hud.systems.redguard.candle import health_to_candle, show_candle
from ecs_hud.systems.redguard.compass import turn_compass
from ecs_hud.systems.redguard.examine import show_examine_caption
from ecs_hud.systems.redguard.extras import show_extras
from ecs_hud.systems.redguard.inventory_screen import run_inventory_screen
from ecs_hud.systems.redguard.island_map import open_map_on_key, run_island_map
from ecs_hud.systems.redguard.item_use import use_quick_keys
from ecs_hud.systems.redguard.loading import run_fade
from ecs_hud.systems.redguard.logbook import play_logbook_icon
from ecs_hud.systems.redguard.logbook_screen import run_logbook_screen
from ecs_hud.systems.redguard.notices import show_notices, toggle_settings
from ecs_hud.systems.redguard.player import read_player
from ecs_hud.systems.redguard.powerups import show_powerups
from ecs_hud.systems.redguard.screens import run_screens
from ecs_hud.systems.redguard.subtitles import run_subtitles
from ecs_hud.systems.redguard.topic_menu import run_topic_menu

SYSTEMS = (
    scale_ticks,
    apply_bindings,
    run_fade,
    run_screens,
    open_map_on_key,
    read_player,
    use_quick_keys,
    health_to_candle,
    use_selected_item,
    run_activation,
    turn_compass,
    toggle_settings,
    run_inventory_screen,
    show_examine_caption,
    run_logbook_screen,
    run_island_map,
    cycle_items,
    show_item,
    show_prompt,
    show_candle,
    show_powerups,
    play_logbook_icon,
    show_notices,
    show_extras,
    run_subtitles,
    run_topic_menu,
    *CLOSING_SYSTEMS,
)
