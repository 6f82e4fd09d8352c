"""Emberfall Book: a typeface written with a broad nib. Each glyph is the path of the pen."""

import io
import math
import unicodedata

import numpy as np
from fontTools.feaLib.builder import addOpenTypeFeaturesFromString
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from tools.art.rpg.paths import polylines

#: In hundredths of an em, upward: the baseline is 0, small letters 45, capitals 64.
_O = "M27 65C-9 65 -9 -1 27 -1C63 -1 63 65 27 65"
_P = "M0 0V64M-7 64H13C41 64 41 29 11 29H0"
_C = "M46 53L45 61C25 71 0 60 0 32C0 2 28 -6 47 6"
_BOWL = "M0 33C12 52 33 47 33 24C33 0 14 -5 0 3"
_BACK = "M33 41C16 52 0 42 0 21C0 -3 21 -7 33 12"
_ARCH = "M0 31C10 49 31 52 31 30V0"
_DOT = "M0 0l1.5 2l-1.5 2l-1.5 -2Z"
_COMMA = "M3 4l2 -1C6 -4 3 -9 -1 -12"
STROKES = {
    "A": "M0 0L23 65M23 65L47 0M8 21H38", "C": _C, "O": _O, "P": _P,
    "B": "M0 0V64M-7 64H13C38 64 37 35 12 35H0M12 35C43 35 43 0 15 0H0",
    "D": "M0 0V64M-7 64H15C59 64 58 0 15 0H0", "E": "M0 0V64M0 64H31l1 -8M0 34H25M0 0H32l3 9",
    "F": "M0 0V64M0 64H31l1 -8M0 32H25", "G": _C + "M47 6V26M38 27H53", "I": "M0 0V64",
    "H": "M0 0V64M43 0V64M0 33H43", "J": "M12 64V6C12 -8 7 -14 -2 -16", "L": "M0 0V64M0 0H30l3 9",
    "K": "M0 0V64M37 64L4 34M7 35L41 0", "M": "M0 0L5 63M5 63L30 4L55 63M55 63L60 0",
    "N": "M0 0V64M0 63L44 1M44 1V64", "Q": _O + "M27 -1C38 -4 46 -15 60 -13",
    "R": "M0 0V64M-7 64H13C40 64 40 32 11 32H0M13 32C26 24 28 4 44 0",
    "S": "M32 54L31 62C6 72 -9 47 16 34C46 19 30 -9 1 3L0 12",
    "T": "M23 0V63M-1 56L0 64H46l1 -8", "U": "M0 64V24C0 -9 43 -9 43 24V64",
    "V": "M0 64L23 -1L46 64", "W": "M0 64L17 -1L35 62L53 -1L70 64", "X": "M1 64L42 0M41 64L0 0",
    "Y": "M0 64L21 28L42 64M21 28V0", "Z": "M1 56L2 64H39L0 0H39l2 9",
    "a": "M3 39C14 49 29 48 29 31V7Q29 -2 37 1M29 26C-6 24 -4 -1 11 -1Q21 -1 29 9",
    "b": "M0 68V3" + _BOWL, "c": "M31 39C20 52 0 44 0 22C0 0 19 -5 32 5", "d": "M33 68V0" + _BACK,
    "e": "M1 26H31C31 53 0 52 0 22C0 0 19 -5 32 5", "f": "M7 0V48C7 66 17 72 27 66M-2 44H22",
    "g": "M33 44V0C33 -23 12 -23 2 -15M33 41C16 52 0 42 0 23C0 0 21 -4 33 14",
    "h": "M0 0V68" + _ARCH, "i": "M0 0V45M0 61l1 1.5l-1 1.5l-1 -1.5Z", "l": "M0 0V68",
    "j": "M8 45V0C8 -12 5 -17 -2 -19M8 61l1 1.5l-1 1.5l-1 -1.5Z", "n": "M0 0V45" + _ARCH,
    "k": "M0 0V68M29 45L3 23M7 25L32 0", "o": "M18 46C-6 46 -6 -1 18 -1C42 -1 42 46 18 46",
    "m": "M0 0V45M0 31C9 49 27 52 27 30V0M27 31C36 49 54 52 54 30V0", "p": "M0 -20V45" + _BOWL,
    "q": "M33 -20V44" + _BACK, "r": "M0 0V45M0 29C7 44 15 48 23 43",
    "s": "M25 41C6 53 -8 33 13 23C36 13 21 -9 0 4", "t": "M7 57V11C7 -1 16 -3 24 3M-1 44H23",
    "u": "M0 45V15C0 -7 21 -4 31 14M31 45V0", "v": "M0 45L17 -1L34 45",
    "w": "M0 45L13 -1L27 43L41 -1L54 45", "x": "M1 45L32 0M31 45L0 0",
    "y": "M0 45L18 0M35 45L17 -3Q10 -22 -1 -19", "z": "M1 38L2 45H29L0 0H29l2 7",
    "ß": "M0 0V46C0 76 32 73 29 54C28 44 17 42 18 35C20 27 38 25 37 11C36 -1 23 -3 15 2",
    "0": "M18 63C-6 63 -6 -1 18 -1C42 -1 42 63 18 63", "1": "M0 54L14 63M14 63V0",
    "2": "M1 52C8 68 32 66 31 47C30 33 12 18 0 0H33l2 6",
    "3": "M2 55C16 72 45 52 12 34C46 34 36 -13 0 4", "4": "M26 0V63L-1 18H37",
    "5": "M30 62H6L3 36C42 47 44 -14 0 4", "7": "M-1 55L0 62H33C23 42 15 22 11 0",
    "6": "M29 63C-10 56 -7 -1 17 -1C40 -1 41 50 1 33",
    "9": "M5 -1C44 6 41 63 17 63C-6 63 -7 12 33 29",
    "8": "M17 33C-5 44 2 63 17 63C33 63 37 43 17 33C-8 22 -2 -1 17 -1C37 -1 42 21 17 33",
    ".": _DOT, ",": _COMMA, ":": _DOT + "M0 36l1.5 2l-1.5 2l-1.5 -2Z",
    ";": _COMMA + "M3 36l1.5 2l-1.5 2l-1.5 -2Z", "!": _DOT + "M0 65V21", "-": "M0 25H18",
    "?": "M0 57C12 72 38 58 21 40Q11 31 11 21M11 0l1.5 2l-1.5 2l-1.5 -2Z", "'": "M2 67L0 50",
    '"': "M2 67L0 50M17 67L15 50", "+": "M0 30H32M16 13V47", "/": "M0 -7L22 67",
    "(": "M14 70C-4 48 -4 8 14 -14", ")": "M0 70C18 48 18 8 0 -14", "=": "M0 38H30M0 20H30",
    "%": "M10 1L46 63M10 62C-4 62 -4 35 10 35C24 35 24 62 10 62"
         "M46 28C32 28 32 1 46 1C60 1 60 28 46 28",
    "\N{MIDDLE DOT}": "M0 26l1.5 2l-1.5 2l-1.5 -2Z",
}  # fmt: skip
_UMLAUTS = "äöüÄÖÜ"
_KERNING = """feature kern {
    pos [T V W Y F P] [a c d e g o q s A] -70; pos [T V W Y] [r u y n] -50;
    pos [A L] [T V W Y] -80; pos [r f v w y] [a c d e o period comma] -25; pos f [f i l t] -30;
} kern;"""

_UNITS = 10
_NIB_TURN = math.radians(18)
_NIB = np.array(
    [[math.cos(_NIB_TURN), math.sin(_NIB_TURN)], [-math.sin(_NIB_TURN), math.cos(_NIB_TURN)]]
)
_NIB = np.diag([5.3, 2.9]) @ _NIB
_FOOT = 3.2
_BEARING = 2.6


def _swept(line: np.ndarray) -> np.ndarray:
    """The outline that the nib leaves. Where the nib is a circle, that is a plain stroke."""
    line = line @ np.linalg.inv(_NIB)
    outline = []
    for side in line, line[::-1]:
        steps = np.diff(side, axis=0)
        headings = np.arctan2(steps[:, 1], steps[:, 0]) + math.pi / 2
        for point, before, after in zip(side[1:], headings, [*headings[1:], None], strict=True):
            turn = -math.pi if after is None else (after - before + math.pi) % math.tau - math.pi
            if abs(turn) < 0.4:
                angles = [before + turn / 2]
            else:
                angles = np.linspace(before, before + turn, 7 if turn < 0 else 2)
            outline += [point + np.array([math.cos(one), math.sin(one)]) for one in angles]
    return np.array(outline) @ _NIB


def _serifs(char: str, line: np.ndarray) -> list[np.ndarray]:
    """One for each straight, steep end that stands on a guide line."""
    found = []
    for (x, y), (next_x, next_y) in line[:2], line[:-3:-1]:
        guides = (0, 64) if char.isupper() else (0,) if char.isdigit() else (-20, 0, 45, 68)
        if char.isalnum() and y in guides and abs(next_y - y) > max(17, abs(next_x - x) * 0.8):
            up, lean = math.copysign(1, next_y - y), (next_x - x) / abs(next_y - y)
            half = [(10.5, -_FOOT), (10.5, -0.4), (6.2, 1.4), (4, 7)]
            is_head = up < 0 and char.islower() and not lean
            points = [(-a, b) for a, b in half] + [
                (min(a, 4) if is_head else a, b) for a, b in half[::-1]
            ]
            serif = [(x + a + max(0, b) * lean, y + b * up) for a, b in points]
            found.append(np.array(serif[:: int(up)]))
    return found


def _contours(char: str) -> list[np.ndarray]:
    base = unicodedata.normalize("NFD", char)[0]
    lines = polylines(STROKES[base])
    if base != char:
        xs = np.concatenate(lines)[:, 0]
        middle, height = (xs.min() + xs.max()) / 2, 77 if base.isupper() else 60
        lines += [np.array([(middle + x, height), (middle + x, height + 3)]) for x in (-9, 9)]
    return [one for line in lines for one in (_swept(line), *_serifs(base, line))]


def typeface() -> bytes:
    """A TrueType file."""
    names = {
        ord(char): char if char.isascii() and char.isalpha() else f"uni{ord(char):04X}"
        for char in [" ", *STROKES, *_UMLAUTS]
    }
    names |= {ord("."): "period", ord(","): "comma"}
    blank = TTGlyphPen(None).glyph()
    glyphs, metrics = {".notdef": blank}, {".notdef": (500, 0)}
    for code, name in names.items():
        if code == ord(" "):
            glyphs[name], metrics[name] = blank, (240, 0)
            continue
        char, pen = chr(code), TTGlyphPen(None)
        contours = _contours(char)
        xs = np.concatenate(contours)[:, 0]
        bearing = _BEARING + (0.9 if char in "OCGQcoes" else 0 if char.isalpha() else 1.5)
        width = np.ptp(xs) + 2 * bearing - (5 if char == "f" else 0)
        if char.isdigit():
            width, bearing = 52, (52 - np.ptp(xs)) / 2
        for contour in contours:
            first, *rest = (
                ((contour + np.array([bearing - xs.min(), _FOOT])) * _UNITS).round().tolist()
            )
            pen.moveTo(first)
            for point in rest:
                pen.lineTo(point)
            pen.closePath()
        glyphs[name], metrics[name] = pen.glyph(), (round(width * _UNITS), round(bearing * _UNITS))
        glyphs[name].flags[0] |= 0x40  # Its contours overlap.
    builder = FontBuilder(100 * _UNITS, isTTF=True)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=940, descent=-260)
    builder.setupNameTable({"familyName": "Emberfall Book", "styleName": "Regular"})
    builder.setupOS2(
        sTypoAscender=940, sTypoDescender=-260, usWinAscent=940, usWinDescent=260, fsType=0
    )
    builder.setupPost()
    addOpenTypeFeaturesFromString(builder.font, _KERNING)
    builder.font.recalcTimestamp = False
    builder.font["head"].created = builder.font["head"].modified = 3_900_000_000
    builder.save(file := io.BytesIO())
    return file.getvalue()
