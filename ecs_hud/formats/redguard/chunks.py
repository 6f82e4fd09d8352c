"""The container of GXA, FNT, RTX and save files: a tag, a big-endian length, a payload."""

import struct
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from ecs_hud.errors import HudError, brief

END = b"END "
CHUNK_HEADER = struct.Struct(">4sI")
MAX_CHUNKS = 10_000
RESTORE = "Restore the file from a backup, or reinstall the game or mod."


def damaged(source: str, offset: int, fault: str) -> HudError:
    """Build the error for a fault at a byte of a binary file."""
    return HudError(f"{source}, byte {offset:,}: {fault}. {RESTORE}")


@dataclass(slots=True)
class Cursor:
    """Reads forward through a span of a file, and never past it."""

    data: bytes
    source: str
    offset: int
    end: int

    @classmethod
    def over(cls, data: bytes, source: str) -> "Cursor":
        """Start at the first byte of a whole file."""
        return cls(data, source, 0, len(data))

    def span(self, size: int, what: str) -> "Cursor":
        """Step over `size` bytes, and return a cursor confined to them."""
        left = self.end - self.offset
        if size > left:
            raise self.fault(f"{what} is cut short: it needs {size:,} bytes and has {left:,}")
        self.offset += size
        return Cursor(self.data, self.source, self.offset - size, self.offset)

    def take(self, size: int, what: str) -> bytes:
        """Read `size` bytes; `what` names them if they are missing."""
        return self.data[self.span(size, what).offset : self.offset]

    def unpack(self, layout: struct.Struct, what: str) -> tuple[Any, ...]:
        """Read one record."""
        return layout.unpack(self.take(layout.size, what))

    def fault(self, fault: str) -> HudError:
        """Build the error for a fault at the current byte."""
        return damaged(self.source, self.offset, fault)


def require_start(data: bytes, source: str, tag: bytes, kind: str) -> None:
    """Refuse a file of another kind, which is told by its first tag."""
    if not data.startswith(tag):
        found = f"begins with {brief(data[:4])}, not {tag.decode()}" if data else "is empty"
        raise damaged(source, 0, f"this is not {kind}: it {found}")


def split_chunks(data: bytes, source: str, needed: Collection[bytes]) -> dict[bytes, Cursor]:
    """Find the first payload of each tag up to `END `; the `needed` tags must be among them."""
    file = Cursor.over(data, source)
    payloads: dict[bytes, Cursor] = {}
    for _ in range(MAX_CHUNKS):
        if data.startswith(END, file.offset):
            break
        tag, size = file.unpack(CHUNK_HEADER, "the next chunk's header")
        payloads.setdefault(tag, file.span(size, f"the chunk {brief(tag.decode('cp437'))}"))
    else:
        raise file.fault(f"the file reaches the limit of {MAX_CHUNKS:,} chunks")
    for tag in needed:
        if tag not in payloads:
            raise file.fault(f"the file ends with no {tag.decode()} chunk")
    return payloads


def encode_chunk(tag: bytes, payload: bytes) -> bytes:
    """Put the tag and the length before a payload."""
    return CHUNK_HEADER.pack(tag, len(payload)) + payload


def encode_record(layout: struct.Struct, what: str, *fields: object) -> bytes:
    """Pack one record, or raise a HudError if a number does not fit its field."""
    try:
        return layout.pack(*fields)
    except struct.error as error:
        raise HudError(f"{what} does not fit the file format: {error}. Change it.") from error
