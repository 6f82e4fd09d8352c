"""The files that a layout names, kept inside its folder and within a budget."""

from pathlib import Path

from ecs_hud.assets.image import Pixels
from ecs_hud.formats.files import find_inside, read_bytes, require_inside
from ecs_hud.formats.images import read_rgba
from ecs_hud.formats.watching import FileWatch
from ecs_hud.limits import Budget

#: What one layout's files may decode to, and its frames and glyphs be cut to, together.
MAX_ART_BYTES = 512 << 20
MAX_FRAMES = 65_536


class Folder:
    """Reads each file once, and has it watched."""

    def __init__(self, root: Path, watch: FileWatch) -> None:
        self._root, self._watch = root, watch
        self._pictures: dict[Path, Pixels] = {}
        self._files: dict[Path, bytes] = {}
        self._bytes = Budget(MAX_ART_BYTES, "bytes a layout")
        self._frames = Budget(MAX_FRAMES, "frames a layout")

    def find(self, name: str) -> Path:
        found = find_inside(self._root, name)
        self._watch.add(found or self._root / name.replace("\\", "/"))
        return found or require_inside(self._root, name)

    def picture(self, name: str) -> Pixels:
        path = self.find(name)
        if path not in self._pictures:
            self._pictures[path] = read_rgba(path)
            self.spend(self._pictures[path].nbytes)
        return self._pictures[path]

    def data(self, name: str) -> bytes:
        path = self.find(name)
        if path not in self._files:
            self._files[path] = read_bytes(path)
            self.spend(len(self._files[path]))
        return self._files[path]

    def spend(self, size: int, frames: int = 0) -> None:
        """Count art against the limits, before it is made."""
        self._bytes.spend(size)
        self._frames.spend(frames)
