"""Small cockpits for tests."""

import re
import struct

import numpy as np

from ecs_hud import Hud
from ecs_hud.kits.cockpit import CockpitHud

PIXEL_FONT = Hud().assets.font("pixel")
LAMP_RUNS = bytes.fromhex("C2 00 C2 01 02 C1 C8 C2 03")
LAMP = [[0, 0, 1, 1], [2, 200, 3, 3]]
PALETTE = bytes(channel for ink in range(256) for channel in (ink, 255 - ink, 7))

#: One port of six bits, on the first line, so that a test's own text begins on the second.
OPENING = 'testInit { configure(p, 0, 0x003F, "default"); port = p;\n'


def pcc(runs=LAMP_RUNS, size=(4, 2), stride=4, palette=None, corner=(0, 0)):
    header = bytearray(128)
    far = (start + length - 1 for start, length in zip(corner, size, strict=True))
    struct.pack_into("<4B4H", header, 0, 0x0A, 5, 1, 8, *corner, *far)
    struct.pack_into("<BH", header, 65, 1, stride)
    return bytes(header) + runs + (b"\x0c" + palette if palette else b"")


def write_config(folder, text, name="test.cfg"):
    (folder / "lamp.pcc").write_bytes(pcc())
    (folder / name).write_text(text, "utf-8")
    return folder / name


def cockpit(folder, statements, vehicle=None, **options):
    """A cockpit that has run its first tick, with these statements on the port `p`."""
    hud = CockpitHud(write_config(folder, OPENING + statements + "}"), vehicle=vehicle, **options)
    hud.step()
    return hud


def lit(hud, port="p"):
    """The (x, y) of every pixel with an ink."""
    return {(int(x), int(y)) for y, x in np.argwhere(hud.inks(port))}


def block(x, y, width, height):
    return {(x + dx, y + dy) for dx in range(width) for dy in range(height)}


def lettering(*lines, x=0, y=0):
    """The pixels of some lines, straight from the core font's glyphs."""
    return {
        (x + 6 * column + int(dx), y + 8 * row + int(dy))
        for row, line in enumerate(lines)
        for column, char in enumerate(line)
        for dy, dx in np.argwhere(PIXEL_FONT.glyph(char).art.pixels[..., 3])
    }


def at_line(line, words):
    """A pattern for an error that names the file and this line."""
    return rf"test\.cfg, line {line}: .*{re.escape(words)}"
