"""POWERUP.GXA: the gauntlet and the shield."""

import numpy as np

from tools.art.redguard.canvas import Canvas, Picture
from tools.art.redguard.materials import BLUE_ENAMEL, GOLD, IRON, RUBY, STEEL
from tools.art.redguard.ornaments import jewel, star
from tools.art.redguard.shapes import Plane, inside, rim


def frames() -> list[Picture]:
    """Frame 0 stands for strength and frame 1 for protection."""
    return [_gauntlet(), _shield()]


def _gauntlet() -> Picture:
    c = Canvas(39, 61)
    c.place(20.5, 0)
    c.turn("9,35 ~10,46 15,54", STEEL, bow=0.25)
    c.turn("14.4,52 15.8,55.5", GOLD, bow=0.25)
    c.emboss(c.polygon("-14,13 14,14 ~16,28 9,37 -9,37 ~-15,29"), IRON, 7, tone=0.1)
    c.turn("10.5,33 11,37", GOLD, bow=0.2)
    for x, top in ((12, 7), (5, 3.5), (-2.4, 2), (-9.8, 4)):
        for start, end in ((13, 21), (6, 15), (0, 8.5)):
            c.emboss(c.box(x - 3.6, top + start, x + 3.6, top + end, 2.8), STEEL, 3.2, tone=0.12)
        c.emboss(c.circle(x, top + 3, 1.7), GOLD, 1.7)
    for joint in ("-9,30 -13.5,23", "-13.5,22.5 -7,21.5", "-6,21.7 1,23.5"):
        c.emboss(c.stroke(joint, 4.4, 3.5), STEEL, 3.8, tone=0.14, shadow=0.9)
    jewel(c, 0, 47, 3.4, RUBY)
    return c.picture()


def _shield() -> Picture:
    c = Canvas(54, 61)
    c.place(27, 0)
    face = c.polygon("0,4 ~11,10 22.5,7 ~25,42 0,57 ~-25,42 -22.5,7 ~-11,10")
    dome = -(c.x**2) / 70 - (c.y - 26) ** 2 / 160
    c.emboss(face, BLUE_ENAMEL, 0, relief=dome, tone=np.where(c.x * (c.y - 28) > 0, -0.02, -0.2))
    c.stain(rim(face + 5, 0.4), "e4bc5c", 0.8)
    for points, radius in ((8, 14), (4, 19)):
        rays = star(c, 0, 28, radius, points, 0.45 if points == 8 else 0.27)
        c.emboss(rays, GOLD, 0, relief=-rays * 0.8)
    jewel(c, 0, 28, 4.2, RUBY)
    c.emboss(rim(face, 2.4), STEEL, 2.4)
    mirror = Plane(np.abs(c.x), c.y)
    for x, y in ((0, 4.5), (22, 8), (20.8, 28), (13.5, 45), (0, 56.5)):
        c.emboss(inside(mirror.circle(x, y, 2), face - 2.6), GOLD, 2)
    return c.picture()
