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
from ecs_hud.draw.painters import Space
from ecs_hud.draw.primitives import Letter, Primitive, image_quad
from ecs_hud.errors import unknown
from ecs_hud.geometry import Size
from ecs_hud.limits import MAX_TEXT_LENGTH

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


def measure_text(text: Text | Number, space: Space) -> Size:
    return _lay_out(_as_text(text), space)[0]


def paint_text(text: Text | Number, _size: Size, space: Space) -> list[Primitive]:
    return _lay_out(_as_text(text), space)[1]


def describe_text(text: Text | Number, space: Space) -> dict[str, object]:
    return {"text": _string(_as_text(text), space.assets)}


def label_of(text: Text, assets: Assets) -> tuple[str | None] | None:
    return None if text.label is None else (assets.strings.get(text.label),)


def _string(text: Text, assets: Assets) -> str:
    labelled = text.label is not None and text.label in assets.strings
    return assets.strings[text.label or ""] if labelled else str(text.text)[:MAX_TEXT_LENGTH]


def _as_text(number: Text | Number) -> Text:
    if isinstance(number, Text):
        return number
    decimals = whole(number.decimals, "decimals", 0, 12)
    digits = whole(number.digits, "digits", 1, 32)
    figure = format_number(number.value * number.scale, decimals, digits)
    string = f"{number.prefix}{figure}{number.suffix}"
    shadow, offset = number.shadow, number.shadow_offset
    return Text(string, number.font, number.color, shadow=shadow, shadow_offset=offset)


def _lay_out(text: Text, space: Space) -> tuple[Size, list[Primitive]]:
    """A glyph that would reach past `space.room` starts a new line."""
    assets, room = space.assets, space.room
    string = _string(text, assets)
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
    return size, primitives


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
