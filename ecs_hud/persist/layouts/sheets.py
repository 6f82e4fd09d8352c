"""`[sheets.NAME]`: frames cut from a picture, listed by its JSON, or one to a file."""

import posixpath
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath, PureWindowsPath
from typing import Annotated, Any, TypeVar

import numpy as np

from ecs_hud.assets.image import DURATIONS, Image, Pixels, split_grid
from ecs_hud.assets.sheet import FrameKey, Sheet
from ecs_hud.ecs.fields import between
from ecs_hud.errors import HudError, blamed_on, brief, unknown
from ecs_hud.formats.atlas import parse_atlas
from ecs_hud.formats.files import PathLike, as_path
from ecs_hud.formats.images import KEY_COLOR, PICTURE_SUFFIXES, keyed_out
from ecs_hud.formats.text import composed, read_text
from ecs_hud.formats.toml import read_toml
from ecs_hud.formats.watching import FileWatch
from ecs_hud.geometry import Point, Size
from ecs_hud.limits import MAX_FRAMES, MAX_IMAGE_SIDE
from ecs_hud.persist.codec.decoding import Decoder
from ecs_hud.persist.layouts.folder import Folder, is_pattern, matcher

T = TypeVar("T")

Length = Annotated[int, between(1, MAX_IMAGE_SIDE)]
Shift = Annotated[int, between(-32_768, 32_767)]
Scale = Annotated[float, between(1 / 64, 64)]
_Start = Annotated[int, between(0, MAX_IMAGE_SIDE)]
_Offset = tuple[Shift, Shift]
_Seconds = Annotated[float, between(*DURATIONS)]

_FILE_SUFFIXES = (*PICTURE_SUFFIXES, ".ase", ".aseprite")


@dataclass(frozen=True, slots=True)
class _Table:
    file: str | None = None
    files: str | tuple[str, ...] | None = None
    folder: str | None = None
    grid: tuple[Length, Length] | None = None
    rects: tuple[tuple[_Start, _Start, Length, Length], ...] | None = None
    count: Annotated[int, between(1, MAX_FRAMES)] | None = None
    scale: Scale | None = None
    smooth: bool | None = None
    names: tuple[str, ...] = ()
    offset: _Offset | None = None
    offsets: tuple[_Offset, ...] | dict[str, _Offset] = ()
    durations: tuple[_Seconds, ...] | dict[str, _Seconds] = ()
    tags: dict[str, str | tuple[FrameKey, ...]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class _UnpackedFrame:
    file: str | None = None
    offset: _Offset = (0, 0)
    size: Size = (0, 0)
    compression: str = ""


@dataclass(slots=True)
class SheetEntry:
    """A sheet's art. What it leaves unsaid comes from the sheet that it replaces."""

    where: str
    frames: list[Pixels] = field(default_factory=list)
    scale: float | None = None
    smooth: bool | None = None
    names: dict[str, int] = field(default_factory=dict)
    offsets: dict[int, Point] = field(default_factory=dict)
    durations: dict[int, float] = field(default_factory=dict)
    tags: dict[str, Sequence[FrameKey]] = field(default_factory=dict)

    def add(self, pixels: Pixels, file_name: str = "", seconds: float | None = None) -> None:
        """Append a frame, which is known by its file's name with or without the suffix."""
        number, name = len(self.frames), composed(file_name)
        self.frames.append(pixels)
        if _is_file(name):
            self.names.setdefault(name.rpartition(".")[0], number)
        if name:
            self.names.setdefault(name, number)
        if seconds is not None:
            self.durations[number] = seconds

    def over(self, old: Sheet) -> Sheet:
        """The sheet, keeping the sizes, offsets, durations, names and tags of `old` by default."""
        is_longer = 0 < len(old) < len(self.frames) and self.scale is None
        if is_longer or len(self.frames) < len(old):
            remedy = f"Write count = {len(old)}, or give a scale."
            raise HudError(
                f"{self.where}: the sheet that this replaces has {len(old)} frames, but the new "
                f"art has {len(self.frames)}. "
                + (remedy if is_longer else "Add the rest, or check the grid.")
            )
        # A packer may have put the same frames in another order.
        formerly = {self.names[name]: old.names[name] for name in self.names if name in old.names}
        moved = {was: number for number, was in formerly.items()}
        names = {name: moved.get(was, was) for name, was in old.names.items()} | self.names
        tags = {tag: [moved.get(was, was) for was in frames] for tag, frames in old.tags.items()}
        with blamed_on(self.where):
            images = [
                self._image(
                    number, old[formerly.get(number, number)] if number < len(old) else None
                )
                for number in range(len(self.frames))
            ]
            return Sheet(images, names, tags | self.tags)

    def _image(self, number: int, was: Image | None) -> Image:
        pixels = self.frames[number]
        size = was.size if was and self.scale is None else logical_size(pixels, self.scale or 1)
        offset = self.offsets.get(number, was.offset if was else (0, 0))
        duration = self.durations.get(number, was.duration if was else None)
        smooth = bool(was and was.smooth) if self.smooth is None else self.smooth
        return Image(pixels, size if pixels.size else None, offset, duration, smooth)


def read_sheet(path: PathLike, **keys: Any) -> Sheet:
    """Read a sheet for `add_sheet`, or raise a HudError.

    Args:
        path: a picture, Aseprite's or TexturePacker's JSON, or a pattern such as "faces/*.png".
        keys: any other key of a layout's sheet, such as `grid=(16, 16)`.
    """
    file = as_path(path)
    table = keys | {"files" if is_pattern(file.name) else "file": file.name}
    folder = Folder(file.parent, FileWatch())
    return read_sheet_entry(table, "read_sheet", Decoder(by_hand=True), folder).over(Sheet())


def read_sheet_entry(data: object, where: str, decoder: Decoder, folder: Folder) -> SheetEntry:
    table = decoder.record(_Table, data, where)
    entry = SheetEntry(where, scale=table.scale, smooth=table.smooth)
    _read_frames(entry, table, decoder, folder)
    if len(entry.frames) < (table.count or 1):
        raise HudError(
            f"{where}: the art has {len(entry.frames)} frames, and needs {table.count or 1}. "
            "Check the grid and the count."
        )
    if table.count is not None:
        _keep_first(entry, table.count)
    with blamed_on(f"{where}.names"):
        if len(set(table.names)) < len(table.names):
            raise HudError("two frames have one name. Give each its own.")
        entry.names |= {name: at for at, name in _by_frame(table.names, entry, folder).items()}
    if table.offset is not None:
        entry.offsets = dict.fromkeys(range(len(entry.frames)), table.offset)
    with blamed_on(f"{where}.offsets"):
        entry.offsets |= _by_frame(table.offsets, entry, folder)
    with blamed_on(f"{where}.durations"):
        entry.durations |= _by_frame(table.durations, entry, folder)
    with blamed_on(f"{where}.tags"):
        for tag, frames in table.tags.items():
            entry.tags[tag] = _fitting(frames, entry, folder) if isinstance(frames, str) else frames
    return entry


def _is_file(name: str) -> bool:
    return name.lower().endswith(_FILE_SUFFIXES)


def _keep_first(entry: SheetEntry, count: int) -> None:
    del entry.frames[count:]
    entry.names = {name: number for name, number in entry.names.items() if number < count}
    kept = {*range(count), *entry.names}
    entry.tags = {tag: frames for tag, frames in entry.tags.items() if kept.issuperset(frames)}


def _by_frame(
    values: Sequence[T] | Mapping[str, T], entry: SheetEntry, folder: Folder
) -> dict[int, T]:
    """Values by frame number, from a list in order, or a table by name, pattern or number."""
    if isinstance(values, Mapping):
        return {at: value for key, value in values.items() for at in _fitting(key, entry, folder)}
    if len(values) > len(entry.frames):
        raise HudError(f"it lists {len(values)}, but the art has {len(entry.frames)} frames.")
    return dict(enumerate(values))


def _fitting(key: str, entry: SheetEntry, folder: Folder) -> list[int]:
    if key in entry.names:
        return [entry.names[key]]
    numbers: Iterable[int] = ()
    if is_pattern(key):
        folder.compare(len(entry.names))
        # A file's suffix counts only if the pattern has one: "a??*" is not for "a.png".
        fitting = filter(matcher(key), entry.names)
        numbers = {entry.names[name] for name in fitting if _is_file(name) == _is_file(key)}
    elif key.isdecimal() and len(key) < 9 and int(key) < len(entry.frames):
        numbers = [int(key)]
    if not numbers:
        raise unknown("frame", key, entry.names)
    return sorted(numbers)


def _read_frames(entry: SheetEntry, table: _Table, decoder: Decoder, folder: Folder) -> None:
    where = entry.where
    if [table.file, table.files, table.folder].count(None) != 2:
        raise HudError(f"{where}: give exactly one of the keys 'file', 'files' and 'folder'.")
    is_json = (table.file or "").lower().endswith(".json")
    cuts = 2 - [table.grid, table.rects].count(None)
    if cuts > (table.file is not None and not is_json):
        raise HudError(
            f"{where}: 'grid' or 'rects' cuts a single 'file' that is a picture. "
            "Keep only one of them."
        )
    if table.folder is not None:
        with blamed_on(f"{where}.folder"):
            _read_unpacked(entry, table.folder, decoder, folder)
    elif table.file is None:
        with blamed_on(f"{where}.files"):
            for name in files_of(table.files or (), folder):
                entry.add(_counted(folder.picture(name), folder), PureWindowsPath(name).name)
    elif cuts:
        with blamed_on(f"{where}.file"):
            picture = folder.picture(table.file)
        entry.frames = _cut(picture, table, where, folder)
    else:
        with blamed_on(f"{where}.file"):
            if is_json:
                _read_atlas(entry, table.file, folder)
            for pixels, seconds in () if is_json else folder.animation(table.file):
                entry.add(pixels, seconds=seconds)


def files_of(patterns: str | Sequence[str], folder: Folder) -> list[str]:
    """The files that one or more names or patterns stand for."""
    patterns = [patterns] if isinstance(patterns, str) else patterns
    return [name for pattern in patterns for name in folder.matching(pattern)]


def _read_atlas(entry: SheetEntry, name: str, folder: Folder) -> None:
    path = folder.find(name)
    text = read_text(path)
    folder.spend(len(text) * 16)  # Parsing it is slow.
    with blamed_on(path):
        atlas = parse_atlas(text)
        folder.spend(
            sum(4 * frame.size[0] * frame.size[1] for frame in atlas.frames), len(atlas.frames)
        )
        pages = dict.fromkeys(frame.picture for frame in atlas.frames)
        pictures = {page: folder.picture(_beside(name, page)) for page in pages}
        for frame in atlas.frames:
            entry.add(frame.unpacked(pictures[frame.picture]), frame.name, frame.seconds)
    entry.tags |= atlas.tags


def _beside(atlas: str, picture: str) -> str:
    """The picture that an atlas names. A path on the artist's own disk counts for its end."""
    own, named = PurePosixPath(atlas.replace("\\", "/")), PureWindowsPath(picture)
    path = posixpath.normpath(own.parent / named.as_posix())
    if not picture or named.anchor or path.startswith(".."):
        return str(own.parent / (named.name or f"{own.stem}.png"))
    return path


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


def _read_unpacked(sheet: SheetEntry, name: str, decoder: Decoder, folder: Folder) -> None:
    """The frames and offsets in a folder that `ecs-hud unpack` wrote."""
    path = folder.find(f"{name}/manifest.toml")
    folder.spend(len(folder.data(f"{name}/manifest.toml")) * 64)  # Parsing it is slow.
    manifest = read_toml(path)
    if "frames" not in manifest:
        raise HudError(f"{brief(name)} lists no frames. Name a folder unpacked from a GXA file.")
    entries = decoder.value(manifest["frames"], list[_UnpackedFrame], f"{path}: frames")
    for number, entry in enumerate(entries):
        empty = np.zeros((0, 0, 4), np.uint8)
        pixels = _counted(folder.picture(f"{name}/{entry.file}") if entry.file else empty, folder)
        if (pixels[..., 3] == 255).all():
            pixels = keyed_out(pixels, KEY_COLOR)
        sheet.add(pixels)
        sheet.offsets[number] = entry.offset
