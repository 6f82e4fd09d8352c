"""The HUD's furniture: dark iron, trimmed with gold. Sizes are in virtual pixels."""

import numpy as np
from PIL.Image import Image

from tools.art.rpg.easel import Easel, ramp
from tools.art.rpg.paths import box, oval, polar, polygon, star


def window() -> Image:
    """For a nine-slice with a border of 20."""
    art = Easel(64, 64)
    art.flat(box(4, 4, 60, 60, 3), ramp("#0b0a14 #1b1a2b", 1 - art.y / 64), 0.95)
    art.relief(box(4, 4, 60, 60, 3), "bronze", 1.4, width=2.8, tone=0.12, shadow=2)
    art.flat(box(8, 8, 56, 56, 3), "#a9752c", 0.3, width=0.5)
    corner = art.mask("M1.5 1.5L19 3L15 6H9L6 9V15L3 19Z", mirror=True)
    art.relief(np.maximum(corner, corner[::-1]), "gold", 2, chisel=True, tone=0.06)
    for x in 7, 57:
        for y in 7, 57:
            art.relief(star(x, y, 3, 2.1), "red", 3, chisel=True, tone=0.1, edge=0.3)
    return art.finish(1)


def note() -> Image:
    """A lighter window, with a border of 10."""
    art = Easel(32, 32)
    art.flat(box(2, 2, 30, 30, 3), "#0b0a14", 0.9)
    art.flat(box(2, 2, 30, 30, 3), "#8a6430", 0.9, width=0.8)
    corner = art.mask("M2 9V5L5 2H9", 1.3, mirror=True)
    art.relief(np.maximum(corner, corner[::-1]), "gold", 1, tone=0.25, edge=0.3)
    return art.finish()


def haze() -> Image:
    """A shade that thins out to the right, to stretch behind text."""
    art = Easel(64, 32)
    rim = np.minimum(np.minimum(art.y, 32 - art.y), art.x) / 6
    art.flat(rim.clip(0, 1) * ((64 - art.x) / 40).clip(0, 1), "#06060e", 0.66)
    return art.finish()


def rule() -> Image:
    art = Easel(160, 8)
    art.flat("M0 4L80 3.2V4.8Z", "#d0a050", mirror=True)
    art.relief(star(80, 4, 3.6, 2.2) + star(72, 4, 2, 1.3), "gold", 3, mirror=True, tone=0.2)
    return art.finish()


def slot(rim: str, tone: float = 0, glow: str | None = None) -> Image:
    art = Easel(38, 38)
    art.flat(box(2, 2, 36, 36, 2), ramp("iron", 0.36 - art.reach(19, 21) / 80))
    if glow:
        art.shade(0.55 * (art.y / 38) ** 2 + 0.08, glow)
    art.relief(box(2, 2, 36, 36, 2), rim, 1, width=2, tone=tone, shadow=1.5)
    return art.finish()


def button(face: str, rim: str, tone: float, width: int = 48) -> Image:
    """With a border of 10."""
    art, outline = Easel(width, 24), box(2, 2, width - 2, 22, 5)
    art.relief(outline, face, 2, tone=tone)
    art.relief(outline, rim, 0.8, width=1.4, tone=0.15)
    return art.finish()


def cap(is_round: bool) -> Image:
    """What a key's or a pad button's name is written on. Its border is 6."""
    art = Easel(14, 14)
    outline = oval(7, 7, 6.2) if is_round else box(1, 1, 13, 13, 1.5)
    art.relief(outline, "iron", 1.5, tone=-0.05)
    art.flat(outline, "#c8ccdc" if is_round else "#b08848", width=0.8)
    return art.finish()


def orb(material: str | None) -> Image:
    art = Easel(92, 92)
    reach, ball = art.reach(46, 46) / 46, art.ring(46, 46, -1, 45)
    if material is None:
        art.flat(ball, ramp("iron", 0.3 - 0.28 * reach**2))
        return art.finish()
    smoke = art.clouds(26, len(material))
    veins = (1 - abs(smoke) * 3.2).clip(0) ** 2
    tone = 0.66 - art.reach(50, 60) / 150 - 0.3 * reach**5 + 0.13 * veins + 0.07 * art.clouds(14, 7)
    art.flat(ball, ramp(material, tone))
    for x, y, size in np.random.default_rng(3).uniform((22, 30, 0.4), (72, 80, 1.3), (14, 3)):
        art.flat(art.ring(x, y, size - 0.6, size), "#ffffff", 0.35)
    return art.finish()


def orb_frame(gem: str, flip: bool) -> Image:
    """The glass and its setting. A wing rises on the outer side."""
    art = Easel(164, 124)
    x, y = 82, 62
    wing = np.zeros(art.shape, np.float32)
    for number, (turn, reach) in enumerate(
        ((-42, 74), (-58, 81), (-76, 80), (-95, 74), (-114, 68))
    ):
        (tx, ty), (ax, ay) = polar(x, y, reach, turn), polar(x, y, 46, turn - 46)
        (bx, by), (cx, cy) = polar(x, y, 46, turn - 14), polar(x, y, reach - 3, turn - 25)
        dx, dy = polar(x, y, reach - 16, turn - 13)
        wing = art.mask(f"M{ax} {ay}Q{cx} {cy} {tx} {ty}Q{dx} {dy} {bx} {by}Z")
        wing *= art.reach(x, y) > 46
        art.relief(wing[:, ::-1] if flip else wing, "gold", 5, chisel=True, tone=-0.03 * number)
    art.relief("M82 106H52Q48 117 36 123H82Z", "iron", 3, mirror=True, tone=0.12, grain=0.03)
    art.flat(art.ring(x, y, -1, 46) * (art.reach(x, y) / 46) ** 7, "#05040c", 0.7)
    gleam = art.mask(oval(x - 9, y - 25, 25, 15)) * art.ring(x, y, -1, 42)
    art.flat(gleam * ((y - 12 - art.y) / 30).clip(0), "#ffffff", 0.4)
    art.glow(oval(x - 21, y - 27, 4.5, 3), "#ffffff", 1)
    art.glow(
        art.ring(x, y, 39, 41) * ((art.x - x + art.y - y - 30) / 30).clip(0), "#ffffff", 1, 0.5
    )
    art.relief(art.ring(x, y, 45, 53), "iron", 3, tone=0.16, grain=0.04)
    art.relief(art.ring(x, y, 43.5, 46.5), "gold", 1.5, tone=0.08)
    art.relief(art.ring(x, y, 52, 54), "gold", 1, tone=0.02)
    studs = "".join(oval(*polar(x, y, 49.3, turn), 1.3) for turn in range(15, 360, 30))
    art.relief(studs, "gold", 1.3, tone=0.15, edge=0.3)
    art.gem(x, 12, 5, gem)
    art.relief(box(52, 103, 112, 120, 5), "iron", 2, tone=-0.2)
    art.relief(box(52, 103, 112, 120, 5), "gold", 0.8, width=1.4, tone=0.08)
    return art.finish(1.5)


def plinth() -> Image:
    """What the hotbar stands on, between the orbs."""
    art = Easel(420, 70)
    art.relief("M210 8H40L0 30V76H210Z", "iron", 3, mirror=True, tone=-0.1, grain=0.035)
    art.relief("M0 30L40 8H210", "gold", 1.3, width=2.6, mirror=True)
    art.relief("M210 3L196 5Q184 1 168 7Q186 8 196 11H210Z", "gold", 3, mirror=True, chisel=True)
    art.gem(210, 7, 3.6, "fire")
    return art.finish(1.5)


def dial() -> Image:
    """The minimap's rim, round a window of 128."""
    art = Easel(152, 152)
    art.flat(art.ring(76, 76, -1, 65) * (art.reach(76, 76) / 64) ** 6, "#05040c", 0.7)
    art.relief(
        art.mask(star(76, 76, 82, 48, 4, 45)) * (art.reach(76, 76) > 66), "gold", 4, chisel=True
    )
    art.relief(art.ring(76, 76, 63, 71), "iron", 3, tone=0.14, grain=0.04)
    for turn in range(0, 360, 15):
        art.flat(polygon(polar(76, 76, reach, turn) for reach in (66, 68)), "#c89c50", width=0.7)
    art.relief(art.ring(76, 76, 62, 64.5), "gold", 1.2, tone=0.08)
    art.relief(art.ring(76, 76, 70, 72), "gold", 1)
    cone = art.mask("M76 76L40 26H112Z") * (1 - art.reach(76, 76) / 50).clip(0)
    art.flat(cone, "#fff0c0", 0.4)
    art.relief("M76 70L81 81.5L76 79L71 81.5Z", "bone", 3, chisel=True, tone=0.25, edge=0.7)
    return art.finish(1.5)


def medallion() -> Image:
    """Goes round a portrait of 64."""
    art = Easel(80, 80)
    art.relief(
        art.mask(star(40, 40, 45, 26, 4, 45)) * (art.reach(40, 40) > 33), "gold", 3, chisel=True
    )
    art.relief(art.ring(40, 40, 31.5, 36.5), "iron", 2.5, tone=0.14)
    art.relief(art.ring(40, 40, 30.5, 32.5), "gold", 1, tone=0.1)
    art.relief(art.ring(40, 40, 35.5, 37.2), "gold", 1)
    return art.finish(1.2)


def compass() -> Image:
    art = Easel(320, 32)
    ends = ((160 - abs(art.x - 160)) / 50).clip(0, 1)
    art.flat(art.mask(box(0, 5, 320, 25)) * ends, "#0b0a14", 0.88)
    art.flat(art.mask("M0 5H320M0 25H320", 0.9) * ends, "#c09448")
    art.relief("M36 7L22 15L36 23L32 15Z", "gold", 3, mirror=True, chisel=True, tone=0.1)
    art.relief("M160 22L154 30L160 28Z", "gold", 3, mirror=True, chisel=True, tone=0.25)
    return art.finish()


def ticks() -> Image:
    """The marks to each side of a point of the compass."""
    art = Easel(48, 8)
    art.flat(box(1, 1, 2, 7), "#b09868", mirror=True)
    return art.finish()


def pip(side: int, material: str, shape: str) -> Image:
    art = Easel(side, side)
    art.relief(shape, material, 3, chisel=True, tone=0.25, edge=0.7)
    return art.finish()


def frames() -> dict[str, Image]:
    return {
        "window": window(),
        "note": note(),
        "haze": haze(),
        "rule": rule(),
        "common": slot("bronze", 0.08),
        "rare": slot("blue", -0.05, "#2060d0"),
        "epic": slot("violet", -0.05, "#9040e0"),
        "lit": slot("gold", 0.35, "#c08830"),
        "button": button("iron", "bronze", -0.05),
        "button_lit": button("red", "gold", -0.2),
        "groove": button("iron", "bronze", -0.45, 180),
        "filling": button("bronze", "bronze", -0.05, 180),
        "filling_lit": button("red", "gold", -0.2, 180),
        "key": cap(False),
        "pad": cap(True),
        "health": orb("red"),
        "mana": orb("blue"),
        "empty": orb(None),
        "health_frame": orb_frame("red", False),
        "mana_frame": orb_frame("blue", True),
        "plinth": plinth(),
        "dial": dial(),
        "compass": compass(),
        "ticks": ticks(),
        "foe": pip(6, "red", oval(3, 3, 2.1)),
        "goal": pip(14, "gold", star(7, 7, 6.4, 2.8)),
    }
