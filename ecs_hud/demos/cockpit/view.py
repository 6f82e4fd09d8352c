"""The demo's view out of the canopy: a dusk plain in flat polygons, standing in for a 3D frame."""

import functools
import math
from itertools import pairwise

import pygame

from ecs_hud.demos.cockpit.fight import SHOT_SECONDS, Enemy, Fight, Shot
from ecs_hud.demos.cockpit.mech import Point3
from ecs_hud.geometry import Size
from ecs_hud.kits.cockpit import Calibration

_PROJECTION = Calibration().projection[0]
_NEAREST, _GRID_STEP, _GRID_LINES = 8.0, 40, 14
#: Colours down the picture, by the share of its height.
_BACKDROP = (
    (0.0, (8, 10, 30)), (0.3, (38, 28, 66)), (0.44, (112, 54, 72)), (0.5, (196, 108, 66)),
    (0.5, (62, 44, 50)), (0.6, (34, 27, 36)), (1.0, (15, 14, 20)),
)  # fmt: skip
_RIDGES = ((0.09, 1.0, (74, 44, 70)), (0.05, 4.0, (46, 32, 54)))
#: Half of a mech from the front, in metres: each polygon's brightness and points.
_MECH = (
    (0.6, ((0.8, 6), (2.2, 6), (2.9, 3.4), (2.4, 0.7), (3.3, 0), (1, 0), (1.5, 0.7), (1.6, 3.4))),
    (0.7, ((2.5, 10.4), (3.8, 10), (3.9, 5.6), (3, 5.6), (2.9, 8.4))),
    (1.0, ((0, 10.6), (2.6, 11), (2.6, 8.2), (1.4, 6.8), (1.7, 5.6), (0, 5.2))),
    (1.2, ((0, 11.9), (0.7, 11.9), (1.1, 10), (0, 9.4))),
)


def draw_view(surface: pygame.Surface, fight: Fight) -> None:
    """Paint the whole surface with what the pilot sees."""
    surface.blit(_backdrop(surface.get_size()))
    for height, phase, color in _RIDGES:
        pygame.draw.polygon(surface, color, _ridge(surface.get_size(), fight.facing, height, phase))
    _draw_grid(surface, fight)
    for enemy in sorted(fight.enemies, key=fight.distance, reverse=True):
        _draw_enemy(surface, fight, enemy)
    for shot in fight.shots:
        _draw_shot(surface, fight, shot)


@functools.lru_cache(maxsize=1)
def _backdrop(size: Size) -> pygame.Surface:
    column = pygame.Surface((1, size[1]), 0, 32)
    for (start, first), (end, last) in pairwise(_BACKDROP):
        rows = range(round(start * size[1]), round(end * size[1]))
        for step, row in enumerate(rows):
            column.set_at((0, row), pygame.Color(first).lerp(last, step / len(rows)))
    return pygame.transform.scale(column, size)


def _ridge(size: Size, facing: float, height: float, phase: float) -> list[tuple[float, float]]:
    width, half = size[0], size[1] / 2
    points = [(width, half), (0, half)]
    for x in range(0, width + 4, 4):
        angle = facing - math.atan((x - width / 2) / half / _PROJECTION)
        peaks = sum(abs(math.sin(n * angle + n * phase)) / n**0.8 for n in (2, 5, 11, 23))
        points.append((x, half - half * height * 3 * (1.1 - peaks)))
    return [(x, min(y, half)) for x, y in points]


def _on_screen(surface: pygame.Surface, point: Point3) -> pygame.Vector2:
    half = surface.height / 2
    scale = half * _PROJECTION / point[2]
    return pygame.Vector2(surface.width / 2 + point[0] * scale, half - point[1] * scale)


def _draw_grid(surface: pygame.Surface, fight: Fight) -> None:
    reach = _GRID_STEP * _GRID_LINES
    x, z = (metres // _GRID_STEP * _GRID_STEP for metres in (fight.mech.x, fight.mech.z))
    for offset in range(-reach, reach + 1, _GRID_STEP):
        for one, other in (
            ((offset, -reach), (offset, reach)),
            ((-reach, offset), (reach, offset)),
        ):
            ends = (pygame.Vector3(fight.in_camera(x + dx, 0, z + dz)) for dx, dz in (one, other))
            near, far = sorted(ends, key=lambda end: end.z)
            if far.z > _NEAREST:
                if near.z < _NEAREST:
                    near = near.lerp(far, (_NEAREST - near.z) / (far.z - near.z))
                start, end = (_on_screen(surface, (at.x, at.y, at.z)) for at in (near, far))
                pygame.draw.aaline(surface, (60, 45, 56), start, end)


def _draw_enemy(surface: pygame.Surface, fight: Fight, enemy: Enemy) -> None:
    right, ground, ahead = fight.in_camera(enemy.x, 0, enemy.z)
    if ahead < _NEAREST:
        return
    standing = max(0.25, 1 - enemy.wrecked_seconds)
    paint = pygame.Color(150, 156, 170).lerp((90, 44, 30), enemy.damage)
    for side in (-1, 1):
        stride = 0 if enemy.damage >= 1 else max(0, side * math.sin(5 * fight.mech.seconds))
        for light, points in _MECH:
            lifted = ((x, y + stride * (y < 4)) for x, y in points)
            corners = [(right + side * x, ground + y * standing, ahead) for x, y in lifted]
            color = [int(channel * light * (0.9 - 0.1 * side)) for channel in paint[:3]]
            pygame.draw.polygon(surface, color, [_on_screen(surface, at) for at in corners])


def _draw_shot(surface: pygame.Surface, fight: Fight, shot: Shot) -> None:
    far_end = fight.in_camera(*shot.far_end)
    if far_end[2] < _NEAREST:
        return
    glow = shot.seconds_left / SHOT_SECONDS
    tip = _on_screen(surface, far_end)
    foot = pygame.Vector2(surface.width * (1 + shot.side * 1.6) / 2, surface.height)
    core = pygame.Color(shot.color).lerp((255, 255, 255), 0.7)
    for color, share in ((pygame.Color(shot.color), 0.016), (core, 0.005)):
        spread = pygame.Vector2(surface.height * share * glow, 0)
        pygame.draw.polygon(surface, color, (tip, foot - spread, foot + spread))
        pygame.draw.circle(surface, color, tip, spread.x / 2 + 1)
