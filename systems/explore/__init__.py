"""The explore kit's rules, in the order in which they run."""

from collections.abc import Callable, Mapping

from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.errors import HudError
from ecs_hud.systems.explore.actions import read_controls
from ecs_hud.systems.explore.conditions import advance_counters, match_conditions
from ecs_hud.systems.explore.functions import flip_blocks, run_blocks
from ecs_hud.systems.explore.lamps import light_room, vary_lamps
from ecs_hud.systems.explore.messages import age_message
from ecs_hud.systems.explore.movement import catch_up_pictures, walk_characters
from ecs_hud.systems.explore.panel import show_panel
from ecs_hud.systems.explore.picture import compose_room, list_sprites
from ecs_hud.systems.explore.rooms import take_exit

Rule = Callable[[World, Frame], None]

#: A frame drops any steps beyond this many.
MAX_STEPS_PER_FRAME = 1000

#: One step of the game. A frame runs one for each of its ticks.
STEP_SYSTEMS = (
    age_message,
    catch_up_pictures,
    walk_characters,
    advance_counters,
    match_conditions,
    run_blocks,
    flip_blocks,
    take_exit,
    vary_lamps,
)
#: These change no state, so they also run after a load.
VIEW_SYSTEMS = (light_room, list_sprites, compose_room, show_panel)


def frame_systems(step_rules: Callable[[], Mapping[str, Rule]]) -> tuple[Rule, ...]:
    """The rules of one frame. `step_rules` gives those of a step, by name and in order."""

    def run_steps(world: World, frame: Frame) -> None:
        steps = min(frame.ticks, MAX_STEPS_PER_FRAME)
        for name, rule in list(step_rules().items()) * steps if steps else ():
            try:
                rule(world, frame)
            except Exception as error:
                raise HudError(f"in the step system {name!r}: {error!r}") from error

    return (read_controls, run_steps, *VIEW_SYSTEMS)
