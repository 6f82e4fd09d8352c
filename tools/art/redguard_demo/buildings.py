"""Walls, and the round buildings that look the same from every side."""

import numpy as np

from tools.art.redguard.canvas import Canvas, Picture, noise
from tools.art.redguard.materials import GOLD, IRON, Material, ramp
from tools.art.redguard.shapes import Field, Plane, inside, rim
from tools.art.redguard_demo.paints import (
    PLASTER,
    SHADE,
    STONE,
    TERRACOTTA,
    TILES,
    TIMBER,
    standing,
)


def _arch(c: Plane, x: float, top: float, bottom: float, half: float) -> Field:
    spring, shoulder = top + half * 1.3, top + half * 0.45
    return c.polygon(
        f"{x - half},{bottom} {x - half},{spring} ~{x - half},{shoulder} {x},{top} "
        f"~{x + half},{shoulder} {x + half},{spring} {x + half},{bottom}"
    )


def _courses(c: Canvas, width: float, height: float) -> Field:
    """The tones of coursed stone, with darker joints."""
    row = np.floor(c.y / height)
    along = c.x / width + row / 2
    joint = (c.y % height < 1.2) | (along % 1 < 1.2 / width)
    return np.where(joint, -0.2, 0.07 * noise(np.floor(along) * 3, row * 3))


def _door(c: Canvas, top: float, half: float, wood: Material) -> None:
    doorway = _arch(c, 0, top, 4, half)
    c.emboss(doorway - half / 4, STONE, 2, tone=_courses(c, 40, 11) + 0.1, shadow=0.3)
    c.emboss(doorway, wood, 0, tone=np.where(c.x % (half / 2.5) < 1.2, -0.4, -0.16))
    for share in (0.2, 0.62):
        c.emboss(inside(np.abs(c.y - top * share) - half / 14, doorway), IRON, 1)
    c.stain(inside(rim(doorway, half / 9), doorway), SHADE, 0.5, soft=2)
    c.emboss(rim(c.circle(half / 2, top * 0.42, half / 7), half / 24), GOLD, 1)


def _window(c: Canvas, x: float, top: float) -> None:
    opening = _arch(c, x, top, top + 62, 17)
    c.emboss(opening - 5, STONE, 2, tone=0.12, shadow=0.25)
    c.fill(opening, SHADE)
    lattice = np.minimum(np.abs((c.x + c.y) % 12 - 6), np.abs((c.x - c.y) % 12 - 6)) - 1.1
    c.stain(inside(lattice, opening + 1), "2c98a8")
    c.emboss(c.box(x - 25, top + 62, x + 25, top + 69), STONE, 2, tone=0.1)


def wall(colours: str, storeys: int, awning: str) -> Picture:
    """One face of a house, five metres wide."""
    height = 132 + 120 * storeys
    c = standing(300, height)
    merlons = np.where(np.abs(c.x % 37.5 - 18.75) > 8, 0, 13)
    stains = np.round(noise(c.x / 38, c.y / 30) * 2 + noise(c.x / 9, c.y / 7)) * 0.03
    c.emboss(-c.y - height + 2 + merlons, Material(colours), 2, tone=stains + 0.1)
    c.emboss(-c.y - 30, STONE, 2, tone=_courses(c, 30, 15), shadow=0)
    frieze = np.abs(c.y + height - 34) - 7
    c.emboss(frieze, TILES, 1.5, shadow=0.3)
    c.stain(np.abs(c.x % 15 - 7.5) + np.abs(c.y + height - 34) - 4.5, "f8ecd0")
    for x in range(-125, 126, 50):
        c.stain(c.stroke(f"{x},{62 - height} {x + 7},{74 - height}", 4), SHADE, 0.22)
        c.emboss(c.circle(x, 60 - height, 5), TIMBER, 2)
    _door(c, -128, 32, TIMBER)
    for x in (-95, 95):
        _window(c, x, -128)
    for x in (-95, 0, 95) if storeys > 1 else ():
        _window(c, x, -272)
    c.stain(c.polygon("-58,-140 62,-140 72,-112 -48,-112"), SHADE, 0.3)
    cloth = inside(c.polygon("-50,-166 50,-166 62,-140 62,-126 -62,-126 -62,-140"), c.y + 136)
    cloth = np.minimum(
        cloth, inside(np.hypot((c.x + 62) % 15.5 - 7.75, c.y + 137) - 7.5, abs(c.x) - 62)
    )
    c.fill(cloth, "fcf0d8")
    c.stain(inside(cloth, np.abs((c.x + 69.75) % 31 - 15.5) - 7.75), awning)
    return c.picture(None)


def dome(material: Material) -> Picture:
    c = standing(190, 200)
    c.turn("78,-44 78,4", PLASTER)
    for x, half in ((-62, 5), (-34, 8), (0, 9), (34, 8), (62, 5)):
        c.fill(_arch(c, x, -36, -10, half), SHADE)
    outline, relief = c.lathe("1,-172 ~10,-152 46,-136 ~106,-104 76,-48")
    ribs = np.abs(np.sin(np.arctan2(c.x, relief + 1) * 7)) ** 0.4
    c.emboss(outline, material, 1, relief=relief, tone=0.16 * ribs - 0.1)
    c.turn("83,-51 83,-43", STONE, tone=0.1)
    c.emboss(c.stroke("0,-168 0,-196", 2.6, 0.8), GOLD, 2)
    c.emboss(c.circle(0, -178, 5.5), GOLD, 5)
    return c.picture(None)


def lighthouse() -> Picture:
    c = standing(170, 520, 1.4)
    outline, relief = c.lathe("44,-380 ~52,-160 72,0")
    c.emboss(outline, PLASTER, 1, relief=relief, tone=_courses(c, 26, 13) * 0.4)
    for top in (-335, -225):
        band = inside(outline, np.abs(c.y - top - 26 + relief * 0.1) - 27)
        c.emboss(band, TERRACOTTA, 0, relief=relief, tone=_courses(c, 26, 13) * 0.4, shadow=0)
    c.turn("73,-26 77,-22 78,2", STONE)
    for top in (-322, -212):
        c.emboss(_arch(c, 0, top, top + 26, 7) - 2.5, STONE, 1, tone=0.15)
        c.fill(_arch(c, 0, top, top + 26, 7), SHADE)
    _door(c, -104, 25, TILES)
    c.fill(c.box(-32, -446, 32, -396), ramp("e88820 ffd050 fffce0", 1 - c.circle(0, -422, 0) / 36))
    for x in (-32, -14, 14, 32):
        c.emboss(c.box(x - 2.5, -446, x + 2.5, -396), PLASTER, 2)
    c.turn("62,-396 62,-388 ~48,-384 44,-368", STONE, tone=0.08)
    bars = inside(np.abs(c.x % 10 - 5) - 0.9, c.box(-58, -413, 58, -396))
    c.fill(np.minimum(bars, c.box(-59, -415, 59, -412)), "40303c")
    c.turn("1,-500 ~6,-486 24,-478 ~46,-466 38,-448 43,-443", GOLD)
    c.emboss(c.stroke("0,-498 0,-515", 2, 0.8), GOLD, 2)
    return c.picture(None)


def column() -> Picture:
    c = standing(70, 300)
    outline, relief = c.lathe("17,-270 21,-24")
    c.emboss(outline, STONE, 1, relief=relief, tone=0.08 * np.sin(np.arctan2(c.x, relief) * 12))
    c.turn("31,-296 31,-286 ~20,-282 18,-266", STONE, tone=0.08)
    c.turn("19.5,-262 19.5,-252", TILES)
    c.turn("22,-30 ~30,-24 26,-16 32,-14 32,0", STONE)
    return c.picture(None)


def gate() -> Picture:
    c = standing(200, 280)
    opening = _arch(c, 0, -232, 6, 58)
    c.emboss(opening - 32, STONE, 8, tone=_courses(c, 44, 24) - 0.1)
    swirl = np.sin(c.circle(0, -110, 0) / 8 + np.arctan2(c.x, c.y + 110) * 3) * 0.08
    c.fill(opening, ramp("1858a0 48b8d8 e8fff8", np.round((swirl - opening / 62) * 7) / 7))
    return c.picture(None)


def well() -> Picture:
    c = standing(130, 170, 1.3)
    half = Plane(np.abs(c.x), c.y)
    c.emboss(c.ellipse(0, -54, 52, 9), STONE, 3, tone=0.15)
    c.fill(c.ellipse(0, -54, 41, 5.5), "185878")
    c.emboss(half.box(40, -130, 47, -52), TIMBER, 3)
    c.emboss(c.box(-42, -108, 42, -102), TIMBER, 3)
    c.fill(c.box(-0.8, -104, 0.8, -84), "d8b870")
    c.turn("10,-86 8,-68", TIMBER)
    outline, relief = c.lathe("52,-54 52,-8", 0.12)
    c.emboss(outline, STONE, 1, relief=relief, tone=_courses(c, 22, 12))
    c.turn("1,-166 ~24,-140 62,-126 60,-122", TERRACOTTA)
    return c.picture(None)
