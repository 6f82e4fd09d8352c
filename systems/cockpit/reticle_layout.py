"""Shows the reticle as core shapes: one element a part, so that one moving redraws no other.

Whatever moves does so by whole output pixels and whole degrees, and is placed by its anchor.
So a part has few distinct pictures, and the renderer's cache nearly always has the one it needs.
"""

import functools
import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from ecs_hud.color import to_rgba
from ecs_hud.components import Anchor, Shape, Visibility
from ecs_hud.components.cockpit.reticle import PRIMARY_HUD_ON, WEAPON_GROUPS, Reticle, Tracking
from ecs_hud.draw.figures import Circle, Figure, Line, Polygon, Vector
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import MAIN_OUTPUT, World
from ecs_hud.geometry import Size
from ecs_hud.systems.clock import ROUNDING
from ecs_hud.systems.cockpit import reticle_figures as figures
from ecs_hud.systems.showing import show_unless

#: The elements, back to front.
PARTS = (
    "cross", "range_ladder", "range_bar", "range_caret", "pips", "twist_tape", "twist_line",
    "twist_carets", "compass", "compass_stem", "threats", "lock_ring", "hotbox", "edge_arrow",
    "simple_x",
)  # fmt: skip
MAX_PIPS = 64
FRESH_THREAT_SECONDS = 2

# Far outside any viewport, and small enough to rasterise.
_FARTHEST = 8.0
_ARROW_MARGIN = 0.05
_HAIR = 1e-6

_Draw = Callable[..., figures.Figures]


class _Part(NamedTuple):
    """A function of `reticle_figures`, its arguments, and where its origin goes."""

    draw: _Draw
    arguments: tuple[Any, ...] = ()
    at: Vector = (0.0, 0.0)


#: Parts by name; in place of one that is hidden, the reason.
_Parts = Iterator[tuple[str, _Part | str]]


class _Scale(NamedTuple):
    """How large one of the reticle's units is."""

    virtual: float
    output: float
    #: The virtual width of a one-pixel stroke.
    stroke: float
    aspect: float

    def snapped(self, units: float) -> float:
        """A distance, rounded down to whole output pixels."""
        return math.floor(_held(units, _FARTHEST) * self.output + _HAIR) / self.output


def place_reticle(world: World, frame: Frame) -> None:
    """Give each of the reticle's elements its figures and its place, or the reason it has none."""
    scale = _scale_of(world.screens[MAIN_OUTPUT], frame.output_size)
    parts = dict(_parts(world.single(Reticle), world.single(Tracking), scale))
    for entity, (shape, anchor, visibility) in world.get_components(Shape, Anchor, Visibility):
        part = parts.get(entity.name)
        if isinstance(part, _Part):
            if (placed := _placed(part, scale)) != (anchor.x, anchor.y, shape.figures):
                anchor.x, anchor.y, shape.figures = placed
            show_unless(visibility, "")
        elif part is not None:
            show_unless(visibility, part)


@functools.lru_cache(maxsize=8)
def _scale_of(screen: Size, output: Size) -> _Scale:
    width, height = max(output[0], 1), max(output[1], 1)
    # The core fits a narrow output's width, but the reticle always follows the height.
    growth = min(max(1.0, screen[0] / screen[1] * height / width), _FARTHEST)
    return _Scale(screen[1] / 2 * growth, height / 2, growth, width / height)


def _held(value: float, limit: float) -> float:
    """A host's number, held to plus or minus `limit`. NaN is 0."""
    return min(max(value, -limit), limit) if value == value else 0.0


def _parts(reticle: Reticle, tracking: Tracking, scale: _Scale) -> _Parts:
    aim = _held(reticle.position[0], _FARTHEST), _held(reticle.position[1], _FARTHEST)
    if not (reticle.on and reticle.cockpit_view):
        reason = "the view is not the cockpit's" if reticle.on else "the reticle is off"
        yield from dict.fromkeys(PARTS, reason).items()
    elif not reticle.element_mask & PRIMARY_HUD_ON:
        yield from dict.fromkeys(PARTS, "the simple X stands in for the full HUD").items()
        yield "simple_x", _Part(figures.simple_x, at=aim)
    else:
        yield "simple_x", "the full HUD is on"
        yield "cross", _Part(figures.cross, at=aim)
        yield from _range(reticle, tracking, scale)
        yield "pips", _pips(reticle)
        yield from _twist(reticle, scale)
        yield from _compass(reticle, tracking)
        ring = _Part(figures.lock_ring, (tracking.spin_degrees % 90,))
        yield "lock_ring", ring if tracking.locked else "there is no lock"
        yield from _target(reticle, scale)


def _range(reticle: Reticle, tracking: Tracking, scale: _Scale) -> _Parts:
    measures, shown = reticle.calibration, tracking.shown_range
    x, top = measures.origin_x, measures.origin_y
    drop = scale.snapped(0 if shown is None else top - figures.ladder_y(shown, measures))
    yield "range_ladder", _Part(figures.ladder, (measures,))
    yield "range_bar", _Part(figures.bar, (0, -drop), (x, top)) if drop else "the range is full"
    yield "range_caret", _Part(figures.range_caret, at=(x, top - drop))


def _pips(reticle: Reticle) -> _Part | str:
    earlier: dict[float, int] = {}
    weapons = []
    for pip in reticle.pips[:MAX_PIPS]:
        count = earlier[pip.range] = earlier.get(pip.range, -1) + 1
        if not pip.destroyed and pip.groups & reticle.element_mask & WEAPON_GROUPS:
            column = count if pip.column is None else _held(pip.column, MAX_PIPS)
            color = pip.color if isinstance(pip.color, str | tuple) else to_rgba(pip.color)
            weapons.append((pip.range, column, color, pip.recharge >= 1))
    if not weapons:
        return "no working weapon is in the chosen groups"
    return _Part(figures.pips, (reticle.calibration, *weapons))


def _twist(reticle: Reticle, scale: _Scale) -> _Parts:
    measures, limit = reticle.calibration, _held(reticle.twist_limit, 1e9)
    share = _held(reticle.twist, limit) / limit if limit > 0 else 0
    x, y = measures.bot_x + measures.span / 2, measures.bot_y
    swing = scale.snapped(-measures.span / 2 * share + 0.5 / scale.output)
    yield "twist_tape", _Part(figures.tape, (measures,))
    yield "twist_line", _Part(figures.bar, (swing, 0), (x, y)) if swing else "the torso is centred"
    yield "twist_carets", _Part(figures.bowtie, at=(x + swing, y))


def _compass(reticle: Reticle, tracking: Tracking) -> _Parts:
    center = figures.compass_center(reticle.calibration)
    heading = _degrees(_held(reticle.heading, 1e9))
    blink_is_on = not int(tracking.blink_seconds + ROUNDING) % 2
    marks = tuple(
        ((heading + _degrees(threat.bearing)) % 360, figures.RED if fresh else figures.YELLOW)
        for threat in tracking.threats
        if (fresh := threat.age_seconds + ROUNDING < FRESH_THREAT_SECONDS) or blink_is_on
    )
    yield "compass", _Part(figures.compass, at=center)
    yield "compass_stem", _Part(figures.compass_stem, (heading,), center)
    yield "threats", _Part(figures.threats, marks, center) if marks else "no threat shows now"


def _degrees(radians: float) -> int:
    return round(math.degrees(radians)) % 360


def _target(reticle: Reticle, scale: _Scale) -> _Parts:
    if reticle.hotbox is None or any(metres != metres for metres in reticle.hotbox):
        yield from dict.fromkeys(("hotbox", "edge_arrow"), "there is no target").items()
        return
    measures = reticle.calibration
    x, y, ahead = (_held(metres, 1e9) for metres in reticle.hotbox)
    if ahead <= 0 or abs(measures.projection[0] * x / ahead) > measures.edge_limit:
        side = -1 if x < 0 else 1
        tip = side * (min(measures.edge_limit, scale.aspect) - _ARROW_MARGIN)
        yield "hotbox", "the target is behind or far to one side"
        yield "edge_arrow", _Part(figures.edge_arrow, (side,), (tip, 0))
        return
    left, top, right, bottom = figures.hotbox_edges(x, y, ahead, measures)
    left, top, right, bottom = map(scale.snapped, (left, -top, right, -bottom))
    size = round(right - left, 9), round(bottom - top, 9)
    yield "hotbox", _Part(figures.hotbox, size, (left, -top))
    yield "edge_arrow", "the target is ahead"


@functools.lru_cache(maxsize=1024)
def _placed(part: _Part, scale: _Scale) -> tuple[int, int, tuple[Figure, ...]]:
    """A part's anchor in whole virtual pixels, and its figures about that."""
    x, rest_x = divmod(round(scale.snapped(part.at[0]) * scale.virtual, 6), 1)
    y, rest_y = divmod(round(scale.snapped(-part.at[1]) * scale.virtual, 6), 1)
    return int(x), int(y), _in_pixels(part.draw, part.arguments, rest_x, rest_y, scale)


@functools.lru_cache(maxsize=1024)
def _in_pixels(
    draw: _Draw, arguments: tuple[Any, ...], x: float, y: float, scale: _Scale
) -> tuple[Figure, ...]:
    def point(at: Vector) -> Vector:
        return round(x + at[0] * scale.virtual, 6), round(y - at[1] * scale.virtual, 6)

    def converted(figure: Line | Polygon | Circle) -> Figure:
        color, width = figure.color, figure.width * scale.stroke
        if isinstance(figure, Line):
            return Line(point(figure.start), point(figure.end), color, width)
        if isinstance(figure, Polygon):
            return Polygon(tuple(map(point, figure.points)), color, width)
        return Circle(point(figure.center), figure.radius * scale.virtual, color, width)

    return tuple(map(converted, draw(*arguments)))
