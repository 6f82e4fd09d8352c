"""Animations: their frames, their drawing order, and their layer behind the depth mask."""

from operator import itemgetter
from typing import NamedTuple

from ecs_hud.arguments import checked_text, whole
from ecs_hud.components.adventure.content import (
    FARTHEST,
    MAX_FIGURES,
    MAX_LABEL_LENGTH,
    NEAREST_LAYER,
    Figure,
    Game,
    Indices,
    Location,
)
from ecs_hud.components.adventure.state import Cutout, Place
from ecs_hud.components.placement import Layer, Visibility
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import overlap
from ecs_hud.systems.adventure.scene import (
    UNDER_SLIDE,
    current_location,
    depth_layer,
    find_picture,
    try_sheet,
)
from ecs_hud.systems.showing import show_unless


class Pose(NamedTuple):
    """A figure's picture and place, in whole pixels."""

    picture: Indices
    x: int
    y: int
    z: int


def loop_figures(world: World, frame: Frame) -> None:
    """Advance the figures that loop by themselves."""
    for _, figure in world.get_component(Figure) if frame.ticks else ():
        if figure.ticks_per_frame > 0:
            frames = try_sheet(world.assets[Game], current_location(world), figure.sheet)
            ticks = figure.ticks_in_frame + frame.ticks
            steps, figure.ticks_in_frame = divmod(ticks, figure.ticks_per_frame)
            figure.frame = (figure.frame + steps) % len(frames) if frames else 0


def place_figures(world: World, frame: Frame) -> None:
    """Give each figure its cutout, and its turn by `z`. Ties keep the last frame's order."""
    game, location = frame.assets[Game], current_location(world)
    covering = "" if world.single(Place).slide is None else UNDER_SLIDE
    turns = []
    for entity, figure in world.get_component(Figure):
        cutout, visibility, layer = _parts(world, entity)
        picture, x, y, z = pose_of(game, location, entity.name, figure)
        cutout.picture, cutout.x, cutout.y = picture, x, y
        feet = y + len(picture)
        cutout.depth_layer = depth_layer(location, feet) if figure.masked else NEAREST_LAYER
        show_unless(visibility, covering if figure.shown else "its Figure is not shown")
        turns.append((z, layer.order, layer))
    for turn, (_, order, layer) in enumerate(sorted(turns, key=itemgetter(0, 1))):
        if order != turn:
            layer.order = turn


def pose_of(game: Game, location: Location, name: str, figure: Figure) -> Pose:
    """Resolve a figure's fields, or raise a HudError that names it."""
    try:
        picture = find_picture(game, location, figure.sheet, figure.frame)
        x, y = whole(figure.x, "x", -FARTHEST, FARTHEST), whole(figure.y, "y", -FARTHEST, FARTHEST)
        return Pose(picture, x, y, y + len(picture) if figure.z is None else whole(figure.z, "z"))
    except HudError as error:
        raise HudError(f"Figure {brief(name)}: {error}") from error


def check_figure(game: Game, location: Location, name: str, figure: Figure) -> None:
    """Raise a HudError unless the figure can be drawn, looped and labelled in this location."""
    if not isinstance(figure, Figure):
        raise HudError(f"Figure {brief(name)} must be a Figure, not {brief(figure)}.")
    pose_of(game, location, name, figure)
    for ticks in (figure.ticks_per_frame, figure.ticks_in_frame):
        whole(ticks, f"Figure {brief(name)}: a count of ticks", 0, FARTHEST)
    checked_text(figure.label, f"Figure {brief(name)}: a label", MAX_LABEL_LENGTH)


def _parts(world: World, entity: Entity) -> tuple[Cutout, Visibility, Layer]:
    """What a figure needs besides its `Figure`, which is all that a host has to give."""
    if not world.has_components(entity, Cutout, Visibility, Layer):
        for part in (Cutout(), Visibility(), Layer(MAX_FIGURES)):
            if type(part) not in entity:
                world.add_component(entity, part)
    return entity[Cutout], entity[Visibility], entity[Layer]


def why_unseen(location: Location, cutout: Cutout) -> str:
    """Why a figure that is drawn leaves no pixel; empty if it leaves one."""
    if cutout.picture is None:
        return ""
    there, part = overlap(location.background.shape, cutout.picture.shape, cutout.x, cutout.y)
    drawn = cutout.picture[part] != 0
    if not drawn.size:
        return "it is outside the screen"
    if location.depth is not None and cutout.depth_layer is not None and drawn.any():
        is_behind = location.depth[there][drawn].min() > cutout.depth_layer
        return "it is wholly behind the scenery of the depth mask" if is_behind else ""
    return ""
