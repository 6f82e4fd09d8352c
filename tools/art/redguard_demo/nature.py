"""Plants, rocks, crabs and fire."""

import math

import numpy as np
from PIL import Image, ImageDraw

from tools.art.redguard.canvas import Picture, noise, over
from tools.art.redguard.materials import IRON, ramp
from tools.art.redguard.shapes import Plane, inside, without
from tools.art.redguard_demo.paints import BARK, GRANITE, LEAF, TERRACOTTA, TIMBER, standing

_SAMPLES = 3


def palm(lean: float, seed: int) -> Picture:
    c = standing(340, 420)
    rise = np.linspace(0, 1, 12)
    trunk = c.stroke(list(zip(lean * rise**1.8, -305 * rise, strict=True)), 12, 8, 7, 6, 6)
    c.emboss(trunk, BARK, 8, tone=(c.y + c.x * 0.2) % 11 / 50 - 0.12)
    crown = complex(170 + lean, 112)
    random = np.random.RandomState(seed)
    back = _fronds(c.picture(None).shape, crown, random, range(-35, 220, 28), 128, 0.26)
    front = _fronds(back.shape, crown, random, range(-10, 200, 33), 116, 0.6)
    for x, y in ((-8, -297), (7, -295), (0, -290)):
        c.emboss(c.circle(lean + x, y, 6.5), TIMBER, 6)
    return over(over(back, c.picture(None)), front)


def _fronds(
    shape: tuple[int, ...],
    crown: complex,
    random: np.random.RandomState,
    angles: range,
    length: float,
    light: float,
) -> Picture:
    image = Image.new("RGBA", (shape[1] * _SAMPLES, shape[0] * _SAMPLES))
    pen = ImageDraw.Draw(image)
    for degrees in angles:
        aim = np.exp(-1j * math.radians(degrees + random.uniform(-8, 8)))
        reach, level = length * random.uniform(0.88, 1.08), light - 0.14 * aim.real
        for t in np.linspace(0.06, 1, 26):
            spine = crown + reach * (aim * t + 0.46j * t**2.4)
            along = aim + 1.1j * t**1.4
            along /= abs(along)
            size = reach * 0.25 * math.sin(math.pi * (0.14 + 0.74 * t))
            for side in (1j, -1j):
                tip = spine + size * (along * (0.55 + 0.62 * side) + 0.38j)
                tone = level + 0.16 * t - 0.14 * (along * side).imag + random.uniform(-0.04, 0.04)
                corners = np.array([spine - 3 * along, tip, spine + 3.6 * along]) * _SAMPLES
                colour = ramp(LEAF.colours, np.array(tone)).astype(int)
                pen.polygon([(z.real, z.imag) for z in corners], tuple(colour))
    picture = np.array(image.reduce(_SAMPLES))
    picture[..., 3] = (picture[..., 3] > 110) * 255
    return picture


def bush() -> Picture:
    c, random = standing(130, 90), np.random.RandomState(4)
    for row, count in ((58, 3), (42, 5), (26, 6), (13, 6)):
        for x in np.linspace(-1, 1, count) * (58 - row * 0.62):
            clump = c.circle(x, -row + random.uniform(-4, 4), 14) + 3 * noise(c.x / 3, c.y / 3)
            dapple = 0.12 * noise(c.x / 2.5, c.y / 2.5)
            c.emboss(clump, LEAF, 10, tone=dapple + row / 300 - x / 400 - 0.14, shadow=0.3)
    for _ in range(34):
        x, y = random.uniform(-46, 46), random.uniform(-68, -16)
        c.stain(c.circle(x, y, 2.6), random.choice(["e83c78", "f878a0", "c82868"]))
    return c.picture(None)


def rock() -> Picture:
    c = standing(170, 90)
    for outline in (
        "-58,-4 -48,-52 -18,-84 20,-76 48,-40 56,-3 0,0",
        "20,-2 30,-30 56,-40 76,-20 80,-3 50,0",
        "-80,-2 -72,-22 -50,-28 -32,-12 -30,0",
    ):
        c.emboss(c.polygon(outline), GRANITE, 22, relief=5 * noise(c.x / 15, c.y / 11), shadow=0.4)
    return c.picture(None)


def crab(step: int) -> Picture:
    c = standing(110, 70, 1.5)
    half = Plane(np.abs(c.x), c.y)
    for leg in range(3):
        knee = f"{34 + leg * 6},{-20 - leg * 4 - 3 * ((leg + step) % 2)}"
        c.emboss(half.stroke(f"18,-18 {knee} {32 + leg * 9},-2", 3, 2.6, 1), TERRACOTTA, 2.5)
    top = -50 - 5 * step
    c.emboss(half.stroke(f"18,-26 36,-34 35,{top}", 3.6), TERRACOTTA, 3)
    pinch = half.polygon(f"34,{top} {31 - 4 * step},{top - 16} {35 + 3 * step},{top - 16}")
    c.emboss(without(half.ellipse(34, top, 9, 12), pinch), TERRACOTTA, 7)
    c.emboss(half.stroke("7,-32 8,-42", 1.6), TERRACOTTA, 1.5)
    c.emboss(c.ellipse(0, -22, 26, 14), TERRACOTTA, 12)
    c.fill(half.circle(8, -43, 3.4), "fff4e0")
    c.fill(half.circle(7.6, -43, 1.9), "180c10")
    return c.picture(None)


def fire(step: int) -> Picture:
    c = standing(130, 200, 1.3)
    up = np.clip((-c.y - 52) / 140, 0, 1)
    lick = noise(c.x / 11, c.y / 26 + step, period=4)
    heat = 1 - np.abs(c.x + 16 * up * lick) / (52 * (1.02 - up)) + 0.55 * lick * up**0.5 - up * 0.4
    flame = inside(-heat, np.maximum(c.y + 52, -c.y - 192))
    c.fill(flame, ramp("c82c14 f87818 ffc030 fff4b0", np.round(heat * 5) / 5))
    c.turn("16,-34 ~10,-16 34,-8 36,-3", IRON, bow=0.05)
    c.turn("58,-60 54,-54 ~46,-34 14,-30", IRON, bow=0.06)
    c.stain(c.box(-60, -62, 60, -53), "ff9030", 0.45, soft=8)
    return c.picture(None)
