"""The animations of tiles: their counters, and how those on floors look."""

from ecs_hud.components.blupi.events import AnimationFinished
from ecs_hud.components.blupi.layout import MAP, Channel
from ecs_hud.components.blupi.tables import CYCLES
from ecs_hud.components.blupi.world import ENDLESS, TileAnimation
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point
from ecs_hud.systems.blupi.terrain import sheets_of, tile_of
from ecs_hud.systems.isometric import draft_of


def run_tile_animations(world: World, frame: Frame) -> None:
    """Count each animation's steps. One that ends holds its last."""
    if not frame.ticks:
        return
    for _, animation in world.get_component(TileAnimation):
        is_endless = animation.steps == ENDLESS
        if is_endless or animation.counter < animation.steps:
            waited = animation.ticks_waited + frame.ticks
            steps, animation.ticks_waited = divmod(waited, max(1, animation.delay))
            animation.counter += steps
            if not is_endless and animation.counter >= animation.steps:
                animation.counter = animation.steps
                frame.emit(AnimationFinished(animation.cell))


def cycle_icon(animation: TileAnimation) -> int:
    """The effect that shows in this step, or -1."""
    icons = CYCLES.get(animation.cycle, (-1,))
    return icons[animation.counter % len(icons)]


def stop_animation(world: World, cell: Point) -> None:
    """Remove the animation of a cell's tile, if it has one."""
    for entity, animation in world.get_component(TileAnimation):
        if tile_of(animation.cell) == tile_of(cell):
            world.delete_entity(entity)


def start_animation(world: World, animation: TileAnimation) -> None:
    """Give a tile an animation, in place of any other."""
    stop_animation(world, animation.cell)
    x, y = tile_of(animation.cell)
    world.spawn(f"animation_{2 * x}_{2 * y}", animation)


def lay_floor_animations(world: World, frame: Frame) -> None:
    """Draw sparks on floors, and new floors through the steps of the dissolve mask."""
    draft, sheets = draft_of(world, MAP), sheets_of(world)
    for _, animation in world.get_component(TileAnimation):
        if not animation.is_floor or animation.channel not in sheets:
            continue
        sheet, (x, y) = sheets[animation.channel], animation.cell
        mask = sheets[Channel.MASK], animation.mask_icon + animation.counter
        if animation.cycle:
            position = draft.projection.tile_position_of((x, y))
            draft.marks += draft.place(sheet, cycle_icon(animation), position)
        elif mask[1] in draft.catalogue[mask[0]].tiles:
            position = draft.projection.tile_position_of((x & ~1, y & ~1))
            draft.marks += draft.place(sheet, animation.icon, position, mask=mask)
