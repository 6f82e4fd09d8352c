"""Writes the bundled cockpit's PCC files. cockpit.cfg is edited in place instead."""

import argparse
import math
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from ecs_hud import Hud
from ecs_hud.kits.cockpit.art import built_in_font
from ecs_hud.systems.cockpit import stencils
from tools.art.folders import CONTENT

FOLDER = CONTENT / "cockpit"
FONT = built_in_font(Hud().assets.font("pixel"))

# The colour display's inks. From ARMOR up, the config's colour mappers set them.
GREEN, YELLOW, WHITE, SCOPE, GRID, STEEL, LABEL, ARMOR = 1, 2, 5, 7, 8, 9, 10, 32
COLORS = {
    GREEN: (70, 255, 120), YELLOW: (255, 220, 60), 3: (255, 70, 50), 4: (60, 120, 255),
    WHITE: (235, 245, 255), 6: (128, 128, 128), SCOPE: (4, 30, 20), GRID: (16, 84, 52),
    STEEL: (34, 52, 72), LABEL: (120, 165, 200),
}  # fmt: skip


class Sheet:
    """A picture of inks, with angles in degrees clockwise from straight up."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("P", (width, height))
        self.image.putpalette([part for ink in range(256) for part in COLORS.get(ink, (0, 0, 0))])
        self.draw = ImageDraw.Draw(self.image)
        self.middle = width // 2, height // 2

    def at(self, degrees: float, radius: float) -> tuple[int, int]:
        turn = math.radians(degrees)
        x, y = self.middle
        return x + round(radius * math.sin(turn)), y - round(radius * math.cos(turn))

    def tick(self, degrees: float, near: float, far: float, ink: int = 1) -> None:
        self.draw.line((self.at(degrees, near), self.at(degrees, far)), ink)

    def square(self, radius: int) -> tuple[int, int, int, int]:
        x, y = self.middle
        return x - radius, y - radius, x + radius, y + radius

    def label(self, middle: tuple[int, int], text: str, ink: int = 1) -> None:
        lit = Image.fromarray(stencils.text(FONT, text).pixels)
        self.image.paste(ink, (middle[0] - lit.width // 2 + 1, middle[1] - 3), lit)


def large_font() -> Sheet:
    """The built-in font at twice the size, with its diagonal steps filled in."""
    sheet = Sheet(2 * FONT.width * stencils.CELLS, 2 * FONT.height)
    lit = FONT.cells.reshape(FONT.height, -1)
    around = np.pad(lit, 1)
    large = lit.repeat(2, 0).repeat(2, 1)
    for row, (near_row, far_row) in enumerate(_sides(around[:-2, 1:-1], around[2:, 1:-1])):
        for column, (near, far) in enumerate(_sides(around[1:-1, :-2], around[1:-1, 2:])):
            large[row::2, column::2] |= near_row & near & ~far_row & ~far
    sheet.image.paste(1, mask=Image.fromarray(large))
    return sheet


def list_font() -> Sheet:
    """The built-in font in cells 9 high, which keeps the lines of a list apart."""
    sheet = Sheet(FONT.width * stencils.CELLS, FONT.height + 1)
    sheet.image.paste(1, (0, 0), Image.fromarray(FONT.cells.reshape(FONT.height, -1)))
    return sheet


def _sides(one: np.ndarray, other: np.ndarray) -> list[tuple[np.ndarray, np.ndarray]]:
    return [(one, other), (other, one)]


def frame() -> Sheet:
    """A display's title tab and the brackets at its corners."""
    sheet = Sheet(320, 192)
    sheet.draw.polygon(((4, 4), (116, 4), (127, 15), (4, 15)), 1)
    sheet.draw.line((4, 15, 315, 15), 1)
    sheet.draw.line((4, 179, 4, 187, 12, 187), 1)
    sheet.draw.line((315, 179, 315, 187, 307, 187), 1)
    for x in (122, 128, 134):
        sheet.draw.line((x, 4, x + 8, 12), 1, width=2)
    return sheet


def dial() -> Sheet:
    """The scale round a segment arc of radius 36, from -120 to 120 degrees."""
    sheet = Sheet(91, 91)
    sheet.draw.arc(sheet.square(39), 150, 30, 1)
    for step in range(21):
        sheet.tick(-120 + 12 * step, 39, 42 if step % 5 else 45)
    return sheet


def scale() -> Sheet:
    """A ruler for a bar 100 high."""
    sheet = Sheet(6, 101)
    sheet.draw.line((5, 0, 5, 100), 1)
    for y in range(0, 101, 5):
        sheet.draw.line((3 if y % 25 else 0, y, 5, y), 1)
    return sheet


def well() -> Sheet:
    """The outline of a bar 18 by 60."""
    sheet = Sheet(28, 64)
    sheet.draw.rectangle((0, 0, 21, 63), outline=1)
    for y in range(2, 62, 6):
        sheet.draw.line((24, y, 27 if y % 30 == 2 else 25, y), 1)
    return sheet


def socket() -> Sheet:
    """The rim of a weapon's recharge ring."""
    sheet = Sheet(47, 47)
    sheet.draw.ellipse(sheet.square(23), outline=1)
    sheet.draw.ellipse(sheet.square(13), outline=1)
    return sheet


def lamps() -> Sheet:
    """A weapon's three states: charging, loaded and destroyed."""
    sheet = Sheet(45, 15)
    sheet.draw.rectangle((4, 7, 10, 7), 1)
    sheet.draw.ellipse((16, 1, 28, 13), 1)
    sheet.draw.line((31, 1, 43, 13), 1, width=2)
    sheet.draw.line((43, 1, 31, 13), 1, width=2)
    return sheet


def scope() -> Sheet:
    """The radar's face, for a map of radius 76."""
    sheet = Sheet(163, 163)
    sheet.draw.ellipse(sheet.square(76), SCOPE)
    for radius in (25, 51):
        sheet.draw.ellipse(sheet.square(radius), outline=GRID)
    for degrees in (-25, 25, 90, 180, 270):
        sheet.tick(degrees, 6, 76, GRID)
    for degrees in range(0, 360, 10):
        sheet.tick(degrees, 78, 79 if degrees % 30 else 81, STEEL if degrees % 30 else LABEL)
    return sheet


def rose() -> Sheet:
    sheet = Sheet(61, 61)
    sheet.draw.ellipse(sheet.square(29), outline=STEEL)
    for degrees in range(0, 360, 30):
        if degrees % 90:
            sheet.tick(degrees, 24, 28, LABEL)
        else:
            sheet.label(sheet.at(degrees, 23), "NESW"[degrees // 90], LABEL if degrees else WHITE)
    return sheet


def doll() -> Sheet:
    """The mech from behind, with an ink for each zone."""
    sheet = Sheet(67, 100)
    torso, left_arm, right_arm, legs, head, core = range(ARMOR, ARMOR + 6)
    halves = (
        (legs, legs, ((4, 52), (16, 49), (20, 68), (8, 70))),
        (legs, legs, ((8, 72), (20, 70), (18, 90), (10, 90))),
        (legs, legs, ((8, 92), (20, 92), (25, 99), (4, 99))),
        (left_arm, right_arm, ((19, 10), (31, 12), (33, 26), (20, 25))),
        (left_arm, right_arm, ((23, 27), (32, 28), (32, 48), (24, 48))),
        (left_arm, right_arm, ((26, 50), (30, 50), (30, 58), (26, 58))),
        (torso, torso, ((0, 15), (8, 15), (10, 7), (17, 9), (18, 28), (9, 41), (0, 41))),
        (torso, torso, ((0, 43), (11, 43), (13, 47), (2, 51), (0, 55))),
        (head, head, ((0, 0), (4, 0), (7, 5), (6, 13), (0, 13))),
    )
    for left_ink, right_ink, points in halves:
        sheet.draw.polygon([(33 - x, y) for x, y in points], left_ink)
        sheet.draw.polygon([(33 + x, y) for x, y in points], right_ink)
    sheet.draw.rectangle((30, 5, 36, 7), 0)
    sheet.draw.ellipse((26, 20, 40, 34), 0)
    sheet.draw.ellipse((28, 22, 38, 32), core)
    return sheet


def main() -> None:
    """Draw everything into the folder named on the command line, or the bundled one."""
    parser = argparse.ArgumentParser(prog="python -m tools.art.cockpit", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=FOLDER)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for picture in (
        large_font,
        list_font,
        frame,
        dial,
        scale,
        well,
        socket,
        lamps,
        scope,
        rose,
        doll,
    ):
        picture().image.save(folder / f"{picture.__name__}.pcc", "PCX")


if __name__ == "__main__":
    main()
