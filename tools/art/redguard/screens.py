"""The art of the inventory and the logbook."""

import numpy as np

from tools.art.redguard.canvas import Canvas, Picture, noise
from tools.art.redguard.materials import (
    BLUE_ENAMEL,
    BRASS,
    GOLD,
    PARCHMENT,
    RUBY,
    WOOD,
    Material,
    ramp,
)
from tools.art.redguard.ornaments import cord, jewel, star, wood_grain
from tools.art.redguard.shapes import Field, Plane, inside, rim, union

_NIGHT_LEATHER = Material("04080e 0a1824 122c3c 1c4454 306070", grain=0.10)


def inventory_border() -> Picture:
    """A frame of wood and rope, with a plate at the top and bottom for each arrow."""
    width, height = 460, 384
    c = Canvas(width, height, samples=2)
    quarter = _frame(c, width, height)
    plate = Plane(np.abs(c.x - width / 2), quarter.y).polygon(
        "-9,1 30,1 ~28,12 19,13 ~15,19 9,19 -9,19"
    )
    c.emboss(plate, _NIGHT_LEATHER, 1)
    c.emboss(rim(plate, 1.4), GOLD, 1.4)
    return c.picture()


def note_panel() -> Picture:
    """A framed panel, dark so that gold text stands out on it."""
    width, height = 290, 200
    c = Canvas(width, height, samples=2)
    panel = c.box(4, 4, width - 4, height - 4)
    mottle = 0.08 * noise(c.x / 22, c.y / 22) + np.minimum(-panel, 50) / 170 - 0.35
    c.emboss(panel, _NIGHT_LEATHER, 0, tone=mottle)
    rule = union(
        c.stroke([(width / 2 + 8 * side, 56), (width / 2 + 95 * side, 56)], 0.8, 0.2)
        for side in (-1, 1)
    )
    c.stain(rule, "c89838", 0.9)
    c.emboss(star(c, width / 2, 56, 4, 4, 0.5), GOLD, 1)
    _frame(c, width, height)
    return c.picture()


def _frame(c: Canvas, width: int, height: int) -> Plane:
    """Draw the frame, and return a plane that mirrors its top left corner to all four."""
    quarter = Plane(np.minimum(c.x, width - c.x), np.minimum(c.y, height - c.y))
    depth = np.minimum(quarter.x, quarter.y)
    along = np.where(quarter.x < quarter.y, c.y, c.x)
    c.emboss(rim(depth - 6.5, 6), WOOD, 2, tone=wood_grain(along, depth) - 0.18)
    cord(c, rim(depth - 6.5, 2.7), c.x + c.y, 2.7)
    c.emboss(rim(depth - 12.5, 1.2), BRASS, 1.2, tone=0.1)
    c.emboss(rim(depth - 1.2, 1.2), BRASS, 1.2)
    corner = Plane(np.maximum(quarter.x, quarter.y), depth)
    curl = corner.stroke("22,14 ~36,12 ~42,22 ~32,26 ~30,19 34,19", 2, 1.5, 1)
    c.emboss(curl, GOLD, 1.8)
    bracket = corner.polygon("0,0 52,0 ~48,5 54,7 ~46,15 34,13 ~22,13 24,24 0,24")
    c.emboss(inside(bracket, 0.3 - depth), BRASS, 2, tone=0.05)
    c.emboss(corner.stroke("25,6.5 38,6.5", 2.6, 1.4), BLUE_ENAMEL, 1.5)
    c.emboss(corner.circle(45, 6.8, 1.8), GOLD, 1.8)
    for x in (11.5, width - 11.5):
        for y in (11.5, height - 11.5):
            jewel(c, x, y, 5.5, RUBY)
    return quarter


def arrows() -> list[Picture]:
    """Up, then down."""
    result = []
    for corners in ("7,0.6 13.4,9 0.6,9", "7,9.4 13.4,1 0.6,1"):
        c = Canvas(14, 10)
        c.emboss(c.polygon(corners), GOLD, 1.5, tone=0.2)
        result.append(c.picture())
    return result


def paper() -> Picture:
    """A sheet that fills the screen and repeats downward without a seam."""
    width, height = 640, 480
    c = Canvas(width, height, samples=1)

    def clouds(cell: int, stretch: float = 1) -> Field:
        return noise(c.x / (cell * stretch) + cell, c.y / cell, period=height // cell)

    mottle = sum(clouds(cell) * cell**0.55 for cell in (120, 60, 30, 15, 8, 4, 2)) / 330
    fibres = 0.014 * clouds(2, stretch=9) + 0.012 * clouds(2, stretch=0.5)
    margin = np.minimum(c.x, width - c.x) - 5 + 2.5 * clouds(24) + 1.5 * clouds(6) + 0.7 * clouds(2)
    scorch = 0.42 * np.exp(-np.abs(margin) / 5) + 0.17 * np.exp(-np.abs(margin) / 45)
    c.fill(c.x * 0 - 1, ramp(PARCHMENT.colours, 0.76 + mottle + fibres - scorch))
    c.place(520, 370)
    rose = union([star(c, 0, 0, 74, 4, 0.2), star(c, 0, 0, 48, 8, 0.3)])
    rings = union(rim(c.circle(0, 0, radius), 0.6) for radius in (52, 57))
    c.stain(union([rim(rose, 0.6), inside(rings, -rose)]), "8c5c2c", 0.2, soft=1)
    c.stain(inside(rose, np.sin(4 * np.arctan2(c.y, c.x))), "8c5c2c", 0.12)
    c.fill(margin, "24140c")
    return c.picture(outline=None)
