"""The files that a layout names, kept inside its folder and within a budget."""

import fnmatch
import re
from collections.abc import Callable
from pathlib import Path, PureWindowsPath

from ecs_hud.assets.image import Pixels
from ecs_hud.errors import HudError, brief
from ecs_hud.formats.files import find_inside, list_folder, read_bytes, require_inside
from ecs_hud.formats.images import PICTURE_SUFFIXES, read_frames, read_rgba
from ecs_hud.formats.text import composed
from ecs_hud.formats.watching import FileWatch
from ecs_hud.limits import MAX_FRAMES, Budget

#: What one layout's files may decode to, and its frames and glyphs be cut to, together.
MAX_ART_BYTES = 512 << 20
MAX_COMPARED = 1_000_000
LONGEST_PATTERN = 255


class Folder:
    """Reads each file once, and has it watched."""

    def __init__(self, root: Path, watch: FileWatch) -> None:
        self._root, self._watch = root, watch
        self._pictures: dict[Path, Pixels] = {}
        self._files: dict[Path, bytes] = {}
        self._bytes = Budget(MAX_ART_BYTES, "bytes a layout")
        self._frames = Budget(MAX_FRAMES, "frames a layout")
        self._compared = Budget(MAX_COMPARED, "names compared with patterns")

    def find(self, name: str) -> Path:
        found = find_inside(self._root, name)
        self._watch.add(found or self._root / name.replace("\\", "/"))
        return found or require_inside(self._root, name)

    def has(self, name: str) -> bool:
        found = find_inside(self._root, name)
        self._watch.add(found or self._root / name.replace("\\", "/"))
        return found is not None

    def matching(self, pattern: str) -> list[str]:
        """The files that fit a name with `*` or `?` in it, with 2 before 10; or a plain name."""
        if not is_pattern(pattern):
            return [pattern]
        named = PureWindowsPath(pattern)
        if is_pattern(str(named.parent)):
            raise HudError(
                f"{brief(pattern)}: only a file's name can be a pattern, not a folder's."
            )
        entries = list_folder(self.find(str(named.parent)))
        self.compare(len(entries))
        fits = matcher(named.name)
        names = [entry.name for entry in entries if fits(entry.name) and entry.is_file()]
        if named.name.endswith("*"):  # Pass over what lies among the pictures, as Thumbs.db does.
            names = [name for name in names if name.lower().endswith(PICTURE_SUFFIXES)]
        if not names:
            raise HudError(f"{self._root}: no file fits {brief(pattern)}. Check the pattern.")
        return [(named.parent / name).as_posix() for name in sorted(names, key=_natural)]

    def animation(self, name: str) -> list[tuple[Pixels, float | None]]:
        """A picture's frames with their seconds: just one, unless it is animated."""
        frames = []
        for pixels, seconds in read_frames(self.find(name)):
            self.spend(pixels.nbytes, 1)
            frames.append((pixels, seconds))
        return frames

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

    def compare(self, names: int) -> None:
        """Count the names that a pattern is about to be tried on."""
        self._compared.spend(names)


def is_pattern(name: str) -> bool:
    return "*" in name or "?" in name


def matcher(pattern: str) -> Callable[[str], bool]:
    """Tests names against a pattern, in any letter case. Brackets stand for themselves."""
    if len(pattern) > LONGEST_PATTERN:
        raise HudError(
            f"a pattern has at most {LONGEST_PATTERN} characters, unlike {brief(pattern)}."
        )
    compiled = re.compile(fnmatch.translate(composed(pattern).replace("[", "[[]")), re.IGNORECASE)
    return lambda name: compiled.match(composed(name)) is not None


def _natural(name: str) -> list[str | int]:
    parts = re.split(r"(\d+)", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]
