"""Writes pictures and effects in the atlas, in the form that shaders.py reads."""

import enum
import struct
from collections.abc import Sequence

from ecs_hud.assets.image import Image
from ecs_hud.color import WHITE
from ecs_hud.draw.draw_list import Effects
from ecs_hud.draw.primitives import Fill, Quad
from ecs_hud.geometry import Rect
from ecs_hud.hosts.gl.atlas import Atlas
from ecs_hud.render.bake import master_of
from ecs_hud.render.blend import Words
from ecs_hud.render.warp import Sampling

#: A box; then the number of parts, and their `Grid`.
_SHAPE = struct.Struct("4i 2i8x")
#: A box; its first pixel's number and the steps across and down; its size in pixels, its colour,
#: and whether it takes only the pixels' alpha.
_PART = struct.Struct("4i 3i4x 2i4Bi")
#: The edges of the clip; then the opacity, the number of masks, and how it is warped.
_EFFECTS = struct.Struct("4i 3i4x")
_MASK = struct.Struct("4f")
#: A texture coordinate's steps and start: modulo 2**32, and roughly.
_COORDINATE = struct.Struct("3I4x 3f4x")
NEAREST, SMOOTH = 1, 2


class Grid(enum.IntEnum):
    """The pixels that a shape is made of."""

    #: Boxes are in virtual pixels, each of which has one colour.
    VIRTUAL = 0
    #: Boxes are in virtual pixels, but art may be finer.
    SHARP = 1
    OUTPUT = 2


class Records:
    """Each method returns an address, or raises `AtlasFullError`."""

    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._images: dict[Image, int] = {}

    def parts(self, box: Rect, parts: Sequence[Fill | Quad], grid: Grid) -> int:
        """A shape that the shader composes."""
        packed = [
            _PART.pack(*part.box, 0, 0, 0, 0, 0, *part.color, 0)
            if isinstance(part, Fill)
            else self._quad(part)
            for part in parts
        ]
        return self._atlas.add(_SHAPE.pack(*box, len(parts), grid) + b"".join(packed))

    def pixels(self, words: Words) -> int:
        address = self._atlas.reserve(words.nbytes)
        self._atlas.write(address, words)
        return address

    def bitmap(self, box: Rect, pixels: int, shape: tuple[int, ...], grid: Grid) -> int:
        """A shape that stretches some rows of pixels over a box."""
        height, width = shape
        part = _PART.pack(*box, 4 * pixels, 1, width, width, height, *WHITE, 0)
        return self._atlas.add(_SHAPE.pack(*box, 1, grid) + part)

    def effects(self, effects: Effects, bounds: Rect, sampling: Sampling | None = None) -> int:
        clip = sampling.area if sampling else bounds.clipped(effects.clip or bounds)
        edges = (0, 0, 0, 0) if clip.empty else (clip.x, clip.y, clip.right, clip.bottom)
        warp = 0 if sampling is None else SMOOTH if effects.smooth else NEAREST
        record = _EFFECTS.pack(*edges, effects.opacity, len(effects.masks), warp)
        record += b"".join([_MASK.pack(*mask) for mask in effects.masks])
        for steps in sampling[1:] if sampling else ():
            record += _COORDINATE.pack(*(step % (1 << 32) for step in steps), *steps)
        return self._atlas.add(record)

    def _quad(self, quad: Quad) -> bytes:
        box, image, crop, tint, (flip_x, flip_y), silhouette = quad
        address = self._images.get(image)
        if address is None:
            address = self._images[image] = self.pixels(master_of(image.pixels, "none").words)
        (rows, columns, _), (height, width, _) = image.pixels.shape, image.cut(crop).shape
        left = crop.x * columns // image.width + flip_x * (width - 1)
        top = crop.y * rows // image.height + flip_y * (height - 1)
        steps = -1 if flip_x else 1, -columns if flip_y else columns
        first = 4 * address + top * columns + left
        return _PART.pack(*box, first, *steps, width, height, *tint, silhouette)
