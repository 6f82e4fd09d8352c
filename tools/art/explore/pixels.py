"""Pixel art written as text: one character for each pixel, and a dot for none."""

from collections.abc import Mapping, Sequence

import numpy as np

from ecs_hud.assets.image import Pixels
from ecs_hud.color import to_rgba
from ecs_hud.geometry import overlap

SIDE = 16
COLUMNS = 16

#: The colours that every drawing may use. A drawing's own take their place.
INKS = {
    "k": "#17121f", "K": "#00000060",
    "i": "#454a5e", "I": "#8a93a8", "W": "#eef0f4",
    "w": "#5e3a22", "o": "#8c5a30", "O": "#bd8546",
    "g": "#b8842c", "G": "#f6cf5c",
    "r": "#7c1e2c", "R": "#bc3440",
    "f": "#e2501c", "F": "#ffa232", "Y": "#fff2b0",
    "b": "#2a5c9c", "B": "#4fa0dc", "C": "#bdf0ff",
    "n": "#a89c84", "N": "#e6dcc2",
    "m": "#2c5a34", "M": "#4c8a3e", "L": "#86bc54",
}  # fmt: skip


def blank(color: str = "#00000000") -> Pixels:
    return np.full((SIDE, SIDE, 4), to_rgba(color), np.uint8)


def drawing(text: str, inks: Mapping[str, str] | None = None) -> Pixels:
    """Rows are separated by white space."""
    colors = {".": "#00000000", **INKS, **(inks or {})}
    return np.array([[to_rgba(colors[ink]) for ink in row] for row in text.split()], np.uint8)


def over(base: Pixels, art: Pixels, x: int | None = None, y: int = 0) -> Pixels:
    """A copy of `base` with `art` blended over it, by default centred from left to right."""
    left = (SIDE - art.shape[1]) // 2 if x is None else x
    target, source = overlap(base.shape, art.shape, left, y)
    result = base.copy()
    under, top = result[target].astype(int), art[source].astype(int)
    alpha = top[..., 3:]
    under[..., :3] = (top[..., :3] * alpha + under[..., :3] * (255 - alpha)) // 255
    under[..., 3] = np.maximum(under[..., 3], top[..., 3])
    result[target] = under
    return result


def outlined(art: Pixels) -> Pixels:
    solid = np.pad(art[..., 3] == 255, 1)
    near = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
    result = art.copy()
    result[near & ~solid[1:-1, 1:-1]] = to_rgba(INKS["k"])
    return result


def shaded(art: Pixels, gain: np.ndarray | float) -> Pixels:
    """Multiply the colours by one number, or by one for each pixel."""
    result = art.copy()
    result[..., :3] = np.clip(art[..., :3] * np.asarray(gain)[..., None], 0, 255)
    return result


def grained(art: Pixels, seed: int, strength: float = 0.06) -> Pixels:
    """Lighten and darken a few pixels. RandomState's numbers are the same in every numpy."""
    specks = np.random.RandomState(seed).choice([-1, 0, 0, 0, 0, 1], art.shape[:2])
    return shaded(art, 1 + strength * specks)


def atlas(frames: Sequence[Pixels]) -> Pixels:
    padded = [*frames, *[blank()] * (-len(frames) % COLUMNS)]
    rows = [padded[start : start + COLUMNS] for start in range(0, len(padded), COLUMNS)]
    return np.vstack([np.hstack(row) for row in rows])
