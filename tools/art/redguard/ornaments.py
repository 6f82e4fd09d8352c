"""Small details that several pictures share."""

import numpy as np

from tools.art.redguard.canvas import Canvas, noise
from tools.art.redguard.materials import GOLD, HEMP, RUBY, Material
from tools.art.redguard.shapes import Field, Plane, rim, union


def handwriting(plane: Plane, left: float, right: float, y: float, seed: int) -> Field:
    """A line of looping script, too small to read."""
    random = np.random.RandomState(seed)
    words = []
    while left < right - 3:
        length = min(random.uniform(7, 14), right - left)
        t = np.linspace(0, length, int(length * 3))
        heights = np.interp(t, np.linspace(0, length, 6), random.choice([0.9, 1.2, 2.6], 6))
        points = zip(left + t + 0.8 * np.sin(t * 2.1), y + heights * np.cos(t * 2.1), strict=True)
        words.append(plane.stroke(list(points), 0.45))
        left += length + 3
    return union(words)


def star(plane: Plane, x: float, y: float, radius: float, points: int, waist: float) -> Field:
    """A star with one point upward, whose inner corners are at `waist` of its radius."""
    angles = np.arange(2 * points) * np.pi / points
    reach = radius * np.resize([1, waist], 2 * points)
    return plane.polygon(
        list(zip(x + reach * np.sin(angles), y - reach * np.cos(angles), strict=True))
    )


def wax_seal(c: Canvas, x: float, y: float, radius: float) -> None:
    """A blob of red wax, stamped with a star."""
    blob = c.circle(x, y, radius) + 0.7 * noise(c.x / 2.5, c.y / 2.5)
    die = np.clip(c.circle(x, y, radius * 0.62), -0.8, 0)
    c.emboss(blob, RUBY, 2, relief=die, tone=-0.14)
    c.emboss(star(c, x, y, radius * 0.55, 4, 0.4), RUBY, 0.8, tone=0.1, shadow=0.3)


def jewel(c: Canvas, x: float, y: float, radius: float, stone: Material) -> None:
    """A round stone in a gold setting."""
    disc = c.circle(x, y, radius)
    setting = 0.6 + radius / 10
    c.emboss(disc, stone, radius, tone=-0.12, shadow=0)
    c.stain(
        c.circle(x + radius / 3, y + radius / 3, radius / 3), stone.colours.split()[3], 0.7, radius
    )
    c.emboss(rim(disc - setting / 2, setting), GOLD, setting)


def cord(c: Canvas, shape: Field, along: Field, radius: float, tone: float = 0) -> None:
    """Paint a shape as laid rope. `along` measures its length, slanted to give the twist."""
    strands = np.abs(np.sin(along * 1.15 / radius))
    c.emboss(shape, HEMP, radius, relief=strands * radius * 0.3, tone=tone + strands * 0.3 - 0.2)


def wood_grain(along: Field, across: Field) -> Field:
    """A tone that streaks a plank or a handle."""
    return 0.13 * noise(along / 14, across * 1.1) + 0.07 * noise(along / 30, across / 3)
