"""A recording as a demo, so that it is filmed as a tour is."""

from collections.abc import Iterator
from pathlib import Path

from ecs_hud.cli.kits import KITS, commands_of
from ecs_hud.demos.demo import TOUR_RATE, Demo, wait
from ecs_hud.errors import warn
from ecs_hud.hud import Hud
from ecs_hud.limits import MAX_IMAGE_PIXELS
from ecs_hud.persist.recording.file import read_header
from ecs_hud.testing.replaying import replay

_LONGEST_PAUSE_SECONDS = 1.0
_CLOSING_SECONDS = 0.1


class ReplayDemo(Demo):
    """Stands at the first frame of a recording, on a HUD of the kit that made it."""

    def __init__(self, path: Path, install: Path | None) -> None:
        header = read_header(path)
        kit = header.get("kit")
        if kit in KITS:
            self.hud = commands_of(kit).make_hud(install)
        else:
            self.hud = Hud()
            self.hud.kit = str(kit)  # type: ignore[misc]  # A host's own kit: all its art is here.
        if header.get("art") != self.hud._internals().defaults.checksum():
            warn(f"{path} was recorded with other art. Give that content with --install.")
        self._frames = replay(path, self.hud)
        self.last = next(self._frames, None)

    @property
    def size(self) -> tuple[int, int]:  # type: ignore[override]
        """What the host drew the present frame at, unless no picture can be of that size."""
        width, height = size = self.hud.output().size
        return size if 0 < width * height <= MAX_IMAGE_PIXELS else self.hud.size

    def finish(self) -> None:
        """Go to the last frame."""
        for frame in self._frames:
            self.last = frame

    def update(self, seconds: float) -> None:
        """Time passes only as it was recorded."""

    def tour(self) -> Iterator[bool]:
        yield False
        owed = 0.0
        for frame in self._frames:
            owed += min(frame.seconds, _LONGEST_PAUSE_SECONDS) * TOUR_RATE
            while owed >= 0.5:
                owed -= 1
                yield False
        yield from wait(_CLOSING_SECONDS)
