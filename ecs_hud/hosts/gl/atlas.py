"""The one texture that holds all that the shaders read: pixels, and records that describe them.

Shaders fetch texels by number and never filter, so it is filled like memory, from one end. A
picture of any shape takes only its own bytes, and nothing has to be packed.
"""

from typing import Any

import numpy as np

from ecs_hud.hosts.gl.state import Gl, uploading
from ecs_hud.render.blend import Words

#: A texel is four 32-bit words. An address is a texel's number.
TEXEL_BYTES = 16
WIDTH = 2048
ROW_BYTES = WIDTH * TEXEL_BYTES

_FIRST_CAPACITY = 16 << 20


class AtlasFullError(Exception):
    """The atlas must be emptied, and filled again with what is shown now."""


class Atlas:
    """Keeps a copy in memory, and uploads the rows that were written to."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        #: What may be taken before it is emptied. It grows only for what is shown at once.
        self.capacity = min(limit, _FIRST_CAPACITY)
        self.used = 0
        self.texture: Any = None
        self._memory = bytearray(ROW_BYTES)
        self._dirty: set[int] = set()

    @property
    def size(self) -> int:
        return len(self._memory)

    def add(self, record: bytes) -> int:
        """Store whole texels. Returns their address."""
        address = self.reserve(len(record))
        start = address * TEXEL_BYTES
        self._memory[start : start + len(record)] = record
        self._dirty.update(range(start // ROW_BYTES, (self.used - 1) // ROW_BYTES + 1))
        return address

    def reserve(self, size: int) -> int:
        start = self.used
        end = start + size + -size % TEXEL_BYTES
        if end > self.capacity:
            raise AtlasFullError
        if end > len(self._memory):
            room = max(end, min(2 * len(self._memory), self.capacity))
            self._memory += bytes(room + -room % ROW_BYTES - len(self._memory))
        self.used = end
        return start // TEXEL_BYTES

    def write(self, address: int, words: Words, top: int = 0) -> None:
        """Put rows of pixels in a reserved picture, from its row `top`."""
        start = address * TEXEL_BYTES + top * words.shape[1] * 4
        np.ndarray(words.shape, np.uint32, self._memory, start)[:] = words
        self._dirty.update(range(start // ROW_BYTES, (start + words.nbytes - 1) // ROW_BYTES + 1))

    def upload(self, context: Any, gl: Gl) -> None:
        if not self._dirty:
            return
        rows = len(self._memory) // ROW_BYTES
        with uploading(gl), memoryview(self._memory) as memory:
            if self.texture is None or self.texture.height != rows:
                self.release()
                self.texture = context.texture((WIDTH, rows), 4, memory, dtype="i4")
                self.texture.filter = context.NEAREST, context.NEAREST
            else:
                firsts = sorted(row for row in self._dirty if row - 1 not in self._dirty)
                ends = sorted(row + 1 for row in self._dirty if row + 1 not in self._dirty)
                for first, end in zip(firsts, ends, strict=True):
                    data = memory[first * ROW_BYTES : end * ROW_BYTES]
                    self.texture.write(data, (0, first, WIDTH, end - first))
                    data.release()
        self._dirty.clear()

    def release(self) -> None:
        if self.texture is not None:
            self.texture.release()
            self.texture = None
