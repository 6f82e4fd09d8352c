"""How the virtual screen is laid over an output."""

from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING, Literal, get_args

from ecs_hud.errors import HudError, brief, require_known
from ecs_hud.geometry import Point, Rect, Size
from ecs_hud.render.axis import Axis

Mode = Literal["stretch", "fit", "integer", "edges"]

CENTER_PIN = (1, 1)

_RANGES = {"scale": (0.05, 20.0), "safe_area": (0.0, 0.45), "max_aspect": (0.1, 100.0)}


@dataclass(slots=True)
class Viewport:
    """The settings that a player may want to change. A bad value is a HudError at once."""

    #: "stretch" fills the output. "fit" keeps the aspect, centred. "integer" is "fit" rounded down
    #: to a whole scale. "edges" has the scale of "fit", but elements keep to their nearest edge.
    mode: Mode = "edges"
    #: The HUD's size, apart from the window's. Elements grow from their nearest edge.
    scale: float = 1.0
    #: The share of the output to leave clear at each side, for televisions.
    safe_area: float = 0.0
    #: The widest shape that the HUD spreads over, such as 16 / 9 on an ultrawide screen.
    max_aspect: float | None = None

    if not TYPE_CHECKING:

        def __setattr__(self, name, value):
            _check(name, value)
            object.__setattr__(self, name, value)


def _check(name: str, value: object) -> None:
    if name == "mode":
        require_known("viewport mode", value, get_args(Mode))
    if name in _RANGES and not (name == "max_aspect" and value is None):
        low, high = _RANGES[name]
        if not isinstance(value, Real) or value < low or not value <= high:
            raise HudError(f"The viewport's {name} is from {low} to {high}, not {brief(value)}.")


class Projection:
    """A viewport worked out for one output size: an axis for each edge and for the middle."""

    def __init__(self, viewport: Viewport, screen: Size, output: Size) -> None:
        self.output = output
        area = _usable_area(viewport, output)
        width, height = _scaled_size(viewport.mode, screen, (area.width, area.height))
        bounds = Rect(0, 0, *output)
        if viewport.mode != "edges":
            x, y = area.x + (area.width - width) // 2, area.y + (area.height - height) // 2
            bounds = area = Rect(x, y, width, height)
        #: The part of the output that is drawn on.
        self.bounds = bounds
        wide, high = round(width * viewport.scale), round(height * viewport.scale)
        self.columns = _axes(screen[0], wide, area.x, area.width, bounds.x, bounds.right)
        self.rows = _axes(screen[1], high, area.y, area.height, bounds.y, bounds.bottom)
        #: Whether every pin gives the same place.
        self.uniform = self.columns[0] is self.columns[2] and self.rows[0] is self.rows[2]

    def to_virtual(self, position: Point, pin: Point = CENTER_PIN) -> Point:
        return self.columns[pin[0]].to_virtual(position[0]), self.rows[pin[1]].to_virtual(
            position[1]
        )

    def to_output(self, rect: Rect, pin: Point = CENTER_PIN) -> Rect:
        columns, rows = self.columns[pin[0]], self.rows[pin[1]]
        x, y = columns.to_output(rect.x), rows.to_output(rect.y)
        return Rect(x, y, columns.to_output(rect.right) - x, rows.to_output(rect.bottom) - y)


def _usable_area(viewport: Viewport, output: Size) -> Rect:
    width, height = output
    if viewport.max_aspect is not None:
        width = min(width, round(height * viewport.max_aspect))
    x, y = round(width * viewport.safe_area), round(height * viewport.safe_area)
    return Rect((output[0] - width) // 2 + x, y, max(0, width - 2 * x), max(0, height - 2 * y))


def _scaled_size(mode: Mode, screen: Size, room: Size) -> Size:
    if mode == "stretch":
        return room
    whole_scale = min(room[0] // screen[0], room[1] // screen[1])
    if mode == "integer" and whole_scale >= 1:
        return screen[0] * whole_scale, screen[1] * whole_scale
    scale = min(room[0] / screen[0], room[1] / screen[1])
    return round(screen[0] * scale), round(screen[1] * scale)


def _axes(virtual: int, scaled: int, start: int, room: int, low: int, high: int) -> list[Axis]:
    origins = [start + (room - scaled) * halves // 2 for halves in range(3)]
    axes = {origin: Axis(virtual, scaled, origin, low, high) for origin in origins}
    return [axes[origin] for origin in origins]
