"""A paragraph as runs of one font, script and direction, and where its lines break."""

import bisect
import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ecs_hud.assets.glyphs import GlyphFace
from ecs_hud.assets.outlines import OutlineFont
from ecs_hud.assets.unicode import (
    NO_SCRIPT,
    bidi_levels,
    graphemes,
    line_breaks,
    mirrored,
    needs_shaping,
    visible,
)
from ecs_hud.color import Rgba

if TYPE_CHECKING:
    from ecs_hud.assets.fonts import FontChain

Face = OutlineFont | GlyphFace

# A run of more graphemes than this over its line's height is drawn in parts, to bound a surface.
_LONGEST_RUN = 8000

_SAMPLE = 16
_SPACES = " ", "\t", "\N{IDEOGRAPHIC SPACE}"


class Cell(NamedTuple):
    """How one grapheme is drawn. An unseen one has no face and no text."""

    face: Face | None
    text: str
    script: str | None
    #: Its characters that no font has.
    lacking: str = ""


class Stretch(NamedTuple):
    """Text of one style. A colour of None is the text's own."""

    text: str
    font: "FontChain"
    color: Rgba | None = None


class Span(NamedTuple):
    """Graphemes of a line that are shaped together."""

    face: Face
    #: What is drawn for each grapheme.
    cells: Sequence[str]
    width: float
    #: Each grapheme's number in its paragraph.
    numbers: Sequence[int]
    #: Each grapheme's colour; None if all have the text's own.
    colors: Sequence[Rgba | None] | None = None
    script: str = NO_SCRIPT
    rtl: bool = False


class _Run(NamedTuple):
    start: int
    face: Face
    script: str
    level: int


class Paragraph:
    """Text with no line feed in it. Positions count graphemes."""

    def __init__(self, stretches: Sequence[Stretch], fallback: bool = True) -> None:
        self.text = "".join(stretch.text for stretch in stretches)
        self.graphemes: list[str] = []
        self.stretches: list[Stretch] = []
        cells: list[Cell] = []
        for stretch in stretches:
            found = graphemes(stretch.text)
            self.graphemes += found
            self.stretches += [stretch] * len(found)
            cells += (chosen := list(map(stretch.font.cell, found, itertools.repeat(fallback))))
            if fallback:
                stretch.font.warn_of("".join([cell.lacking for cell in chosen]))
        if fallback and not self.text.isascii():
            cells = _joinable(cells, self.stretches)
        self._drawn = [cell.text for cell in cells]
        self._indexes = list(itertools.accumulate(map(len, self.graphemes), initial=0))
        self._is_colored = any(stretch.color for stretch in stretches)
        levels, self.rtl = (fallback and bidi_levels(self.text)) or (None, False)
        self._runs = list(_runs(cells, levels and [levels[at] for at in self._indexes[:-1]]))
        self._starts = [*(run.start for run in self._runs), len(cells)]

    def __len__(self) -> int:
        return len(self.graphemes)

    def width(self, start: int, end: int) -> float:
        """The width of some graphemes as a line of their own."""
        return sum(
            run.face.advance("".join(self._drawn[first:last]), run.script, bool(run.level % 2))
            for run, first, last in self._parts(start, end)
        )

    def spans(self, start: int, end: int) -> list[Span]:
        """Some graphemes as a line, from left to right."""
        parts = list(self._parts(start, end))
        # From the deepest level out, each row of runs at that level or deeper is reversed.
        for level in range(max((run.level for run, _, _ in parts), default=0), 0, -1):
            rows = itertools.groupby(parts, lambda part, level=level: part[0].level >= level)  # type: ignore[misc]
            parts = [part for deep, row in rows for part in list(row)[:: -1 if deep else 1]]
        return [self._span(*part) for part in parts]

    def wrap(
        self, width: float, breaks: Sequence[int] | None = None, split_words: bool = True
    ) -> Iterator[tuple[int, int]]:
        """Each line's start and end, without the spaces at which it broke.

        Args:
            breaks: the indexes of the text at which a line may end; by default Unicode's.
        """
        if not self.graphemes or self.width(0, len(self)) <= width:
            yield 0, len(self)
            return
        allowed = set(line_breaks(self.text) if breaks is None else breaks)
        ends = [number for number, index in enumerate(self._indexes) if index in allowed and number]
        start = first = 0
        while start < len(self):
            first = bisect.bisect_right(ends, start, first)
            # A long word is measured only as far as a line reaches, or splitting it is quadratic.
            reach = max(start + 1, self.fit(start, len(self), width))
            fitting = first
            while fitting < len(ends) and self._inked(start, ends[fitting]) <= reach:
                fitting += 1
            while fitting > first and self._hyphen_overflows(start, ends[fitting - 1], width):
                fitting -= 1
            end = ends[fitting - 1] if fitting > first else reach if split_words else ends[first]
            yield start, self._inked(start, end)
            start = end

    def fit(self, start: int, end: int, width: float) -> int:
        """Where the most graphemes from `start` end that are no wider than `width`."""
        # Shaping is dear, so guess from a sample, then search outward in steps that double.
        guess = min(start + _SAMPLE, end)
        for _ in range(2):
            share = min(width / (self.width(start, guess) or 1), _SAMPLE)
            guess = max(start, min(start + int((guess - start) * share), end))
        low, high, step = start, end + 1, 1
        while low + 1 < high:
            at = guess if low < guess < high else (low + high) // 2 if step > 1 else low + 1
            if self.width(start, at) <= width:
                low, guess = at, at + step
            else:
                high, guess = at, at - step
            step *= 2
        return low

    def ends_in_hyphen(self, start: int, end: int) -> bool:
        """Whether a line breaks a word at a soft hyphen, which then shows."""
        is_soft = start < end < len(self) and self.graphemes[end - 1] == "\N{SOFT HYPHEN}"
        return is_soft and not self._drawn[end - 1]

    def reach(self, number: int) -> float:
        """How far right of its pen a grapheme's art goes."""
        for run, _, _ in self._parts(number, number + 1):
            if isinstance(run.face, GlyphFace) and len(self._drawn[number]) == 1:
                glyph = run.face.glyph(self._drawn[number])
                if glyph is not None and glyph.art is not None:
                    return glyph.box.width
        return self.width(number, number + 1)

    def carets(self) -> dict[int, float]:
        """The x of a caret before each grapheme and after the last, by index in the text."""
        before, after, x = {0: 0.0}, {}, 0.0
        for span in self.spans(0, len(self)):
            count, face = len(span.cells), span.face
            edges = [
                face.advance("".join(span.cells[:end]), span.script, span.rtl)
                for end in range(count + 1)
            ]
            is_reversed = span.numbers[0] > span.numbers[-1] or (span.rtl and count == 1)
            for number, pair in zip(span.numbers, itertools.pairwise(edges), strict=True):
                if span.rtl and isinstance(face, OutlineFont):
                    pair = span.width - pair[0], span.width - pair[1]
                elif is_reversed:
                    pair = pair[1], pair[0]
                before[number], after[number + 1] = x + pair[0], x + pair[1]
            x += span.width
        found = after | before
        return {index: found.get(number, 0.0) for number, index in enumerate(self._indexes)}

    def _inked(self, start: int, end: int) -> int:
        while end > start and self.graphemes[end - 1] in _SPACES:
            end -= 1
        return end

    def _hyphen_overflows(self, start: int, end: int, width: float) -> bool:
        return self.ends_in_hyphen(start, end) and (
            self.width(start, end) + self.stretches[end - 1].font.width("-") > width
        )

    def _parts(self, start: int, end: int) -> Iterator[tuple[_Run, int, int]]:
        starts = self._starts
        for index in range(max(0, bisect.bisect_right(starts, start) - 1), len(self._runs)):
            first, last = max(start, starts[index]), min(end, starts[index + 1])
            if first >= last:
                break
            most = _LONGEST_RUN // max(8, self._runs[index].face.line_height) + 1
            while last - first > most:
                tail = self.graphemes[first + most // 2 : first + most][::-1]
                middle = first + most - (tail.index(" ") if " " in tail else 0)
                yield self._runs[index], first, middle
                first = middle
            yield self._runs[index], first, last

    def _span(self, run: _Run, start: int, end: int) -> Span:
        cells, numbers, rtl = self._drawn[start:end], range(start, end), bool(run.level % 2)
        if rtl and isinstance(run.face, GlyphFace):
            has = run.face.glyph
            cells = [
                other if (other := mirrored(cell)) != cell and has(other) else cell
                for cell in reversed(cells)
            ]
            numbers = numbers[::-1]
        colors = [self.stretches[number].color for number in numbers] if self._is_colored else None
        width = run.face.advance("".join(cells), run.script, rtl)
        return Span(run.face, cells, width, numbers, colors, run.script, rtl)


def _joinable(cells: list[Cell], stretches: Sequence[Stretch]) -> list[Cell]:
    """Letters join only within a font, so a script like Arabic comes from one that has it all."""
    groups: dict[tuple[FontChain, str], list[int]] = {}
    for number, cell in enumerate(cells):
        if cell.script is not None and cell.script != NO_SCRIPT:
            groups.setdefault((stretches[number].font, cell.script), []).append(number)
    for (font, script), numbers in groups.items():
        letters = set(visible("".join(cells[number].text for number in numbers)))
        outlines = (face for face in font.faces if isinstance(face, OutlineFont))
        whole = [face for face in outlines if all(map(face.glyph, letters))]
        if whole and any(map(needs_shaping, letters)):
            # pygame's own font has a few Arabic letters, each in one form.
            joining = (face for face in whole if len(whole) > 1 and _joins(face, letters, script))
            chosen = next(joining, whole[0])
            for number in numbers:
                if cells[number].face is not chosen:
                    cells[number] = cells[number]._replace(face=chosen)
    return cells


def _joins(face: OutlineFont, letters: Iterable[str], script: str) -> bool:
    joiner = "\N{ZERO WIDTH JOINER}"
    return any(
        face.advance(joiner + one + joiner, script, True) != face.advance(one, script, True)
        for one in filter(needs_shaping, letters)
    )


def _runs(cells: Sequence[Cell], levels: Sequence[int] | None) -> Iterator[_Run]:
    """Unseen graphemes join their neighbours, and so do those that suit any script."""
    start, face, script, level = 0, None, None, 0
    for number, cell in enumerate(cells):
        if cell.face is None:
            continue
        own_level = levels[number] if levels else 0
        if (
            cell.face is not face
            or own_level != level
            or (script or cell.script) != (cell.script or script)
        ):
            if face is not None:
                yield _Run(start, face, script or NO_SCRIPT, level)
                start = number
            face, script, level = cell.face, None, own_level
        script = script or cell.script
    if face is not None:
        yield _Run(start, face, script or NO_SCRIPT, level)
