"""Rules only: the common systems. Each kit keeps its own in a folder here."""

from ecs_hud.systems.animation.frames import run_animations
from ecs_hud.systems.animation.timers import run_fades, run_timers
from ecs_hud.systems.animation.toasts import run_toasts
from ecs_hud.systems.animation.trails import run_bar_trails
from ecs_hud.systems.animation.tweens import run_tweens
from ecs_hud.systems.animation.typewriters import run_typewriters
from ecs_hud.systems.binding.bindings import apply_bindings
from ecs_hud.systems.binding.one_offs import spawn_copy
from ecs_hud.systems.binding.repeat import repeat_templates
from ecs_hud.systems.clock import scale_ticks
from ecs_hud.systems.controls import run_controls, show_controls
from ecs_hud.systems.controls.pointing import aim_of, element_among, pointed_at
from ecs_hud.systems.hierarchy import remove, tree_of
from ecs_hud.systems.layout import sort_layers
from ecs_hud.systems.showing import show_unless

#: What must run just before `apply_bindings`. A HUD adds them to any schedule that lacks them.
BEFORE_BINDINGS = (run_controls, repeat_templates)
#: The end of every schedule. A kit lists `scale_ticks, apply_bindings, *rules, *CLOSING_SYSTEMS`.
CLOSING_SYSTEMS = (
    run_toasts,
    run_timers,
    run_animations,
    run_tweens,
    run_bar_trails,
    run_typewriters,
    run_fades,
    show_controls,
    sort_layers,
)

__all__ = [
    "BEFORE_BINDINGS",
    "CLOSING_SYSTEMS",
    "aim_of",
    "apply_bindings",
    "element_among",
    "pointed_at",
    "remove",
    "repeat_templates",
    "run_animations",
    "run_bar_trails",
    "run_controls",
    "run_fades",
    "run_timers",
    "run_toasts",
    "run_tweens",
    "run_typewriters",
    "scale_ticks",
    "show_controls",
    "show_unless",
    "sort_layers",
    "spawn_copy",
    "tree_of",
]
