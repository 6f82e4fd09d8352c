"""The demo's art, loaded when it is first seen, with smaller copies for the distance."""

from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

from ecs_hud import read_rgba
from ecs_hud.demos.redguard.scenario import FOLDER

Light = tuple[int, int, int]
Texels = NDArray[np.uint32]

WHITE: Light = (255, 255, 255)
#: Each level of detail is half as wide as the last.
LEVELS = 4


def new_surface(size: tuple[int, int]) -> pygame.Surface:
    """An opaque surface whose pixels are laid out as `texels` are."""
    return pygame.Surface(size, 0, 32, (0xFF0000, 0xFF00, 0xFF, 0))


def _load(name: str, light: Light) -> pygame.Surface:
    pixels = read_rgba(FOLDER / "art" / f"{name}.png")
    surface = pygame.Surface(pixels.shape[1::-1], pygame.SRCALPHA, 32)
    surface.blit(pygame.image.frombytes(pixels.tobytes(), surface.size, "RGBA"))
    if light != WHITE:
        surface.fill(light, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _levels(surface: pygame.Surface) -> list[pygame.Surface]:
    levels = [surface]
    while len(levels) < LEVELS:
        levels.append(pygame.transform.smoothscale_by(levels[-1], 0.5))
    return levels


@cache
def sprite(name: str, light: Light, frame: int = 0, frames: int = 1) -> list[pygame.Surface]:
    """One frame at each level of detail, with its alpha premultiplied."""
    strip = _load(name, light).premul_alpha()
    width = strip.width // frames
    return _levels(strip.subsurface(frame * width, 0, width, strip.height))


@cache
def texels(name: str, light: Light = WHITE) -> list[Texels]:
    """Rows of 0xAARRGGBB at each level of detail."""
    levels = _levels(_load(name, light))
    return [
        np.ascontiguousarray(pygame.surfarray.array2d(level).T).view(np.uint32) for level in levels
    ]


@cache
def panorama(name: str) -> pygame.Surface:
    picture = _load(name, WHITE)
    opaque = new_surface(picture.size)
    opaque.blit(picture)
    return opaque
