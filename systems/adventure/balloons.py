"""Balloons: how their text wraps, where they stand, and how they are painted."""

from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from ecs_hud.assets.fonts import FontChain
from ecs_hud.components.adventure.content import Indices
from ecs_hud.components.adventure.state import ANSWER, BALLOON, Page
from ecs_hud.components.adventure.style import Style
from ecs_hud.geometry import Point, Rect
from ecs_hud.systems.adventure.pictures import CLEAR
from ecs_hud.systems.painting import Mask, fill_mask, text_mask

#: A text that shows no balloon.
NULL = "NULL"
FACE_OF_MOOD, _TAIL_LEFT_MOOD = 15, 16

_LINE_BREAK = "/"
_TEXT_AT = (10, 4)
_ANSWER_GAP = 10
#: The first and last column of each row of a tail that points left.
_TAIL_ROWS = ((0, 9), (1, 9), (3, 8), (3, 8), (4, 8), (3, 7), (2, 6), (1, 5), (0, 3), (0, 2))
_TAIL_SIDE, _TAIL_OVERLAP = 10, 2

Tail = Literal["left", "right"] | None


class _Box(NamedTuple):
    """What a box adds to the widest line and to the top of the last one, and its border."""

    width: int
    height: int
    border: int


_SPEECH_BOX = _Box(19, 20, 1)
_BOXES = {"comment": _Box(24, 25, 2), "ending": _Box(19, 25, 2)}


class Balloon(NamedTuple):
    """One balloon, laid out."""

    element: str
    lines: tuple[str, ...]
    box: Rect
    border: int
    tail: Tail

    @property
    def inside(self) -> Rect:
        (x, y, width, height), edge = self.box, self.border
        return Rect(x + edge, y + edge, width - 2 * edge, height - 2 * edge)


def lay_out(page: Page, style: Style, font: FontChain) -> dict[int, Balloon]:
    """A page's balloons, by the number of their text."""
    margins, answer_y = _BOXES.get(page.kind, _SPEECH_BOX), style.answers_y
    balloons: dict[int, Balloon] = {}
    for index, text in enumerate(page.texts):
        if text == NULL:
            continue
        lines, widest = _wrap(font, text, style.wrap_width)
        size = widest + margins.width, (len(lines) - 1) * style.line_height + margins.height
        if page.kind == "answers":
            box = Rect(style.answers_x[len(balloons)], answer_y, *size)
            balloons[index] = Balloon(f"{ANSWER}{index + 1}", lines, box, margins.border, "left")
            answer_y = box.bottom + _ANSWER_GAP
        else:
            corner, tail = _placement(page, style)
            balloons[index] = Balloon(BALLOON, lines, Rect(*corner, *size), margins.border, tail)
    return balloons


def paint_balloon(balloon: Balloon, ink: int, style: Style, font: FontChain) -> Indices:
    """The balloon with its tail, as far as it can reach into the screen."""
    (x, y, width, height), edge = balloon.box, balloon.border
    full_height = height + (_TAIL_SIDE - _TAIL_OVERLAP if balloon.tail else 0)
    shape = max(0, min(full_height, style.size[1] - y)), max(0, min(width, style.size[0] - x))
    picture = np.full(shape, CLEAR, np.uint8)
    picture[:height] = style.ink
    picture[edge : height - edge, edge : width - edge] = style.paper
    if balloon.tail:
        corner = (width - 2) // 2 - _TAIL_SIDE // 2, height - _TAIL_OVERLAP
        for mask, color in zip(_tail(), (style.ink, style.paper), strict=True):
            fill_mask(picture, mask if balloon.tail == "left" else mask[:, ::-1], *corner, color)
    for row, line in enumerate(balloon.lines):
        top = _TEXT_AT[1] + row * style.line_height
        fill_mask(picture, text_mask(font, line), _TEXT_AT[0], top, ink)
    return picture


def spoken(text: str) -> str:
    """A balloon's text without its line breaks."""
    return " ".join(word for word in text.split() if word != _LINE_BREAK)


def _placement(page: Page, style: Style) -> tuple[Point, Tail]:
    if page.kind in _BOXES:
        return style.comment_at, None
    if page.detail is not None:
        return style.detail_speech_at, "right"
    return style.speech_at, "left" if page.moods[0] & _TAIL_LEFT_MOOD else "right"


@lru_cache(maxsize=32)
def _wrap(font: FontChain, text: str, width: int) -> tuple[tuple[str, ...], int]:
    paragraphs: list[list[str]] = [[]]
    for word in text.strip().replace("\n", f" {_LINE_BREAK} ").split():
        if word == _LINE_BREAK:
            paragraphs.append([])
        else:
            paragraphs[-1].append(word)
    lines = tuple(font.wrap("\n".join(map(" ".join, paragraphs)), width))
    return lines, int(np.ceil(max(map(font.width, lines))))


def _tail() -> tuple[Mask, Mask]:
    """All of a tail that points left, and the part inside its outline. Its top is open."""
    columns = np.arange(_TAIL_SIDE)
    whole = np.array([(first <= columns) & (columns <= last) for first, last in _TAIL_ROWS])
    around = np.pad(whole, 1)
    around[0] = True
    return whole, whole & around[:-2, 1:-1] & around[2:, 1:-1] & around[1:-1, :-2] & around[
        1:-1, 2:
    ]
