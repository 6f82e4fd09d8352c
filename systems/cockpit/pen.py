"""What a keyword's function draws with."""

from ecs_hud.color import Color, to_rgba
from ecs_hud.geometry import Point, Rect
from ecs_hud.systems.cockpit import stencils
from ecs_hud.systems.cockpit.stencils import CellFont, Stencil
from ecs_hud.systems.cockpit.vehicle import MAX_CHARACTERS
from ecs_hud.systems.painters.meters import filled_part

#: Left, top, right and bottom in the buffer; the ink, or None for a picture's own; and the
#: stencil, or None for a filled box. A plain tuple, as a frame makes and compares hundreds.
Mark = tuple[int, int, int, int, int | None, Stencil | None]


class Pen:
    """Notes what one gauge draws, in whole pixels from its position, with y down."""

    __slots__ = ("_font", "_x", "_y", "colors", "marks")

    def __init__(self, position: Point, font: CellFont) -> None:
        self._x, self._y = position
        self._font = font
        self.marks: list[Mark] = []
        self.colors: dict[int, tuple[int, ...]] = {}

    @property
    def line_height(self) -> int:
        """The height of the gauge's font."""
        return self._font.height

    def box(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        """A filled rectangle."""
        if width > 0 and height > 0:
            x, y = x + self._x, y + self._y
            self.marks.append((x, y, x + width, y + height, ink, None))

    def outline(self, x: int, y: int, width: int, height: int, ink: int) -> None:
        """The outermost pixels of a rectangle."""
        self.box(x, y, width, 1, ink)
        self.box(x, y + height - 1, width, 1, ink)
        self.box(x, y, 1, height, ink)
        self.box(x + width - 1, y, 1, height, ink)

    def fill(self, x: int, y: int, width: int, height: int, share: float, ink: int) -> None:
        """That share of a rectangle, from the bottom up."""
        self.box(*filled_part(Rect(x, y, width, height), share, "up"), ink)

    def text(self, x: int, y: int, text: str, ink: int) -> None:
        """One line in the gauge's font."""
        self._stencil(x, y, stencils.text(self._font, text[:MAX_CHARACTERS]), ink)

    def line(self, x: int, y: int, end_x: int, end_y: int, ink: int) -> None:
        """A thin line."""
        self._stencil(x, y, stencils.line(end_x - x, end_y - y), ink)

    def circle(self, radius: int, ink: int) -> None:
        """A thin circle about the position."""
        self._stencil(0, 0, stencils.circle(radius), ink)

    def arcs(self, inner: int, outer: int, spans: list[tuple[float, float]], ink: int) -> None:
        """Parts of a ring about the position, between pairs of degrees clockwise from up."""
        if spans:
            self._stencil(0, 0, stencils.arcs(inner, outer, *spans), ink)

    def picture(self, x: int, y: int, picture: Stencil, frame: int = 0, frames: int = 1) -> None:
        """One of a picture's equal frames, side by side. Its ink 0 is transparent."""
        if 0 <= frame < frames:
            self._stencil(x, y, stencils.frame(picture, frame, frames), None)

    def set_color(self, ink: int, color: Color) -> None:
        """Change an entry of the port's palette, for every gauge that uses it."""
        self.colors[ink] = to_rgba(color)[:3]

    def _stencil(self, x: int, y: int, stencil: Stencil, ink: int | None) -> None:
        height, width = stencil.pixels.shape
        if width:
            x, y = x + self._x + stencil.x, y + self._y + stencil.y
            self.marks.append((x, y, x + width, y + height, ink, stencil))
