"""Items in the room, in the inventory and close up; the verbs; and the arrow."""

from tools.art.adventure import paint
from tools.art.adventure.easel import Easel


def key() -> Easel:
    picture = Easel(20, 10)
    picture.arc((1, 1, 8, 8), 0, 360, paint.GOLD, 2)
    picture.box((8, 4, 18, 5), paint.GOLD)
    picture.line((8, 5, 18, 5), paint.BRASS)
    picture.dots((14, 6, 14, 7, 15, 6, 17, 6, 17, 7, 18, 6, 18, 7), paint.BRASS)
    return picture.outlined()


def geranium() -> Easel:
    picture = Easel(20, 22)
    for left, top in ((2, 8), (10, 8), (6, 6)):
        picture.oval((left, top, left + 7, top + 5), paint.LEAF, paint.TEAL)
    for left, top in ((2, 3), (8, 1), (13, 4)):
        picture.oval((left, top, left + 4, top + 4), paint.CORAL)
        picture.dots((left + 2, top + 2), paint.GOLD)
    picture.shape((6, 15, 14, 15, 13, 20, 7, 20), paint.OAK)
    picture.bevel((5, 13, 15, 15), paint.OAK)
    return picture.outlined()


def sabre(width: int = 48, height: int = 20) -> Easel:
    picture, foot = Easel(width, height), height - 5
    picture.line((7, foot, width * 0.55, foot * 0.68, width - 3, 2), paint.GREY, 3)
    picture.line((7, foot - 1, width * 0.55, foot * 0.68 - 1, width - 3, 1), paint.PAPER)
    picture.line((2, foot + 2, 7, foot), paint.WINE, 3)
    picture.line((7, foot - 4, 9, foot + 3), paint.GOLD, 2)
    return picture.outlined()


def icons() -> list[Easel]:
    """The empty cell; open, take, examine and speak; then the key, geranium and sabre."""
    arts = [Easel(1, 1), _door(), _hand(), _eye(), _balloon(), key(), geranium(), sabre(22, 22)]
    cells = []
    for number, art in enumerate(arts):
        cell = Easel(24, 24, paint.TEAL if 1 <= number <= 4 else paint.PINE)
        cell.shade(-1.2 * cell.glow(12, 12, 11, 11) * (number > 4))
        height, width = art.pixels.shape
        cell.paste(art, (24 - width) // 2, (24 - height) // 2)
        cell.box((0, 0, 23, 23), None, paint.LEAF)
        cells.append(cell)
    return cells


def _door() -> Easel:
    picture = Easel(16, 20)
    picture.box((1, 1, 14, 17), paint.GOLD, paint.OAK)
    picture.shape((14, 1, 14, 17, 7, 18, 7, 3), paint.RED, paint.WINE)
    picture.dots((9, 10, 9, 11), paint.PAPER)
    return picture.outlined()


def _hand() -> Easel:
    picture = Easel(18, 20)
    for left, top in ((5, 3), (8, 1), (11, 2), (14, 4)):
        picture.box((left, top, left + 1, 10), paint.SKIN)
    picture.pad((5, 9, 15, 16), 2, paint.SKIN)
    picture.line((2, 9, 6, 14), paint.SKIN, 2)
    picture.box((6, 16, 14, 18), paint.GOLD)
    return picture.outlined()


def _eye() -> Easel:
    picture = Easel(20, 14)
    picture.shape((1, 7, 6, 2, 13, 2, 18, 7, 13, 11, 6, 11), paint.PAPER)
    picture.oval((6, 3, 13, 10), paint.SKY)
    picture.oval((8, 5, 11, 8), paint.INK)
    picture.dots((8, 5), paint.PAPER)
    return picture.outlined()


def _balloon() -> Easel:
    picture = Easel(20, 18)
    picture.pad((1, 1, 18, 12), 4, paint.PAPER)
    picture.shape((5, 12, 10, 12, 4, 16), paint.PAPER)
    for left in (5, 9, 13):
        picture.box((left, 6, left + 1, 7), paint.SLATE)
    return picture.outlined()


def arrow() -> Easel:
    picture = Easel(16, 16)
    picture.shape((1, 1, 10, 7, 6, 8, 3, 11), paint.PAPER)
    picture.line((6, 8, 10, 13), paint.PAPER, 2)
    return picture.outlined()


def bottle() -> Easel:
    picture = Easel(32, 16)
    picture.pad((1, 1, 23, 12), 4, paint.SKY, paint.ICE)
    picture.box((23, 5, 28, 8), paint.ICE)
    picture.box((29, 5, 30, 8), paint.TAN)
    picture.shape((6, 9, 18, 9, 16, 11, 8, 11), paint.BARK)
    picture.shape((11, 3, 11, 8, 7, 8), paint.PAPER)
    picture.shape((13, 3, 17, 8, 13, 8), paint.PAPER)
    picture.box((5, 13, 19, 14), paint.WOOD)
    return picture.outlined()


def bottle_close_up() -> Easel:
    picture = Easel(164, 100)
    picture.pad((1, 1, 162, 98), 5, paint.BRASS)
    picture.round_off(paint.BRASS)
    picture.box((5, 5, 158, 94), paint.WINE, paint.INK)
    picture.shade(-1.2 * picture.glow(80, 46, 76, 44))
    picture.bevel((22, 82, 118, 88), paint.OAK)
    for left in (34, 94):
        picture.bevel((left, 74, left + 11, 82), paint.WOOD)
    glass = Easel(164, 100)
    glass.box((120, 39, 143, 55), paint.BLUE)
    glass.pad((12, 17, 126, 77), 22, paint.BLUE)
    glass.shade(-1.7 * glass.glow(66, 44, 70, 40))
    glass.fill(
        (glass.pixels != paint.CLEAR) & (glass.y > 67 + abs(glass.x % 10 - 5) // 2), paint.TEAL
    )
    glass.outlined(paint.ICE)
    glass.arc((17, 22, 55, 60), 185, 260, paint.PAPER, 2)
    glass.bevel((146, 41, 153, 53), paint.TAN)
    glass.pad((141, 36, 145, 58), 2, paint.ICE)
    glass.paste(_ship(), 28, 19)
    picture.paste(glass.outlined())
    return picture.outlined()


def _ship() -> Easel:
    ship = Easel(88, 54)
    ship.line((68, 41, 85, 33), paint.OAK)
    ship.shape((61, 11, 82, 32, 68, 35), paint.STONE)
    for mast, top in ((20, 10), (39, 2), (58, 7)):
        ship.line((mast, top, mast, 42), paint.BARK)
        ship.shape((mast + 1, top, mast + 6, top + 1, mast + 1, top + 3), paint.RED)
        for half, high, low in ((5, top + 5, 22), (7, 24, 37)):
            left, right, middle = mast - half, mast + half, (high + low) // 2
            ship.shape(
                (
                    left,
                    high,
                    right,
                    high,
                    right + 2,
                    middle,
                    right,
                    low,
                    left,
                    low,
                    left + 2,
                    middle,
                ),
                paint.PAPER,
            )
            ship.line((left, high, left + 2, middle, left, low, right, low), paint.STONE)
    ship.shape((6, 37, 18, 38, 20, 41, 72, 41, 63, 51, 13, 51), paint.WOOD)
    ship.line((9, 43, 69, 43), paint.GOLD)
    ship.dots([n for x in range(20, 62, 7) for n in (x, 46, x + 1, 46)], paint.INK)
    return ship.outlined()
