"""The camera: its limits, and scrolling by keys and at the screen's edges."""

import math

from ecs_hud.components.blupi.interface import Display, Glide
from ecs_hud.components.blupi.layout import MAP, SCREEN, VIEWPORT
from ecs_hud.components.isometric import IsoCamera
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.geometry import Point
from ecs_hud.systems.isometric import projection_of

STEPS_PER_SECOND = 12

_CENTER = 10, 2
_LOWEST_CORNER, _HIGHEST_CORNER = (-8, -2), (188, 196)
_EDGE_PIXELS = 5


def move_camera(world: World, corner: Point) -> None:
    """Jump to a corner cell, or as near to it as the camera may go."""
    camera = world[MAP][IsoCamera]
    camera.corner, camera.shift = _clamped(corner), (0, 0)
    world.single(Glide).left = 0.0


def center_camera(world: World, cell: Point) -> None:
    move_camera(world, (cell[0] - _CENTER[0], cell[1] - _CENTER[1]))


def in_viewport(position: Point) -> Point:
    """A screen position, counted from the viewport's top left."""
    return position[0] - VIEWPORT.x, position[1] - VIEWPORT.y


def cell_under(world: World, position: Point) -> Point:
    """The cell at a screen position."""
    return projection_of(world[MAP]).cell_at(in_viewport(position))


def edge_direction(world: World, pointer: Point | None) -> Point:
    """The way that a pointer at the screen's edge scrolls: -1, 0 or 1, across and down."""
    if pointer is None or not world.single(Display).edge_scrolling:
        return 0, 0
    across, down = (
        (at >= side - _EDGE_PIXELS) - (at < _EDGE_PIXELS)
        for at, side in zip(pointer, SCREEN, strict=True)
    )
    return across, down


def scroll_camera(world: World, frame: Frame) -> None:
    """Step the camera by whole cells, and let the picture glide after it, paused or not."""
    camera, glide = world[MAP][IsoCamera], world.single(Glide)
    camera.corner = _clamped(camera.corner)
    across, down = _wanted_direction(world, frame)
    if not (glide.left or across or down):
        return
    glide.left -= frame.real_seconds * STEPS_PER_SECOND
    if glide.left < 0 and (across or down):
        steps = math.ceil(-glide.left)
        _step(world, (steps - 1) * across, (steps - 1) * down)
        glide.pixels = _step(world, across, down)
        glide.left += steps
    glide.left = max(0.0, glide.left)
    camera.shift = round(glide.pixels[0] * glide.left), round(glide.pixels[1] * glide.left)


def _wanted_direction(world: World, frame: Frame) -> Point:
    down = frame.input.down
    keys = down("scroll_right") - down("scroll_left"), down("scroll_down") - down("scroll_up")
    return keys if any(keys) else edge_direction(world, frame.input.pointer)


def _step(world: World, across: int, down: int) -> Point:
    """Move by so many cells' widths and heights. Returns how many pixels that was."""
    camera = world[MAP][IsoCamera]
    before = projection_of(world[MAP])._replace(shift=(0, 0))
    camera.corner = _clamped((camera.corner[0] + down + across, camera.corner[1] + down - across))
    return before.position_of(camera.corner)


def _clamped(corner: Point) -> Point:
    return (
        min(max(corner[0], _LOWEST_CORNER[0]), _HIGHEST_CORNER[0]),
        min(max(corner[1], _LOWEST_CORNER[1]), _HIGHEST_CORNER[1]),
    )
