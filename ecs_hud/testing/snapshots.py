"""Picture snapshots: comparing what a HUD draws with a PNG that someone has accepted."""

import re
import zlib
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ecs_hud.assets.image import Image, Pixels
from ecs_hud.color import Color
from ecs_hud.errors import HudError
from ecs_hud.formats.files import PathLike
from ecs_hud.formats.images import read_rgba, write_png
from ecs_hud.geometry import Size
from ecs_hud.hud import Hud
from ecs_hud.testing.driving import picture

_ACCEPT = "If it is right, accept it with pytest --update-hud-pictures."
_GUTTER = 4
_MARK = (255, 0, 255, 255)


class Snapshots:
    """The accepted pictures in one folder. Call it to compare; `assert_picture` is one.

    Args:
        update: accept what is new or differs, in place of failing.
    """

    def __init__(
        self, folder: PathLike, *, default_name: str = "picture", update: bool = False
    ) -> None:
        self._folder, self._default_name, self._update = Path(folder), default_name, update
        self._unnamed = 0

    def __call__(
        self,
        subject: Hud | Pixels,
        name: str | None = None,
        *,
        size: Size | None = None,
        background: Color = (0, 0, 0),
        tolerance: int = 0,
    ) -> None:
        """Compare a HUD, drawn as `picture` draws it, or an RGB(A) array with NAME.png.

        Args:
            tolerance: the levels by which any channel may differ.

        Raises:
            AssertionError: it differs, or none is accepted yet. NAME.diff.png shows how.
        """
        __tracebackhide__ = True
        drawn = picture(subject, size, background) if isinstance(subject, Hud) else subject
        actual = Image(drawn).pixels
        if not actual.size:
            raise HudError("A picture with no pixels cannot be kept. Give it a size.")
        stem = _file_stem(name or self._next_name())
        path, diff = self._folder / f"{stem}.png", self._folder / f"{stem}.diff.png"
        diff.unlink(missing_ok=True)
        expected = read_rgba(path) if path.exists() else None
        found = _compare(expected, actual, tolerance)
        if found is None:
            return
        self._folder.mkdir(parents=True, exist_ok=True)
        if self._update:
            write_png(path, drawn)
            return
        fault, panels = found
        write_png(diff, _side_by_side(panels))
        raise AssertionError(f"{path}: {fault}. Look at {diff}. {_ACCEPT}")

    def _next_name(self) -> str:
        self._unnamed += 1
        return self._default_name + (f"-{self._unnamed}" if self._unnamed > 1 else "")


def _file_stem(name: str) -> str:
    """A name that every file system takes. A checksum keeps apart names that lose characters."""
    stem = re.sub(r"\[(.*)\]", r"-\1", name).replace("::", "-")
    safe = re.sub(r"[^A-Za-z0-9_-]", "_", stem)[:120]
    return safe if safe == stem else f"{safe}-{zlib.crc32(ascii(name).encode()):08x}"


def _compare(
    expected: Pixels | None, actual: Pixels, tolerance: int
) -> tuple[str, list[Pixels]] | None:
    """What is wrong, if anything, and the pictures that show it."""
    if expected is None:
        return "no picture has been accepted yet", [actual]
    if expected.shape != actual.shape:
        was, now = (f"{pixels.shape[1]}x{pixels.shape[0]}" for pixels in (expected, actual))
        return f"the accepted picture is {was}, but the new one is {now}", [expected, actual]
    error = np.abs(expected.astype(np.int16) - actual).max(axis=2)
    differs = error > tolerance
    if not differs.any():
        return None
    y, x = np.argwhere(differs)[0]
    fault = (
        f"{differs.sum():,} of {differs.size:,} pixels differ, by up to {error.max()} levels, "
        f"the first at ({x}, {y})"
    )
    return fault, [expected, actual, _marked(actual, differs)]


def _marked(pixels: Pixels, differs: NDArray[np.bool_]) -> Pixels:
    marked = pixels // np.uint8(4)
    marked[..., 3] = 255
    marked[differs] = _MARK
    return marked


def _side_by_side(panels: list[Pixels]) -> Pixels:
    width = sum(panel.shape[1] + _GUTTER for panel in panels) - _GUTTER
    sheet = np.full((max(map(len, panels)), width, 4), (128, 128, 128, 255), np.uint8)
    left = 0
    for panel in panels:
        sheet[: len(panel), left : left + panel.shape[1]] = panel
        left += panel.shape[1] + _GUTTER
    return sheet
