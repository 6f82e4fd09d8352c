"""The second room: a great window, a telescope, books, and a cabinet with a sabre across it."""

import numpy as np

from tools.art.adventure import paint
from tools.art.adventure.easel import Easel
from tools.art.adventure.rooms import Room, add_books, add_lighthouse, night_sea, rug


def observatory() -> Room:
    room = Room(paint.BLUE)
    star = abs(room.x % 22 - 11) + abs((room.y + room.x // 22 % 2 * 10) % 20 - 10)
    room.fill(star == 1, paint.SKY)
    room.fill(star == 0, paint.GOLD)
    room.panel_wall(100)
    room.lay_floor()
    room.add_beams()
    room.paste(rug(150, 42, paint.TEAL, paint.TAN), 88, 150)
    room.add_doorway(18, paint.TEAL)
    room.paste(_window(), 84, 14)
    _let_in_moonlight(room)
    room.furnish(_bookcase(), 268, 26)
    room.paste(_cabinet(), 222, 44)
    room.furnish(_chest(), 214, 108)
    room.furnish(_telescope(), 124, 80, 2)
    room.darken_corners()
    room.furnish(_globe(), 256, 132, 3)
    return room


def _window() -> Easel:
    window, view = Easel(130, 98), night_sea(130, 98, 62, (92, 30, 11))
    add_lighthouse(view, 34, 65, 32)
    window.pad((1, 1, 128, 150), 48, paint.STONE)
    for angle in np.linspace(0, np.pi, 13):
        window.line((65, 70, 65 + 99 * np.cos(angle), 70 - 99 * np.sin(angle)), paint.GREY)
    arch, glass = Easel(130, 98), Easel(130, 98)
    arch.pad((1, 1, 128, 150), 48, paint.STONE)
    window.fill(arch.pixels == paint.CLEAR, paint.CLEAR)
    glass.pad((7, 7, 122, 150), 42, paint.ICE, paint.INK)
    window.paste(glass)
    window.fill(glass.pixels == paint.ICE, view.pixels)
    window.fill((glass.pixels == paint.ICE) & np.isin(window.x, (52, 77)), paint.INK)
    window.fill(window.y > 90, paint.CLEAR)
    window.bevel((1, 89, 128, 95), paint.STONE)
    return window.outlined()


def _let_in_moonlight(room: Room) -> None:
    across = (room.x - 150 + (room.y - 130) * 0.7) / (1 + (room.y - 130).clip(0) / 110)
    is_lit = (abs(across) < 54) & (abs(abs(across) - 13) > 1.5) & (room.y > 137)
    room.shade(-0.7 * is_lit * (1 - (room.y - 137) / 62).clip(0))


def _bookcase() -> Easel:
    case = Easel(52, 112)
    case.bevel((2, 3, 49, 110), paint.WOOD)
    for shelf in range(26, 107, 20):
        case.box((6, shelf - 17, 45, shelf), paint.INK)
        add_books(case, 6, 46, shelf, shelf)
        case.line((5, shelf + 1, 46, shelf + 1), paint.OAK)
    case.bevel((1, 1, 50, 5), paint.OAK)
    return case.outlined()


def _cabinet() -> Easel:
    """Its inside. The door is a patch, from `cabinet_frames`."""
    cabinet = Easel(38, 44)
    cabinet.bevel((1, 1, 36, 42), paint.OAK)
    cabinet.box((4, 4, 33, 39), paint.BARK, paint.INK)
    cabinet.line((5, 21, 32, 21), paint.OAK, 2)
    for left, color in ((7, paint.LEAF), (16, paint.CORAL), (25, paint.ICE)):
        cabinet.bevel((left, 12, left + 5, 20), color)
        cabinet.box((left + 1, 9, left + 4, 11), paint.TAN)
    cabinet.bevel((9, 29, 28, 38), paint.RED)
    cabinet.box((13, 32, 24, 35), paint.GOLD)
    return cabinet.outlined()


def cabinet_frames() -> list[Easel]:
    closed, ajar = Easel(38, 44), Easel(38, 44)
    closed.box((4, 4, 33, 39), paint.INK)
    closed.bevel((5, 5, 32, 38), paint.WOOD)
    closed.bevel((9, 9, 28, 34), paint.WOOD, sunk=True)
    closed.box((6, 27, 7, 30), paint.GOLD)
    ajar.shape((33, 4, 37, 1, 37, 43, 33, 39), paint.WOOD, paint.INK)
    return [closed, ajar]


def _chest() -> Easel:
    chest = Easel(50, 32)
    chest.pad((1, 1, 48, 24), 8, paint.OAK)
    chest.box((1, 13, 48, 30), paint.OAK)
    chest.round_off(paint.OAK, 3)
    for y, color in ((7, paint.WOOD), (13, paint.INK), (19, paint.WOOD), (25, paint.WOOD)):
        chest.line((2, y, 47, y), color)
    for left in (8, 38):
        chest.bevel((left, 1, left + 3, 30), paint.SLATE)
    chest.bevel((22, 11, 27, 18), paint.BRASS)
    chest.line((24, 14, 24, 16), paint.INK)
    return chest.outlined()


def _telescope() -> Easel:
    scope = Easel(80, 90)
    for foot, color in (((42, 78), paint.BARK), ((18, 87), paint.OAK), ((62, 87), paint.OAK)):
        scope.line((39, 38, *foot), color, 4)
    scope.round_off(paint.OAK, 1)
    scope.line((29, 64, 51, 64), paint.BRASS)
    scope.bevel((35, 28, 44, 41), paint.SLATE)
    for start, end, width, color in (
        (0, 0.16, 4, paint.BRASS),
        (0.12, 0.4, 8, paint.BRASS),
        (0.36, 0.88, 12, paint.RED),
        (0.52, 0.58, 14, paint.BRASS),
        (0.86, 1, 15, paint.BRASS),
    ):
        tube = Easel(80, 90)
        tube.line((4 + 67 * start, 42 - 32 * start, 4 + 67 * end, 42 - 32 * end), color, width)
        tube.round_off(color, 4)
        scope.paste(tube.outlined())
    scope.oval((36, 32, 42, 38), paint.GOLD, paint.INK)
    return scope.outlined()


def _globe() -> Easel:
    globe, ball = Easel(50, 66), Easel(50, 66)
    globe.oval((10, 57, 39, 64), paint.WOOD)
    globe.pad((22, 42, 28, 60), 2, paint.WOOD)
    globe.round_off(paint.WOOD)
    globe.arc((2, 1, 47, 46), -60, 130, paint.BRASS, 3)
    ball.oval((7, 6, 42, 41), paint.SKY)
    land = (
        np.sin(ball.x / 3.6 + np.sin(ball.y / 4) * 1.5) + np.cos(ball.y / 4.5 + ball.x / 9) > 0.55
    )
    ball.fill((ball.pixels == paint.SKY) & land, paint.LEAF)
    ball.shade(0.9 - 2.4 * ball.glow(19, 17, 26, 26).clip(0, 0.45))
    globe.paste(ball.outlined())
    return globe.outlined()
