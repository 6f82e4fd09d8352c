"""Exact nearest-neighbour scaling along one axis.

Of `m` output pixels over `n` virtual ones, pixel `i` shows virtual pixel `(2*i + 1) * n // (2*m)`.
Sprites scaled one by one through slices of that map equal the whole screen scaled at once.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_SPANS_KEPT = 20_000
_SPAN_PIXELS_KEPT = 500_000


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

    def virtual(self) -> "Span":
        """One pixel for each virtual one that this span shows."""
        pixels = self.pixels if self.scale <= 1 else np.arange(self.pixels[0], self.pixels[-1] + 1)
        return Span(pixels * 2 + 1, 2, 1.0, pixels)


def unscaled_span(length: int) -> Span:
    """A whole box, at one pixel for each virtual one."""
    pixels = np.arange(length, dtype=np.int64)
    return Span(pixels * 2 + 1, 2, 1.0, pixels)


class Axis:
    """Maps `virtual` pixels onto `output` ones from `origin`, drawing only in `low..high`."""

    def __init__(self, virtual: int, output: int, origin: int, low: int, high: int) -> None:
        self._virtual, self._output, self._origin = virtual, max(1, output), origin
        self._low, self._high = low, high
        self._tracks: dict[tuple[int, bool], Track] = {}
        self._spans: dict[object, Span] = {}
        self._span_pixels = self._track_entries = 0

    def to_output(self, virtual: int) -> int:
        """The first output pixel that shows this virtual pixel or a later one."""
        twice = 2 * self._virtual
        return self._origin + (2 * self._output * virtual + self._virtual - 1) // twice

    def to_virtual(self, output: int) -> int:
        return (2 * (output - self._origin) + 1) * self._virtual // (2 * self._output)

    def span(
        self, start: int, length: int, sharp: bool, within: tuple[int, int] | None = None
    ) -> tuple[int, Span] | None:
        """Where a box begins on the output and its span; None if none of it shows.

        Boxes that scale alike get the same `Span`, so they share what is baked for it.
        """
        low, high = start, start + length
        if within is not None:
            low, high = max(low, within[0]), min(high, within[1])
        first, end = max(self.to_output(low), self._low), min(self.to_output(high), self._high)
        return (first, self._shared(first, end, start, sharp)) if first < end else None

    def track(self, length: int, sharp: bool) -> "Track":
        """The results of `span` for boxes of one length, by their start."""
        track = self._tracks.get((length, sharp))
        if track is None:
            track = self._tracks[length, sharp] = Track(self, length, sharp)
        return track

    def count_track_entry(self) -> None:
        self._track_entries += 1
        if self._track_entries > _SPANS_KEPT:
            self._forget()

    def _forget(self) -> None:
        for track in self._tracks.values():
            track.clear()
        self._spans.clear()
        self._span_pixels = self._track_entries = 0

    def _shared(self, first: int, end: int, start: int, sharp: bool) -> Span:
        denominator = 2 * self._output
        phase = (2 * (first - self._origin) + 1) * self._virtual - start * denominator
        span = self._spans.get((phase, end - first, sharp))
        if span is None:
            if len(self._spans) > _SPANS_KEPT or self._span_pixels > _SPAN_PIXELS_KEPT:
                self._forget()
            centers = phase + 2 * self._virtual * np.arange(end - first, dtype=np.int64)
            span = Span(centers, denominator, self._output / self._virtual, centers // denominator)
            known = span if sharp else self._spans.setdefault(span.pixels.tobytes(), span)
            self._span_pixels += len(span) if known is span else 0
            span = known
            self._spans[phase, end - first, sharp] = span
        return span


class Track(dict[int, tuple[int, Span] | None]):
    """Where a box of one length lands, for each start. Looking one up fills it in."""

    def __init__(self, axis: Axis, length: int, sharp: bool) -> None:
        self._axis, self._length, self._sharp = axis, length, sharp

    def __missing__(self, start: int) -> tuple[int, Span] | None:
        self._axis.count_track_entry()
        found = self[start] = self._axis.span(start, self._length, self._sharp)
        return found
