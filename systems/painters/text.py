"""Texts and numbers: what they say, how large that is, and how it is drawn."""

import functools
import math
from collections.abc import Hashable, Iterable, Sequence
from decimal import ROUND_FLOOR, ROUND_HALF_UP, Context, Decimal
from typing import Any, NamedTuple

from ecs_hud.arguments import whole, whole_pair
from ecs_hud.assets.catalog import Assets
from ecs_hud.assets.fonts import FontChain
from ecs_hud.assets.shaping import Stretch
from ecs_hud.assets.typesetting import HALVES, Block, IconFont, Setting, stretches_of, typeset
from ecs_hud.color import to_rgba
from ecs_hud.components.drawables import MAX_OUTLINE_WIDTH, Text
from ecs_hud.components.widgets import Number
from ecs_hud.draw.lettering import Ink, letter, letter_color, letter_plain
from ecs_hud.draw.painters import Space
from ecs_hud.draw.primitives import Primitive
from ecs_hud.errors import HudError, brief, require_known, warn
from ecs_hud.geometry import Size
from ecs_hud.limits import MAX_TEXT_LENGTH

_ROUNDINGS = {
    "nearest": Context(prec=80, rounding=ROUND_HALF_UP),
    "down": Context(prec=80, rounding=ROUND_FLOOR),
}
_OVERFLOWS = "wrap", "cut", "ellipsis"
_LARGEST_NUMBER = 10**38
_LONGEST_PLAIN = 80
_BLOCKS_KEPT = 64
_ONE_LINE = Setting()


class Typeset(NamedTuple):
    """What a text says without its tags, in its styles, and as lines."""

    plain: str
    stretches: Sequence[Stretch]
    block: Block


def format_number(
    value: float, decimals: int = 0, digits: int = 1, rounding: str = "nearest"
) -> str:
    """Round halves away from zero, or all down, with no minus on zero. NaN and the like: "--"."""
    if not abs(value) < _LARGEST_NUMBER:
        return "--"
    if type(value) is int and not decimals:
        figure = str(abs(value))
    else:
        exact = Decimal(value if isinstance(value, int) else repr(float(value)))
        rounded = exact.quantize(Decimal(1).scaleb(-decimals), context=_ROUNDINGS[rounding])
        figure = f"{rounded.copy_abs():f}"
    sign = "-" if value < 0 and figure.strip("0.") else ""
    return sign + figure.zfill(digits + (decimals + 1 if decimals else 0))


def measure_text(text: Text | Number, space: Space) -> Size:
    string, font = _string(text, space.assets), space.assets.font(text.font)
    if not string and text.label and text.label not in space.assets.strings:
        warn(
            f"No string table has the label {brief(text.label)}, so its text shows nothing. "
            "Add it to a table, or give the text something to say without it."
        )
    if _is_plain(text, string, font, space):
        return math.ceil(font.faces[0].advance(string)), font.line_height
    return space.stretch(_typeset(text, string, font, space).block.size)


def paint_text(text: Text | Number, size: Size, space: Space) -> Sequence[Primitive]:
    string, font = _string(text, space.assets), space.assets.font(text.font)
    looks = text.color, text.shadow, text.shadow_offset, text.outline, text.outline_width
    try:
        ink = _ink(*looks)
    except TypeError:  # A field holds something unhashable, such as a pygame.Color.
        ink = _ink.__wrapped__(*looks)
    align = getattr(text, "align", "start")
    # Hinting changes a line's width with the output's size. The side that it hangs by stays put.
    if _is_plain(text, string, font, space):
        halves = space.side if align == "start" else HALVES[align][0]
        return letter_plain(string, font.faces[0], size[0], halves, ink) if string else ()
    reveal = getattr(text, "reveal", None)
    block = _typeset(text, string, font, space).block
    lines = block.lines
    if align == "start" and len(lines) == 1 and block.size[0] == size[0] and not lines[0].x:
        lines = [lines[0]._replace(halves=space.side)]
    return letter(lines, ink, math.inf if reveal is None else reveal // 1, _width(text, space))


def describe_text(text: Text | Number, space: Space) -> dict[str, Any]:
    if getattr(text, "markup", False):
        return {"text": typeset_of(text, space).plain}
    return {"text": _string(text, space.assets)[:MAX_TEXT_LENGTH]}


def label_of(text: Text | Number, assets: Assets) -> Hashable:
    """What a text takes from the string table."""
    return None if text.label is None else assets.strings.find(text.label)


def typeset_of(text: Text | Number, space: Space) -> Typeset:
    return _typeset(text, _string(text, space.assets), space.assets.font(text.font), space)


def _string(text: Text | Number, assets: Assets) -> str:
    if not isinstance(text, Number):
        if text.label is None and not text.values:
            return str(text.text)
        return assets.strings.fill(text.label, str(text.text), text.values or {}, text.markup)
    value = text.value * text.scale
    if text.scale != 1 and isinstance(value, float):
        value = float(f"{value:.15g}")  # 0.29 * 100 is just under 29, and must not round down.
    decimals, digits = whole(text.decimals, "decimals", 0, 12), whole(text.digits, "digits", 1, 32)
    rounding = require_known("rounding", text.rounding, _ROUNDINGS)
    figure = format_number(value, decimals, digits, rounding)
    if text.label is not None:
        count = math.nan if figure == "--" else float(figure)
        figure = assets.strings.fill(text.label, "{n}", {"n": figure, "count": count})
    return f"{text.prefix}{figure}{text.suffix}"


def _is_plain(text: Text | Number, string: str, font: FontChain, space: Space) -> bool:
    """Whether it is one short run, with nothing to break, align or hide."""
    if space.width is not None or space.height is not None or space.room is not None:
        return False
    is_simple = isinstance(text, Number) or (
        text.wrap_width is text.reveal is text.line_height is text.max_lines is None
        and not text.markup
        and text.align in HALVES
        and text.overflow in _OVERFLOWS
    )
    return is_simple and len(string) <= _LONGEST_PLAIN and font.is_plain(string)


def _width(text: Text | Number, space: Space) -> int | None:
    """The width to wrap or cut a text within: its own or the layout's, whichever is less."""
    if isinstance(text, Number):
        return None
    widths = _optional(text.wrap_width, "wrap_width"), space.width
    return min((width for width in widths if width is not None), default=None)


def _typeset(text: Text | Number, string: str, font: FontChain, space: Space) -> Typeset:
    """Set a text, or find it set: a typewriter or a change of colour does not set it again."""
    setting, markup = _ONE_LINE, False
    if isinstance(text, Text):
        markup = text.markup
        setting = Setting(
            require_known("alignment", text.align, HALVES),
            _width(text, space),
            require_known("overflow", text.overflow, _OVERFLOWS),
            _optional(text.max_lines, "max_lines", 1),
            _optional(text.line_height, "line_height"),
            bool(text.fallback),
            space.room,
        )
    key = string, setting, markup and (space.assets.revision,)
    if (found := font.typeset.get(key)) is None:
        parts = stretches_of(string, font, space.assets) if markup else [Stretch(string, font)]
        try:
            stretches = _within_limit(parts)
        except HudError as error:
            if text.label is None or text.label not in (strings := space.assets.strings):
                raise
            language = f" in {brief(strings.language)}" if strings.language else ""
            raise HudError(f"the label {brief(text.label)}{language}: {error}") from None
        plain = "".join(one.text for one in stretches if not isinstance(one.font, IconFont))
        if len(font.typeset) >= _BLOCKS_KEPT:
            del font.typeset[next(iter(font.typeset))]
        found = font.typeset[key] = Typeset(plain, stretches, typeset(stretches, font, setting))
    return found


def _within_limit(stretches: Iterable[Stretch]) -> list[Stretch]:
    kept, room = [], MAX_TEXT_LENGTH
    for stretch in stretches:
        kept.append(stretch._replace(text=stretch.text[:room]))
        room -= len(stretch.text)
        if room < 0:
            warn(
                f"The text {brief(kept[0].text[:40])} passes the limit of {MAX_TEXT_LENGTH:,} "
                "characters, and the rest is not shown. Split it among several elements."
            )
            break
    return kept


def _optional(value: int | None, name: str, *least: int) -> int | None:
    return None if value is None else whole(value, name, *least)


@functools.lru_cache(maxsize=256)
def _ink(color: Any, shadow: Any, shadow_offset: Any, outline: Any, outline_width: Any) -> Ink:
    return Ink(
        letter_color(to_rgba(color)),
        None if shadow is None else to_rgba(shadow),
        whole_pair(shadow_offset, "shadow_offset"),
        None if outline is None else to_rgba(outline),
        whole(outline_width, "outline_width", 0, MAX_OUTLINE_WIDTH),
    )
