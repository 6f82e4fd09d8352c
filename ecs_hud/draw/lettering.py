"""From lines that have been set to primitives, with their shadows and outlines."""

import functools
import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ecs_hud.assets.glyphs import GlyphFace, Strip
from ecs_hud.assets.image import Image
from ecs_hud.assets.outlines import OutlineFont, grown
from ecs_hud.assets.shaping import Span
from ecs_hud.assets.typesetting import Line
from ecs_hud.assets.unicode import NO_SCRIPT
from ecs_hud.color import Rgba
from ecs_hud.draw.primitives import Phrase, Quad, Run, image_quad
from ecs_hud.geometry import Point, Rect

# Both are clear, but a hollow letter still has its shadow and outline.
_UNREVEALED, _HOLLOW = (0, 0, 0, 0), (255, 255, 255, 0)
# Hinting can make text at the output's size this much wider than it was measured.
_HINTING_SHARE, _HINTING_PIXELS = 1.05, 2

Mark = Quad | Run


class Ink(NamedTuple):
    """How letters are coloured. The fields are those of `Text`."""

    color: Rgba
    shadow: Rgba | None = None
    shadow_offset: Point = (1, 1)
    outline: Rgba | None = None
    outline_width: int = 1


def letter_plain(
    text: str, face: OutlineFont | GlyphFace, width: int, halves: int, ink: Ink
) -> list[Mark]:
    """One line of characters that one font has: most labels, and so worth a short way."""
    if isinstance(face, OutlineFont):
        phrase = Phrase(face, text, ((len(text), ink.color),))
        marks: list[Mark] = [_run((phrase,), 0, face.baseline, width, _loose(width), halves)]
    else:
        marks = list(_glyph_marks(face, text, 0, 0, ink))
    return _decorated(marks, ink)


def letter(lines: Sequence[Line], ink: Ink, reveal: float, limit: int | None) -> list[Mark]:
    """Draw the first `reveal` graphemes of some lines, none of which may grow past `limit`."""
    marks = [mark for line in lines for mark in _line_marks(line, ink, reveal, limit)]
    return _decorated(marks, ink)


def _line_marks(line: Line, ink: Ink, reveal: float, limit: int | None) -> Iterator[Mark]:
    if line.first >= reveal:
        return
    x, groups = float(line.x), _groups(line.spans)
    for group in groups:
        width, face = sum(span.width for span in group), group[0].face
        inks = [_inks(span, ink.color, reveal - line.first) for span in group]
        if isinstance(face, GlyphFace):
            top = math.ceil(line.baseline) - math.ceil(face.baseline)
            yield from _span_marks(face, "".join(group[0].cells), inks[0], x, top, ink)
        elif any(color != _UNREVEALED for span_inks in inks for _, color in span_inks):
            phrases = tuple(
                Phrase(span.face, "".join(span.cells), span_inks, span.script, span.rtl)  # type: ignore[arg-type]
                for span, span_inks in zip(group, inks, strict=True)
            )
            room = (
                _loose(width)
                if group is groups[-1] and not (line.halves and x > line.x)
                else width + 1
            )
            if limit is not None:
                room = min(room, max(width, limit - (x - line.x)))
            yield _run(phrases, x, line.baseline, width, room, line.halves)
        x += width


def _groups(spans: Sequence[Span]) -> list[list[Span]]:
    """Outline spans that touch are one run, so that they still touch at the output's size."""
    groups: list[list[Span]] = []
    for span in spans:
        face, last = span.face, groups[-1][0].face if groups else None
        if (
            isinstance(face, OutlineFont)
            and isinstance(last, OutlineFont)
            and face.antialias == last.antialias
        ):
            groups[-1].append(span)
        else:
            groups.append([span])
    return groups


def _inks(span: Span, color: Rgba, reveal: float) -> tuple[tuple[int, Rgba], ...]:
    """Where each colour ends in a span's text. What is not revealed yet is clear."""
    if span.colors is None and max(span.numbers[0], span.numbers[-1]) < reveal:
        return ((sum(map(len, span.cells)), color),)
    colors = [
        _UNREVEALED if number >= reveal else color if own is None else letter_color(own, color[3])
        for number, own in zip(span.numbers, span.colors or itertools.repeat(None), strict=False)
    ]
    ends = itertools.accumulate(map(len, span.cells))
    following = [*colors[1:], None]
    return tuple(
        (end, ink) for end, ink, after in zip(ends, colors, following, strict=True) if ink != after
    )


def letter_color(color: Rgba, alpha: int = 255) -> Rgba:
    """A colour for `Ink`, faded by an alpha."""
    alpha = color[3] * alpha // 255
    return (*color[:3], alpha) if alpha else _HOLLOW


def _span_marks(
    face: GlyphFace, text: str, inks: Sequence[tuple[int, Rgba]], x: float, top: int, ink: Ink
) -> Iterator[Mark]:
    start = 0
    for end, color in inks:
        part = text[start:end]
        if color != _UNREVEALED:
            # Measured back from its end, so that a kerning pair holds across two colours.
            left = x + (start and face.advance(text[:end]) - face.advance(part))
            yield from _glyph_marks(face, part, left, top, ink._replace(color=color))
        start = end


def _glyph_marks(face: GlyphFace, text: str, x: float, top: int, ink: Ink) -> Iterator[Mark]:
    color = ink.color
    # A shadow that falls to the left lies on the glyph before it.
    is_in_order = ink.shadow is None or ink.shadow_offset[0] >= 0
    if (is_in_order or (ink.outline and ink.outline_width)) and (strip := face.strip(text)):
        yield image_quad(strip, math.floor(x), top, color)
        return
    for (art, advance, box), pen in face.places(text):
        if isinstance(art, Image):
            yield image_quad(art, math.floor(x + pen) + box.x, top + box.y, color)
        elif art is not None:
            phrase = Phrase(art.font, art.char, ((1, color),), NO_SCRIPT)
            yield _run((phrase,), x + pen, top + art.font.baseline, advance, _loose(advance), 0)


def _loose(width: float) -> float:
    return width * _HINTING_SHARE + _HINTING_PIXELS


def _run(
    phrases: tuple[Phrase, ...], x: float, baseline: float, width: float, room: float, halves: int
) -> Run:
    em = max([phrase.font.size for phrase in phrases])
    left, top = int(x - (room - width) * halves / 2) - 2, int(baseline - 1.5 * em) - 2
    box = Rect(left, top, int(room) + 5, int(2.25 * em) + 5)
    return Run(box, phrases, x, baseline, width, room, halves)


def _decorated(marks: list[Mark], ink: Ink) -> list[Mark]:
    _, shadow, (across, down), outline, width = ink
    if outline is not None and width:
        rims = [_silhouette(mark, outline, 0, 0, width) for mark in marks]
        shadows = [_silhouette(mark, shadow, across, down, width) for mark in marks if shadow]
        return shadows + rims + marks
    if shadow is None:
        return marks
    # Each glyph lies straight on its own shadow, as in old games, even where glyphs overlap.
    return [one for mark in marks for one in (_silhouette(mark, shadow, across, down, 0), mark)]


def _silhouette(mark: Mark, color: Rgba, across: int, down: int, grow: int) -> Mark:
    x, y, width, height = mark.box
    box = Rect(x + across - grow, y + down - grow, width + 2 * grow, height + 2 * grow)
    if isinstance(mark, Quad):
        image = mark.image
        if grow:
            image = (_grown if type(image) is Strip else _grown_glyph)(image, grow)
        return image_quad(image, box.x, box.y, color, silhouette=True)
    phrases = tuple(
        phrase._replace(
            inks=tuple((end, ink if ink == _UNREVEALED else color) for end, ink in phrase.inks)
        )
        for phrase in mark.phrases
    )
    return Run(box, phrases, mark.x + across, mark.baseline + down, *mark[4:7], grow, True)


def _grown(image: Image, by: int) -> Image:
    detail = image.pixels.shape[0] / (image.height or 1)
    alpha = grown(image.pixels[..., 3], round(by * detail))
    pixels = np.repeat(alpha[..., None], 4, 2)
    if type(image) is Strip:
        return Strip(pixels.swapaxes(0, 1).tobytes(), len(pixels))
    return Image(pixels, (image.width + 2 * by, image.height + 2 * by))


_grown_glyph = functools.lru_cache(maxsize=512)(_grown)
