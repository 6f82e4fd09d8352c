"""Noticing that files have changed on disk, by polling."""

from collections.abc import Iterable
from pathlib import Path

from ecs_hud.formats.files import PathLike

_Stamp = tuple[int, int, int, int] | None


class FileWatch:
    """A set of files. Add each before you read it, so that no edit falls in between."""

    def __init__(self, paths: Iterable[PathLike] = ()) -> None:
        self._stamps: dict[Path, _Stamp] = {}
        for path in paths:
            self.add(path)

    def add(self, path: PathLike) -> None:
        """Watch a file from now on. It need not exist yet."""
        absolute = Path(path).absolute()
        if absolute not in self._stamps:
            self._stamps[absolute] = _stamp(absolute)

    def changed(self) -> bool:
        """Whether any was written, replaced, created or deleted since the last call."""
        before, self._stamps = self._stamps, {path: _stamp(path) for path in self._stamps}
        return self._stamps != before


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # An editor may save by renaming, and a copy may keep the old time of writing.
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
