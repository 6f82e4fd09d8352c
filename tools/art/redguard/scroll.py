"""SCROLL.GXA: a scroll that unrolls, is written on and is sealed."""

import math

import numpy as np

from tools.art.redguard.canvas import Canvas, Picture
from tools.art.redguard.materials import GOLD, INK, PARCHMENT, RUBY, WAX, WOOD
from tools.art.redguard.ornaments import handwriting, wax_seal
from tools.art.redguard.shapes import inside, union

SIZE = (73, 58)
FRAMES = 32
_UNROLLING = 10
_WRITING = 18
_LINES = (-10, -3, 4)
_LINE_START, _LINE_END = -19, 18


def frames() -> list[Picture]:
    """The whole animation, which the game plays once."""
    return [_frame(frame) for frame in range(FRAMES)]


def _frame(frame: int) -> Picture:
    c = Canvas(*SIZE)
    c.place(36.5, 30)
    opened = math.sin(min(1, frame / _UNROLLING) * math.pi / 2.3) / math.sin(math.pi / 2.3)
    reach = 5.5 + 24 * opened
    sheet = np.maximum(np.abs(c.x) - reach, np.abs(c.y - np.sin(c.x / 7) * 0.9) - 18)
    c.emboss(sheet, PARCHMENT, 0.8, relief=np.cos(c.x / 7) * 1.2, tone=0.02 - sheet.clip(-5) / 40)
    written = (frame - _UNROLLING) / _WRITING * len(_LINES)
    for number, y in enumerate(_LINES):
        if written > number:
            line = handwriting(c, _LINE_START, _LINE_END, y, seed=number)
            c.stain(inside(line, c.x - _pen_x(written - number)), INK)
    sealing = frame - _UNROLLING - _WRITING
    if sealing > 0:
        tails = union(c.stroke(f"10,12 {end}", 1.6, 2) for end in ("6,23", "15,22"))
        c.emboss(tails, RUBY, 0.8, tone=-0.1)
        wax_seal(c, 10, 12, (8, 5, 6)[sealing - 1])
    for side in (-1, 1):
        _roller(c, 36.5 + side * reach, 5.6 - 1.2 * opened)
    if written > 0 and sealing <= 0:
        number = math.ceil(written) - 1
        c.place(36.5 + _pen_x(written - number), 30 + _LINES[number], 38 + 6 * (frame % 2))
        _quill(c)
    return c.picture()


def _pen_x(progress: float) -> float:
    return _LINE_START + (_LINE_END - _LINE_START) * progress


def _roller(c: Canvas, x: float, radius: float) -> None:
    c.place(x, 30)
    c.turn("1.7,-24 1.7,24", WOOD)
    c.turn(f"{radius},-19 {radius},19", PARCHMENT, tone=0.06)
    for end in (-1, 1):
        c.emboss(c.ellipse(0, 20 * end, radius + 0.6, 1.6), GOLD, 1.6)
        c.emboss(c.circle(0, 24 * end, 2.5), GOLD, 2.5)


def _quill(c: Canvas) -> None:
    vane = c.polygon("0,-6 ~-5,-11 ~-4,-19 2,-24 ~4.5,-15 ~3,-9")
    c.emboss(vane, RUBY, 2, tone=0.1 * np.sin((c.y + np.abs(c.x)) * 2))
    c.emboss(c.stroke("0,0 ~-0.5,-12 1.2,-21", 0.5, 0.9, 0.3), WAX, 0.8, shadow=0.4)
    c.fill(c.stroke("0,0 0,-2.5", 0.5, 0.8), INK)
