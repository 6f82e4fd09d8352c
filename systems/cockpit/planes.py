"""Paints gauges into their ports' bits, and the buffer onto the six surfaces.

The result is that of clearing the buffer and drawing every active gauge in build order, but only
the areas whose marks changed are painted again.
"""

from collections.abc import Iterable
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray

from ecs_hud.components.cockpit.panel import SURFACES, Cockpit, Monitor, Planes, Port
from ecs_hud.components.drawables import Canvas
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import World
from ecs_hud.systems.cockpit.faces import Face, Faces
from ecs_hud.systems.cockpit.pen import Mark

Words = NDArray[np.uint16]
#: Left, top, right and bottom.
_Area = tuple[int, int, int, int]

_ALL_BITS = 0xFFFF
_NOWHERE = 0, 0, 0, 0
# More are painted as one, so that a crowd of changing gauges never costs its square.
_MAX_AREAS = 24


def paint_planes(world: World, _frame: Frame) -> None:
    """Bring the buffer, the palettes and every monitor's canvas up to date with the samples."""
    panel = world.resource(_Panel)
    panel.follow_structure()
    samples = world.single(Cockpit).samples
    for plane in panel.planes:
        for face in plane.faces:
            if (sample := samples.get(face.name)) != face.sample:
                before = face.pen
                face.redraw(sample)
                plane.note_change(face, before.marks, before.colors != face.pen.colors)
        plane.repaint()
    for _, (monitor, canvas) in world.get_components(Monitor, Canvas):
        surface = panel.surfaces[monitor.surface]
        if canvas.pixels is not surface.indices or canvas.palette is not surface.palette:
            canvas.pixels, canvas.palette = surface.indices, surface.palette


def read_inks(pixels: Words, port: Port) -> NDArray[np.uint8]:
    """One port's ink in each of these pixels."""
    return ((pixels & port.mask) >> port.shift).astype(np.uint8)


class _Surface:
    """One display, as indices into its ports' palettes laid end to end."""

    def __init__(self, ports: list[Port], shape: tuple[int, ...]) -> None:
        self.palette = np.concatenate([port.palette for port in ports] or [np.zeros((1, 3), "u1")])
        self.indices = np.zeros(shape, np.min_scalar_type(len(self.palette) - 1))
        #: The index that each of the 65,536 pixel values shows.
        self.lookup = np.zeros(_ALL_BITS + 1, self.indices.dtype)
        #: Each port's stretch of `palette`.
        self.entries: dict[Port, NDArray[np.uint8]] = {}
        first = 0
        for port in ports:
            inks = read_inks(np.arange(_ALL_BITS + 1, dtype=np.uint16), port).astype(int)
            self.lookup[inks != 0] = inks[inks != 0] + first
            self.entries[port] = self.palette[first : first + len(port.palette)]
            first += len(port.palette)


class _Plane:
    """One port with its gauges, and what is out of date in it."""

    def __init__(self, port: Port, faces: list[Face], buffer: Words, surface: _Surface) -> None:
        self.faces = [face for face in faces if face.gauge.port == port.name]
        self._port, self._buffer, self._surface = port, buffer, surface
        self._top, self._shift = np.uint16(port.top), np.uint16(port.shift)
        self._other_bits = np.uint16(_ALL_BITS ^ port.mask)
        self._bounds = dict.fromkeys(self.faces, _NOWHERE)
        self._stale: list[_Area] = []
        self._recolored = False

    def note_change(self, face: Face, before: list[Mark], recolored: bool) -> None:
        self._recolored |= recolored
        marks = face.pen.marks
        if marks != before:
            pairs = (pair for pair in zip_longest(before, marks) if pair[0] != pair[1])
            self._stale.append(_around(mark for pair in pairs for mark in pair if mark))
            self._bounds[face] = _around(marks) if marks else _NOWHERE

    def repaint(self) -> None:
        stale, self._stale = self._stale, []
        for area in stale if len(stale) <= _MAX_AREAS else [_around(stale)]:
            self._paint(*area)
        if self._recolored:
            self._recolored = False
            entries = self._surface.entries[self._port]
            entries[:] = self._port.palette
            for face in self.faces:
                for ink, color in face.pen.colors.items():
                    entries[ink] = color

    def _paint(self, left: int, top: int, right: int, bottom: int) -> None:
        left, top = max(left, 0), max(top, 0)
        area = slice(top, max(bottom, 0)), slice(left, max(right, 0))
        pixels = self._buffer[area]
        if not pixels.size:
            return
        inks = np.zeros(pixels.shape, np.uint16)
        for face, (x0, y0, x1, y1) in self._bounds.items():
            if x0 < right and x1 > left and y0 < bottom and y1 > top:
                _paint_marks(inks, left, top, face.pen.marks)
        np.minimum(inks, self._top, out=inks)
        inks <<= self._shift
        inks |= pixels & self._other_bits
        pixels[:] = inks
        self._surface.indices[area] = self._surface.lookup.take(inks)


def _paint_marks(inks: Words, left: int, top: int, marks: list[Mark]) -> None:
    """Paint on an array whose corner lies at (left, top) of the buffer."""
    bottom, right = top + len(inks), left + inks.shape[1]
    for x0, y0, x1, y1, ink, stencil in marks:
        if x0 >= right or x1 <= left or y0 >= bottom or y1 <= top:
            continue
        x, y = max(x0, left), max(y0, top)
        target = inks[y - top : y1 - top, x - left : x1 - left]
        if stencil is None:
            target.fill(ink)
            continue
        source = stencil.pixels[y - y0 : bottom - y0, x - x0 : right - x0]
        if ink is None:
            np.copyto(target, source, where=source != 0)
        else:
            np.copyto(target, ink, where=source)


def _around(areas: Iterable[_Area | Mark]) -> _Area:
    lefts, tops, rights, bottoms, *_ = zip(*areas, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


class _Panel:
    """The planes and surfaces of the gauges and ports that the world has."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._faces: list[Face] | None = None
        self._buffer: Words | None = None
        self.planes: list[_Plane] = []
        self.surfaces: list[_Surface] = []

    def follow_structure(self) -> None:
        """Start afresh if a gauge, a port or the buffer has been replaced."""
        faces, buffer = self._world.resource(Faces).current(), self._world.single(Planes).pixels
        if faces is self._faces and buffer is self._buffer:
            return
        ports = [port for _, port in self._world.get_component(Port)]
        self.surfaces = [
            _Surface([port for port in ports if port.surface == surface], buffer.shape)
            for surface in range(SURFACES)
        ]
        self.planes = [_Plane(port, faces, buffer, self.surfaces[port.surface]) for port in ports]
        self._faces, self._buffer = faces, buffer
        buffer.fill(0)
        for face in faces:
            face.redraw(None)
