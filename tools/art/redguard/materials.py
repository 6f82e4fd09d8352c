"""What things are made of, and how the one lamp at the upper left lights it."""

from dataclasses import dataclass

import numpy as np

from tools.art.redguard.shapes import Field

_LAMP = (-0.52, -0.58, 0.63)
_GLINT = (-0.36, -0.40, 0.843)
# Metal mirrors a bright sky, a dark horizon and warm ground, in that order from the lamp.
_METAL_FACING = (-0.6, -0.05, 0.22, 0.45, 0.63, 0.82, 1.0)
_METAL_LEVEL = (0.30, 0.46, 0.12, 0.32, 0.56, 0.76, 0.97)
_MATTE_FACING = (-0.6, -0.1, 0.15, 0.63, 1.0)
_MATTE_LEVEL = (0.22, 0.14, 0.24, 0.62, 0.92)


def rgb(colour: str) -> Field:
    """A hexadecimal colour as three values from 0 to 255."""
    return np.array(list(bytes.fromhex(colour)), np.float32)


def ramp(colours: str, level: Field) -> Field:
    """Colours picked by level, 0 to 1, from a list that runs from dark to light."""
    stops = np.array([rgb(colour) for colour in colours.split()])
    places = np.linspace(0, 1, len(stops))
    return np.stack([np.interp(level, places, channel) for channel in stops.T], axis=-1)


@dataclass(frozen=True)
class Material:
    """A ramp of colours from shadow to light, and a finish."""

    colours: str
    gloss: float = 0.0
    grain: float = 0.0
    metal: bool = False

    def shade(self, slope_x: Field, slope_y: Field, tone: Field) -> Field:
        """The colour of a surface with those slopes, made lighter or darker by `tone`."""
        length = np.sqrt(slope_x**2 + slope_y**2 + 1)
        facing, glint = ((z - x * slope_x - y * slope_y) / length for x, y, z in (_LAMP, _GLINT))
        curve = (_METAL_FACING, _METAL_LEVEL) if self.metal else (_MATTE_FACING, _MATTE_LEVEL)
        colour = ramp(self.colours, np.interp(facing, *curve) + tone)
        shine = self.gloss * np.clip(glint, 0, 1) ** 45
        return np.asarray(colour + (rgb("fffcf0") - colour) * shine[..., None])


GOLD = Material("341404 80460c d09420 f8d45c fffad0", gloss=0.8, grain=0.03, metal=True)
BRASS = Material("24120a 64400f ac7c28 e4bc5c fff4c0", gloss=0.7, grain=0.06, metal=True)
STEEL = Material("10141f 3c4860 8494ac ccd8e4 ffffff", gloss=0.8, grain=0.03, metal=True)
IRON = Material("0c0c12 2c2e3a 585c6c 9498a4 e0e0e4", gloss=0.5, grain=0.09, metal=True)
WOOD = Material("1c0c06 44220e 74421c a46c34 d0a060", gloss=0.15, grain=0.05)
LEATHER = Material("1c0a06 48200e 7c421c b0703a dca868", gloss=0.12, grain=0.08)
RED_LEATHER = Material("1c040a 480a14 7c1820 ac3430 dc7050", gloss=0.2, grain=0.08)
BLUE_ENAMEL = Material("040c1c 0a2444 124c74 2484a0 84d0d4", gloss=0.5, grain=0.04)
PARCHMENT = Material("4c2c14 9c7040 d4b47c f0dcac fff8dc", grain=0.06)
WAX = Material("6c4028 b88858 e8c890 fcecc4 fffff0", gloss=0.35)
HEMP = Material("2c1808 6c4820 ac8444 d8b870 f8e8b0", grain=0.08)
CRUST = Material("341404 78340c b8681c e0a044 f8dc94", gloss=0.12, grain=0.10)
GLASS = Material("14242c 38586c 6c98a8 a8d0d4 f0ffff", gloss=1.0)
RUBY = Material("240010 700418 c41424 f85040 ffc0a0", gloss=1.0)
EMERALD = Material("00180f 04502c 10984c 58dc78 e0ffd8", gloss=1.0)
SAPPHIRE = Material("060a30 102c88 2468dc 64b8fc e4fcff", gloss=1.0)
AMBER = Material("380c00 943400 ec8008 ffc434 fff8b0", gloss=1.0)
SMOKE = Material("3c3c48 6c6c78 9c9ca4 c8c8cc ececec")

INK = "3c2010"
RED_INK = "b41c1c"
OUTLINE = "1c0c08"
