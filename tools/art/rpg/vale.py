"""The level: its ground from above, its chart for the minimap, and where its props stand."""

import math
import random

import numpy as np
from PIL import Image

from tools.art.rpg.easel import Easel, blur, noise, ramp
from tools.art.rpg.paths import oval, polar, star

SIDE = 1280
CAMP, RUIN, POND, GRAVES = (600, 860), (680, 450), (410, 620), (900, 680)
_TRAILS = "M600 860C690 770 570 690 660 560M640 740C740 760 790 670 900 680"
_SHAPE = SIDE, SIDE

Prop = tuple[str, int, int]


def _regions() -> tuple[Easel, np.ndarray, np.ndarray, np.ndarray]:
    """An easel, and fields that are above 0 on the trails, in the pond and on the paving."""
    art, wobble = Easel(SIDE, SIDE, 1, 1), noise(_SHAPE, 30, 1, 4)
    worn = np.maximum(art.mask(_TRAILS, 34), art.mask(oval(*CAMP, 66) + oval(*GRAVES, 46)))
    trail = blur(worn, 9) - 0.5 + 0.2 * wobble
    water = 84 - art.reach(*POND) + 16 * noise(_SHAPE, 90, 2, 2)
    return art, trail, water, 138 - art.reach(*RUIN)


def _paving(art: Easel) -> tuple[np.ndarray, np.ndarray]:
    """The tone of rings of flagstones, and a chance number for each stone."""
    reach = art.reach(*RUIN)
    course = (reach // 17).astype(int)
    around = (np.arctan2(art.y - RUIN[1], art.x - RUIN[0]) / math.tau + 0.5) * (course * 5 + 1)
    chance = np.random.default_rng(4).random(4096)[(course * 61 + around.astype(int)) % 4096]
    along = around % 1 * reach * math.tau / (course * 5 + 1)
    tone = 0.5 + 0.17 * chance + 0.05 * noise(_SHAPE, 6, 5)
    tone += 0.1 * ((reach % 17 < 3.2) | (along < 3.2))
    return np.where((reach % 17 < 1.6) | (along < 1.6), 0.2, tone), chance


def ground() -> Image.Image:
    art, trail, water, paved = _regions()
    speckle = noise(_SHAPE, 3, 3, 1)

    def lay(where: np.ndarray, colors: str, tone: np.ndarray, steps: int = 8) -> None:
        art.flat(where, ramp(colors, np.round(tone * steps) / steps))

    shade = ((art.reach(640, 640) - 400) / 500).clip(0, 0.4)
    turf = 0.55 + 0.13 * noise(_SHAPE, 110, 6) + 0.06 * speckle - shade - 0.14 * (trail > -0.12)
    lay(np.ones(_SHAPE), "#10262a #1e4636 #356a3e #5a8c48 #8cac58", turf)
    lay(
        trail + 0.06 * speckle > 0,
        "#30241e #5a4430 #846844 #a88c5c",
        0.4 + 0.5 * trail.clip(0, 0.5) + 0.1 * speckle,
    )
    lay((trail > 0.1) & (noise(_SHAPE, 4, 9, 1) > 0.93), "stone", 0.7 + 0.1 * speckle)
    lay(water + 2 * speckle > -7, "#30241e #5a4430 #846844", 0.5 + 0.2 * speckle)
    ripples = 0.2 * (abs(noise(_SHAPE, 22, 8, 1)) < 0.05)
    lay(
        water > 0,
        "#0c2450 #14508c #2890b4 #a0e8e8",
        0.62 - water / 110 + ripples + 0.3 * (water < 2),
    )
    tone, chance = _paving(art)
    stones = (paved > 2) & (chance < paved / 60 + 0.35)
    lay(stones, "stone", tone, 16)
    lay(stones & (noise(_SHAPE, 34, 7) + 0.3 * speckle - tone > 0.15), "leaf", 0.6 + 0.15 * speckle)
    seal = art.ring(*RUIN, 50, 52) + art.ring(*RUIN, 66, 69) + art.mask(star(*RUIN, 50, 20, 8), 1.8)
    for turn in range(0, 360, 20):
        seal += art.reach(*polar(*RUIN, 59, turn)) < 2.2
    lay(blur(seal, 3) > 0.14, "#5c3438 #94503c", blur(seal, 3) * 2, 2)
    lay(seal > 0.5, "fire", 0.68 + 0.12 * speckle)
    return art.finish().convert("RGB").quantize(128, dither=Image.Dither.NONE)


def props() -> list[Prop]:
    _, trail, water, paved = _regions()
    rng = random.Random(5)
    placed: list[Prop] = [("hearth", *CAMP), ("tent", 520, 835)]

    def ring(kinds: str, middle: tuple[int, int], reach: float, turns: range) -> None:
        for turn, kind in zip(turns, kinds.split() * len(turns), strict=False):
            placed.append((kind, *map(round, polar(*middle, reach, turn))))

    ring(
        "stump stump pillar pillar stump pillar pillar stump stump", RUIN, 128, range(-136, 137, 34)
    )
    ring("brazier", RUIN, 92, range(45, 360, 90))
    ring("brazier", (636, 620), 34, range(100, 360, 180))
    ring("crystal mushrooms rock crystal bush", POND, 106, range(20, 360, 33))
    ring("grave grave mushrooms", GRAVES, 62, range(-50, 230, 28))

    def scatter(kinds: str, tries: int, near: float, far: float, room: float) -> None:
        for _ in range(tries):
            reach = math.sqrt(rng.uniform(near**2, far**2))
            x, y = map(round, polar(640, 640, reach, rng.uniform(0, 360)))
            inside = 0 <= x < SIDE and 0 <= y < SIDE
            if inside and (trail[y, x] > -0.25 or max(water[y, x], paved[y, x]) > -room):
                continue
            if all(math.hypot(x - a, y - b) > room for _, a, b in placed):
                placed.append((rng.choice(kinds.split()), x, y))

    scatter("pine fir pine fir oak elm maple", 1500, 410, 860, 44)
    scatter("oak maple elm maple pine", 44, 190, 410, 70)
    scatter("bush bush bramble rock mushrooms", 130, 40, 450, 26)
    scatter("grass grass grass daisies bluebells", 900, 0, 460, 11)
    return placed


def chart(placed: list[Prop]) -> Image.Image:
    """A pixel for each two of the ground's."""
    _, trail, water, paved = _regions()
    art = Easel(SIDE, SIDE, 0.5, 2)
    art.flat(np.ones(_SHAPE), ramp("#2c4c38 #507448", 0.6 + 0.2 * noise(_SHAPE, 120, 6)))
    for field, rim, color in (trail * 30, "#4a4430", "#b09868"), (water, "#88c8d0", "#28649c"):
        art.flat(field > -3, rim)
        art.flat(field > 2, color)
    art.flat(paved > 0, "#5c6274")
    art.flat(art.ring(*RUIN, 128, 136) + art.ring(*RUIN, 84, 88), "#9098a8")
    art.flat(art.ring(*RUIN, 52, 62), "#e88c38")
    trees = {"oak", "elm", "maple", "pine", "fir"}
    crowns = "".join(oval(x, y, 21) for kind, x, y in placed if kind in trees)
    wood = blur(art.mask(crowns), 12) + 0.12 * noise(_SHAPE, 22, 3, 1) > 0.3
    art.relief(wood, "pine", 8, tone=-0.08 + 0.1 * noise(_SHAPE, 24, 4, 1), shadow=5, edge=3)
    art.flat(star(*CAMP, 20, 9), "#ff9838")
    return art.finish().convert("RGB").quantize(128, dither=Image.Dither.NONE)
