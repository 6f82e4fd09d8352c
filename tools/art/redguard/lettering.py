"""Two pens that write the alphabet: a broad gilded nib, and a fine one for the logbook."""

import math

import numpy as np

from tools.art.redguard.canvas import Canvas, Picture, edged
from tools.art.redguard.materials import ramp, rgb
from tools.art.redguard.shapes import Field, Plane, Point, trace, union
from tools.art.redguard.skeletons import Stroke

GILDED_LINE = 26
FINE_LINE = 12

_GILDED_BASELINE = 19
_CRIMSON = "580818"
_GILDING = "f8a828 ffc838 ffe050 fff088 fff8c0"
_NIB = (1.5, 1.0)
_NIB_SLANT = 0.2
# Heights of the skeleton, and the rows above the baseline that they take with the fine pen.
_FINE_HEIGHTS = ((-4, 0, 4, 5, 7, 8, 12, 15, 16), (-2, 0, 3, 3, 4, 5, 7, 9, 9))
_FINE_BASELINE = 9
_FINE_WIDTH = 0.8
_PAPER = "ecd8a8"


def gilded(strokes: list[Stroke]) -> Picture:
    """A gold letter edged in crimson, on a picture one line high."""
    c = Canvas(28, GILDED_LINE, samples=6)
    # Stems are three pixels wide and bars two high, so these origins keep both crisp.
    c.place(7.5, _GILDED_BASELINE)
    page = Plane(c.x, -c.y)
    shape = union(
        [_nib_stroke(page, stroke.points) for stroke in strokes]
        + [_serif(page, point) for stroke in strokes for point in stroke.serifs]
    )
    c.fill(np.maximum(shape, np.abs(c.y + 6) - 12), ramp(_GILDING, (page.y + 2.5) / 15))
    return edged(_on_crimson(c), _CRIMSON, corners=True)


def _on_crimson(canvas: Canvas) -> Picture:
    letter = canvas.picture(outline="8c2414")
    letter[canvas.picture(outline=None)[..., 3] == 0] = 0
    return letter


def _nib_stroke(page: Plane, points: list[Point]) -> Field:
    if len(points) == 1:
        return page.circle(points[0][0], points[0][1] + (0.5 if points[0][1] < 8 else 0), 1.65)
    across, down = _NIB
    # In this sheared and squeezed plane the nib is a circle.
    nib = Plane(page.x / across, (page.y - _NIB_SLANT * page.x) / down)
    return nib.stroke([(x / across, (y - _NIB_SLANT * x) / down) for x, y in points], 1)


def _serif(page: Plane, point: Point) -> Field:
    x, y = point
    inward = 1 if y <= 0 else -1
    wedge = ((-2.6, -1), (2.6, -1), (2.6, -0.1), (1, 1.2), (-1, 1.2), (-2.6, -0.1))
    return page.polygon([(x + across, y + inward * up) for across, up in wedge])


def fine(strokes: list[Stroke], ink: str, brightness: float = 1) -> Picture:
    """A letter in thin lines, on a picture one line high.

    Its edges are softened toward the paper's colour, allowing for the `brightness` at which the
    game will draw it.
    """
    c = Canvas(20, FINE_LINE, samples=1)
    c.place(4.5, _FINE_BASELINE + 0.5)
    page = Plane(c.x, -c.y)
    distance = union(page.stroke(_snapped(stroke), 0) for stroke in strokes)
    bare = np.clip((distance - 0.2) / 0.75, 0, 1)[..., None]
    colour = (rgb(ink) + (rgb(_PAPER) - rgb(ink)) * bare) / brightness
    c.fill(distance - 0.72, colour)
    return c.picture(outline=None)


def _snapped(stroke: Stroke) -> str:
    """The stroke's path at the fine size, with every point on a pixel's centre."""
    words = []
    for word in stroke.path.split():
        x, y = stroke.moved(trace(word.lstrip("~"))[0])
        column, row = (math.floor(v + 0.5) for v in (x * _FINE_WIDTH, np.interp(y, *_FINE_HEIGHTS)))
        words.append(f"{'~' * word.startswith('~')}{column},{row}")
    return " ".join(words)
