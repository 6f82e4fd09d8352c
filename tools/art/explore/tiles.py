"""One set of tiles, in each room's own stone. The rooms' legends number them."""

import numpy as np

from ecs_hud.assets.image import Pixels
from tools.art.explore import fittings as art
from tools.art.explore.pixels import INKS, SIDE, blank, drawing, grained, over, shaded

#: Five shades of wall, dark to light, and the floor.
STONES = {
    "gatehouse": ("#35262a", "#5c4238", "#86624a", "#aa845c", "#d6b480", "#b08c64"),
    "cistern": ("#18262e", "#2c4850", "#467074", "#62968e", "#9cc8b4", "#6c9c98"),
    "crypt": ("#221a30", "#40325a", "#605080", "#8470a4", "#b8a4d0", "#8878a8"),
}

_ROWS, _COLUMNS = np.indices((SIDE, SIDE))


def _slabs(color: str, size: tuple[int, int], seed: int, relief: float) -> Pixels:
    """Courses of bevelled stones, each shifted by half against the last."""
    width, height = size
    along = (_COLUMNS + _ROWS // height % 2 * (width // 2)) % SIDE
    x, y = along % width, _ROWS % height
    tones = np.random.RandomState(seed).uniform(0.92, 1.08, (SIDE, SIDE))
    gain = tones[_ROWS // height, along // width]
    gain = gain * np.where(y == 0, 1 + relief / 2, 1)
    gain = np.where((x == width - 1) | (y == height - 1), 1 - relief, gain)
    return grained(shaded(blank(color), gain), seed, 0.05)


def _stairs(color: str, first: float, last: float) -> Pixels:
    gain = np.linspace(first, last, 4)[_ROWS // 4] * np.array([1.2, 1, 1, 0.55])[_ROWS % 4]
    return shaded(blank(color), np.where((_COLUMNS == 0) | (_COLUMNS == SIDE - 1), 0.4, gain))


def _water(phase: int) -> Pixels:
    water = grained(blank("#2860a8"), phase, 0.05)
    for x, y in ((1, 1), (9, 4), (3, 9), (11, 12)):
        water = over(water, drawing("B..B .BC." if phase else "B...B .BBB."), x, y + 2 * phase)
    return water


def _planks() -> Pixels:
    gain = np.array([1.2, 1, 0.95, 0.5])[_ROWS % 4]
    rails = np.isin(_COLUMNS, (1, SIDE - 2))
    return grained(shaded(blank("#a87440"), np.where(rails, 0.6, gain)), 3)


def _carpet() -> Pixels:
    row = drawing("KrGrRRRRRRRRrGrK", {"R": "#a02c38"})
    woven = np.where((abs(_ROWS % 8 - 3.5) + abs(_COLUMNS - 7.5)) == 3, 0.75, 1)
    return grained(shaded(row.repeat(SIDE, axis=0), woven), 4, 0.04)


def _ice(gain: float) -> Pixels:
    facets = np.array([1, 1, 1.25, 1.1, 1, 0.9, 1, 1, 0.85, 1, 1.15])[(_ROWS + _COLUMNS) % 11]
    return shaded(blank("#8cc8f0"), facets * gain * np.where(_COLUMNS % 15, 1, 0.7))


def _grass(seed: int) -> Pixels:
    grass = grained(blank("#5c9a48"), seed, 0.07)
    for x, y in ((2, 3), (10, 8), (5, 12)):
        grass = over(grass, drawing("L.L M.M"), x, y)
    return grass


class _Mason:
    """Builds the tiles of one kind of stone."""

    def __init__(self, stone: tuple[str, ...]) -> None:
        self.shades = stone[:5]
        self.ground = stone[5]
        self.floor = _slabs(self.ground, (8, 8), 1, 0.2)
        self.foot = shaded(self.floor, np.minimum(1, 0.55 + _ROWS * 0.09))
        courses = _slabs(self.shades[2], (8, 4), 2, 0.45)
        self.wall = shaded(courses, 1.15 - _ROWS * 0.022)
        edge = np.minimum(np.minimum(_ROWS, _COLUMNS), SIDE - 1 - np.maximum(_ROWS, _COLUMNS))
        bevel = np.where(_ROWS + _COLUMNS < SIDE, 1.7, 1.3)
        capstone = np.select([edge == 0, edge == 1, edge == 2], [0.55, bevel, 0.8], 1)
        self.top = grained(shaded(blank(self.shades[1]), capstone), 3, 0.08)

    def draw(self, text: str) -> Pixels:
        return drawing(text, {str(index): shade for index, shade in enumerate(self.shades)})

    def on(self, base: Pixels, text: str, y: int) -> Pixels:
        return over(base, self.draw(text), y=y)

    def studded(self, text: str) -> Pixels:
        tile = shaded(self.floor, 0.85)
        for x, y in ((2, 1), (10, 1), (6, 5), (2, 9), (10, 9)):
            tile = over(tile, self.draw(text), x, y)
        return tile

    def pillar(self) -> list[Pixels]:
        shaft = grained(self.draw("k23434434332321k").repeat(SIDE, axis=0), 5)
        edge = np.minimum(np.minimum(_ROWS, 12 - _ROWS), np.minimum(_COLUMNS, 15 - _COLUMNS))
        gain = np.select([edge < 0, edge == 0, edge == 2], [0.55 + _ROWS % 2 * 0.15, 1.1, 0.8], 1)
        return [shaft, grained(shaded(blank(self.shades[4]), gain), 6)]


def tile_set(stone: tuple[str, ...]) -> list[Pixels]:
    mason = _Mason(stone)
    return [*_halls(mason), *_cistern(mason), *_crypt(mason), *_garden(mason)]


def _halls(mason: _Mason) -> list[Pixels]:
    """Tiles 0 to 21."""
    floor, wall, on = mason.floor, mason.wall, mason.on
    glow = 1 + 0.5 * np.exp(-((_ROWS - 4) ** 2 + (_COLUMNS - 7.5) ** 2) / 40)
    return [
        floor,
        on(floor, art.CRACK, 4),
        on(floor, art.MOSS, 3),
        mason.foot,
        wall,
        mason.top,
        on(shaded(wall, glow), art.TORCH, 1),
        on(wall, art.BANNER, 1),
        on(wall, art.NICHE, 2),
        on(wall, art.SIGN, 3),
        *mason.pillar(),
        over(floor, _carpet()),
        on(floor, art.RUNE, 2),
        on(wall, art.BELL, 2),
        on(wall, art.LEVER, 1),
        over(wall, mason.draw(art.LEVER)[::-1], y=2),
        on(shaded(floor, 0.35), art.BARS, 0),
        on(floor, art.PLATE, 2),
        on(floor, art.PRESSED_PLATE, 2),
        _stairs(mason.shades[3], 0.3, 1),
        _stairs(mason.shades[3], 1, 0.3),
    ]


def _cistern(mason: _Mason) -> list[Pixels]:
    """Tiles 22 to 32."""
    arrow = "G....G .G..G. ..GG.."
    return [
        _water(0),
        _water(1),
        _planks(),
        mason.on(_stairs(mason.shades[3], 0.9, 0.9), arrow, 4),
        mason.on(mason.floor, art.WELL, 1),
        mason.on(mason.wall, art.FOUNTAIN, 2),
        mason.studded(art.HOLE),
        mason.studded(art.SPIKE),
        mason.on(mason.foot, art.URN, 2),
        mason.on(mason.foot, art.SHARDS, 8),
        mason.on(mason.wall, art.DOOR, 1),
    ]


def _crypt(mason: _Mason) -> list[Pixels]:
    """Tiles 33 to 40."""
    floor, on = mason.floor, mason.on
    altar = on(floor, art.ALTAR, 0)
    return [
        on(floor, art.BONES, 3),
        on(floor, art.TOMB_FOOT, 0),
        on(floor, art.TOMB_HEAD, 8),
        _ice(0.9),
        _ice(1.15),
        altar,
        on(altar, art.COALS, 0),
        on(floor, art.FLAME, 6),
    ]


def _garden(mason: _Mason) -> list[Pixels]:
    """Tiles 41 to 45."""
    grass = _grass(7)
    return [
        grass,
        mason.on(_grass(8), art.FLOWERS, 4),
        _slabs(INKS["n"], (8, 4), 9, 0.15),
        mason.on(grass, art.TREE_FOOT, 0),
        mason.on(grass, art.TREE_CROWN, 8),
    ]
