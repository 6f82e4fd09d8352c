"""The island map, its cross, and the loading screen's pictures."""

import numpy as np

from tools.art.redguard.canvas import Canvas, Picture, noise
from tools.art.redguard.materials import INK, PARCHMENT, RED_INK, ramp
from tools.art.redguard.ornaments import handwriting, star
from tools.art.redguard.shapes import Field, inside, rim, union, without

_MAP_SIZE, _CROSS_SIDE, _CROSS_FRAMES = (640, 440), 26, 8
#: The bay and the islet lie where the game's rules put the cross for worlds 0 and 7.
_COAST = (
    "150,120 ~190,40 290,62 ~350,30 420,66 ~520,50 545,140 ~610,170 590,240 ~560,262 566,300 "
    "~580,350 520,352 ~470,410 380,372 ~310,415 240,360 ~150,360 160,280 ~105,200 150,120"
)
_PEAKS = ((300, 128, 22), (338, 116, 30), (378, 134, 24), (262, 160, 17), (410, 164, 18),
          (322, 166, 20), (236, 262, 13), (262, 276, 16), (470, 128, 13))  # fmt: skip
_TREES = ((440, 250), (458, 262), (424, 270), (444, 284), (330, 322), (348, 334), (312, 338),
          (200, 150), (212, 172), (188, 186), (500, 190), (516, 206))  # fmt: skip
_DUSK = "1c1c44 4c3468 b0506c f08c50 ffd890", "100c28 30285c 784868 e89060"
_DAWN = "24508c 4c84b8 9cc0d0 f0dcb0 fff4d0", "0c2440 184c70 3c84a0 e8e0b8"


def _rough(c: Canvas, *cells: int) -> Field:
    return np.asarray(sum(noise(c.x / cell + cell, c.y / cell) * cell / cells[0] for cell in cells))


def island_map() -> Picture:
    """A chart in ink and wash."""
    width, height = _MAP_SIZE
    c = Canvas(width, height, samples=2)
    edge = c.box(5, 5, width - 5, height - 5) + 2.5 * _rough(c, 24, 8, 3)
    scorch = 0.4 * np.exp(edge / 6) + 0.16 * np.exp(edge / 50)
    c.fill(edge, ramp(PARCHMENT.colours, 0.74 + 0.04 * _rough(c, 90, 30, 8, 2) - scorch))
    islets = [c.ellipse(60, 160, 27, 20), c.ellipse(92, 300, 11, 8), c.ellipse(590, 70, 13, 9)]
    land = union([c.polygon(_COAST), *islets]) + 8 * _rough(c, 34, 14, 5)
    c.stain(-land, "4c7c84", 0.34, soft=2)
    for reach in (5, 11, 19):
        c.stain(rim(land - reach, 0.4), "2c4c58", 0.6 - reach / 40, soft=0.8)
    c.stain(land + 26 + 16 * _rough(c, 50, 12), "7c8c40", 0.3, soft=16)
    c.stain(rim(land, 0.9), INK, 0.9, soft=0.7)
    c.stain(
        c.stroke("350,180 ~380,215 356,250 ~350,300 392,330 ~400,355 396,378", 0.5, 1.6), "34586c"
    )
    road = c.stroke("540,300 ~480,330 470,230 ~440,190 300,226 ~220,240 168,214", 0.8)
    c.stain(inside(road, np.sin(c.x * 0.8)), INK, 0.75, soft=0.6)
    for x, y, size in _PEAKS:
        peak = c.polygon(
            [(x - size, y + size * 0.6), (x, y - size * 0.7), (x + size, y + size * 0.6)]
        )
        peak += 1.2 * _rough(c, 5)
        c.stain(peak, "dcc490")
        c.stain(inside(peak, x - c.x + (c.y - y) * 0.3), INK, 0.45)
        c.stain(inside(rim(peak, 0.7), c.y - y - size * 0.45), INK, 0.9, soft=0.6)
    for x, y in _TREES:
        c.stain(c.stroke([(x, y + 9), (x, y)], 0.7), INK, 0.9)
        c.stain(star(c, x, y - 1, 7, 6, 0.3), "3c5424", 0.9)
    for x, y in ((522, 284), (536, 276), (520, 302), (534, 320), (58, 158), (176, 208)):
        house = c.polygon(
            [(x - 5, y + 5), (x - 5, y - 1), (x, y - 6), (x + 5, y - 1), (x + 5, y + 5)]
        )
        c.stain(house, "f4e8c4")
        c.stain(rim(house, 0.6), INK, 0.9, soft=0.5)
    for seed, (x, y) in enumerate(((470, 340), (310, 200), (34, 204), (250, 412))):
        c.stain(handwriting(c, x, x + 52, y, seed), INK, 0.85, soft=0.5)
    c.place(66, 376)
    rose = union([star(c, 0, 0, 44, 4, 0.2), star(c, 0, 0, 28, 8, 0.3)])
    c.stain(union([rim(rose, 0.5), without(rim(c.circle(0, 0, 32), 0.5), rose)]), INK, 0.85, 0.6)
    c.stain(inside(rose, np.sin(4 * np.arctan2(c.y, c.x))), INK, 0.6)
    return c.picture(outline=None)


def cross() -> list[Picture]:
    """Two strokes of red ink, as a pen makes them."""
    frames = []
    for frame in range(1, _CROSS_FRAMES + 1):
        c = Canvas(_CROSS_SIDE, _CROSS_SIDE)
        for stroke, (start, end) in enumerate(((4, 22), (22, 4))):
            if (share := min(1, 2 * frame / _CROSS_FRAMES - stroke)) > 0:
                tip = start + (end - start) * share, 4 + 18 * share
                c.fill(c.stroke([(start, 4), tip], 2.6, 2.6 - share), RED_INK)
        frames.append(c.picture(outline="500808"))
    return frames


def voyages() -> list[Picture]:
    """A ship that makes for the island, at dusk and at dawn."""
    return [_voyage(*_DUSK, sun=(410, 250)), _voyage(*_DAWN, sun=(300, 236))]


def _voyage(sky: str, sea: str, sun: tuple[int, int]) -> Picture:
    c, horizon = Canvas(640, 480, samples=2), 290
    shade, disc = sea.split()[0], c.circle(*sun, 30)
    clouds = noise(c.x / 150, c.y / 14) + 0.5 * noise(c.x / 50, c.y / 6)
    light = 0.72 * c.y / horizon + 0.3 * np.exp(-np.maximum(disc, 0) / 90) + 0.05 * clouds
    # Few tones make long runs, which keeps the file small.
    c.fill(c.y - horizon, ramp(sky, np.round(light * 40) / 40))
    c.fill(disc, "fff8dc")
    hills = (
        horizon - 96 * np.exp(-(((c.x - 560) / 80) ** 2)) - 34 * np.exp(-(((c.x - 470) / 40) ** 2))
    )
    tower = c.polygon("462,262 465,216 462,216 469,205 476,216 473,216 476,262")
    island = union([hills + 4 * _rough(c, 18, 6) + 6 - c.y, tower])
    c.fill(island, sea.split()[1])
    c.fill(c.circle(469, 219, 2), "fff8dc")
    depth = np.maximum(c.y - horizon, 0) + 14
    waves = noise((c.x - 320) / depth * 2.4 + 99, 42 * np.log(depth))
    glitter = np.exp(-(((c.x - sun[0]) / (18 + depth * 0.5)) ** 2)) * (0.42 + 0.4 * waves)
    c.fill(
        horizon - c.y, ramp(sea, np.round((0.56 - depth / 520 + 0.1 * waves + glitter) * 16) / 16)
    )
    c.place(170, 352, turn=-3, scale=1.25)
    sails = ("-6,-22 ~-40,-26 -66,-20 ~-30,-70 8,-138 ~-12,-80 -6,-22",
             "40,-22 ~22,-24 8,-20 ~22,-56 50,-100 ~36,-60 40,-22")  # fmt: skip
    for sail in sails:
        c.fill(c.polygon(sail), ramp(sky, np.round((0.72 + c.y / 900 + c.x / 700) * 40) / 40))
    spars = ("-8,-8 -8,-112", "38,-8 38,-82", "-70,-16 10,-142", "4,-16 52,-103", "62,-14 96,-28")
    hull = c.polygon("-76,-24 -52,-22 -48,-12 ~10,-6 70,-18 ~60,6 40,10 -56,10 ~-72,0 -76,-24")
    c.fill(union([hull, *(c.stroke(spar, 1.1) for spar in spars)]), shade)
    c.fill(c.polygon("10,-142 ~22,-146 36,-138 ~22,-138 8,-134"), "d81410")
    return c.picture(outline=None)
