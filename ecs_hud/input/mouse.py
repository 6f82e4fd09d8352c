"""From the mouse's place in a window to the pointer's on a HUD."""

from typing import Protocol

import pygame

from ecs_hud.arguments import listed, whole_pair
from ecs_hud.ecs.frame import Input
from ecs_hud.geometry import Point, Rect, Size


class _Output(Protocol):
    @property
    def size(self) -> Size: ...
    def to_virtual(self, position: Point) -> Point: ...
    def pixel_at(self, position: Point) -> Point: ...


class Mouse:
    """Keeps the pointer of an `Input`, in output pixels and in virtual ones."""

    def __init__(self, state: Input, output: _Output) -> None:
        #: Where the host says that the output is shown.
        self.area: Rect | None = None
        #: Whether the mouse is over another part of the window, such as another player's.
        self.is_outside = False
        self._state, self._output = state, output
        #: For a subsurface: its offset, and the size of the whole surface.
        self._within: tuple[Point, Size] | None = None

    def set_area(self, area: tuple[int, int, int, int] | None) -> None:
        if area is None:
            self.area = None
        else:
            sides = listed(area, "An area")
            corner = whole_pair(sides[:2], "An area's corner")
            self.area = Rect(*corner, *whole_pair(sides[2:], "An area's size", 0))

    def note_surface(self, surface: pygame.Surface) -> None:
        whole = surface.get_abs_parent()
        self._within = None if whole is surface else (surface.get_abs_offset(), whole.get_size())

    def hover(self, position: Point | None) -> None:
        """Put the pointer at a virtual position."""
        pointer = None if position is None else whole_pair(position, "A position")
        self._state.output_pointer = pointer and self._output.pixel_at(pointer)
        self._state.pointer = pointer

    def follow(self, event: pygame.event.Event, captured: bool) -> None:
        """Put the pointer where an event says. A `captured` one is followed out of the area."""
        pixel = self._to_output(event)
        is_shared = self.area is not None or self._within is not None
        is_inside = Rect(0, 0, *self._output.size).contains(pixel)
        self.is_outside = is_shared and not is_inside and not captured
        self._state.output_pointer = None if self.is_outside else pixel
        self._state.pointer = None if self.is_outside else self._output.to_virtual(pixel)

    def _to_output(self, event: pygame.event.Event) -> Point:
        (x, y), (width, height) = whole_pair(event.pos, "A position"), self._output.size
        if area := self.area:
            if area.empty:
                return -1, -1
            return (x - area.x) * width // area.width, (y - area.y) * height // area.height
        (left, top), size = self._within or ((0, 0), (width, height))
        density = _pixel_density(getattr(event, "window", None), size)
        return int(x * density) - left, int(y * density) - top


def _pixel_density(window: object, pixels: Size) -> float:
    """A high-DPI window has more pixels than the mouse has units, alike in both directions."""
    if not isinstance(window, pygame.Window):
        return 1
    width, height = window.size
    density = pixels[0] / max(1, width)
    return density if density > 1 and abs(height * density - pixels[1]) <= density else 1
