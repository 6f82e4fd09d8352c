"""Slices of an axis's exact map: which part of a picture each output pixel shows."""

import functools
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ecs_hud.draw.draw_list import FAR
from ecs_hud.draw.projection import Axis

_SPANS_KEPT = 30_000
_TRACK_ENTRIES_KEPT = 50_000
_SPAN_PIXELS_KEPT = 500_000

Edges = tuple[float, float]


@dataclass(frozen=True, slots=True, eq=False)
class Span:
    """A run of output pixels, and what each shows of a picture's box. Compared by identity."""

    #: Each pixel's centre in virtual pixels from the box's start, times `denominator`.
    centers: NDArray[np.int64]
    denominator: int
    #: Output pixels for each virtual one.
    scale: float
    #: The virtual pixel that each shows.
    pixels: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.pixels)

    def covered(self, start: int, length: int) -> slice:
        """The pixels that show these virtual ones."""
        first, end = self.pixels.searchsorted((start, start + length)).tolist()
        return slice(first, end)

    def sample(self, part: slice, start: int, length: int, texels: int) -> NDArray[np.int64]:
        """For those pixels, which of `texels` stretched over the virtual ones each shows."""
        return (
            (self.centers[part] - start * self.denominator) * texels // (length * self.denominator)
        )

    def edges(self, part: slice, start: int, length: int, texels: int) -> Edges:
        """Where those pixels begin and end among the texels."""
        first, last = (self.centers[[part.start, part.stop - 1]] / self.denominator).tolist()
        half, density = 0.5 / self.scale, texels / length
        return round((first - half - start) * density, 6), round((last + half - start) * density, 6)

    def part(self, pixels: slice) -> "Span":
        return Span(self.centers[pixels], self.denominator, self.scale, self.pixels[pixels])

    def virtual(self) -> "Span":
        """One pixel for each virtual one that this span shows."""
        pixels = self.pixels if self.scale <= 1 else np.arange(self.pixels[0], self.pixels[-1] + 1)
        return Span(pixels * 2 + 1, 2, 1.0, pixels)


@functools.lru_cache(maxsize=64)  # Views of canvases are compared by the identity of their spans.
def unscaled_span(length: int) -> Span:
    """A whole box, at one pixel for each virtual one."""
    pixels = np.arange(length, dtype=np.int64)
    return Span(pixels * 2 + 1, 2, 1.0, pixels)


class Spans:
    """The spans of one axis. Boxes that scale alike get the same one, and so share a bitmap."""

    def __init__(self, axis: Axis) -> None:
        self.axis = axis
        self.is_whole = axis.output % axis.virtual == 0
        #: The results of `start_of` so far.
        self.starts: dict[int, int] = {}
        self._tracks: dict[tuple[int, bool], Track] = {}
        self._spans: dict[object, Span] = {}
        self._span_pixels = self._track_entries = 0

    def start_of(self, position: int) -> int | None:
        """The output pixel at which a virtual one begins; None if that is far out of sight."""
        if abs(start := self.axis.to_output(position)) > FAR:
            return None
        if len(self.starts) > _TRACK_ENTRIES_KEPT:
            self.starts.clear()
        self.starts[position] = start
        return start

    def span(
        self, start: int, length: int, sharp: bool, within: tuple[int, int] | None = None
    ) -> tuple[int, Span] | None:
        """Where a box begins on the output, and its span; None if it covers no pixel.

        Args:
            within: the output pixels to keep to.
        """
        first, end = self.axis.to_output(start), self.axis.to_output(start + length)
        if within is not None:
            first, end = max(first, within[0]), min(end, within[1])
        return (
            (first, self._shared(first, end, start, sharp))
            if -FAR < first < min(end, FAR)
            else None
        )

    def track(self, length: int, sharp: bool) -> "Track":
        """The results of `span` for boxes of one length, by their start."""
        track = self._tracks.get((length, sharp))
        if track is None:
            track = self._tracks[length, sharp] = Track(self, length, sharp)
        return track

    def count_track_entry(self) -> None:
        self._track_entries += 1
        if self._track_entries > _TRACK_ENTRIES_KEPT:
            self._track_entries = 0
            for track in self._tracks.values():
                track.clear()

    def _shared(self, first: int, end: int, start: int, sharp: bool) -> Span:
        virtual, output = self.axis
        phase = (2 * first + 1) * virtual - start * 2 * output
        span = self._spans.get((phase, end - first, sharp))
        if span is None:
            if len(self._spans) > _SPANS_KEPT or self._span_pixels > _SPAN_PIXELS_KEPT:
                self._spans.clear()
                self._span_pixels = 0
            centers = phase + 2 * virtual * np.arange(end - first, dtype=np.int64)
            span = Span(centers, 2 * output, output / virtual, centers // (2 * output))
            known = span if sharp else self._spans.setdefault(span.pixels.tobytes(), span)
            self._span_pixels += len(span) if known is span else 0
            span = self._spans[phase, end - first, sharp] = known
        return span


class Track(dict[int, tuple[int, Span] | None]):
    """Where a box of one length lands, for each start. Looking one up fills it in."""

    def __init__(self, spans: Spans, length: int, sharp: bool) -> None:
        self._spans, self._length, self._sharp = spans, length, sharp

    def __missing__(self, start: int) -> tuple[int, Span] | None:
        self._spans.count_track_entry()
        found = self[start] = self._spans.span(start, self._length, self._sharp)
        return found
