"""Skills and items, 32 units square. A skill fills its square, and an item stands free."""

import numpy as np
from PIL.Image import Image

from tools.art.rpg.easel import Easel, ramp
from tools.art.rpg.paths import box, oval, polar, polygon, star

_SHIELD = "M16 4Q21 7.5 26 7C26 18 23 24 16 29C9 24 6 18 6 7Q11 7.5 16 4Z"


def _sky(material: str, x: float = 16, y: float = 16) -> Easel:
    art = Easel(32, 32)
    tone = 0.52 - art.reach(x, y) / 46 + 0.06 * art.clouds(8)
    art.flat(box(0, 0, 32, 32, 1.5), ramp(material, tone))
    return art


def _sword(art: Easel, blade: str = "steel") -> Easel:
    art.relief("M29 3L27.5 9L13 22.5L9.5 19L23 4.5Z", blade, 3, chisel=True, tone=0.1)
    art.relief("M10.5 21.5L5.5 26.5", "wood", width=2.6)
    art.relief("M6.5 15.5Q9.5 22.5 16.5 25.5", "gold", width=2.6, tone=0.1)
    art.relief(oval(4.6, 27.4, 2.2), "gold", tone=0.1)
    return art


def _flame(art: Easel, path: str, x: float, y: float, reach: float) -> None:
    art.glow(path, "#ff5a10", 2, 1.1)
    art.flat(path, ramp("fire", 1.1 - art.reach(x, y) / reach + 0.1 * art.clouds(4)))


def strike() -> Easel:
    art, sweep = _sky("steel", 20, 10), "M3 9C14 -1 34 8 26 30C27 14 17 6 3 9Z"
    art.shade(np.full(art.shape, 0.35), "#1c1030")
    art.glow(sweep, "#9cd0ff", 1.5)
    art.flat(sweep, "#f0faff", 0.9)
    return _sword(art)


def fireball() -> Easel:
    art = _sky("red", 12, 20)
    tail = "M5 17Q8 9 17 5Q15 9 16 10Q22 5 30 2Q26 8 24 13Q26 13 29 11Q26 20 21 22L24 23"
    _flame(art, tail + "Q15 31 8 27Q3 23 5 17Z", 12, 20, 19)
    art.glow(oval(11.5, 20.5, 4), "#fffbe0", 1.2)
    return art


def nova() -> Easel:
    art = _sky("blue")
    art.glow(art.ring(16, 16, 10.5, 12.5), "#90e8ff", 1)
    art.relief(star(16, 16, 11, 3.5, 6, 30), "ice", 4, chisel=True, edge=0.2, tone=-0.1)
    art.relief(star(16, 16, 15, 4, 6), "ice", 4, chisel=True, edge=0.2, tone=0.18)
    art.glow(oval(16, 16, 2.5), "#ffffff", 1.2)
    return art


def dash() -> Easel:
    art = _sky("green", 22, 16)
    art.shade(np.full(art.shape, 0.3), "#04303c")
    art.flat("M2 10H12M1 16H10M3 22H12", "#b8ffd8", 0.6, width=0.9)
    for x, tone in (5, -0.15), (14, 0.25):
        art.relief(f"M{x} 6h6l9 10l-9 10h-6l8 -10Z", "green", 3, chisel=True, tone=tone, edge=0.3)
    return art


def ward() -> Easel:
    art = _sky("violet")
    art.glow(_SHIELD, "#f0c8ff", 2)
    art.relief(_SHIELD, "violet", 7, tone=-0.08)
    art.relief(_SHIELD, "gold", 1, width=2, tone=0.1)
    art.glow(star(16, 15.5, 7.5, 2), "#ffffff", 1)
    art.flat(star(16, 15.5, 7.5, 1.8), "#fff8e8")
    return art


def fury() -> Easel:
    art, bolt = _sky("gold"), "M21 2L7 18H14L10 30L26 12H18Z"
    art.shade(np.full(art.shape, 0.35), "#401000")
    art.glow(bolt, "#ffc040", 2, 1.3)
    art.relief(bolt, "fire", 3, chisel=True, tone=0.3, edge=0.25)
    return art


def warmth() -> Easel:
    art = _sky("autumn", 16, 22)
    art.relief("M7 28L25 24M7 24L25 28", "wood", width=3)
    fire = "M16 3C19 9 25 13 23 20C21 27 10 27 9 20Q8 15 12 11Q12 14 14 15Q13 8 16 3Z"
    _flame(art, fire, 16, 22, 17)
    return art


def _flask(body: str, liquid: str, glow: str) -> Easel:
    art = Easel(32, 32)
    art.glow(body, glow, 1.6, 0.6)
    glass = art.relief(body + box(13, 6, 19, 14), "steel", 5, tone=-0.22)
    art.relief(art.mask(body) * (art.y > 15), liquid, 7, tone=0.12, edge=0, shadow=0)
    art.shade(glass * (1 - art.reach(19, 25) / 6) * 0.7, glow)
    art.relief(box(13.5, 2, 18.5, 6, 0.8), "wood", tone=0.2)
    art.relief("M12.5 7H19.5", "gold", width=2.2, tone=0.1)
    art.flat("M13.5 14Q10.5 16.5 10.3 20", "#ffffff", 0.8, width=1.3)
    return art


def potion() -> Easel:
    return _flask(oval(16, 20.5, 9.5, 9), "red", "#ff6848")


def ether() -> Easel:
    return _flask("M13 10H19L26 25Q27 29 23 29H9Q5 29 6 25Z", "blue", "#58c0ff")


def sword() -> Easel:
    return _sword(Easel(32, 32))


def brand() -> Easel:
    art = Easel(32, 32)
    art.glow("M27 5L12 20", "#ff6010", 2, 1.2, width=6)
    _sword(art, "fire").gem(10.6, 21.4, 1.7, "red")
    return art


def axe() -> Easel:
    art = Easel(32, 32)
    art.relief("M6 29L22 4", "wood", width=2.8, tone=0.1)
    art.relief("M15 7L19 6Q24 11 30 9Q31 19 21 24Q22 16 16 13L10 11Z", "steel", 3, chisel=True)
    art.relief(oval(18.5, 10, 1.6), "gold")
    return art


def shield() -> Easel:
    art = Easel(32, 32)
    face = art.relief(_SHIELD, "navy", 8, tone=0.1)
    art.relief(face * art.mask("M16 4V29M5 14H27", 3.5), "bone", 1, shadow=0.5, edge=0.2)
    art.relief(_SHIELD, "steel", 1, width=2)
    art.relief(oval(16, 14, 3), "gold", 3, tone=0.1)
    return art


def helm() -> Easel:
    art = Easel(32, 32)
    art.relief("M10 14C3 13 1 8 4 2C5 7 8 8 12 9Z", "bone", mirror=True)
    art.relief("M16 5C9 5 7 11 7 16L8 25L16 30Z", "steel", 7, mirror=True)
    art.flat("M16 17L9.5 15.5V18.5L14.5 20V28L16 29Z", "#08060c", mirror=True)
    art.relief("M16 5V18", "gold", 1, width=2.4, tone=0.1)
    return art


def ring() -> Easel:
    art = Easel(32, 32)
    art.relief(art.ring(16, 19.5, 5.8, 9), "gold", 1.6, tone=0.1)
    art.gem(16, 9.5, 4.4, "green")
    return art


def amulet() -> Easel:
    art = Easel(32, 32)
    art.relief("M16 17C2 8 8 3 16 3C24 3 30 8 16 17", "gold", 1, width=1.3)
    art.relief(star(16, 21, 9.5, 6.5, 8), "gold", 2, chisel=True, tone=0.05)
    art.relief(oval(16, 21, 4.6), "violet", 4.6, tone=0.15)
    return art


def shard() -> Easel:
    art, tall = Easel(32, 32), "M18 2L24 12L19 29H13L10 12Z"
    art.glow(tall, "#ff6a18", 2.5, 1.1)
    for path in "M4 14L11 17L15 29L9 27Z", "M29 15L25 26L18 29L22 18Z", tall:
        art.relief(path, "fire", 6, chisel=True, edge=0.3, tone=0.05)
    return art


def apple() -> Easel:
    art = Easel(32, 32)
    art.relief("M16 11C7 4 1 16 9 26Q12 30 16 28Z", "red", 9, mirror=True, tone=0.1)
    art.relief("M16 12Q15 7 13 4", "wood", width=1.6)
    art.relief("M16 8Q18 1 26 3Q24 10 16 8Z", "green")
    return art


def scroll() -> Easel:
    art = Easel(32, 32)
    art.relief(box(8, 6, 24, 26), "bone", 1, tone=0.1, grain=0.04)
    art.flat("M11 11H21M11 14H21M11 17H17", "#4a3020", 0.8, width=0.8)
    art.relief("M6 6H25M7 26H26", "bone", 2.2, width=4.4)
    art.relief(star(20, 21, 4, 3.2, 9), "red", 1.5, tone=0.1)
    return art


def bone() -> Easel:
    art = Easel(32, 32)
    knobs = "".join(oval(x, y, 3.2) for x, y in ((6, 22), (10, 26), (22, 6), (26, 10)))
    art.relief(np.maximum(art.mask("M8 24L24 8", 4.4), art.mask(knobs)), "bone", 3, grain=0.04)
    return art


def coin() -> Easel:
    art = Easel(32, 32)
    art.relief(oval(16, 16, 12), "gold", 2.5, tone=0.18)
    art.relief(star(16, 16, 8, 3), "gold", 3, chisel=True, tone=0.2, edge=0.3)
    return art


def skull() -> Easel:
    art = Easel(32, 32)
    art.relief("M16 3C3 3 2 17 9 21L10 29H16Z", "bone", 6, mirror=True, tone=0.12)
    art.flat(oval(11, 16, 3.2) + "M16 19L14 23H16Z" + box(13, 25, 14, 29), "#1a1018", mirror=True)
    return art


def quest() -> Easel:
    art = Easel(32, 32)
    art.relief(star(16, 16, 15, 5.5), "gold", 6, chisel=True, tone=0.25)
    return art


def todo() -> Easel:
    art = Easel(32, 32)
    art.relief(polygon(polar(16, 16, 10, 90 * n) for n in range(4)), "gold", width=3.4, tone=0.15)
    return art


def done() -> Easel:
    art = Easel(32, 32)
    art.relief("M5 17L13 25L27 7", "green", 2.5, width=5.5, tone=0.2)
    return art


def icons() -> dict[str, Image]:
    skills = strike, fireball, nova, dash, ward, fury, warmth
    items = potion, ether, sword, brand, axe, shield, helm, ring, amulet, shard, apple, scroll, bone
    signs = coin, skull, quest, todo, done
    return {draw.__name__: draw().finish(0.8) for draw in (*skills, *items, *signs)}
