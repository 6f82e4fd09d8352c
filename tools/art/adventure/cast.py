"""Pia, the parrot and the cat: their figures, and the faces that go with their balloons."""

from tools.art.adventure import paint
from tools.art.adventure.easel import Easel, easel_of

#: How far the near foot is ahead when standing, and then in each step of the walk.
_STRIDES = (0, 5, 2, -2, -5, -2, 2)
_FACE = (68, 80)


def player_frames() -> list[Easel]:
    """A row each for walking right, left, down and up."""
    right = [_from_the_side(stride) for stride in _STRIDES]
    down, up = ([_head_on(stride, is_back) for stride in _STRIDES] for is_back in (False, True))
    return [*right, *(frame.mirrored() for frame in right), *down, *up]


def _coat(body: Easel, left: int, right: int, top: int) -> None:
    body.shape((left + 3, top, right - 3, top, right, top + 21, left, top + 21), paint.GOLD)
    body.round_off(paint.GOLD)
    body.pad((left + 3, top - 2, right - 3, top + 1), 1, paint.TEAL)


def _from_the_side(stride: int) -> Easel:
    body, bob = Easel(28, 58), abs(stride) // 4
    for step, leg, boot in ((-stride, paint.NAVY, paint.WINE), (stride, paint.BLUE, paint.RED)):
        body.line((13, 40, 13 + step, 50), leg, 3)
        body.box((11 + step, 49, 15 + step, 56), boot)
        body.box((15 + step, 54, 17 + step, 56), boot)
    _coat(body, 6, 20, 22 + bob)
    body.line((9, 22 + bob, 5, 26 + abs(stride) // 3), paint.TEAL, 2)
    body.line((13, 26 + bob, 13 - stride, 35), paint.BRASS, 4)
    body.box((12 - stride, 36, 14 - stride, 38), paint.SKIN)
    head = Easel(28, 22)
    head.oval((1, 6 - bob, 7, 17 - bob), paint.RED)
    head.oval((5, 1, 21, 18), paint.RED)
    head.round_off(paint.RED)
    head.pad((12, 8, 21, 19), 4, paint.SKIN)
    head.shape((11, 6, 22, 6, 21, 9, 16, 8, 12, 13), paint.RED)
    head.dots((22, 13, 22, 14), paint.SKIN)
    head.dots((18, 11, 18, 12), paint.INK)
    head.dots((16, 15, 17, 15, 20, 17), paint.CORAL)
    head.box((5, 7, 6, 9), paint.GOLD)
    body.paste(head, 0, bob)
    return body.outlined()


def _head_on(stride: int, is_back: bool) -> Easel:
    body = Easel(28, 58)
    for left, lift in ((9, max(0, stride) // 2), (15, max(0, -stride) // 2)):
        body.box((left + 1, 42, left + 3, 50), paint.BLUE)
        body.bevel((left, 49 - lift, left + 4, 56 - lift), paint.RED)
    _coat(body, 6, 22, 22)
    for shoulder, hand, swing in ((8, 5, stride // 3), (20, 23, -stride // 3)):
        body.line((shoulder, 24, hand, 35 + swing), paint.BRASS if hand > 14 else paint.GOLD, 3)
        body.box((hand - 1, 36 + swing, hand + 1, 38 + swing), paint.SKIN)
    body.oval((5, 1, 23, 19), paint.RED)
    body.round_off(paint.RED)
    if is_back:
        body.oval((11 + stride // 4, 11, 17 + stride // 4, 26), paint.RED, paint.WINE)
        body.box((13, 10, 15, 11), paint.GOLD)
        return body.outlined()
    body.pad((8, 8, 20, 19), 5, paint.SKIN)
    body.shape((7, 6, 21, 6, 21, 11, 16, 8, 7, 10), paint.RED)
    body.dots((11, 12, 11, 13, 17, 12, 17, 13, 14, 29, 14, 34, 14, 39), paint.INK)
    body.dots((9, 15, 10, 15, 18, 15, 19, 15), paint.CORAL)
    body.line((13, 17, 15, 17), paint.RED)
    body.box((16, 23, 18, 29), paint.TEAL)
    return body.outlined()


def parrot_frames() -> list[Easel]:
    return [_parrot(nod, blinks) for nod, blinks in ((0, False), (0, False), (1, False), (0, True))]


def _parrot(nod: int, blinks: bool) -> Easel:
    bird = Easel(24, 40)
    bird.line((14, 22, 19 + nod, 38), paint.SKY, 3)
    bird.line((13, 22, 16 + nod, 35), paint.RED, 2)
    bird.oval((6, 9, 17, 25), paint.RED)
    bird.oval((4, 1 + nod, 15, 12 + nod), paint.RED)
    bird.round_off(paint.RED)
    bird.oval((11, 12, 19, 27), paint.SKY)
    bird.oval((11, 11, 18, 19), paint.GOLD)
    bird.oval((5, 4 + nod, 9, 8 + nod), paint.PAPER)
    bird.shape((5, 5 + nod, 1, 7 + nod, 2, 12 + nod, 5, 9 + nod), paint.TAN)
    bird.dots((7, 6 + nod), paint.GREY if blinks else paint.INK)
    bird.dots((8, 26, 9, 26, 9, 25), paint.GOLD)
    return bird.outlined()


def cat_frames() -> list[Easel]:
    return [_cat(breath) for breath in (0, 1, 2, 1)]


def _cat(breath: int) -> Easel:
    cat = Easel(32, 24)
    cat.oval((7, 4 - breath // 2, 29, 16), paint.TAN)
    for x in (16, 20, 24):
        cat.line((x, 5, x + 1, 9), paint.OAK, 2)
    cat.line((27, 13, 28, 18, 26 - breath, 22), paint.TAN, 3)
    cat.round_off(paint.TAN)
    cat.shape((2, 9, 2, 3, 6, 6, 9, 6, 13, 3, 13, 9), paint.TAN)
    cat.oval((1, 6, 14, 16), paint.TAN)
    cat.oval((5, 12, 10, 16), paint.PAPER)
    cat.dots((3, 10, 4, 11, 5, 11, 10, 11, 11, 11, 12, 10), paint.INK)
    cat.dots((7, 13, 8, 13, 3, 5, 12, 5), paint.CORAL)
    return cat.outlined()


def _in_locket(sitter: Easel, color: int) -> Easel:
    locket = Easel(*_FACE)
    locket.oval((1, 1, 66, 78), color)
    locket.shade(-1.4 * locket.glow(34, 34, 36, 40))
    locket.fill((locket.pixels != paint.CLEAR) & (sitter.pixels != paint.CLEAR), sitter.pixels)
    locket.arc((1, 1, 66, 78), 0, 360, paint.BRASS, 3)
    locket.arc((1, 1, 66, 78), 140, 300, paint.GOLD, 2)
    return locket.outlined()


def player_faces() -> list[Easel]:
    """Calm, glad and doubtful."""
    return [_in_locket(_player_face(mood), paint.BLUE) for mood in range(3)]


def player_head() -> Easel:
    """She peers over the bottom of the screen."""
    return easel_of(_player_face(0).pixels[9:57, 5:57])


def _player_face(mood: int) -> Easel:
    face = Easel(*_FACE)
    face.oval((6, 26, 20, 56), paint.RED)
    face.oval((13, 10, 55, 56), paint.RED)
    face.round_off(paint.RED, 3)
    face.oval((10, 62, 58, 100), paint.GOLD)
    face.round_off(paint.GOLD, 4)
    face.pad((22, 57, 46, 66), 4, paint.TEAL)
    face.box((38, 64, 44, 78), paint.TEAL)
    face.round_off(paint.TEAL)
    face.oval((18, 21, 51, 59), paint.SKIN)
    face.arc((18, 21, 51, 59), -40, 110, paint.TAN, 2)
    face.shape((16, 36, 19, 19, 36, 14, 51, 21, 53, 36, 46, 28, 41, 23, 33, 28, 23, 29), paint.RED)
    face.arc((20, 14, 48, 36), 205, 280, paint.CORAL, 2)
    for left, brow in ((23, 0), (38, -2 * (mood == 2))):
        if mood == 1:
            face.arc((left, 37, left + 8, 45), 190, 350, paint.INK, 2)
        else:
            face.oval((left, 35, left + 8, 43), paint.PAPER)
            face.oval((left + 3, 36, left + 7, 43), paint.PINE)
            face.dots((left + 4, 38), paint.PAPER)
            face.arc((left, 35, left + 8, 43), 190, 350, paint.INK)
        face.line((left + 1, 33 + brow, left + 4, 32 + brow, left + 7, 33 + brow), paint.WINE)
        face.dots((left + 1, 46, left + 4, 47, left + 6, 46), paint.CORAL)
    face.line((35, 44, 36, 47, 34, 47), paint.TAN)
    if mood == 1:
        face.shape((29, 50, 41, 50, 38, 55, 32, 55), paint.WINE)
        face.line((31, 51, 39, 51), paint.PAPER)
    else:
        face.line((30, 51, 33, 53, 37, 53, 40, 51) if mood == 0 else (32, 53, 38, 52), paint.WINE)
    return face.outlined()


def parrot_faces() -> list[Easel]:
    """Sly and squawking."""
    return [_in_locket(_parrot_face(gape), paint.TEAL) for gape in (0, 6)]


def _parrot_face(gape: int) -> Easel:
    face = Easel(*_FACE)
    for tip in ((42, 7 - gape // 2), (51, 11 - gape // 2), (58, 20 - gape // 2)):
        face.shape((32, 20, *tip, 48, 30), paint.RED)
    face.oval((22, 42, 62, 100), paint.RED)
    face.oval((20, 16, 56, 56), paint.RED)
    face.round_off(paint.RED, 4)
    face.oval((42, 54, 72, 96), paint.SKY)
    face.oval((42, 52, 66, 68), paint.GOLD)
    for left, top in ((28, 60), (34, 66), (27, 69)):
        face.arc((left, top, left + 6, top + 5), 0, 180, paint.WINE)
    face.oval((24, 24, 42, 44), paint.PAPER)
    face.oval((29, 28, 38, 37), paint.GOLD, paint.INK)
    face.oval((31, 31, 35, 35), paint.INK)
    if not gape:
        face.box((29, 27, 38, 30), paint.STONE)
        face.line((28, 31, 39, 30), paint.INK)
    face.shape((27, 42, 15, 45 + gape, 20, 51 + gape, 29, 50), paint.SLATE, paint.INK)
    face.shape((25, 28, 16, 28, 10, 33, 7, 42, 11, 53, 15, 44, 27, 42), paint.TAN, paint.INK)
    face.line((21, 30, 16, 31, 12, 35, 10, 41), paint.SKIN, 2)
    return face.outlined()
