"""What both rooms are built of: floor, panelling, sea, doors, and furniture with its depth."""

import random

import numpy as np

from tools.art.adventure import paint
from tools.art.adventure.easel import Easel

WIDTH, HEIGHT = 320, 200
SKIRTING = 130


class Room(Easel):
    """A background with its depth mask."""

    def __init__(self, wall: int) -> None:
        super().__init__(WIDTH, HEIGHT, wall)
        self.depth = np.zeros((HEIGHT, WIDTH), np.uint8)

    def furnish(self, piece: Easel, x: int, y: int, layer: int = 0) -> None:
        """Stand a piece on the floor over its shadow. Figures of lower layers pass behind it."""
        height, width = piece.pixels.shape
        self.shade(3 * self.glow(x + width / 2 + 2, y + height - 4, width * 0.62, 8))
        self.paste(piece, x, y)
        alone = Easel(WIDTH, HEIGHT)
        alone.paste(piece, x, y)
        self.depth[alone.pixels != paint.CLEAR] = layer

    def lay_floor(self) -> None:
        """Boards that run toward a point above the screen's middle."""
        across = (self.x - 160) * 190 / (self.y + 10) / 19
        board, is_floor = np.floor(across).astype(int), self.y >= SKIRTING
        self.fill(is_floor, paint.WOOD)
        self.fill(is_floor & (board % 3 == 0) & self.dither(0.25), paint.OAK)
        self.fill(is_floor & ((self.y + board * 23) % 47 == 0), paint.BARK)
        seam = is_floor & (board != np.roll(board, 1, axis=1))
        self.fill(np.roll(seam, 1, axis=1) & self.dither(0.5), paint.OAK)
        self.fill(seam, paint.BARK)
        self.shade(is_floor * (1 - (self.y - SKIRTING) / 9).clip(0))

    def panel_wall(self, top: int) -> None:
        self.box((0, top, WIDTH, SKIRTING), paint.WOOD)
        for left in range(-6, WIDTH, 26):
            self.bevel((left, top + 8, left + 19, SKIRTING - 11), paint.WOOD, sunk=True)
            self.box((left + 3, top + 11, left + 16, SKIRTING - 14), None, paint.BARK)
        self.bevel((-1, top, WIDTH, top + 3), paint.OAK)
        self.line((0, top + 4, WIDTH, top + 4), paint.BARK)
        self.bevel((-1, SKIRTING - 6, WIDTH, SKIRTING - 1), paint.BARK)

    def add_beams(self) -> None:
        self.shade((1.2 - self.y / 26).clip(0))
        self.bevel((-1, -1, WIDTH, 6), paint.BARK)
        for left in range(12, WIDTH, 48):
            self.box((left - 1, 0, left + 10, 12), paint.INK)
            self.bevel((left, 0, left + 9, 11), paint.WOOD)

    def darken_corners(self) -> None:
        self.shade((0.9 - 4.5 * self.glow(160, 100, 215, 170)).clip(0))

    def add_doorway(self, left: int, beyond: int) -> None:
        """The frame around a door of `door_frames`, and a glimpse of the next room."""
        self.box((left - 6, 42, left + 47, SKIRTING), paint.INK)
        self.bevel((left - 5, 43, left + 46, SKIRTING - 1), paint.OAK)
        self.box((left - 9, 38, left + 50, 44), paint.INK)
        self.bevel((left - 8, 39, left + 49, 43), paint.OAK)
        view = Easel(42, 82, beyond)
        view.box((0, 66, 41, 81), paint.WOOD)
        view.shade(1.1 - view.y / 70)
        view.box((0, -1, 41, 82), None, paint.INK)
        self.paste(view, left, 48)


def door_frames() -> list[Easel]:
    closed, ajar = Easel(42, 90), Easel(42, 90)
    closed.box((0, 0, 41, 81), paint.INK)
    closed.bevel((1, 1, 40, 80), paint.RED)
    for left in (6, 23):
        for top, bottom in ((40, 56), (60, 75)):
            closed.bevel((left, top, left + 12, bottom), paint.RED, sunk=True)
    closed.shade((closed.y / 130 - 0.25).clip(0))
    closed.oval((9, 8, 32, 31), paint.BRASS, paint.INK)
    closed.arc((10, 9, 31, 30), 150, 300, paint.GOLD, 2)
    closed.oval((13, 12, 28, 27), paint.BLUE, paint.INK)
    closed.line((17, 21, 22, 16), paint.ICE)
    closed.line((20, 22, 23, 19), paint.SKY)
    closed.pad((2, 38, 7, 51), 2, paint.BRASS, paint.INK)
    closed.oval((2, 39, 7, 44), paint.GOLD, paint.INK)
    closed.line((4, 47, 4, 48), paint.INK)
    ajar.shape((41, 0, 41, 81, 29, 89, 29, 3), paint.WINE, paint.INK)
    ajar.box((27, 3, 30, 89), paint.RED, paint.INK)
    ajar.oval((33, 11, 38, 32), paint.BLUE, paint.BRASS)
    ajar.oval((23, 45, 27, 49), paint.GOLD, paint.INK)
    return [closed, ajar]


def night_sea(width: int, height: int, horizon: int, moon: tuple[int, int, int]) -> Easel:
    """Stars and a moon, over water whose colours cycle."""
    view, chance = Easel(width, height, paint.NAVY), random.Random(width)
    x, y, radius = moon
    view.fill(view.dither((view.y / horizon) ** 2 * 1.2), paint.BLUE)
    view.fill(view.dither((view.y - horizon + 12) / 16), paint.PLUM)
    view.shade(-1.3 * view.glow(x, y, radius * 2.8, radius * 2.8))
    for _ in range(width * horizon // 170):
        star = chance.randrange(width), chance.randrange(horizon - 10)
        view.dots(star, chance.choice((paint.ICE, paint.SKY, paint.PAPER)))
    view.oval((x - radius, y - radius, x + radius, y + radius), paint.PAPER)
    for dx, dy, size in ((0.1, -0.5, 0.35), (-0.5, 0.1, 0.25), (0.3, 0.3, 0.2)):
        left, top = x + dx * radius, y + dy * radius
        view.oval(
            [round(n) for n in (left, top, left + size * radius, top + size * radius)], paint.STONE
        )
    view.box((0, horizon, width, height), paint.NAVY)
    for row in range(horizon + 1, height, 2):
        for _ in range(width // 22):
            left = chance.randrange(width)
            view.line(
                (left, row, left + chance.randint(2, 6), row), paint.WATER + chance.randrange(4)
            )
        reach = 2 + (row - horizon) // 3 + chance.randrange(3)
        view.line((x - reach, row, x + reach, row), paint.WATER + row // 2 % 4)
        view.line((x - reach // 3, row, x + chance.randrange(reach), row), paint.ICE)
    return view


def add_lighthouse(view: Easel, x: int, foot: int, height: int) -> None:
    top, half = foot - height, max(2, height // 9)
    beam = (abs(view.y - top + half) < 1 + abs(view.x - x) / 9) * (1 - abs(view.x - x) / height / 2)
    view.fill(view.dither(beam * 0.55), paint.GOLD)
    tower = Easel(*view.pixels.shape[::-1])
    tower.shape((x - half, top, x + half, top, x + half * 2, foot, x - half * 2, foot), paint.PAPER)
    tower.fill((tower.pixels == paint.PAPER) & ((tower.y - top) * 5 // height % 2 == 1), paint.RED)
    tower.fill((tower.pixels == paint.PAPER) & (tower.x > x + half // 2), paint.GREY)
    tower.fill((tower.pixels == paint.RED) & (tower.x > x + half // 2), paint.WINE)
    tower.box((x - half + 1, top - half * 2, x + half - 1, top - 1), paint.GOLD)
    tower.line((x - half - 1, top, x + half + 1, top), paint.INK)
    tower.shape(
        (x - half - 1, top - half * 2, x, top - half * 3 - 1, x + half + 1, top - half * 2),
        paint.RED,
    )
    view.paste(tower.outlined())
    rock = (-7, 2, -4, 0, -2, -0.4, 3, -0.5, 5, 0.6, 8, 2)
    view.shape([round(n * half) + (foot if at % 2 else x) for at, n in enumerate(rock)], paint.INK)
    view.line((x - 4 * half, foot, x - 2 * half, foot - 1, x, foot - 1), paint.SLATE)


def rug(width: int, height: int, color: int, trim: int) -> Easel:
    picture = Easel(width, height)
    distance = 1 - picture.glow(width / 2, height / 2, width / 2, height / 2)
    for reach, ink in (
        (1, paint.INK),
        (0.98, color),
        (0.9, trim),
        (0.86, color),
        (0.6, trim),
        (0.57, color),
    ):
        picture.fill(distance < reach, ink)
    band = (distance > 0.64) & (distance < 0.82)
    lozenge = abs(picture.x % 12 - 6) + 2 * abs(picture.y % 6 - 3)
    picture.shade(band * 1.0)
    picture.fill(band & (lozenge < 3), trim)
    picture.shade((distance < 0.55) * (lozenge == 6) * 1.0)
    return picture


def add_books(easel: Easel, left: int, right: int, shelf: int, seed: int) -> None:
    chance = random.Random(seed)
    while left < right - 3:
        width, height = min(chance.randint(3, 5), right - left), chance.randint(10, 15)
        color = chance.choice(
            (paint.RED, paint.TEAL, paint.OAK, paint.BLUE, paint.WINE, paint.TAN, paint.LEAF)
        )
        easel.bevel((left, shelf - height, left + width - 1, shelf), color)
        easel.line((left, shelf - height + 3, left + width - 2, shelf - height + 3), paint.GOLD)
        left += width + (chance.random() < 0.12) * 4
