"""Draws icons.png and frame.png, at four times the size that the HUD shows them."""

import math
from pathlib import Path

import pygame

HERE = Path(__file__).parent
CELL = 256


def draw_heart(cell: pygame.Surface, color: str) -> None:
    points = []
    for step in range(120):
        turn = step * math.tau / 120
        waves = enumerate((13, -5, -2, -1), 1)
        height = sum(size * math.cos(count * turn) for count, size in waves)
        points.append((128 + 118 * math.sin(turn) ** 3, 112 - 7.6 * height))
    pygame.draw.polygon(cell, color, points)


def draw_gem(cell: pygame.Surface) -> None:
    tip, left, right = (128, 240), (14, 100), (242, 100)
    pygame.draw.polygon(cell, "#19b8a6", [left, (68, 32), (188, 32), right, tip])
    pygame.draw.polygon(cell, "#8ffcec", [left, (68, 32), (188, 32), right])
    pygame.draw.polygon(cell, "#4fe3cf", [(80, 100), (176, 100), tip])
    pygame.draw.polygon(cell, "#e4fffb", [(80, 100), (128, 32), (176, 100)])


def save(surface: pygame.Surface, name: str) -> None:
    smaller = pygame.transform.smoothscale_by(surface.premul_alpha(), 0.25)
    # Scaled with its colours premultiplied, so that edges do not darken; a PNG's are straight.
    alpha = pygame.surfarray.array_alpha(smaller)[..., None].clip(1)
    colors = pygame.surfarray.array3d(smaller) * 255.0 / alpha
    pygame.surfarray.pixels3d(smaller)[:] = colors.clip(0, 255)
    pygame.image.save(smaller, HERE / name)


if __name__ == "__main__":
    icons = pygame.Surface((4 * CELL, CELL), pygame.SRCALPHA)
    full, half, empty, gem = (icons.subsurface(n * CELL, 0, CELL, CELL) for n in range(4))
    draw_heart(empty, "#ffffff38")
    draw_heart(half, "#ffffff38")
    half.set_clip(0, 0, CELL // 2, CELL)
    draw_heart(half, "#ff5470")
    draw_heart(full, "#ff5470")
    draw_gem(gem)
    save(icons, "icons.png")

    frame = pygame.Surface((384, 384), pygame.SRCALPHA)
    pygame.draw.rect(frame, "#7fb4ff90", frame.get_rect(), border_radius=128)
    pygame.draw.rect(frame, "#0c1230d8", frame.get_rect().inflate(-32, -32), border_radius=112)
    save(frame, "frame.png")
