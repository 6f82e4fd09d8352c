"""SNUFF.GXA: a candle in a brass chamberstick, burning down and going out."""

import math

import numpy as np

from tools.art.redguard.canvas import Canvas, Picture, noise, over
from tools.art.redguard.materials import BRASS, GOLD, SMOKE, WAX, ramp
from tools.art.redguard.shapes import Plane, inside, melt, rim, union

SIZE = (50, 98)
LEVELS = 11
SNUFF_FRAMES = 15
# The game centres the health number under this column, which leaves room for a handle.
_AXIS = 20
_WAX_RADIUS = 7
# Lean, height and ripple of the flame in each frame of the loop.
_FLICKER = ((0.3, 23, 0.0), (1.8, 21.5, 1.3), (0.8, 24, 2.5), (-1.6, 22, 3.8), (-1.0, 20.5, 5.0))
_FIRE = "c83808 f88410 ffc830 fff090 fffce0 ffffff"


def frames() -> list[Picture]:
    """Five flickers and a transition for each level, then the snuffing."""
    result = []
    for level in range(LEVELS):
        stick = _candlestick(level, glow=1)
        vigour = 1 - 0.022 * level
        for lean, height, ripple in _FLICKER:
            result.append(over(stick, _flame(level, lean, height * vigour, ripple)))
        gutter = _flame(level + 0.5, 4 if level % 2 else -4, 18 * vigour, level)
        result.append(over(_candlestick(level + 0.5, glow=0.8), gutter))
    return result + [_snuffed(step) for step in range(SNUFF_FRAMES)]


def _wax_top(level: float) -> float:
    return 27 + 4 * level


def _candlestick(level: float, glow: float) -> Picture:
    canvas = Canvas(*SIZE)
    canvas.place(_AXIS, 0)
    _holder(canvas)
    _wax(canvas, level, glow)
    return canvas.picture()


def _holder(c: Canvas) -> None:
    c.emboss(rim(c.ellipse(21, 83, 5.4, 6), 1.6), BRASS, 1.6, tone=0.08)
    c.emboss(c.stroke("18,77 ~23,76.5 26,74", 1.2, 1.7), GOLD, 1.6)
    c.emboss(c.ellipse(0, 91, 17, 5.8), BRASS, 3, tone=-0.15)
    dish = c.ellipse(0, 88.5, 17.3, 5.4)
    c.emboss(dish, BRASS, 0, relief=c.x**2 / 50 + (c.y - 88.5) ** 2 / 14, tone=-0.05)
    c.emboss(rim(dish, 1.2), GOLD, 1.2)
    c.turn("3,81 ~3,83 5.5,84 ~2,85.5 4,87 7.5,89", BRASS, bow=0.3)
    c.turn("8.5,74 ~8.5,79 3.5,81.5", BRASS, bow=0.25)
    c.emboss(c.ellipse(0, 74.5, 11.5, 3.6), GOLD, 1.8)


def _wax(c: Canvas, level: float, glow: float) -> None:
    top = _wax_top(level)
    warmth = glow * 0.22 * np.exp(-np.abs(c.y - top) / 7) - 0.12 * (1 - glow)
    outline, relief = c.lathe(f"{_WAX_RADIUS},{top - 1} {_WAX_RADIUS},73.5", bow=0.3)
    c.emboss(outline, WAX, 0, relief=relief, tone=warmth - 0.04)
    if level >= 3:
        spill = (level - 2) / 9
        c.emboss(c.ellipse(-8, 89.5, 2 + 4.5 * spill, 1.2 + 1.2 * spill), WAX, 1.5)
        c.emboss(c.stroke(f"-6,75 ~-9.5,75 -9,{78 + 10 * spill}", 1.6, 1.0, 1.6), WAX, 1.5)
        c.emboss(c.stroke(f"3,76 ~5,76 5,{77 + 5 * spill}", 1.7, 1.1, 1.4), WAX, 1.5)
    drips = union(
        c.stroke(
            [(x, top + 1.5), (x, min(top + length + 3 * math.sin(level + x), 74))], 1, 0.9, 1.7
        )
        for x, length in ((-6.6, 13), (-1.8, 8), (3, 17), (6.8, 6))
    )
    crown = melt(c.ellipse(0, top + 0.8, 7.8, 3.1), drips, 2.5)
    c.emboss(crown, WAX, 1.6, tone=warmth + 0.05, shadow=0.28)
    pool = c.ellipse(0, top + 0.3, 5.6, 1.7)
    c.stain(pool, "b08858", 0.7)
    c.stain(pool, "ffc850", glow, soft=1)
    c.stain(inside(c.circle(0, top + 2, 7), outline), "ffb040", 0.25 * glow, soft=6)
    c.fill(c.stroke(f"0,{top} ~-0.3,{top - 3} 1,{top - 4.5}", 0.8), "281410")


def _flame(level: float, lean: float, height: float, ripple: float) -> Picture:
    c = Canvas(*SIZE)
    c.place(_AXIS, _wax_top(level) - 1)
    rise = np.clip(-c.y / height, 0, 1)
    bent = Plane(c.x - lean * 1.6 * rise**2 - 1.3 * rise * np.sin(rise * 6 - ripple), c.y)
    girth = 1.5 + height * 0.16
    flame = bent.stroke(
        [(0, -girth), (0, -girth - height * 0.2), (0, -height)], girth, girth * 0.75, 0.4
    )
    c.fill(flame, ramp(_FIRE, -flame / girth * 1.15 + 0.05 - 0.1 * rise))
    c.stain(c.ellipse(0, 0, girth * 0.7, 2), "5060d8", 0.75, soft=2)
    c.stain(c.ellipse(0, -3.5, 1.5, 2.8), "f09830", 0.7, soft=1.5)
    c.stain(c.stroke("0,1 ~-0.3,-2 1,-3.5", 0.7), "40180c", 0.9)
    return c.picture(outline=None)


def _snuffed(step: int) -> Picture:
    level = LEVELS - 0.25
    picture = _candlestick(level, glow=max(0, 0.8 - step / 6))
    if step < 3:
        return over(picture, _flame(level, 4 - step * 2.5, 13 - step * 4, step))
    if step == SNUFF_FRAMES - 1:
        return picture
    return over(picture, _smoke(_wax_top(level) - 5, (step - 3) / 10))


def _smoke(wick: float, age: float) -> Picture:
    c = Canvas(*SIZE)
    c.place(_AXIS + 1, wick)
    heights = np.linspace(max(0, age - 0.55) * 85, min(16 + age * 70, 60), 40)
    girth = (1.6 + 3.4 * min(age, 0.45)) * (1.1 - 0.6 * age**2)
    sway = np.sin(heights / 5.5 - age * 7) * (1 + heights * 0.13)
    wisp = c.stroke(list(zip(sway, -heights, strict=True)), 0.6, girth / 2, girth, girth, 0.6)
    wisp += age * noise(c.x / 3, c.y / 3 + age * 9)
    # Pixels are opaque or clear, so thin smoke is a chequer.
    chequer = (np.floor(c.x) + np.floor(c.y)) % 2
    haze = wisp + np.maximum(c.y, -35) / 13
    c.fill(np.where(chequer, haze, 1), "9c9ca4")
    c.emboss(wisp + max(0, age - 0.6) * 4, SMOKE, 2.5, shadow=0)
    if age < 0.7:
        c.fill(c.circle(0, 0.5, 1.3), "ff9020" if age < 0.35 else "c83010")
    return c.picture(outline=None)
