"""Icons of weapons and tools. Each draws on a canvas whose origin is the icon's centre."""

import numpy as np

from tools.art.redguard.canvas import Canvas, noise
from tools.art.redguard.compass import draw_compass
from tools.art.redguard.materials import (
    BRASS,
    GLASS,
    GOLD,
    HEMP,
    IRON,
    RED_LEATHER,
    RUBY,
    SAPPHIRE,
    STEEL,
    WOOD,
    ramp,
)
from tools.art.redguard.ornaments import cord, jewel, wood_grain
from tools.art.redguard.shapes import Plane, inside, rim, union

CENTRE = (52, 42)


def compass(c: Canvas) -> None:
    c.emboss(rim(c.circle(-23, -23, 7), 1.8), BRASS, 1.8)
    c.emboss(c.stroke("-19,-18 -14,-12", 3.5), GOLD, 3.5)
    draw_compass(c, CENTRE[0] + 2, CENTRE[1] + 2, north=25, scale=0.95)


def sabre(c: Canvas) -> None:
    c.place(CENTRE[0], CENTRE[1] + 2, turn=-29)
    blade = c.polygon("-24,-3.5 ~8,1 29,-8 32,-6.5 ~41,-9 48,-17 ~44,3 22,7 ~0,9 -24,4")
    c.emboss(
        blade,
        STEEL,
        0,
        relief=np.minimum(-blade, 2.8) * 0.7,
        tone=0.14 + 0.1 * np.sin(c.x / 7 + c.y / 4),
    )
    c.stain(c.stroke("-19,-0.2 ~6,3.6 26,-2", 0.5, 0.9, 0.3), "3c4860", 0.75)
    c.emboss(c.stroke("-25,7 ~-27,15 ~-42,14 -43,3", 1.9, 2.2, 1.4), GOLD, 2)
    c.emboss(
        c.stroke("-26,0 ~-34,-1 -41,1", 3.2, 3.9, 3),
        RED_LEATHER,
        3.4,
        tone=0.16 * np.sin(c.x * 1.9 + c.y),
    )
    c.emboss(c.stroke("-20,-12 ~-25,-11 -25,0 ~-25,9 -23,11", 1.6, 2.8, 1.8), GOLD, 2.4)
    c.emboss(c.circle(-20, -12, 2.6), GOLD, 2.6)
    c.emboss(c.circle(-43, 1.5, 4.1), GOLD, 4)
    jewel(c, -24.5, 0, 2.6, RUBY)
    c.sparkle(27, -4, 6)


def key(c: Canvas) -> None:
    c.place(*CENTRE, turn=-122)
    bit = c.polygon("0,21 -15,21 -15,26 -9,26 -9,29 -15,29 -15,37 -11,37 -11,33 -7,33 -7,37 0,37")
    c.emboss(bit, BRASS, 1.5, tone=0.08)
    c.turn("3,-14 3,39 ~3,42 0,42", BRASS)
    for y, radius in ((-9, 5.6), (-4.5, 4.4), (17, 4.4)):
        c.emboss(c.ellipse(0, y, radius, 2.1), GOLD, 2.1)
    lobes = union(c.circle(x, y, 7.4) for x, y in ((-9, -22), (9, -22), (0, -33)))
    c.emboss(rim(lobes, 2.4), GOLD, 2.4)
    c.emboss(c.stroke("0,-12 0,-22", 2.6), GOLD, 2.4)
    jewel(c, 0, -24, 3.4, SAPPHIRE)


def rope(c: Canvas) -> None:
    cord(c, c.stroke("14,16 ~30,30 37,20", 3), c.x * 1.3 - c.y * 0.6, 3)
    c.emboss(c.stroke("37,20 39,16", 3, 3.6), HEMP, 2, tone=0.15 * np.sin(c.x * 3))
    for layer, (x, y) in enumerate(((0, 11), (-2, 6), (1, 1), (-1, -4), (0, -9))):
        loop = c.ellipse(x - 3, y, 29 - layer * 0.7, 17)
        angle = np.arctan2((c.y - y) / 17, (c.x - x + 3) / 28)
        cord(c, rim(loop, 3.1), angle * 27 + loop, 3.1, tone=0.04 * layer - 0.12)
    for x in (-13, -8, -3):
        lashing = c.stroke(f"{x + 1},3.5 ~{x - 3},17 {x + 1},30", 2.4)
        c.emboss(lashing, RED_LEATHER, 2.4, tone=0.08)


def shovel(c: Canvas) -> None:
    c.place(*CENTRE, turn=52)
    c.emboss(c.box(-2.8, -34, 2.8, 14), WOOD, 2.8, tone=0.08 + wood_grain(c.y, c.x))
    c.emboss(c.stroke("-7,-44 ~-8,-34 0,-32 ~8,-34 7,-44", 1.7, 2.2, 1.7), IRON, 2, tone=0.1)
    c.emboss(c.stroke("-7,-43 7,-43", 2.7), WOOD, 2.7, tone=0.1)
    blade = c.polygon("-13,14 13,14 ~15,36 0,46 ~-15,36")
    c.emboss(blade, STEEL, 1.4, relief=c.x**2 / 45, tone=(c.y - 36) / 110)
    c.stain(inside(noise(c.x / 4, c.y / 4) * 3 + (c.y - 15) / 7, blade), "844420", 0.55, 2)
    c.emboss(c.stroke("0,5 0,15 0,29", 3.4, 3.8, 0.8), IRON, 3.4, tone=0.12)
    c.emboss(c.circle(0, 9, 1.3), GOLD, 1.3)


def spyglass(c: Canvas) -> None:
    c.place(*CENTRE, turn=-120)
    c.turn("4.4,-42 4.8,-22", BRASS, bow=-0.2, tone=0.05)
    c.turn("6.4,-24 6.8,-4", BRASS, bow=-0.2, tone=0.05)
    c.turn("8.6,-4 10,32", RED_LEATHER, bow=-0.2)
    for y, radius, length in (
        (-42, 6, 4),
        (-25, 7.6, 3),
        (-5, 9.8, 5),
        (22, 10.4, 2),
        (29, 11.8, 9),
    ):
        c.turn(f"{radius},{y} {radius},{y + length}", GOLD, bow=-0.25)
    lens = c.ellipse(0, 37.5, 10.4, 4.2)
    c.emboss(lens, GLASS, 4, tone=0.05)
    c.emboss(rim(lens, 1.3), GOLD, 1.3)
    c.sparkle(4, 37.5, 4)


def torch(c: Canvas) -> None:
    c.place(CENTRE[0] - 2, CENTRE[1] + 4, turn=38)
    c.emboss(c.stroke("0,-6 0,38", 4.6, 2.8), WOOD, 4, tone=0.05 + wood_grain(c.y, c.x))
    for y in (17, 21, 25):
        c.emboss(c.stroke(f"-3,{y} 3,{y + 1.5}", 1.8), RED_LEATHER, 1.8, tone=0.1)
    c.place(CENTRE[0] + 7, CENTRE[1] - 6)
    wavy = Plane(c.x + 1.6 * np.sin(c.y / 3.2), c.y)
    tongues = ("0,-2 ~6,-14 1,-32", "3,0 ~14,-6 13,-22", "-3,-3 ~-9,-10 -9,-22")
    fire = union(wavy.stroke(path, 10, 6.5, 0.4) for path in tongues)
    c.fill(fire, ramp("c02c08 f47410 ffbc28 fff088 fffce0", -fire / 8.5))
    c.place(CENTRE[0] - 2, CENTRE[1] + 4, turn=38)
    for y in (-11, -7, -3):
        c.emboss(c.stroke(f"-5,{y + 1} 5,{y - 1}", 2.8), WOOD, 2.6, tone=-0.2)
    c.stain(c.circle(0, -14, 6), "ffa020", 0.8, soft=7)
    c.turn("8.4,-2 8.4,1 4.8,7", IRON, bow=0.2, tone=0.1)


def bell(c: Canvas) -> None:
    c.place(*CENTRE, turn=14)
    c.emboss(rim(c.circle(0, -28, 5), 2), BRASS, 2)
    c.emboss(c.circle(3, 28, 5), IRON, 4, tone=0.1)
    c.turn("3,-27 ~14,-26 15,-12 ~16,10 26,18 26,21", BRASS, bow=0.2, tone=0.05)
    for y, radius in ((-15, 15.4), (10, 20.4), (18, 27)):
        c.turn(f"{radius},{y} {radius + 0.8},{y + 2.6}", GOLD, bow=0.2)
