"""The light of one lamp, by casting all its rays at once.

A ray's k-th tile is always k tiles away, so every ray that reaches a tile agrees on its open
light. They differ only in how far behind a wall they are, and the shallowest is the brightest.
Casting therefore yields one depth for each tile, whatever the lamp's level.
"""

import functools
import math

import numpy as np

from ecs_hud.geometry import Point, overlap
from ecs_hud.systems.explore.terrain import Grid

ANGLES = 256
FULL_LIGHT = 255


class Beam:
    """Where a lamp's light falls among some walls.

    Args:
        arc: the first and last ray; None for a spot, which casts none.
    """

    def __init__(self, opaque: Grid, tile: Point, arc: Point | None, falloff: int) -> None:
        reach = max(1, min((FULL_LIGHT - 1) // falloff, max(opaque.shape) - 1))
        side = 2 * reach + 1
        #: The rows and columns of the room that it covers.
        self.area, window = overlap(opaque.shape, (side, side), tile[0] - reach, tile[1] - reach)
        self._depth: Grid | None = None
        if arc is None:
            self._loss = _loss(reach, falloff)[window]
            return
        fan = _fan(reach, arc, falloff)
        walls = np.zeros((side, side), bool)
        walls[window] = opaque[self.area]
        self._loss, self._depth = fan.loss[window], fan.cast(walls)[window].copy()

    def light(self, level: int, shadow_max: int, shadow_drop: int) -> Grid:
        """What the lamp adds to each tile of `area`."""
        light: Grid = level - self._loss
        if self._depth is not None:
            np.minimum(light, shadow_max, out=light, where=self._depth > 0)
            light -= shadow_drop * self._depth
        np.maximum(light, 0, out=light)
        return light


class _Fan:
    """The rays of one arc, within a square around the lamp. Those that share a path count once."""

    def __init__(self, reach: int, arc: Point, falloff: int) -> None:
        first, last = arc
        angles = np.arange(first, first + (last - first) % ANGLES + 1) % ANGLES
        #: Flat indices into the square, by step and ray.
        self._paths = np.ascontiguousarray(np.unique(_all_rays(reach)[:, angles], axis=1))
        self._steps = np.arange(1, reach + 1, dtype=np.int32)[:, None]
        self._clear = np.int32(reach)
        # Sorting the visits by tile lets one `reduceat` compare all the rays of each.
        visits = self._paths.argsort(axis=None)
        self._tiles, self._starts = np.unique(self._paths.take(visits), return_index=True)
        step, self._visitors = np.divmod(visits, self._paths.shape[1])
        self._distances = (step[self._starts] + 1).astype(np.int32)
        open_loss = _loss(reach, falloff)
        #: As in the open, but total on the tiles that no ray reaches.
        self.loss = np.full_like(open_loss, FULL_LIGHT)
        self.loss.flat[self._tiles] = open_loss.take(self._tiles)
        self.loss[reach, reach] = 0

    def cast(self, walls: Grid) -> Grid:
        """For each tile of the square, the fewest tiles that a ray is behind a wall."""
        first_wall = np.where(walls.take(self._paths), self._steps, self._clear).min(axis=0)
        farthest = np.maximum.reduceat(first_wall.take(self._visitors), self._starts)
        depth = np.zeros(walls.size, np.int32)
        depth[self._tiles] = np.maximum(self._distances - farthest, 0)
        return depth.reshape(walls.shape)


_fan = functools.lru_cache(maxsize=64)(_Fan)


@functools.lru_cache(maxsize=16)
def _loss(reach: int, falloff: int) -> Grid:
    """How much light is lost on the way to each tile of the square."""
    offsets = np.arange(-reach, reach + 1) * falloff
    # Exact: the squares are far too small for a float's root to round up to a whole number.
    return np.array(np.sqrt(offsets[:, None] ** 2 + offsets**2), np.int32)


@functools.lru_cache(maxsize=16)
def _all_rays(reach: int) -> Grid:
    turns = [angle * math.tau / ANGLES for angle in range(ANGLES)]
    slopes = np.array([(round(256 * math.sin(a)), round(-256 * math.cos(a))) for a in turns]).T
    major = np.abs(slopes).max(axis=0)
    along = np.arange(1, reach + 1)[:, None, None] * slopes
    # Halves round away from zero, where numpy's own rounding would take them to even.
    offsets = np.sign(along) * ((2 * np.abs(along) + major) // (2 * major)) + reach
    return np.asarray(offsets[:, 1] * (2 * reach + 1) + offsets[:, 0])
