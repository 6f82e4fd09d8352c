"""Draws Prospector's world: everything that is not the HUD."""

import functools
import random

import pygame
from pygame import Vector2
from rules import FIELD, Game, Rock

_STARS = [(random.Random(n).uniform(0, FIELD), n * 3.5, 0.1 + n % 4 / 8) for n in range(400)]
_SHIP = (12, 0), (-8, 8), (-4, 0), (-8, -8)
_GEM = (0, 8), (-8, -2), (-4, -7), (4, -7), (8, -2)


def draw_world(surface: pygame.Surface, game: Game) -> None:
    center, zoom = Vector2(surface.size) / 2, min(surface.width / 640, surface.height / 360)

    def draw(color: object, points: object, at: Vector2, angle: float = 0) -> None:
        corners = [center + (at + Vector2(point).rotate(angle)) * zoom for point in points]
        pygame.draw.polygon(surface, color, corners)
        pygame.draw.aalines(surface, color, True, corners)

    surface.blit(_nebula(surface.size))
    for x, y, depth in _STARS:
        at = game.toward(Vector2(x, y) + game.position * (1 - depth))
        shade = int(110 + 300 * depth)
        pygame.draw.circle(surface, (shade, shade, 255), center + at * zoom, 1 + depth * zoom)
    for rock in game.rocks:
        at, outline = game.toward(rock.position), _outline(rock)
        draw("#3b3a5c", outline, at)
        draw("#5b5880", [point * 0.78 for point in outline], at - Vector2(rock.radius / 8))
        crater = [point.rotate(70) * 0.2 for point in outline]
        draw("#48466b", crater, at + outline[0] * 0.3)
    for gem in game.gems:
        draw("#19b8a6", _GEM, game.toward(gem))
        draw("#8ffcec", _GEM[1:], game.toward(gem))
    angle = game.heading.as_polar()[1]
    if game.flame and game.flying:
        draw("#ffc24b", [(-5, 4), (-8 - 11 * game.flame, 0), (-5, -4)], Vector2(), angle)
    draw("#ff5470" if game.shielded_seconds > 0 else "#eef4ff", _SHIP, Vector2(), angle)


def _outline(rock: Rock) -> list[Vector2]:
    bumps = random.Random(rock.radius)
    return [Vector2(rock.radius * bumps.uniform(0.8, 1.1), 0).rotate(n * 36) for n in range(10)]


@functools.lru_cache(maxsize=1)
def _nebula(size: tuple[int, int]) -> pygame.Surface:
    corners = pygame.Surface((2, 2), 0, 32)
    for index, color in enumerate(["#0a0e26", "#2a1548", "#0d2c4c", "#080a1c"]):
        corners.set_at((index % 2, index // 2), color)
    return pygame.transform.smoothscale(corners, size)
