"""Text and numbers: wrapping, aligning and placing glyphs."""

import math
from collections.abc import Iterator
from decimal import ROUND_HALF_UP, Context, Decimal

from ecs_hud.arguments import whole, whole_pair
from ecs_hud.assets.catalog import Assets
from ecs_hud.assets.fonts import FontChain, Glyph
from ecs_hud.assets.image import Image
from ecs_hud.color import Rgba, to_rgba
from ecs_hud.components.drawables import Text
from ecs_hud.components.widgets import Number
from ecs_hud.draw.primitives import Letter, Primitive, image_quad
from ecs_hud.errors import unknown
from ecs_hud.limits import MAX_TEXT_LENGTH
from ecs_hud.systems.looks.sketch import Sketch

_HALVES = {"left": 0, "center": 1, "right": 2}
_ROUNDING = Context(prec=80, rounding=ROUND_HALF_UP)
_LARGEST_NUMBER = 10**38


def format_number(value: float, decimals: int = 0, digits: int = 1) -> str:
    """Round halves away from zero, with no minus on zero. NaN and the like are "--"."""
    if not abs(value) < _LARGEST_NUMBER:
        return "--"
    if type(value) is int and not decimals:
        figure = str(abs(value))
    else:
        exact = Decimal(abs(value) if isinstance(value, int) else repr(abs(float(value))))
        figure = f"{exact.quantize(Decimal(1).scaleb(-decimals), context=_ROUNDING):f}"
    sign = "-" if value < 0 and figure.strip("0.") else ""
    return sign + figure.zfill(digits + (decimals + 1 if decimals else 0))


def sketch_number(number: Number, assets: Assets) -> Sketch:
    decimals = whole(number.decimals, "decimals", 0, 12)
    digits = whole(number.digits, "digits", 1, 32)
    figure = format_number(number.value * number.scale, decimals, digits)
    string = f"{number.prefix}{figure}{number.suffix}"
    shadow, offset = number.shadow, number.shadow_offset
    text = Text(string, number.font, number.color, shadow=shadow, shadow_offset=offset)
    return sketch_text(text, assets)


def sketch_text(text: Text, assets: Assets, room: int | None = None) -> Sketch:
    """Lay a text out. A glyph that would reach past `room` starts a new line."""
    labelled = text.label is not None and text.label in assets.strings
    string = assets.strings[text.label or ""] if labelled else str(text.text)[:MAX_TEXT_LENGTH]
    font = assets.font(text.font)
    if text.align not in _HALVES:
        raise unknown("alignment", text.align, _HALVES)
    lines = _lines(string, text, font)
    widths = [math.ceil(font.width(line, text.fallback)) for line in lines]
    halves, widest = _HALVES[text.align], max(widths)
    pitch = font.line_height if text.line_height is None else whole(text.line_height, "line_height")
    color = to_rgba(text.color)
    shadow = None if text.shadow is None else to_rgba(text.shadow)
    shadow_x, shadow_y = whole_pair(text.shadow_offset, "shadow_offset")

    primitives: list[Primitive] = []
    y = right = 0
    for line, width in zip(lines, widths, strict=True):
        start = widest * halves // 2 - width * halves // 2
        top = y
        for char, glyph, x, row in _pen_positions(font, line, text.fallback, start, room):
            y, right = top + row * pitch, max(right, math.ceil(x + glyph.advance))
            if shadow is not None:
                primitives += _glyph_marks(char, glyph, x + shadow_x, y + shadow_y, shadow, True)
            primitives += _glyph_marks(char, glyph, x, y, color, False)
        y += pitch
    size = widest if room is None else right, y - pitch + font.line_height
    return Sketch(size, primitives, text=string)


def _lines(string: str, text: Text, font: FontChain) -> list[str]:
    # With no fallback, control codes follow the font's own rules, as in an old game.
    plain = string.replace("\r\n", "\n").replace("\t", " ") if text.fallback else string
    if text.wrap_width is None:
        return plain.split("\n")
    return font.wrap(plain, text.wrap_width, text.fallback)


def _pen_positions(
    font: FontChain, line: str, fallback: bool, start: int, room: int | None
) -> Iterator[tuple[str, Glyph, float, int]]:
    """Each glyph of a line, with its pen's x and how often the line has broken before it."""
    x: float = start
    row = 0
    for char in line:
        if (glyph := font.glyph(char, fallback)) is None:
            continue
        reach = glyph.box.width if isinstance(glyph.art, Image) else glyph.advance
        if room is not None and x + reach > room:
            x, row = start, row + 1
        yield char, glyph, x, row
        x += glyph.advance


def _glyph_marks(
    char: str, glyph: Glyph, x: float, y: int, color: Rgba, is_shadow: bool
) -> list[Primitive]:
    if glyph.art is None:
        return []
    box = glyph.box.moved(math.floor(x), y)
    if isinstance(glyph.art, Image):
        return [image_quad(glyph.art, box.x, box.y, color, silhouette=is_shadow)]
    return [Letter(box, glyph.art, char, x, y, color)]
