"""`[sheets.NAME]`: frames cut from an atlas, or one to a file."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ecs_hud.assets.image import Image, Pixels, split_grid
from ecs_hud.ecs.fields import between
from ecs_hud.errors import HudError, blamed_on, brief
from ecs_hud.formats.images import KEY_COLOR, keyed_out
from ecs_hud.formats.toml import read_toml
from ecs_hud.geometry import Point, Size
from ecs_hud.limits import MAX_IMAGE_SIDE
from ecs_hud.persist.codec import Decoder
from ecs_hud.persist.layouts.folder import MAX_FRAMES, Folder

Length = Annotated[int, between(1, MAX_IMAGE_SIDE)]
Shift = Annotated[int, between(-32_768, 32_767)]
Scale = Annotated[float, between(1 / 64, 64)]
_Start = Annotated[int, between(0, MAX_IMAGE_SIDE)]


@dataclass(frozen=True, slots=True)
class _Table:
    file: str | None = None
    files: tuple[str, ...] | None = None
    folder: str | None = None
    grid: tuple[Length, Length] | None = None
    rects: tuple[tuple[_Start, _Start, Length, Length], ...] | None = None
    count: Annotated[int, between(1, MAX_FRAMES)] | None = None
    scale: Scale | None = None
    offset: tuple[Shift, Shift] | None = None


@dataclass(frozen=True, slots=True)
class _UnpackedFrame:
    file: str | None = None
    offset: tuple[Shift, Shift] = (0, 0)
    size: Size = (0, 0)
    compression: str = ""


@dataclass(frozen=True, slots=True)
class SheetEntry:
    """A sheet's art. Its logical size may depend on the sheet that it replaces."""

    where: str
    frames: Sequence[Pixels]
    offsets: Sequence[Point] | None
    scale: float | None

    def over(self, old: Sequence[Image]) -> tuple[Image, ...]:
        """The images, keeping the sizes and offsets of `old` unless the file gives others."""
        if len(self.frames) < len(old):
            raise HudError(
                f"{self.where}: the sheet that this replaces has {len(old)} frames, but the new "
                f"art has {len(self.frames)}. Add the rest, or check the grid."
            )
        if 0 < len(old) < len(self.frames) and self.scale is None:
            raise HudError(
                f"{self.where}: the sheet that this replaces has {len(old)} frames, but the new "
                f"art has {len(self.frames)}. Write count = {len(old)}, or give a scale."
            )
        images = []
        for index, pixels in enumerate(self.frames):
            was = old[index] if index < len(old) else None
            keeps_size = was is not None and self.scale is None
            size = was.size if was and keeps_size else logical_size(pixels, self.scale or 1)
            offset = self.offsets[index] if self.offsets else was.offset if was else (0, 0)
            with blamed_on(self.where):
                images.append(Image(pixels, size if pixels.size else None, offset))
        return tuple(images)


def read_sheet(data: object, where: str, decoder: Decoder, folder: Folder) -> SheetEntry:
    table = decoder.record(_Table, data, where)
    if [table.file, table.files, table.folder].count(None) != 2:
        raise HudError(f"{where}: give exactly one of the keys 'file', 'files' and 'folder'.")
    if [table.grid, table.rects].count(None) < (2 if table.file is None else 1):
        raise HudError(f"{where}: 'grid' or 'rects' cuts a single 'file'. Keep only one of them.")
    offsets: Sequence[Point] | None = None
    if table.file is not None:
        with blamed_on(f"{where}.file"):
            atlas = folder.picture(table.file)
        frames = _cut(atlas, table, where, folder)
    elif table.folder is not None:
        with blamed_on(f"{where}.folder"):
            frames, offsets = _read_unpacked(table.folder, decoder, folder)
    else:
        with blamed_on(f"{where}.files"):
            frames = [_counted(folder.picture(name), folder) for name in table.files or ()]
    if len(frames) < (table.count or 1):
        raise HudError(
            f"{where}: the art has {len(frames)} frames, and needs {table.count or 1}. "
            "Check the grid and the count."
        )
    if table.offset is not None:
        offsets = [table.offset] * len(frames)
    return SheetEntry(where, frames[: table.count], offsets, table.scale)


def logical_size(pixels: Pixels, scale: float) -> Size:
    """The virtual pixels that art covers, with `scale` of its own to each."""
    return max(1, round(pixels.shape[1] / scale)), max(1, round(pixels.shape[0] / scale))


def cut_grid(atlas: Pixels, grid: Size, folder: Folder) -> list[Pixels]:
    folder.spend(atlas.nbytes, (atlas.shape[1] // grid[0]) * (atlas.shape[0] // grid[1]))
    return split_grid(atlas, grid)


def _cut(atlas: Pixels, table: _Table, where: str, folder: Folder) -> list[Pixels]:
    height, width = atlas.shape[:2]
    if table.rects is None:
        with blamed_on(f"{where}.grid"):
            return cut_grid(atlas, table.grid or (width, height), folder)
    frames = []
    for index, (x, y, wide, high) in enumerate(table.rects):
        with blamed_on(f"{where}.rects[{index}]"):
            if x + wide > width or y + high > height:
                raise HudError(
                    f"it reaches outside the {width}x{height} picture. Give x, y, width and height."
                )
            frames.append(_counted(atlas[y : y + high, x : x + wide], folder))
    return frames


def _counted(frame: Pixels, folder: Folder) -> Pixels:
    folder.spend(frame.nbytes, 1)
    return frame


def _read_unpacked(name: str, decoder: Decoder, folder: Folder) -> tuple[list[Pixels], list[Point]]:
    """The frames and offsets in a folder that `ecs-hud unpack` wrote."""
    path = folder.find(f"{name}/manifest.toml")
    folder.spend(len(folder.data(f"{name}/manifest.toml")) * 64)  # Parsing it is slow.
    manifest = read_toml(path)
    if "frames" not in manifest:
        raise HudError(f"{brief(name)} lists no frames. Name a folder unpacked from a GXA file.")
    entries = decoder.value(manifest["frames"], list[_UnpackedFrame], f"{path}: frames")
    frames = []
    for entry in entries:
        empty = np.zeros((0, 0, 4), np.uint8)
        pixels = _counted(folder.picture(f"{name}/{entry.file}") if entry.file else empty, folder)
        if (pixels[..., 3] == 255).all():
            pixels = keyed_out(pixels, KEY_COLOR)
        frames.append(pixels)
    return frames, [entry.offset for entry in entries]
