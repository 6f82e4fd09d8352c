"""What stands in the vale, as pixel art."""

import numpy as np
from PIL.Image import Image

from tools.art.rpg.easel import Easel, ramp
from tools.art.rpg.paths import box, oval, polygon


def _clump(art: Easel, rng, x: float, y: float, radius: float, material: str, tone: float) -> None:
    """A ball of leaves."""
    turns = rng.uniform(0, 6.3, 16)
    tufts = "".join(
        oval(x + radius * 0.8 * np.cos(t), y + radius * 0.62 * np.sin(t), 2.6) for t in turns
    )
    lit = 0.5 - (0.5 * (art.x - x) + (art.y - y)) / radius * 0.24 + tone
    lit = np.round((lit + 0.1 * art.clouds(3, int(x * y))) * 6) / 6
    art.flat(oval(x, y, radius * 0.85, radius * 0.68) + tufts, ramp(material, lit))


def tree(material: str, seed: int) -> Easel:
    art, rng = Easel(84, 100, 1, 2), np.random.default_rng(seed)
    art.relief(
        "M30 97Q39 92 37 60H48Q46 92 55 97L46 96L42 99L38 96Z", "wood", 5, grain=0.1, tone=-0.1
    )
    art.shade((82 - art.y) / 14)
    for y, spread, count in (58, 22, 4), (46, 26, 5), (33, 21, 4), (20, 10, 3):
        for x in rng.permutation(np.linspace(-spread, spread, count)):
            tone = (40 - y) / 130 - x / 220
            _clump(art, rng, 42 + x, y + rng.uniform(-4, 4), rng.uniform(12, 15), material, tone)
    return art


def pine(seed: int) -> Easel:
    art, rng = Easel(60, 104, 1, 2), np.random.default_rng(seed)
    art.relief("M24 102L27 80H33L36 102Z", "wood", 3, tone=-0.15)
    for tier in range(6):
        foot, half = 88 - tier * 13.5, 27 - tier * 4
        xs = np.linspace(-half, half, 13 - 2 * (tier // 2))
        hem = [
            (30 + x, foot - n % 2 * 4 - 7 * (x / half) ** 2 + rng.uniform(-1, 1))
            for n, x in enumerate(xs)
        ]
        skirt = polygon(
            [
                *hem,
                (30 + half / 3, foot - 17),
                (30, foot - 21 - (tier < 5) * 6),
                (30 - half / 3, foot - 17),
            ]
        )
        lit = 0.72 + (art.y - foot) / 30 - (art.x - 30) / half * 0.24 + 0.08 * art.clouds(2.5, tier)
        art.flat(skirt, ramp("pine", np.round((lit + tier * 0.03) * 6) / 6))
    return art


def bush(material: str) -> Easel:
    art, rng = Easel(34, 22, 1, 2), np.random.default_rng(len(material))
    for x, y in (10, 14), (23, 14), (16, 10):
        _clump(art, rng, x, y, 8, material, 0.06)
    return art


def grass(flower: str | None) -> Easel:
    art = Easel(14, 10, 1, 4)
    art.flat("M5 10L2 3M7 10V1M9 10L12 4", ramp("leaf", 1 - art.y / 18), width=1.2)
    if flower:
        art.flat(box(1, 2, 3, 4) + box(6, 0, 8, 2) + box(11, 3, 13, 5), flower)
    return art


def _mossy(art: Easel, stone: np.ndarray, seed: int) -> None:
    art.flat(stone * (art.clouds(9, seed) > 0.5), ramp("leaf", 0.65 + 0.2 * art.clouds(2)))


def rock() -> Easel:
    art = Easel(32, 22, 1, 4)
    stone = art.relief("M2 17L6 7L14 2L23 5L27 16L16 20Z", "stone", 6, chisel=True, grain=0.04)
    _mossy(art, stone, 2)
    art.relief("M20 18L23 12L28 13L30 18L25 20Z", "stone", 3, chisel=True)
    return art


def pillar(height: int) -> Easel:
    art = Easel(28, height, 1, 4)
    art.relief(box(2, height - 11, 26, height - 2, 1.5), "stone", 2, chisel=True, grain=0.04)
    shaft = art.mask(
        f"M6 {height - 9}V8L10 3L14 7L18 5L22 11V{height - 9}Q14 {height - 5} 6 {height - 9}Z"
    )
    lit = 0.82 - abs(art.x - 10) / 22 + 0.05 * art.clouds(3) - 0.16 * (art.x % 4 < 1)
    art.flat(shaft, ramp("stone", lit - 0.25 * ((height - art.y + art.clouds(8)) % 19 < 1)))
    if height > 50:
        shaft = np.maximum(
            shaft, art.relief(box(2, 2, 26, 12, 1.5), "stone", 2, chisel=True, tone=0.1)
        )
    _mossy(art, shaft, height)
    return art


def grave() -> Easel:
    art = Easel(18, 24, 1, 4)
    stone = art.relief("M3 22V8C3 0 15 0 15 8V22Z", "stone", 2, chisel=True, grain=0.05, tone=0.05)
    art.flat("M9 7V16M6 10H12", "#20222e", width=1.4)
    _mossy(art, stone, 5)
    return art


def crystal() -> Easel:
    art = Easel(28, 32, 1, 4)
    for path in "M2 15L9 17L13 30L7 29Z", "M26 12L23 26L16 30L19 16Z", "M15 2L20 10L17 30H11L9 10Z":
        art.relief(path, "ice", 5, chisel=True, tone=0.1)
    return art


def mushrooms() -> Easel:
    art = Easel(18, 14, 1, 4)
    for x, y, size in (6, 6, 4.5), (13, 9, 3):
        art.relief(f"M{x} {y}V12", "bone", width=1.8, tone=0.2)
        art.relief(f"M{x - size} {y + 1}a{size} {size} 0 0 1 {2 * size} 0Z", "ice", 3, tone=0.15)
    return art


def tent() -> Easel:
    art = Easel(76, 54, 1, 4)
    art.relief("M26 6L56 4L74 44L46 52Z", "autumn", 3, chisel=True, tone=-0.2, grain=0.02)
    art.flat("M36 6L55 49M46 5L64 46", "#d8c090", 0.8, width=2.5)
    art.relief("M26 6L46 52L2 48Z", "bone", 3, chisel=True)
    art.flat("M26 16Q27 38 35 51L14 49Q23 38 26 16Z", "#1c1014")
    art.relief("M26 2V8M56 1V5", "wood", width=2)
    return art


def hearth() -> Easel:
    art = Easel(32, 18, 1, 4)
    art.flat(oval(16, 10, 11, 5), "#401408")
    art.relief("M9 12L22 6M10 6L23 12", "wood", width=3)
    for x, y in (4, 9), (28, 9), (7, 13), (25, 13), (13, 14.5), (19, 14.5):
        art.relief(oval(x, y, 3, 2.4), "stone", 2.4)
    return art


def brazier() -> Easel:
    art = Easel(20, 24, 1, 4)
    art.relief("M10 8H8V18L4 22H10Z", "stone", 2, mirror=True)
    art.relief("M10 3H1Q3 11 10 11Z", "gold", 3, mirror=True, tone=-0.08)
    return art


def flame(step: int) -> Easel:
    art, lean = Easel(18, 24, 1, 4), (0, 2, 0.5, -2)[step]
    tongue = (
        f"M{9 + lean} {1 + step % 2 * 2}C11 9 17 12 15 19Q9 26 3 19Q1 14 {5 - lean / 2} 8L7 12Z"
    )
    art.flat(tongue, ramp("fire", 1.15 - art.reach(9, 19, 1.7) / 10 + 0.15 * art.clouds(4, step)))
    return art


def props() -> dict[str, Image]:
    solid = {
        "oak": tree("leaf", 1),
        "elm": tree("leaf", 2),
        "maple": tree("autumn", 3),
        "pine": pine(1),
        "fir": pine(2),
        "bush": bush("leaf"),
        "bramble": bush("autumn"),
        "pillar": pillar(66),
        "stump": pillar(36),
        **{
            draw.__name__: draw()
            for draw in (rock, grave, crystal, mushrooms, tent, hearth, brazier)
        },
    }
    light = {"grass": grass(None), "daisies": grass("#f0ecd0"), "bluebells": grass("#90a0ff")}
    light |= {f"flame{step}": flame(step) for step in range(4)}
    return {name: art.sprite(name in solid) for name, art in (solid | light).items()}
