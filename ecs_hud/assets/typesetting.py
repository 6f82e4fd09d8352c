"""Sets text as lines: wrapped or cut, aligned, and with every font on one baseline."""

import math
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from ecs_hud.assets.catalog import Assets
from ecs_hud.assets.fonts import FontChain
from ecs_hud.assets.glyphs import BitmapFont, Glyph
from ecs_hud.assets.image import Image
from ecs_hud.assets.markup import ICON, markup_error, parse_markup
from ecs_hud.assets.shaping import Paragraph, Span, Stretch
from ecs_hud.color import WHITE
from ecs_hud.errors import HudError
from ecs_hud.geometry import Rect, Size

#: For each alignment, the halves of its spare width that lie left of a line, by its direction.
HALVES = {"start": (0, 2), "left": (0, 0), "center": (1, 1), "right": (2, 2), "end": (2, 0)}

_ELLIPSIS = "\N{HORIZONTAL ELLIPSIS}"


class Setting(NamedTuple):
    """How to set a text. The fields are those of `Text`."""

    align: str = "start"
    width: int | None = None
    overflow: str = "wrap"
    max_lines: int | None = None
    line_height: int | None = None
    fallback: bool = True
    #: Any glyph that would reach past this x starts a new line.
    room: int | None = None


class Line(NamedTuple):
    """Spans from left to right, from the pen at (x, baseline)."""

    spans: Sequence[Span]
    x: int
    baseline: float
    #: The halves of its spare width that lie to its left.
    halves: int = 0
    #: How many graphemes the paragraphs before its own have.
    first: int = 0


class Block(NamedTuple):
    """A text that has been set."""

    size: Size
    lines: Sequence[Line]
    #: How many graphemes it has.
    length: int


class _Row(NamedTuple):
    paragraph: Paragraph
    start: int
    end: int
    first: int
    #: A hyphen or an ellipsis.
    suffix: str = ""


class IconFont(FontChain):
    """An icon as a font of one glyph, centred on the lines of the font round it."""

    def __init__(self, image: Image, around: FontChain) -> None:
        self.around = around
        rise = (image.height - around.line_height + 1) // 2
        baseline = math.ceil(around.faces[0].baseline) + rise
        glyph = Glyph(image, image.width, Rect(0, 0, *image.size))
        super().__init__("icon", [BitmapFont({ICON: glyph}, image.height, baseline=baseline)])


def stretches_of(markup: str, font: FontChain, assets: Assets) -> Iterator[Stretch]:
    """Markup with its fonts and icons looked up, or a HudError that says where it is wrong."""
    icons: dict[object, IconFont] = {}
    for text, style, tag_at in parse_markup(markup):
        try:
            own = font if style.font is None else assets.font(style.font)
            if style.icon is not None and (style.icon, own) not in icons:
                icons[style.icon, own] = IconFont(assets.image(*style.icon), own)
        except HudError as error:
            raise markup_error(markup, tag_at, error) from None
        if style.icon is None:
            yield Stretch(text, own, style.color)
        else:
            yield Stretch(text, icons[style.icon, own], WHITE)


def typeset(stretches: Iterable[Stretch], font: FontChain, setting: Setting) -> Block:
    """Lay text out from (0, 0). A line is as tall as `font`, or as the tallest style in it."""
    paragraphs = list(_paragraphs(stretches, setting.fallback))
    rows = list(_rows(paragraphs, setting))
    if setting.max_lines is not None and len(rows) > setting.max_lines:
        del rows[setting.max_lines :]
        if setting.overflow == "ellipsis":
            rows[-1] = _with_ellipsis(rows[-1], font, setting.width)
    spans = [_spans(row, font, setting.fallback) for row in rows]
    widths = [math.ceil(sum(span.width for span in line)) for line in spans]
    box = max(widths)
    if setting.width is not None and any(HALVES[setting.align][row.paragraph.rtl] for row in rows):
        box = max(box, setting.width)

    lines, top, bottom, right = [], 0, 0, 0
    for whole, whole_spans, width in zip(rows, spans, widths, strict=True):
        halves = HALVES[setting.align][whole.paragraph.rtl]
        x = box * halves // 2 - width * halves // 2
        for row in [whole] if setting.room is None else _within(whole, setting.room - x):
            found = whole_spans if row == whole else _spans(row, font, setting.fallback)
            above, below = _extent(row, font)
            lines.append(Line(found, x, top + above, halves, row.first))
            right = max(right, math.ceil(x + sum(span.width for span in found)))
            bottom = top + math.ceil(above) + below
            top = bottom if setting.line_height is None else top + setting.line_height
    size = box if setting.room is None else right, bottom
    return Block(size, lines, sum(map(len, paragraphs)))


def _paragraphs(stretches: Iterable[Stretch], fallback: bool) -> Iterator[Paragraph]:
    current: list[Stretch] = []
    for text, font, color in stretches:
        for number, line in enumerate(font.lines(text, fallback)):
            if number:
                yield Paragraph(current, fallback)
                current = []
            current.append(Stretch(line, font, color))
    yield Paragraph(current, fallback)


def _rows(paragraphs: Iterable[Paragraph], setting: Setting) -> Iterator[_Row]:
    first, width = 0, setting.width
    for paragraph in paragraphs:
        whole = _Row(paragraph, 0, len(paragraph), first)
        first += len(paragraph)
        if width is None:
            yield whole
        elif setting.overflow == "wrap" or (setting.max_lines or 1) > 1:
            for start, end in paragraph.wrap(width):
                suffix = "-" if paragraph.ends_in_hyphen(start, end) else ""
                yield _Row(paragraph, start, end, whole.first, suffix)
        elif (end := paragraph.fit(0, whole.end, width)) == whole.end or setting.overflow == "cut":
            yield whole._replace(end=end)
        else:
            yield _with_ellipsis(whole._replace(end=end), paragraph.stretches[0].font, width)


def _with_ellipsis(row: _Row, font: FontChain, width: int | None) -> _Row:
    """Shorten a row until an ellipsis fits after it, in the style of its last grapheme."""
    paragraph, start, end = row[:3]
    while True:
        own = _last_style(row._replace(end=end), font).font
        dots = _ELLIPSIS if own.faces[0].glyph(_ELLIPSIS) or not own.has(".") else "..."
        fits = width is None or paragraph.width(start, end) + own.width(dots) <= width
        if end == start or (fits and not paragraph.graphemes[end - 1].isspace()):
            return row._replace(end=end, suffix=dots) if fits else row
        end -= 1


def _last_style(row: _Row, font: FontChain) -> Stretch:
    if row.end == row.start:
        return Stretch("", getattr(font, "around", font))
    last = row.paragraph.stretches[row.end - 1]
    return Stretch("", last.font.around) if isinstance(last.font, IconFont) else last


def _spans(row: _Row, font: FontChain, fallback: bool) -> list[Span]:
    spans = row.paragraph.spans(row.start, row.end)
    if not row.suffix:
        return spans
    suffix = Paragraph([_last_style(row, font)._replace(text=row.suffix)], fallback)
    extra = [
        span._replace(numbers=[row.end - 1] * len(span.cells))
        for span in suffix.spans(0, len(suffix))
    ]
    return extra + spans if row.paragraph.rtl else spans + extra


def _within(row: _Row, room: int) -> Iterator[_Row]:
    """Break before each glyph that would cross an edge, as old games do."""
    start, x = row.start, 0.0
    for number in range(row.start, row.end):
        reach = row.paragraph.reach(number)
        if x + reach > room and row.paragraph.spans(number, number + 1):
            yield row._replace(start=start, end=number, suffix="")
            start, x = number, 0.0
        x += row.paragraph.width(number, number + 1)
    yield row._replace(start=start)


def _extent(row: _Row, font: FontChain) -> tuple[float, int]:
    """How far a row reaches above and below its baseline."""
    fonts = {font, *map(attrgetter("font"), row.paragraph.stretches[row.start : row.end])}
    above = max(one.faces[0].baseline for one in fonts)
    return above, max(one.line_height - math.ceil(one.faces[0].baseline) for one in fonts)
