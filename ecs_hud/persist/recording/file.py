"""The file: gzip of one JSON object a line, flushed line by line so that a crash loses none."""

import contextlib
import gzip
import json
import zlib
from collections.abc import Generator, Mapping
from pathlib import Path
from typing import Any

from ecs_hud.errors import HudError
from ecs_hud.formats.files import PathLike, check_writable, open_file, writing
from ecs_hud.persist.saves.document import check_header

FORMAT = "ecs-hud recording"
VERSION = 2

MAX_BYTES = 256 << 20
MAX_UNPACKED_BYTES = 2 << 30
MAX_ENTRIES = 2_000_000
MAX_ENTRY_BYTES = 96 << 20
MAX_ENTRY_VALUES = 4_000_000

_GZIP = 31
MAGIC = b"\x1f\x8b"
_ROOM_TO_CLOSE = 1 << 16


class _Budget:
    """Writer and reader keep to the same limits, so whatever is written can be read."""

    def __init__(self, path: PathLike) -> None:
        self._path = path
        self._entries = self._bytes = 0

    def spend(self, line: bytes) -> None:
        self._entries += 1
        self._bytes += len(line)
        if self._entries > MAX_ENTRIES or self._bytes > MAX_UNPACKED_BYTES:
            raise HudError(
                f"{self._path} passes the limit of {MAX_ENTRIES:,} entries and "
                f"{MAX_UNPACKED_BYTES:,} bytes unpacked. Record a shorter stretch."
            )
        if len(line) > MAX_ENTRY_BYTES:
            raise HudError(f"{self._path} has a frame of over {MAX_ENTRY_BYTES:,} bytes.")
        if line.count(b",") + line.count(b"[") + line.count(b"{") > MAX_ENTRY_VALUES:
            raise HudError(f"{self._path} has a frame of over {MAX_ENTRY_VALUES:,} values.")


class EntryWriter:
    """Appends entries. Every failure is a HudError, and leaves those before it readable."""

    def __init__(self, path: PathLike) -> None:
        check_writable(path)
        self._path, self._budget, self._size = path, _Budget(path), 0
        self._packer = zlib.compressobj(6, wbits=_GZIP)
        with writing(self._path):
            self._file = Path(path).open("wb")  # noqa: SIM115  (it stays open until `close`)

    def write(self, entry: Mapping[str, Any]) -> None:
        line = json.dumps(entry, separators=(",", ":")).encode()
        self._budget.spend(line)
        if self._size + len(line) + _ROOM_TO_CLOSE > MAX_BYTES:
            raise HudError(f"{self._path} has reached the limit of {MAX_BYTES:,} bytes.")
        self._put(self._packer.compress(line + b"\n") + self._packer.flush(zlib.Z_SYNC_FLUSH))

    def close(self) -> None:
        with writing(self._path), self._file:
            self._put(self._packer.flush())

    def _put(self, packed: bytes) -> None:
        self._size += len(packed)
        with writing(self._path):
            self._file.write(packed)
            self._file.flush()


def read_header(path: PathLike) -> Mapping[str, Any]:
    """The first entry, or a HudError if this is no recording that can be read."""
    with contextlib.closing(read_entries(path)) as entries:
        return check_header(next(entries, None), FORMAT, VERSION, str(path))


def read_entries(path: PathLike) -> Generator[dict[str, Any], None, None]:
    """Each whole entry. A file that a crash cut short simply ends sooner."""
    budget = _Budget(path)
    with open_file(path) as file, gzip.open(file) as lines, contextlib.suppress(EOFError):
        if file.read(len(MAGIC)) != MAGIC:
            return
        file.seek(0)
        try:
            while file.tell() <= MAX_BYTES and (line := lines.readline(MAX_ENTRY_BYTES + 1)):
                budget.spend(line.removesuffix(b"\n"))
                entry = json.loads(line)
                if not isinstance(entry, dict):
                    raise ValueError("an entry is not a table")
                yield entry
        except (gzip.BadGzipFile, zlib.error, ValueError, RecursionError) as error:
            raise HudError(f"{path} is damaged. Copy it again, as a binary file.") from error
