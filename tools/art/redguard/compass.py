"""COMPASS2.GXA: a ship's compass whose card turns under a fixed mark."""

import numpy as np

from tools.art.redguard.canvas import Canvas, Picture
from tools.art.redguard.materials import BLUE_ENAMEL, BRASS, GOLD, PARCHMENT, RUBY, WOOD
from tools.art.redguard.shapes import inside, rim, union
from tools.art.redguard.skeletons import strokes

SIZE = (73, 65)
FRAMES = 32
_SQUASH = 0.86


def frames() -> list[Picture]:
    """North is up in frame 0. Turning right raises the frame, so the card turns anticlockwise."""
    result = []
    for frame in range(FRAMES):
        canvas = Canvas(*SIZE)
        draw_compass(canvas, 36.5, 30.5, -360 * frame / FRAMES, scale=0.99)
        result.append(canvas.picture())
    return result


def draw_compass(c: Canvas, x: float, y: float, north: float, scale: float = 1) -> None:
    """Draw the instrument with north that many degrees clockwise of up."""
    c.place(x, y, 0, scale, _SQUASH)
    c.emboss(c.circle(0, 5, 33.2), BRASS, 3, tone=-0.15)
    c.emboss(c.circle(0, 3, 33.4), WOOD, 0, relief=-(c.x**2) / 60, tone=-0.15)
    c.emboss(c.circle(0, 0, 30), BLUE_ENAMEL, 0, tone=-0.3 - (c.x + c.y) / 260)
    _card(c, x, y, north, scale)
    c.place(x, y, 0, scale, _SQUASH)
    glare = inside(rim(c.circle(0, 0, 23.5), 2.2), c.circle(-20, -20, 17))
    c.stain(glare, "e0f8ff", 0.3, soft=2.5)
    c.emboss(rim(c.circle(0, 0, 31), 2.9), BRASS, 2.9, tone=0.06)
    for across, down in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
        c.emboss(c.circle(22 * across, 22 * down, 1.7), GOLD, 1.7)
    c.emboss(c.polygon("-4,-34 4,-34 0,-26.5"), RUBY, 1.5)
    c.emboss(c.circle(0, 0, 3), GOLD, 3)


def _card(c: Canvas, x: float, y: float, north: float, scale: float) -> None:
    c.place(x, y, north, scale, _SQUASH)
    c.emboss(c.circle(0, 0, 16.5), PARCHMENT, 0, tone=0.08)
    c.emboss(rim(c.circle(0, 0, 16.5), 0.7), GOLD, 0.7, shadow=0.2)
    c.stain(rim(c.circle(0, 0, 11), 0.35), "8c6034", 0.7)
    for point in range(16):
        c.place(x, y, north + 22.5 * point, scale, _SQUASH)
        if point % 4:
            c.stain(c.stroke("0,-27 0,-24.5", 0.55), "e4c878", 0.9)
        if point % 4 == 2:
            _point(c, 22, 3.4, "f8d45c", "94600f")
    for quarter, letter in reversed(list(enumerate("NESW"))):
        c.place(x, y, north + 90 * quarter, scale, _SQUASH)
        if letter == "N":
            _point(c, 18.5, 5, "f84430", "94101c")
        else:
            _point(c, 17.5, 4.2, "5c94b0", "102844")
        _letter(c, letter)


def _point(c: Canvas, length: float, width: float, light: str, dark: str) -> None:
    kite = c.polygon([(0, 0), (-width, -width), (0, -length), (width, -width)])
    c.stain(kite - 0.5, "28140c", 0.7)
    c.fill(kite, dark)
    c.fill(np.maximum(kite, c.x), light)


def _letter(c: Canvas, letter: str) -> None:
    lines = strokes(letter)
    middle = max(x for line in lines for x, _ in line.points) / 2
    shape = union(
        c.stroke([((x - middle) * 0.72, -19.6 - y * 0.52) for x, y in line.points], 0.8)
        for line in lines
    )
    c.stain(shape, "ffe060" if letter == "N" else "f0ecdc")
