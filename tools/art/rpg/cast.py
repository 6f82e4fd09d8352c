"""The people and monsters, as pixel art. Each faces right, and stands on its picture's foot."""

import math

from PIL.Image import Image

from tools.art.rpg.easel import Easel
from tools.art.rpg.paths import box, oval, polar, polygon

STEPS = 4


def _blade(art: Easel, x: float, y: float, turn: float, length: float, material: str) -> None:
    corners = (2, turn - 45), (length - 2, turn - 6), (length, turn), (length - 2, turn + 6)
    points = [polar(x, y, *corner) for corner in (*corners, (2, turn + 45))]
    art.relief(polygon(points), material, 1.5, chisel=True, tone=0.25, edge=0.3)
    art.relief(
        polygon(polar(x, y, 3, turn + side) for side in (-70, 70)), "gold", width=1.4, tone=0.2
    )


def hero(swing: float, strikes: bool = False) -> Easel:
    art, y = Easel(48, 40, 1, 4), -abs(swing)
    art.relief(
        f"M23 {19 + y}Q15 {22 + y} {12 - 2 * abs(swing)} 34L18 33L21 36L26 24Z", "red", 3, tone=0.08
    )
    for x, side in (22, 1), (26, -1):
        art.relief(f"M{x} 30L{x + 3 * swing * side} 37h1.5", "steel", width=3.2, tone=-0.12)
    art.relief(box(19, 20 + y, 29, 32 + y, 2), "navy", 4, tone=0.15)
    art.relief(box(19.5, 20 + y, 29, 27 + y, 2), "steel", 4, tone=0.05)
    art.flat(box(19, 27 + y, 29, 28.5 + y), "#e0b55c")
    art.relief(
        f"M25 {10 + y}Q22 {2 + y} 16 {6 + y}Q13 {9 + y} 12 {15 + y}Q18 {9 + y} 21 {12 + y}Z",
        "red",
        tone=0.2,
    )
    art.relief(box(18.5, 9 + y, 30.5, 21 + y, 3), "steel", 5, tone=0.1)
    art.flat(box(19, 13 + y, 30.5, 14 + y), "#e0b55c")
    art.flat(box(23, 14 + y, 31, 17 + y), "#0a0a18")
    art.flat(box(25, 15 + y, 26, 16 + y) + box(28, 15 + y, 29, 16 + y), "#a0f0ff")
    art.relief(f"M19 {21 + y}H28", "red", width=2.4, tone=0.15)
    _blade(art, 31, 26 + y, 100 if strikes else 28 + 6 * swing, 16, "steel")
    art.relief(oval(19.5, 24 + y, 3), "gold", 3)
    art.relief(oval(30, 27 + y, 1.8), "steel")
    return art


def keeper(swing: float) -> Easel:
    art, y = Easel(40, 44, 1, 4), round(swing / 2 + 0.1)
    art.relief("M16 22H24L28 42H11Z", "navy", 5, tone=0.15)
    art.flat(box(12, 39, 28, 40), "#e0b55c")
    art.relief("M31 42V12", "wood", width=1.8, tone=0.2)
    art.relief(oval(31, 10, 3), "fire", 3, tone=0.35 + swing / 10)
    art.relief("M22 27L29 28", "navy", width=4, tone=0.2)
    art.relief(oval(20.5, 19 + y, 5), "skin", 3, tone=0.2)
    art.relief(
        f"M15 {20 + y}Q21 {22 + y} 26 {20 + y}Q26 29 21 35Q15 28 15 {20 + y}Z", "hair", 3, tone=0.2
    )
    art.flat(box(19, 18 + y, 20, 20 + y) + box(23, 18 + y, 24, 20 + y), "#101020")
    art.relief(
        f"M9 {16 + y}L15 {13 + y}Q17 3 11 3Q22 0 25 {13 + y}L29 {16 + y}Z", "navy", 3, tone=0.22
    )
    art.flat(box(15, 12 + y, 25, 13 + y), "#e0b55c")
    return art


def slime(swing: float) -> Easel:
    art, wide, tall = Easel(28, 22, 1, 4), 9.5 + 1.5 * swing, 14 - 2 * swing
    body = f"M14 20H{16 - wide}C{10 - wide} 18 {17 - wide} {20 - tall} 14 {20 - tall}Z"
    art.relief(body, "green", 7, mirror=True, tone=0.08)
    eyes = 13 + round(swing)
    art.flat(box(13, eyes, 15, eyes + 3) + box(19, eyes, 21, eyes + 3), "#06201c")
    art.flat(oval(10, 24 - tall, 1.8, 1.2), "#f0ffd8")
    return art


def skeleton(swing: float) -> Easel:
    art, y = Easel(40, 36, 1, 4), -abs(swing)
    for x, side in (18, 1), (22, -1):
        art.relief(f"M{x} 25L{x + 3 * swing * side} 33.5h2", "bone", width=1.8, tone=0.1)
    art.relief(box(16, 16 + y, 24, 24 + y, 2), "bone", 3, tone=0.1)
    art.flat(box(16, 18 + y, 24, 19 + y) + box(16, 21 + y, 24, 22 + y), "#241824")
    art.relief(f"M16 {24 + y}H24L25 29L22 27L19 30L15 28Z", "violet", tone=-0.15)
    art.relief(box(15, 5 + y, 26, 14 + y, 2.5) + box(18, 13 + y, 25, 16 + y), "bone", 4, tone=0.18)
    art.flat(box(18, 9 + y, 21, 12 + y) + box(23, 9 + y, 26, 12 + y), "#180c18")
    art.flat(box(19, 10 + y, 20, 11 + y) + box(24, 10 + y, 25, 11 + y), "#ff5030")
    _blade(art, 27, 22 + y, 35 + 10 * swing, 13, "stone")
    art.relief(oval(14.5, 21 + y, 4), "wood", 3, tone=0.1)
    art.relief(oval(14.5, 21 + y, 1.3), "steel")
    return art


def wraith(swing: float) -> Easel:
    art, y = Easel(32, 38, 1, 4), swing
    hem = f"L{21 + swing} 31L17 27L{13 + swing} 34L11 27L{4 + swing} 30"
    art.relief(f"M11 {13 + y}H22L25 25{hem}Z", "violet", 5, tone=-0.02)
    art.relief(
        f"M12 {2 + y}C24 {3 + y} 27 {18 + y} 17 {18 + y}C8 {18 + y} 10 {9 + y} 12 {2 + y}Z",
        "violet",
        4,
        tone=0.08,
    )
    art.flat(oval(18.5, 12 + y, 4, 4), "#0a0618")
    art.flat(box(16, 11 + y, 18, 13 + y) + box(20, 11 + y, 22, 13 + y), "#a8fff0")
    art.relief(oval(27, 20 + y, 2.2), "ice", tone=0.3)
    return art


def warden(swing: float) -> Easel:
    art, y = Easel(76, 72, 1, 4), -abs(swing)

    def rock(x: float, top: float, width: float, height: float, tone: float = 0.05) -> None:
        block = box(x - width / 2, top, x + width / 2, top + height, min(width, height) / 4)
        art.relief(block, "stone", 4, chisel=True, grain=0.05, tone=tone, shadow=1.5)

    for side in -1, 1:
        rock(38 + 9 * side, 50 - max(0, 3 * swing * side), 14, 20, -0.05)
    rock(38, 40 + y, 24, 15, -0.05)
    rock(38, 17 + y, 38, 29)
    cracks = f"M38 {34 + y}l-7 -5l-5 1M38 {34 + y}l8 -4l3 3M38 {34 + y}l-3 9l3 6M38 {34 + y}l7 8"
    art.glow(oval(38, 34 + y, 8), "#ff5010", 3, 0.8)
    art.flat(cracks, "#ffa030", width=1.2)
    art.relief(f"M38 {28 + y}l5 6l-5 6l-5 -6Z", "fire", 4, chisel=True, tone=0.4)
    for side in -1, 1:
        rock(38 + 25 * side, 28 + y, 11, 16, -0.05)
        rock(38 + 27 * side, 40 + 2 * swing * side, 17, 19)
        art.flat(f"M{33 + 27 * side} {47 + 2 * swing * side}h10", "#ff8828", width=1.2)
        art.relief(
            f"M{38 + 19 * side} {17 + y}l{10 * side} -12l{-1 * side} 14Z", "fire", 3, chisel=True
        )
        rock(38 + 22 * side, 14 + y, 19, 17, 0.1)
        art.relief(oval(38 + 20 * side, 16 + y, 6, 2.5), "leaf", grain=0.2, tone=0.15, edge=0)
    rock(39, 7 + y, 17, 17, 0.1)
    art.flat(box(33, 14 + y, 47, 19 + y), "#140c10")
    art.flat(box(35, 15 + y, 39, 17 + y) + box(42, 15 + y, 46, 17 + y), "#ffd860")
    return art


def cast() -> dict[str, Image]:
    sprites = {"hero_strikes": hero(1, strikes=True).sprite()}
    for draw in hero, keeper, slime, skeleton, wraith, warden:
        for step in range(STEPS):
            sprites[f"{draw.__name__}{step}"] = draw(round(math.sin(step * math.pi / 2))).sprite()
    return sprites
