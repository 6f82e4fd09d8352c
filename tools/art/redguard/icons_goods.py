"""Icons of treasure, potions, food and papers, each drawn about the canvas's origin."""

import numpy as np

from tools.art.redguard.canvas import Canvas, noise
from tools.art.redguard.icons_gear import CENTRE
from tools.art.redguard.materials import (
    AMBER,
    BLUE_ENAMEL,
    CRUST,
    EMERALD,
    GLASS,
    GOLD,
    HEMP,
    INK,
    LEATHER,
    PARCHMENT,
    RED_INK,
    RED_LEATHER,
    RUBY,
    SAPPHIRE,
    STEEL,
    Material,
    ramp,
)
from tools.art.redguard.ornaments import cord, handwriting, jewel, star, wax_seal
from tools.art.redguard.shapes import Field, Plane, inside, rim, union


def gold(c: Canvas) -> None:
    folds = np.sin(np.arctan2(c.x + 9, np.abs(c.y + 17) + 3) * 9) * np.exp(-np.abs(c.y + 17) / 16)
    frill = c.polygon("-15,-15 -24,-29 ~-18,-34 -13,-30 ~-8,-36 -3,-30 ~2,-33 6,-28 -3,-15")
    c.emboss(frill, LEATHER, 3, relief=folds * 1.6)
    purse = c.polygon("-16,-17 -2,-17 ~20,0 ~20,29 ~-38,29 ~-38,0")
    c.emboss(purse, LEATHER, 17, relief=folds * 1.8)
    c.emboss(c.stroke("-18,-17 ~-9,-13 0,-17", 2.2), RED_LEATHER, 2.2, tone=0.15)
    c.emboss(c.stroke("-12,-15 ~-21,-9 -20,1", 1.3, 1.3, 2.2), RED_LEATHER, 1.6, tone=0.2)
    for x, y, count in ((22, 20, 7), (-20, 29, 1), (29, 28, 2), (11, 29, 3)):
        for coin in range(count):
            _flat_coin(c, x + (coin * 5 % 3 - 1) * 0.8, y - coin * 3)
    face = c.circle(-4, 22, 10)
    c.emboss(face, GOLD, 1.6, relief=np.clip(face + 2, -0.8, 0), tone=0.05)
    c.emboss(star(c, -4, 22, 6.2, 8, 0.5), GOLD, 1, tone=0.18, shadow=0.4)
    c.sparkle(17, 0, 5)


def _flat_coin(c: Canvas, x: float, y: float) -> None:
    c.emboss(c.ellipse(x, y + 2, 9.5, 4.4), GOLD, 0, relief=-((c.x - x) ** 2) / 14, tone=-0.15)
    face = c.ellipse(x, y, 9.5, 4.2)
    c.emboss(face, GOLD, 0.9, relief=np.clip(face + 1.4, -0.5, 0), tone=0.16, shadow=0.25)


def _bottle(c: Canvas, profile: str, liquid: Material, surface: float, mouth: float) -> Field:
    """Draw a corked bottle filled up to `surface`, and return its relief."""
    c.turn(f"5.4,{mouth - 7} 4.4,{mouth + 2}", HEMP, bow=0.15, tone=-0.08)
    outline, relief = c.lathe(profile)
    c.emboss(outline, GLASS, 0, relief=relief, tone=-0.12)
    filled = inside(outline + 1.6, surface - c.y)
    glow = 0.5 * np.exp(-((c.x - 5) ** 2 + (c.y - 21) ** 2) / 170) - 0.2
    c.emboss(filled, liquid, 0, relief=relief, tone=glow, shadow=0.3)
    light = liquid.colours.split()[3]
    c.stain(inside(filled, c.y - surface - 2), light, 0.85)
    for x, y, radius in ((6, 9, 1.6), (2, 15, 1.1), (8, 20, 1.0)):
        c.stain(rim(c.circle(x, surface + y, radius), 0.45), light, 0.9)
    streak = inside(rim(outline + 4.2, 1), np.maximum(c.x + 5, np.abs(c.y - 5) - 12))
    c.stain(streak, "ffffff", 0.65, soft=1.2)
    c.emboss(c.box(-7.6, mouth - 1, 7.6, mouth + 3, 2), GLASS, 2, tone=0.1)
    return relief


def health_potion(c: Canvas) -> None:
    _bottle(c, "5.5,-26 5.5,-15 ~6,-11 11,-9 ~23,-3 23,11 ~23,28 9,33", RUBY, -2, -27)
    for y in (-18, -15):
        cord(c, c.stroke(f"-5.5,{y} ~0,{y + 2} 5.5,{y}", 1.5), c.x + c.y, 1.5)


def strength_potion(c: Canvas) -> None:
    c.emboss(Plane(np.abs(c.x), c.y).stroke("6,-19 ~24,-25 ~23,-6 13,1", 1.9), GOLD, 1.9)
    _bottle(c, "5.5,-27 5.5,-14 ~8,-3 19,17 ~26,32 15,33", AMBER, -5, -28)
    c.turn("6.6,-20 7.2,-15", GOLD, bow=0.15)
    c.turn("21,29 18,33", GOLD, bow=0.08)


def ironskin_potion(c: Canvas) -> None:
    _bottle(c, "5.5,-27 5.5,-20 ~17,-18 17,-10 17,28 ~17,33 12,33", SAPPHIRE, -9, -28)
    for y in (-14, 26):
        c.turn(f"18,{y} 18,{y + 4.5}", STEEL, bow=0.14)
    badge = c.polygon("-7,1 0,-1 7,1 ~8,13 0,18 ~-8,13")
    c.emboss(badge, STEEL, 1, relief=-np.abs(c.x) * 0.35, tone=0.1)


def gem(c: Canvas) -> None:
    c.place(*CENTRE, turn=-10)
    facets = {
        "-30,-8 -17,-23 -16,-8": 0.72,
        "-17,-23 -16,-8 -6,-23": 0.95,
        "-6,-23 -16,-8 0,-8": 0.62,
        "-6,-23 0,-8 6,-23": 0.85,
        "6,-23 0,-8 16,-8": 0.5,
        "6,-23 16,-8 17,-23": 0.68,
        "17,-23 16,-8 30,-8": 0.32,
        "-30,-8 -16,-8 0,29": 0.42,
        "-16,-8 0,-8 0,29": 0.64,
        "0,-8 16,-8 0,29": 0.3,
        "16,-8 30,-8 0,29": 0.14,
    }
    for corners, level in facets.items():
        facet = c.polygon(corners)
        c.fill(
            facet - 0.2, ramp(EMERALD.colours, level + 0.13 * np.sin((c.x + c.y) / 5 + level * 20))
        )
        c.stain(rim(facet, 0.3), "d0ffd8", 0.4)
    c.sparkle(-15, -9, 9)


def amulet(c: Canvas) -> None:
    for link in range(26):
        angle = link * 2 * np.pi / 26
        x, y = float(np.sin(angle) * (22 + 6 * np.cos(angle))), float(-19 - 15 * np.cos(angle))
        c.emboss(
            c.circle(x, y, 2.9 - link % 2 * 0.5), BLUE_ENAMEL if link % 2 else GOLD, 2.6, tone=0.1
        )
    rays = star(c, 0, 13, 24, 12, 0.66)
    c.emboss(rays, GOLD, 0, relief=-rays * 0.8)
    c.emboss(c.circle(0, 13, 14.5), BLUE_ENAMEL, 1.5)
    c.emboss(rim(c.circle(0, 13, 14.5), 1.2), GOLD, 1.2)
    jewel(c, 0, 13, 8.5, RUBY)


def bread(c: Canvas) -> None:
    c.place(*CENTRE, turn=-16)
    loaf = c.polygon("~-39,-20 ~39,-20 ~39,20 0,20 ~-39,20")
    cuts = union(
        c.stroke(f"{x - 4},-13 ~{x + 3},-6 {x + 4},6", 0.4, 3.2, 0.4) for x in (-20, -7, 6, 19)
    )
    c.emboss(loaf, CRUST, 17, relief=np.clip(cuts, -2, 1.5) * 0.7, tone=-0.04)
    c.stain(cuts + 0.4 + 0.5 * noise(c.x, c.y), "fce8b4", 0.85, soft=1)
    c.stain(noise(c.x * 0.9, c.y * 0.9) + 0.85 + (c.y + 8) ** 2 / 400, "fff4dc", 0.6)


def book(c: Canvas) -> None:
    c.place(*CENTRE, turn=-11)
    c.emboss(c.box(-22, -24, 27, 32, 3), RED_LEATHER, 1.5, tone=-0.15)
    leaves = np.sin(np.maximum(c.x - 22, c.y - 25) * 3.4)
    c.emboss(c.box(-21, -26, 25.5, 30, 2), PARCHMENT, 1, tone=0.13 * leaves)
    c.emboss(c.polygon("2,24 8,24 8,36 5,33.5 2,36"), BLUE_ENAMEL, 1)
    c.emboss(c.box(-25, -30, 22, 25, 2), RED_LEATHER, 2, tone=-(c.x + c.y) / 260)
    c.emboss(c.box(-27, -30, -17, 30, 4), RED_LEATHER, 4, tone=-0.08)
    for y in (-21, -7, 7, 21):
        c.emboss(c.box(-27.5, y - 1.3, -17, y + 1.3, 1), GOLD, 1.3)
    c.stain(rim(c.box(-12, -25, 17, 20, 1), 0.5), "e8b848", 0.9)
    for y in (-30, 25):
        c.emboss(inside(c.circle(22, y, 10), c.box(-25, -30.5, 22.5, 25.5, 2)), GOLD, 1.4)
    rays = star(c, 2.5, -2.5, 14, 8, 0.45)
    c.emboss(rays, GOLD, 0, relief=-rays * 0.8)
    jewel(c, 2.5, -2.5, 3.8, EMERALD)


def letter(c: Canvas) -> None:
    c.place(*CENTRE, turn=-10)
    sheet = c.box(-33, -22, 33, 22, 1) + 0.4 * noise(c.x / 3, c.y / 3)
    c.emboss(sheet, PARCHMENT, 1, tone=0.02 - (c.x + c.y) / 400)
    c.emboss(c.polygon("-32,21.5 -6,-2 6,-2 32,21.5"), PARCHMENT, 0.8, tone=0.08, shadow=0.3)
    c.emboss(c.polygon("-32.5,-22 32.5,-22 ~8,5 ~-8,5"), PARCHMENT, 1, tone=0.17, shadow=0.5)
    c.stain(handwriting(c, -15, 16, -14, seed=4), INK, 0.9)
    for tail in ("-3,4 -12,28 -8,26 -6,30 2,5", "-2,5 7,30 9,26 13,27 3,3"):
        c.emboss(c.polygon(tail), BLUE_ENAMEL, 1)
    wax_seal(c, 0, 3, 9)


def island_map(c: Canvas) -> None:
    c.place(*CENTRE, turn=-6)
    folded = np.abs((c.x + 36) % 48 - 24)
    sheet = Plane(c.x, c.y + folded / 7 - 2).box(-36, -26, 36, 26) + 0.9 * noise(c.x / 3, c.y / 3)
    c.emboss(sheet, PARCHMENT, 0.8, relief=folded * 0.2, tone=0.12)
    coast = (
        c.ellipse(1, 0, 24, 15) + 6 * noise(c.x / 9 + 3, c.y / 9) + 1.5 * noise(c.x / 3, c.y / 3)
    )
    c.stain(inside(-coast, sheet + 3), "388c98", 0.55)
    c.stain(inside(rim(coast - 3, 0.35), sheet + 3), "e8f4dc", 0.5)
    c.stain(coast + 5, "88943c", 0.5, soft=3)
    c.stain(rim(coast, 0.5), INK, 0.85)
    c.stain(rim(sheet, 1), "784418", 0.6, soft=3)
    for x, y in ((-5, -5), (1, -7)):
        c.stain(c.stroke([(x - 3, y + 2), (x, y - 2), (x + 3, y + 2)], 0.55), INK)
    c.stain(inside(c.stroke("-16,2 ~-8,12 ~2,-2 10,2", 0.7), np.sin(c.x * 1.5)), RED_INK)
    c.stain(union([c.stroke("11,-2 18,5", 1.2), c.stroke("18,-2 11,5", 1.2)]), RED_INK)
    c.stain(star(c, -27, 16, 6.5, 4, 0.3), INK, 0.9)
