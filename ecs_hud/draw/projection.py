"""How the virtual screen is laid over an output."""

from dataclasses import dataclass
from numbers import Real
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from ecs_hud.errors import HudError, brief, require_known
from ecs_hud.geometry import Point, Rect, Size

Mode = Literal["stretch", "fit", "integer", "edges", "unscaled"]


_RANGES = {"scale": (0.05, 20.0), "safe_area": (0.0, 0.45), "max_aspect": (0.1, 100.0)}


@dataclass(slots=True)
class Viewport:
    """The settings that a player may want to change. A bad value is a HudError at once."""

    #: "stretch" fills the output. "fit" keeps the aspect, centred. "integer" is "fit" rounded down
    #: to a whole scale. "edges" has the scale of "fit", but elements keep to their nearest edge.
    #: "unscaled" is "edges" with one output pixel for each virtual one, whatever the window's size.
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


class Axis(NamedTuple):
    """Exact nearest-neighbour scaling: output pixel `i` shows `(2*i + 1) * virtual // (2*output)`.

    Pictures scaled one by one through that map equal the whole screen scaled at once.
    """

    virtual: int
    output: int

    @property
    def scale(self) -> float:
        return self.output / self.virtual

    def to_output(self, position: int) -> int:
        """The first output pixel that shows this virtual pixel or a later one."""
        return (2 * self.output * position + self.virtual - 1) // (2 * self.virtual)

    def to_virtual(self, position: int) -> int:
        return (2 * position + 1) * self.virtual // (2 * self.output)

    def covering(self, length: int, is_centered: bool) -> int:
        """The virtual pixels that cover so many of the output's, from an edge or the middle."""
        pixels = -(-length * self.virtual // self.output)
        return pixels + (pixels - self.virtual) % 2 if is_centered else pixels


class Projection:
    """A viewport worked out for one output size."""

    def __init__(self, viewport: Viewport, screen: Size, output: Size) -> None:
        self.screen, self.output = screen, output
        area = _usable_area(viewport, output)
        width, height = _scaled_size(viewport.mode, screen, (area.width, area.height))
        #: The part of the output that is drawn on.
        self.bounds = Rect(0, 0, *output)
        if viewport.mode not in ("edges", "unscaled"):
            x, y = area.x + (area.width - width) // 2, area.y + (area.height - height) // 2
            self.bounds = area = Rect(x, y, width, height)
        #: The part that elements spread over.
        self.area = area
        wide, high = round(width * viewport.scale), round(height * viewport.scale)
        self.across, self.down = Axis(screen[0], max(1, wide)), Axis(screen[1], max(1, high))
        lefts = [area.x + (area.width - wide) * halves // 2 for halves in range(3)]
        tops = [area.y + (area.height - high) * halves // 2 for halves in range(3)]
        #: Where the virtual screen begins, for what keeps to each edge or to the middle.
        self.origins = [[(left, top) for top in tops] for left in lefts]
        self.center = self.origins[1][1]
        #: Whether all of those are one place.
        self.uniform = self.origins[0][0] == self.origins[2][2]

    def visible(self, pin: Point) -> Size:
        """The size of `area` in virtual pixels, for a box that is anchored at these halves."""
        width, height = self.area.width, self.area.height
        return self.across.covering(width, pin[0] == 1), self.down.covering(height, pin[1] == 1)

    def to_virtual(self, position: Point, origin: Point) -> Point:
        x, y = position[0] - origin[0], position[1] - origin[1]
        return self.across.to_virtual(x), self.down.to_virtual(y)

    def to_output(self, rect: Rect, origin: Point) -> Rect:
        across, down = self.across.to_output, self.down.to_output
        x, y = across(rect.x), down(rect.y)
        return Rect(origin[0] + x, origin[1] + y, across(rect.right) - x, down(rect.bottom) - y)


def _usable_area(viewport: Viewport, output: Size) -> Rect:
    width, height = output
    if viewport.max_aspect is not None:
        width = min(width, round(height * viewport.max_aspect))
    x, y = round(width * viewport.safe_area), round(height * viewport.safe_area)
    return Rect((output[0] - width) // 2 + x, y, max(0, width - 2 * x), max(0, height - 2 * y))


def _scaled_size(mode: Mode, screen: Size, room: Size) -> Size:
    if mode == "stretch":
        return room
    if mode == "unscaled":
        return screen
    whole_scale = min(room[0] // screen[0], room[1] // screen[1])
    if mode == "integer" and whole_scale >= 1:
        return screen[0] * whole_scale, screen[1] * whole_scale
    scale = min(room[0] / screen[0], room[1] / screen[1])
    return round(screen[0] * scale), round(screen[1] * scale)
