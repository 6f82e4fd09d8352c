"""Boats, people, what stands on the quay, and the badges for the HUD's extra slots."""

import numpy as np

from tools.art.redguard.canvas import Canvas, Picture
from tools.art.redguard.materials import BLUE_ENAMEL, GOLD, IRON, LEATHER, STEEL, Material
from tools.art.redguard.shapes import Plane, inside, rim
from tools.art.redguard_demo.paints import NAVY, SAIL, SHADE, SKIN, TERRACOTTA, TIMBER, standing


def _lateen(c: Canvas, x: float, size: float) -> None:
    """A mast with a striped three-cornered sail."""

    def path(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return [(x + across * size, -52 - up * size) for across, up in points]

    for foot in (-0.42, -0.3, 0.34):
        c.fill(c.stroke(path((0, 0.8), (foot, 0)), 0.55), "403038")
    c.emboss(c.stroke(path((0, -0.05), (0, 0.92)), 4, 2.4), TIMBER, 3)
    tack, peak, bulge, clew, foot = path(
        (-0.5, 0.14), (0.3, 1.04), (0.2, 0.5), (0.4, 0.1), (-0.05, 0.17)
    )
    sail = c.polygon("{},{} {},{} ~{},{} {},{} ~{},{}".format(*tack, *peak, *bulge, *clew, *foot))
    belly = -((c.x - x) ** 2 + (c.y + 52 + size * 0.4) ** 2 / 3) / size * 1.3
    c.emboss(sail, SAIL, 2, relief=belly, tone=0.06, shadow=0.25)
    fan = np.arctan2(c.x - peak[0], c.y - peak[1])
    c.stain(inside(sail, (np.abs(fan % 0.24 - 0.12) - 0.04) * 99), "c83c30", 0.85)
    c.emboss(c.stroke(path((-0.54, 0.1), (0.33, 1.07)), 1.4, 2.6, 1.2), TIMBER, 2, shadow=0.2)
    c.fill(c.polygon(path((0, 0.92), (-0.15, 0.9), (0, 0.86))), "f8c030")


def ship() -> Picture:
    c = standing(440, 380)
    _lateen(c, 78, 225)
    _lateen(c, -52, 295)
    c.emboss(c.stroke("-150,-62 -214,-92", 3.4, 1.6), TIMBER, 3)
    hull = c.polygon("-182,-78 ~-60,-34 96,-56 100,-82 186,-94 ~180,-30 150,0 -120,0 ~-160,-24")
    sheer = c.y + c.x**2 / 1100
    c.emboss(hull, TIMBER, 6, tone=np.where(sheer % 8 < 1.2, -0.34, -0.14) - sheer / 330 - 0.1)
    c.stain(inside(hull, np.abs(sheer + 35) - 5), "187890")
    c.stain(inside(hull, np.abs(np.abs(sheer + 35) - 6) - 1), "f0c050")
    for x in (116, 136, 156):
        c.fill(c.box(x, -76 - x / 40, x + 11, -63 - x / 40, 2), "ffd878")
    c.fill(c.stroke("-128,-1 156,-1", 1, 3, 1.5, 3, 1), "e4f8f4")
    return c.picture(None)


def boat() -> Picture:
    c = standing(220, 240, 0.7)
    c.place(77, 167 + 24, scale=0.7)
    _lateen(c, 0, 195)
    c.emboss(c.polygon("-100,-68 ~0,-44 92,-62 ~86,-42 70,-34 -66,-34 ~-90,-46"), TIMBER, 5)
    return c.picture(None)


def barrel() -> Picture:
    c = standing(84, 100, 1.5)
    outline, relief = c.lathe("31,-90 ~46,-48 31,-8", 0.16)
    staves = np.where(np.arctan2(c.x, relief) % 0.36 < 0.04, -0.25, 0)
    c.emboss(outline, TIMBER, 1, relief=relief, tone=staves)
    for radius, y in ((35, -80), (39, -62), (39, -38), (35, -20)):
        c.turn(f"{radius},{y} {radius},{y + 5}", IRON, bow=0.16)
    c.emboss(c.ellipse(0, -90, 31, 7), TIMBER, 2, tone=0.2)
    c.stain(c.ellipse(0, -90, 27, 5), "84542c", 0.7)
    return c.picture(None)


def post() -> Picture:
    c = standing(28, 100)
    c.turn("10,-92 11,-4", TIMBER, bow=0.25)
    c.emboss(c.ellipse(0, -92, 10, 4), TIMBER, 1, tone=0.3)
    for y in (-72, -67, -62):
        c.turn(f"11,{y} 13,{y + 2} 11,{y + 5}", SAIL, bow=0.25, tone=-0.15)
    return c.picture(None)


def sign() -> Picture:
    c = standing(110, 170)
    c.emboss(c.box(-5, -166, 5, 0, 2), TIMBER, 4)
    c.emboss(c.box(-48, -156, 48, -102, 3), TIMBER, 3, tone=np.where(c.y % 18 < 1, -0.1, 0.16))
    for y, half in ((-142, 34), (-129, 26), (-116, 31)):
        script = np.abs(c.y - y - 2.5 * np.sin(c.x * 0.9) * np.sin(c.x * 0.23 + y)) - 1.6
        c.stain(inside(script, np.abs(c.x) - half), SHADE, 0.8)
    return c.picture(None)


def chest(is_open: bool) -> Picture:
    c = standing(130, 115, 1.6)
    half = Plane(np.abs(c.x), c.y)
    planks = np.where(c.y % 14 < 1, -0.3, -0.08)
    lid = c.box(-54, -110, 54, -50, 9) if is_open else c.box(-57, -86, 57, -30, 20)
    body = c.box(-57, -52, 57, -1, 2)
    c.emboss(lid, TIMBER, 4 if is_open else 18, tone=planks - 0.25 * is_open)
    c.emboss(inside(rim(lid + 2, 2.4), c.y + 50), GOLD, 2)
    if is_open:
        c.fill(c.box(-52, -60, 52, -50), SHADE)
    c.emboss(body, TIMBER, 3, tone=planks)
    straps = inside(np.abs(half.x - 33) - 4.5, body if is_open else np.minimum(body, lid))
    c.emboss(straps, IRON, 2)
    c.emboss(rim(body + 2, 2.6), GOLD, 2)
    c.emboss(c.box(-9, -54, 9, -32, 4), GOLD, 3)
    c.fill(c.stroke("0,-45 0,-38", 2.6, 1.2), SHADE)
    return c.picture(None)


def person(coat: Material, cloth: Material, bearded: bool) -> Picture:
    c = standing(90, 200, 1.7)
    half = Plane(np.abs(c.x), c.y)
    folds = 0.07 * np.sin(c.x * 0.55 + np.sin(c.y / 17))
    c.emboss(half.stroke("9,-90 ~14,-60 11,-36", 10, 11, 7), SAIL, 8, tone=folds - 0.1)
    c.emboss(half.stroke("11,-36 11,-8 17,-5", 7, 5.5, 4.5), LEATHER, 5, tone=-0.2)
    c.emboss(c.box(-14, -152, 14, -86, 6), SAIL, 10, tone=folds)
    hem = -52 if bearded else -22
    robe = half.polygon(f"6,-156 21,-151 ~20,-120 17,-106 ~26,-80 27,{hem} 9,{hem + 3} 5,-108")
    c.emboss(robe, coat, 7, tone=folds)
    c.emboss(half.stroke(f"6.5,-155 5.5,-108 9.5,{hem + 2}", 1.2), GOLD, 1, shadow=0.2)
    c.emboss(c.box(-19, -112, 19, -100, 4), cloth, 5, tone=0.06 * np.sin(c.y * 1.6 + c.x / 4))
    c.emboss(c.stroke("-11,-103 ~-17,-90 -14,-74", 3, 4.5, 3), cloth, 3)
    c.emboss(half.stroke("21,-146 35,-123 25,-108", 7, 6.5, 5), coat, 6, tone=folds / 2)
    c.emboss(half.ellipse(21.5, -105, 4.6, 4.4), SKIN, 4)
    c.emboss(c.box(-5, -164, 5, -149, 4), SKIN, 4, tone=-0.15)
    if not bearded:
        c.emboss(half.stroke("9,-176 ~15,-164 12,-148", 4, 4, 2), IRON, 3, tone=-0.35)
    c.emboss(c.ellipse(0, -170, 10.5, 13), SKIN, 9)
    c.emboss(rim(half.circle(11.5, -164, 2.2), 0.6), GOLD, 0.6, shadow=0)
    if bearded:
        beard = c.polygon("-10,-168 ~-5,-163 0,-166 ~5,-163 10,-168 ~10,-154 0,-147 ~-10,-154")
        c.emboss(beard, SAIL, 4, tone=0.1 * np.sin(c.x * 2.4) - 0.1, shadow=0.2)
    c.stain(c.stroke("-3,-162.4 ~0,-160.4 3,-162.4", 0.7), "681c1c")
    c.emboss(c.stroke("0,-172 0,-167.5", 1, 1.9), SKIN, 2, shadow=0.15, tone=0.08)
    c.fill(half.ellipse(4.4, -172, 2.2, 1.2), "f4ecdc")
    c.fill(half.circle(4.2, -172, 1.2), "180c08")
    c.stain(half.stroke("2.2,-174.6 ~5,-176 7.4,-174.4", 0.6), "180c08")
    for wrap in ("-7,-191 7,-190", "12,-180 ~4,-187 -10,-186", "-12,-180 ~-2,-181 10,-187"):
        c.emboss(c.stroke(wrap, 4, 5.2, 4), cloth, 4, shadow=0.3)
    c.emboss(c.circle(0, -183, 2.4), GOLD, 2)
    return c.picture(None)


def master() -> Picture:
    return person(NAVY, TERRACOTTA, bearded=True)


def sword_in_hand() -> Picture:
    c = standing(200, 330)
    c.place(150, 285, turn=-20)
    c.emboss(c.stroke("4,20 44,80", 20, 26), SAIL, 18)
    blade = c.polygon("-9,-36 ~-14,-170 22,-292 ~22,-180 11,-36")
    c.emboss(blade, STEEL, 9, tone=0.16)
    c.emboss(c.stroke("0,-34 0,34", 8), LEATHER, 7)
    c.emboss(c.stroke("-34,-28 ~-24,-40 0,-37 ~24,-34 34,-46", 5, 4, 7, 4, 5), GOLD, 5)
    c.emboss(c.ellipse(11, 2, 19, 27), SKIN, 16)
    for y in (-20, -7, 6, 19):
        c.emboss(c.stroke(f"-11,{y} 4,{y - 1}", 7), SKIN, 6, shadow=0.4)
    return c.picture()


def badges() -> Picture:
    """Waves for swimming, then arrows for a save and a load, side by side."""
    pictures = []
    for flip in (0, 1, -1):
        c = Canvas(44, 44)
        c.place(22, 22)
        c.emboss(c.circle(0, 0, 19), BLUE_ENAMEL, 6)
        if flip:
            arrow = Plane(c.x, c.y * flip).polygon("-3,-12 3,-12 3,-4 9,-4 0,6 -9,-4 -3,-4")
            c.emboss(np.minimum(arrow, c.box(-9, 8, 9, 11, 1) if flip > 0 else 9), GOLD, 2)
        for y in () if flip else (-7, 0, 7):
            wave = np.abs(c.y - y - 1.8 * np.sin(c.x * 0.6)) - 1.5
            c.emboss(inside(wave, c.circle(0, 0, 14)), SAIL, 1, shadow=0.3)
        c.emboss(rim(c.circle(0, 0, 18.5), 2), GOLD, 2)
        pictures.append(c.picture())
    return np.hstack(pictures)
