"""The first room: a fire, a window on the sea, a table to walk around, and a locked door."""

import numpy as np

from tools.art.adventure import paint
from tools.art.adventure.easel import Easel
from tools.art.adventure.rooms import Room, add_books, add_lighthouse, night_sea, rug


def parlour() -> Room:
    room = Room(paint.TEAL)
    _paper_wall(room)
    room.panel_wall(96)
    room.lay_floor()
    room.add_beams()
    room.paste(rug(170, 50, paint.RED, paint.TAN), 76, 144)
    room.add_doorway(258, paint.BLUE)
    room.paste(_window(), 118, 20)
    room.paste(_shelf(), 206, 34)
    room.paste(_fireplace(), 16, 13)
    room.shade(-1.1 * room.glow(58, 138, 74, 26) * (room.y > 135))
    room.furnish(_perch(), 212, 92, 1)
    room.furnish(_table(), 124, 112, 2)
    room.darken_corners()
    room.furnish(_armchair(), 8, 132, 3)
    room.furnish(_fern(), 268, 136, 3)
    return room


def _paper_wall(room: Room) -> None:
    room.fill(room.x % 20 < 2, paint.PINE)
    room.fill((room.x % 20 == 3) & (room.y % 2 == 0), paint.PINE)
    sprig = abs(room.x % 20 - 11) + abs((room.y + room.x // 20 % 2 * 9) % 18 - 9)
    room.fill((sprig == 2) | (sprig == 0), paint.LEAF)


def _window() -> Easel:
    window, view = Easel(84, 78), night_sea(56, 58, 38, (40, 13, 6))
    add_lighthouse(view, 18, 39, 18)
    window.bevel((11, 4, 72, 68), paint.STONE)
    window.paste(view, 14, 7)
    window.box((13, 6, 70, 65), None, paint.INK)
    window.box((41, 7, 42, 64), paint.STONE)
    window.line((14, 30, 69, 30), paint.STONE)
    window.bevel((7, 67, 76, 71), paint.STONE)
    curtain = Easel(24, 78)
    reach = np.interp(curtain.y, (3, 30, 48, 56, 75), (21, 17, 8, 10, 13))
    fold = (curtain.x - 1) / reach * 3 % 1
    cloth = (curtain.x > 0) & (curtain.x < reach) & (curtain.y > 2) & (curtain.y < 76)
    curtain.fill(cloth, np.select([fold < 0.2, fold < 0.7], [paint.CORAL, paint.RED], paint.WINE))
    curtain.box((1, 47, 8, 49), paint.GOLD)
    window.paste(curtain.outlined())
    window.paste(curtain.mirrored(), 60)
    window.bevel((1, 1, 82, 3), paint.BRASS)
    return window.outlined()


def _shelf() -> Easel:
    shelf = Easel(42, 30)
    add_books(shelf, 3, 30, 19, 3)
    shelf.oval((31, 11, 38, 19), paint.SKY)
    shelf.box((33, 8, 36, 12), paint.ICE)
    shelf.bevel((1, 20, 40, 22), paint.OAK)
    for left in (6, 32):
        shelf.shape((left, 23, left + 3, 23, left + 1, 28), paint.WOOD)
    return shelf.outlined()


def _fireplace() -> Easel:
    hearth = Easel(86, 125)
    hearth.box((7, 0, 78, 116), paint.SLATE)
    for row, top in enumerate(range(0, 116, 8)):
        for left in range(7 - row % 2 * 7, 78, 14):
            color = paint.STONE if (row * 5 + left) % 7 == 0 else paint.GREY
            hearth.pad((max(7, left), top, min(78, left + 12), top + 6), 2, color)
            hearth.line((max(8, left + 1), top, min(77, left + 10), top), paint.STONE)
    hearth.shade((1 - hearth.y / 26).clip(0) + (hearth.x > 72) * 0.5 + (abs(hearth.y - 67) < 3))
    hearth.pad((18, 72, 67, 124), 15, paint.STONE, paint.SLATE)
    hearth.pad((22, 76, 63, 124), 12, paint.INK)
    hearth.fill(
        hearth.dither(2 * hearth.glow(43, 112, 26, 32)) & (hearth.pixels == paint.INK), paint.WINE
    )
    hearth.paste(_flames(), 26, 82)
    hearth.line((28, 114, 54, 110), paint.BARK, 4)
    hearth.line((35, 110, 58, 114), paint.WOOD, 3)
    hearth.bevel((2, 117, 83, 123), paint.GREY)
    hearth.box((0, 124, 85, 124), paint.CLEAR)
    hearth.bevel((1, 58, 84, 62), paint.OAK)
    hearth.box((5, 63, 80, 64), paint.BARK)
    hearth.paste(_portrait(), 26, 8)
    for left in (12, 71):
        hearth.shape((left - 2, 57, left + 4, 57, left + 1, 52), paint.BRASS, paint.INK)
        hearth.box((left - 1, 42, left + 3, 52), paint.PAPER, paint.INK)
        for rise in range(4):
            hearth.line(
                (left + 1, 41 - rise, left + 1 + (rise < 2), 41 - rise), paint.FIRE + 3 - rise
            )
    return hearth.outlined()


def _flames() -> Easel:
    """Bands of the four fire colours, which climb as the palette cycles."""
    fire = Easel(34, 32)
    tips = np.interp(fire.x, range(0, 34, 3), (30, 14, 20, 5, 14, 0, 9, 15, 6, 19, 15, 30))
    inside = fire.y - tips
    fire.fill(inside > 0, paint.FIRE + (inside // 3.5 % 4).astype(int))
    fire.fill(fire.dither(2.6 * fire.glow(17, 30, 12, 15)), paint.GOLD)
    fire.fill(fire.glow(17, 30, 6, 8) > 0, paint.PAPER)
    return fire


def _portrait() -> Easel:
    frame = Easel(34, 40)
    frame.bevel((1, 1, 32, 38), paint.BRASS)
    frame.box((4, 4, 29, 35), paint.PINE, paint.BARK)
    frame.pad((7, 26, 26, 34), 4, paint.BLUE)
    frame.oval((10, 14, 23, 30), paint.PAPER)
    frame.oval((12, 12, 21, 22), paint.SKIN)
    frame.pad((10, 8, 23, 13), 2, paint.PAPER)
    frame.line((11, 13, 22, 13), paint.NAVY, 2)
    frame.dots((14, 17, 19, 17, 16, 24, 17, 24), paint.INK)
    frame.box((16, 19, 17, 20), paint.CORAL)
    frame.dots((16, 10, 17, 10, 9, 30, 24, 30), paint.GOLD)
    return frame.outlined()


def _perch() -> Easel:
    perch = Easel(30, 52)
    perch.oval((4, 44, 25, 50), paint.BRASS)
    perch.box((14, 3, 16, 46), paint.BRASS)
    perch.oval((12, 24, 18, 29), paint.BRASS)
    perch.round_off(paint.BRASS, 1)
    perch.bevel((1, 1, 28, 3), paint.OAK)
    return perch.outlined()


def _table() -> Easel:
    table = Easel(76, 58)
    table.line((38, 46, 20, 55), paint.WOOD, 4)
    table.line((38, 46, 56, 55), paint.WOOD, 4)
    table.pad((33, 30, 43, 52), 4, paint.WOOD)
    table.round_off(paint.WOOD)
    table.oval((1, 26, 74, 43), paint.STONE)
    table.box((1, 24, 74, 35), paint.STONE)
    cloth = table.pixels == paint.STONE
    table.fill(cloth & (table.x % 9 > 6), paint.GREY)
    table.fill(
        cloth & ~np.roll(cloth, -3, axis=0), np.where(table.x % 4 < 2, paint.SKY, paint.PAPER)
    )
    table.oval((1, 15, 74, 32), paint.PAPER)
    table.oval((6, 17, 69, 30), None, paint.ICE)
    table.oval((11, 21, 29, 26), paint.STONE)
    pot = Easel(26, 22)
    pot.arc((1, 6, 10, 16), 70, 290, paint.SKY, 2)
    pot.line((18, 15, 23, 7), paint.SKY, 3)
    pot.oval((5, 5, 20, 19), paint.SKY)
    pot.round_off(paint.SKY)
    pot.line((7, 12, 18, 12), paint.PAPER)
    pot.oval((11, 2, 14, 5), paint.PAPER)
    table.paste(pot.outlined(), 7, 4)
    return table.outlined()


def _armchair() -> Easel:
    chair = Easel(62, 64)
    for left in (8, 48):
        chair.box((left, 54, left + 5, 62), paint.BARK)
    for corners, radius in (
        ((8, 1, 53, 46), 14),
        ((8, 44, 53, 57), 3),
        ((13, 35, 48, 47), 5),
        ((1, 27, 15, 56), 7),
        ((46, 27, 60, 56), 7),
    ):
        cushion = Easel(62, 64)
        cushion.pad(corners, radius, paint.RED)
        cushion.round_off(paint.RED, 3)
        chair.paste(cushion.outlined())
    chair.dots([n for x in (21, 30, 39) for y in (18, 27) for n in (x, y, x + 1, y)], paint.WINE)
    chair.shape((20, 2, 41, 2, 38, 10, 30, 14, 23, 10), paint.PAPER)
    chair.dots((25, 5, 30, 5, 35, 5, 28, 8, 33, 8, 30, 11), paint.CORAL)
    chair.dots([n for x in range(18, 46, 4) for n in (x, 53)], paint.GOLD)
    return chair


def _fern() -> Easel:
    fern = Easel(52, 63)
    for lean, height in (
        (-22, 16),
        (23, 18),
        (-16, 30),
        (17, 32),
        (-6, 39),
        (7, 36),
        (-11, 14),
        (11, 15),
    ):
        frond = Easel(52, 63)
        for along in np.linspace(0.1, 1, 10):
            x, y = 26 + lean * along**1.4, 42 - height * np.sin(along * 1.9)
            span = 5 * np.sin(along * 2.8)
            frond.line((x - span, y - 2, x, y, x + span, y - 2), paint.TEAL, 2)
            frond.line((x - span, y - 2, x, y), paint.LEAF)
        fern.paste(frond.outlined(paint.PINE))
    fern.shape((15, 44, 37, 44, 34, 61, 18, 61), paint.CORAL)
    fern.round_off(paint.CORAL, 5)
    fern.bevel((13, 41, 39, 45), paint.CORAL)
    return fern.outlined()
