"""Finding, reading and writing files: the one place that touches the disk for every format."""

import contextlib
import os
import shutil
import stat
import unicodedata
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import BinaryIO

from ecs_hud.errors import HudError, brief
from ecs_hud.limits import MAX_FILE_BYTES

PathLike = str | os.PathLike[str]

_LONGEST_NAME = 1024  # More than any file system allows, even with its accents decomposed.


def as_path(path: PathLike) -> Path:
    """A host's path, or a HudError for a value that no file system takes."""
    try:
        valid = b"\0" not in os.fsencode(path) and isinstance(os.fspath(path), str)
    except (TypeError, ValueError):
        valid = False
    if not valid:
        raise HudError(f"{brief(path)} is not a valid file name. Give a path, as str or Path.")
    return Path(path)


def find_inside(folder: PathLike, relative: str) -> Path | None:
    """Find a path that a data file names, in any letter case and with either slash.

    Raises:
        HudError: the path leads out of `folder`, by `..`, a root, a drive or a link.
    """
    root = found = as_path(folder)
    named = PureWindowsPath(relative)
    outside = HudError(
        f"{root}: the path {brief(relative)} leads outside this folder. "
        "Move the file inside, and name it relative to the folder."
    )
    if named.anchor or ".." in named.parts or "\0" in relative:
        raise outside
    for part in named.parts:
        child = find_child(found, part)
        if child is None:
            return None
        found = child
    if not Path(os.path.realpath(found)).is_relative_to(os.path.realpath(root)):
        raise outside
    return found


def require_inside(folder: PathLike, relative: str, remedy: str = "Check the name.") -> Path:
    """Like `find_inside`, but a missing file is a HudError that ends with `remedy`."""
    found = find_inside(folder, relative)
    if found is None:
        raise HudError(f"{folder}: {brief(relative)} is missing. {remedy}")
    return found


def find_child(folder: Path, name: str) -> Path | None:
    """Find one entry of a folder, in any letter case."""
    if os.path.lexists(folder / name):  # Listing the folder for each of its files is quadratic.
        return folder / name
    if len(name) > _LONGEST_NAME:
        return None
    try:
        names = sorted(entry.name for entry in folder.iterdir())
    except (OSError, ValueError):
        return None
    wanted = _folded(name)
    return next((folder / other for other in names if _folded(other) == wanted), None)


def list_folder(folder: Path) -> list[Path]:
    """A folder's entries in order, or a HudError. Hidden ones, like macOS's "._", are left out."""
    try:
        return sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    except OSError as error:
        raise HudError(
            f"{folder} cannot be read: {error.strerror}. Name a folder, and check its permissions."
        ) from error


def _folded(name: str) -> str:
    # macOS stores accents decomposed, while editors type them composed.
    return unicodedata.normalize("NFC", name).casefold()


@contextlib.contextmanager
def open_file(path: PathLike) -> Iterator[BinaryIO]:
    """Open a regular file to read; any failure of the disk becomes a HudError."""
    source = as_path(path)
    try:
        # A pipe or a device would block, or never end.
        if not stat.S_ISREG(source.stat().st_mode):
            raise HudError(f"{path} is not a file. Name a file, not a folder or a device.")
        with source.open("rb") as file:
            yield file
    except OSError as error:
        raise HudError(
            f"{path} cannot be read: {error.strerror}. Check the path and its permissions."
        ) from error


def read_bytes(path: PathLike, limit: int = MAX_FILE_BYTES) -> bytes:
    """Read a whole file, or raise a HudError if it is unreadable or over `limit` bytes."""
    with open_file(path) as file:
        size = os.fstat(file.fileno()).st_size
        if size > limit:
            raise HudError(
                f"{path} has {size:,} bytes; the limit is {limit:,}. Is it the right file?"
            )
        return file.read()


@contextlib.contextmanager
def writing(path: PathLike) -> Iterator[None]:
    """Any failure of the disk in the block becomes a HudError."""
    try:
        yield
    except OSError as error:
        raise HudError(
            f"{path} cannot be written: {error.strerror}. "
            "Check that the folder exists, is writable and has room."
        ) from error


def check_writable(path: PathLike) -> None:
    """Raise a HudError for what must not be replaced: a folder, a device or a read-only file."""
    target = as_path(path)
    with writing(path):
        if not target.exists():
            return
        if not target.is_file():
            raise HudError(f"{path} is not a file. Choose another name.")
        if not target.stat().st_mode & stat.S_IWUSR:
            raise HudError(f"{path} is read-only. Make it writable, or choose another file.")


def write_atomically(path: PathLike, data: bytes) -> None:
    """Replace a file in one step, so that a kill or a full disk leaves the old one whole.

    Raises:
        HudError: the file is read-only or cannot be written.
    """
    check_writable(path)  # Renaming would replace those without complaint.
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{target.name[:40]}.{os.urandom(4).hex()}.tmp"
    try:
        with writing(path):
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
