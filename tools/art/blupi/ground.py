"""Floors, fog and the dissolve mask."""

import numpy as np

from ecs_hud.components.blupi.tables import FOG_QUARTERS
from tools.art.blupi.brush import noise, shade

#: Each shore icon's corners that are land: top, right, left, bottom.
SHORES = {
    2: "0010", 3: "0100", 4: "1000", 5: "0001", 6: "1100", 7: "1010", 8: "0011", 9: "0101",
    10: "1110", 11: "0111", 12: "1011", 13: "1101",
}  # fmt: skip
GRASS, WATER, PAVING, FLOWERY, EARTH, BLACK = 1, 14, 15, 20, 33, 78

# By region: grass, its specks, sand, water and earth.
_COLORS = (
    ("#6cb648", "#f4f0c8", "#ecd896", "#3484c4", "#8a6238"),
    ("#dcb468", "#a87c40", "#f4e2b0", "#28a4b4", "#b07440"),
    ("#e2ecf4", "#a8c4dc", "#b4d4e8", "#2c5488", "#8c8894"),
)
_ROWS, _COLUMNS = np.indices((60, 120)) + 0.5
# From 0 to 1 across the diamond, along the world's two axes.
_X, _Y = (_ROWS / 60 + sign * (_COLUMNS - 60) / 120 for sign in (1, -1))
_DIAMOND = (_X >= 0) & (_X < 1) & (_Y >= 0) & (_Y < 1)
# It fades out toward the edges, so that any two tiles join.
_INLAND = np.clip(np.minimum(np.minimum(_X, 1 - _X), np.minimum(_Y, 1 - _Y)) * 6, 0, 1)


def floors(region):
    grass, specks, sand, water, earth = _COLORS[region]
    icons = {
        GRASS: _turf(grass, specks, 0.002),
        FLOWERY: _turf(grass, specks, 0.02),
        BLACK: _flat("#000000", 1),
        PAVING: _paving(),
    }
    icons[EARTH] = _over(icons[GRASS], _furrows(earth), _INLAND + noise((60, 120), (3, 6), 4) > 1.1)
    icons |= {icon: _waves(water, n) for n, icon in enumerate((70, 68, WATER, 69))}
    return icons | {icon: _shore(icons[GRASS], sand, water, land) for icon, land in SHORES.items()}


def _flat(color, light):
    pixels = np.zeros((60, 120, 4), np.uint8)
    pixels[..., :3] = np.clip(
        np.multiply.outer(light * np.ones((60, 120)), shade(color, 1)), 0, 255
    )
    pixels[..., 3] = 255
    pixels[~_DIAMOND] = 0
    return pixels


def _over(below, above, where):
    return np.where(where[..., None], above, below)


def _turf(color, specks, share):
    blotches = np.round(noise((60, 120), (2, 5), 1) * 2) * 0.035
    is_speck = np.random.default_rng(2).random((60, 60)).repeat(2, axis=1) < share
    return _over(_flat(color, 0.965 + blotches), _flat(specks, 1), is_speck)


def _furrows(color):
    return _flat(color, np.where(_Y * 8 % 1 < 0.4, 0.84, 1.04))


def _paving():
    is_joint = (_X * 4 % 1 < 0.09) | (_Y * 4 % 1 < 0.09)
    tones = np.random.default_rng(3).choice([0.93, 1, 1.06], (4, 4))
    stones = tones[(_X * 4).astype(int) % 4, (_Y * 4).astype(int) % 4]
    return _flat("#bcb4a4", np.where(is_joint, 0.72, stones))


def _waves(color, step):
    ripples = np.roll(noise((60, 120), (2, 14), 5), step * 2, axis=1)
    return _flat(
        color, np.select([ripples > 0.9, ripples > 0.76, ripples < 0.2], [1.3, 1.1, 0.95], 1)
    )


def _shore(turf, sand, water, corners):
    top, right, left, bottom = map(int, corners)
    x, y = (t * t * (3 - 2 * t) for t in (_X, _Y))
    land = (top * (1 - x) + right * x) * (1 - y) + (left * (1 - x) + bottom * x) * y
    land = land + (noise((60, 120), (7, 14), int(corners, 2)) - 0.5) * 0.14 * _INLAND
    pixels = np.zeros_like(turf)
    bands = _flat(water, 1.2), _flat("#f0fafc", 1), _flat(sand, 0.88), _flat(sand, 1), turf
    for level, band in zip((0.2, 0.33, 0.37, 0.45, 0.76), bands, strict=True):
        pixels = _over(pixels, band, land > level)
    return pixels


def fog():
    return {icon: _fog(quarters) for icon, quarters in enumerate(FOG_QUARTERS)}


def _fog(quarters):
    top_left, top_right, bottom_left, bottom_right = (quarters >> bit & 1 for bit in range(4))
    x, y = _COLUMNS / 120, _ROWS / 60
    top, bottom = top_left * (1 - x) + top_right * x, bottom_left * (1 - x) + bottom_right * x
    pixels = np.zeros((60, 120, 4), np.uint8)
    pixels[..., 3] = 255 * ((top * (1 - y) + bottom * y) * 1.4 - 0.2 > _dither())
    return pixels


def _dither():
    bayer = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]])
    return (np.tile(bayer, (15, 30)) + 0.5) / 16


def masks():
    white = _flat("#ffffff", 1)
    return {step: white * (_dither() < (step + 1) / 16)[..., None] for step in range(16)}
