"""The meters that turn: radial gauges and cooldown sweeps."""

import math
from collections.abc import Iterator

from ecs_hud.arguments import whole
from ecs_hud.arithmetic import fraction
from ecs_hud.color import Color, to_rgba
from ecs_hud.components.widgets import MAX_REPEATS, Gauge, Sweep
from ecs_hud.draw.figures import Arc, Figure, Line
from ecs_hud.draw.painters import Space
from ecs_hud.draw.primitives import Contour, contour
from ecs_hud.geometry import Rect, Size
from ecs_hud.systems.painters.art import checked_size
from ecs_hud.systems.painters.meters import lit_steps

_SEGMENT_GAP = 0.1


def lit_segments(
    share: float, start: float, end: float, count: int, rounding: str = "nearest"
) -> list[tuple[float, float]]:
    """The angles of the lit segments of a ring in `count` slots, each over its middle 80%."""
    slot = (end - start) / count
    return [
        (start + slot * (index + _SEGMENT_GAP), start + slot * (index + 1 - _SEGMENT_GAP))
        for index in range(lit_steps(share, count, rounding))
    ]


def _clear_of_ends(share: float, degrees: float, radius: float) -> float:
    """Keeps a pixel of an arc lit until it is empty, and a pixel unlit until it is full."""
    pixel = 1 / max(2, abs(math.radians(degrees) * radius))
    return min(max(share, pixel), 1 - pixel) if 0 < share < 1 else share


def measure_gauge(gauge: Gauge, _space: Space) -> Size:
    return checked_size((gauge.radius * 2,) * 2)


def paint_gauge(gauge: Gauge, _size: Size, _space: Space) -> Iterator[Figure]:
    share = fraction(gauge.value, gauge.minimum, gauge.maximum)
    if gauge.track is not None:
        yield from _ring(gauge, 1.0, gauge.track)
    yield from _ring(gauge, share, gauge.color)
    if gauge.needle is not None:
        angle = math.radians(gauge.start + (gauge.end - gauge.start) * share)
        middle, reach = gauge.radius, gauge.radius - gauge.thickness - 2
        tip = middle + reach * math.sin(angle), middle - reach * math.cos(angle)
        yield Line((middle, middle), tip, gauge.needle, width=2)


def _ring(gauge: Gauge, share: float, color: Color) -> Iterator[Arc]:
    center, radius = (gauge.radius, gauge.radius), gauge.radius - gauge.thickness / 2
    if segments := whole(gauge.segments, "segments", 0, MAX_REPEATS):
        spans = lit_segments(share, gauge.start, gauge.end, segments, gauge.rounding)
    else:
        # A ring that passes a whole turn looks full from there on.
        turn = min(360, max(-360, gauge.end - gauge.start))
        share = _clear_of_ends(share, turn, radius)
        spans = [(gauge.start, gauge.start + turn * share)] if share else []
    return (Arc(center, radius, start, end, color, gauge.thickness) for start, end in spans)


def measure_sweep(sweep: Sweep, space: Space) -> Size | None:
    return None if sweep.size is None else space.stretch(checked_size(sweep.size))


def paint_sweep(sweep: Sweep, size: Size, _space: Space) -> list[Contour]:
    (width, height), radius = size, min(size) / 2
    share = _clear_of_ends(fraction(sweep.value, sweep.minimum, sweep.maximum), 360, radius)
    if not share:
        return []
    reach = radius if sweep.round else width + height
    # In whole degrees, so that the next cooldown finds its pictures baked.
    start = 360 - lit_steps(share, 360)
    slice_ = Arc((width / 2, height / 2), reach, start, 360, sweep.color, width=0)
    if sweep.round:
        return [contour(slice_)]
    # The box cuts the slice square. With hard edges it keeps to the pixels of the icon beneath.
    return [Contour(Rect(0, 0, *size), slice_, to_rgba(sweep.color), smooth=False)]
