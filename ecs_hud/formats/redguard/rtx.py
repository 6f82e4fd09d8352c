"""RTX: the game's text and speech by four-byte label. The retail file has 185 MB."""

import contextlib
import os
import string
import struct
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from ecs_hud.errors import HudError, brief, unknown, warn
from ecs_hud.formats.files import PathLike, open_file
from ecs_hud.formats.redguard.chunks import (
    CHUNK_HEADER,
    END,
    RESTORE,
    damaged,
    encode_chunk,
    encode_record,
)
from ecs_hud.limits import MAX_FILE_BYTES, MAX_TEXT_LENGTH

MAX_ENTRIES = 100_000

_FOOTER = struct.Struct("<4sII")
_FOOTER_TAG = b"RNAV"
_INDEX_ENTRY = struct.Struct("<4sII")
_TEXT_HEADER = struct.Struct("<xBH2x")
_SPEECH_HEADER = struct.Struct("<III10sIx")
_FULL_VOLUME_NO_LOOP = bytes.fromhex("640000000000ffffffff")
_ASCII_LOWER = str.maketrans(string.ascii_uppercase, string.ascii_lowercase)

_IndexEntry = tuple[bytes, int, int]  # The label, and its payload's offset and size.


@dataclass(frozen=True, slots=True)
class Speech:
    """A mono clip: `rate` samples a second, of 8 or 16 `bits`."""

    #: Samples a second.
    rate: int
    #: In each sample.
    bits: int
    #: The samples, with no header.
    pcm: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class RtxEntry:
    """One record for `encode_rtx`."""

    label: str
    text: bytes
    speech: Speech | None = None


@dataclass(frozen=True, slots=True)
class _Clip:
    rate: int
    bits: int
    offset: int
    size: int


def fold_label(label: str) -> str:
    """Lower-case a label as the game does: ASCII letters only."""
    return label.translate(_ASCII_LOWER)


class Rtx(Mapping[str, bytes]):
    """The texts of an RTX file by label, in any ASCII case, each read when first wanted.

    Raises:
        HudError: on opening, the file is unreadable or cut; on a lookup, the record is damaged.
    """

    def __init__(self, path: PathLike) -> None:
        self._source = str(path)
        self._texts: dict[str, bytes] = {}
        self._clips: dict[str, _Clip | None] = {}
        with open_file(path) as file:
            self._size = os.fstat(file.fileno()).st_size
            index = _read_index(file, self._size, self._source)
        self.path = Path(path).absolute()
        # The index runs backwards: this gives file order, and the index's first of any repeat.
        self._payloads = {
            fold_label(label.decode("cp437")): (offset, size)
            for label, offset, size in reversed(index)
        }

    def __len__(self) -> int:
        return len(self._payloads)

    def __iter__(self) -> Iterator[str]:
        return iter(self._payloads)

    def __contains__(self, label: object) -> bool:
        return isinstance(label, str) and fold_label(label) in self._payloads

    def __getitem__(self, label: str) -> bytes:
        if label not in self:
            raise _MissingLabelError(label, self._payloads, self._source)
        label = fold_label(label)
        if label not in self._texts:
            with self._open() as file:
                _, length = self._read_text_header(file, label)
                self._texts[label] = file.read(length)
        return self._texts[label]

    def speech_seconds(self, label: str) -> float | None:
        """The length of a label's clip, without reading it; None if there is no clip."""
        clip = self._clip(label)
        return None if clip is None else clip.size / (clip.rate * clip.bits // 8)

    def speech(self, label: str) -> Speech | None:
        """Read a label's clip; None if there is none."""
        clip = self._clip(label)
        if clip is None:
            return None
        with self._open() as file:
            file.seek(clip.offset)
            return Speech(clip.rate, clip.bits, file.read(clip.size))

    @contextlib.contextmanager
    def _open(self) -> Iterator[BinaryIO]:
        with open_file(self.path) as file:
            if os.fstat(file.fileno()).st_size != self._size:
                raise HudError(f"{self._source} has changed since it was opened. Load it again.")
            yield file

    def _read_text_header(self, file: BinaryIO, label: str) -> tuple[bool, int]:
        offset, size = self._payloads[label]
        file.seek(offset)
        voiced, length = _TEXT_HEADER.unpack(file.read(_TEXT_HEADER.size))
        if length > size - _TEXT_HEADER.size:
            raise self._fault(label, f"its text of {length:,} bytes overruns it")
        if length > MAX_TEXT_LENGTH:
            fault = f"its text has {length:,} bytes; the limit is {MAX_TEXT_LENGTH:,}"
            raise self._fault(label, fault)
        return bool(voiced), length

    def _clip(self, label: str) -> _Clip | None:
        if label not in self:
            return None
        label = fold_label(label)
        if label not in self._clips:
            with self._open() as file:
                self._clips[label] = self._read_clip(file, label)
        return self._clips[label]

    def _read_clip(self, file: BinaryIO, label: str) -> _Clip | None:
        voiced, length = self._read_text_header(file, label)
        if not voiced:
            return None
        room = self._payloads[label][1] - _TEXT_HEADER.size - length - _SPEECH_HEADER.size
        if room < 0:
            raise self._fault(label, "its speech header is cut short")
        file.seek(length, os.SEEK_CUR)
        wide, _, rate, _, size = _SPEECH_HEADER.unpack(file.read(_SPEECH_HEADER.size))
        if rate == 0:
            raise self._fault(label, "its speech has a sample rate of 0")
        if size > (most := min(room, MAX_FILE_BYTES)):
            raise self._fault(label, f"its speech has {size:,} bytes, where {most:,} fit")
        return _Clip(rate, 16 if wide else 8, file.tell(), size)

    def _fault(self, label: str, fault: str) -> HudError:
        return damaged(self._source, self._payloads[label][0], f"record {brief(label)}: {fault}")


class _MissingLabelError(HudError, KeyError):
    """Words its message only when shown: `get` misses often, and a suggestion is slow."""

    def __str__(self) -> str:
        return str(unknown("label", *self.args))


def _read_index(file: BinaryIO, file_size: int, source: str) -> list[_IndexEntry]:
    file.seek(max(0, file_size - _FOOTER.size))
    tag, start, count = _FOOTER.unpack(file.read(_FOOTER.size).ljust(_FOOTER.size))
    if tag != _FOOTER_TAG or start + count * _INDEX_ENTRY.size + _FOOTER.size != file_size:
        index = _walk_records(file, file_size, source)
        warn(f"{source}: its footer is damaged, though every record was found. {RESTORE}")
        return index
    if count > MAX_ENTRIES:
        raise damaged(source, start, f"it has {count:,} records; the limit is {MAX_ENTRIES:,}")
    file.seek(start)
    index = list(_INDEX_ENTRY.iter_unpack(file.read(count * _INDEX_ENTRY.size)))
    for number, (label, offset, size) in enumerate(index):
        if offset < CHUNK_HEADER.size or size < _TEXT_HEADER.size or offset + size > start:
            fault = f"the index entry {brief(label.decode('cp437'))} points at no record"
            raise damaged(source, start + number * _INDEX_ENTRY.size, fault)
    # Otherwise a small file could name one long text a hundred thousand times.
    if sum(size for _, _, size in index) > file_size:
        raise damaged(source, start, "the index's records overlap")
    return index


def _walk_records(file: BinaryIO, file_size: int, source: str) -> list[_IndexEntry]:
    """Rebuild the index from the records' own headers."""
    index: list[_IndexEntry] = []
    at = file.seek(0)
    while not (header := file.read(CHUNK_HEADER.size)).startswith(END):
        label, size = CHUNK_HEADER.unpack(header.ljust(CHUNK_HEADER.size))
        payload = at + CHUNK_HEADER.size
        if size < _TEXT_HEADER.size or payload + size > file_size:
            raise damaged(source, at, "the file is cut short, or is not an RTX file")
        if len(index) == MAX_ENTRIES:
            raise damaged(source, at, f"it has more than the limit of {MAX_ENTRIES:,} records")
        index.append((label, payload, size))
        at = file.seek(payload + size)
    if at + len(END) + len(index) * _INDEX_ENTRY.size > file_size:
        raise damaged(
            source, file_size, "the file is cut short in its index, or is not an RTX file"
        )
    return index[::-1]


def encode_rtx(entries: Iterable[RtxEntry]) -> bytes:
    """Encode a whole RTX file, or raise a HudError."""
    records = bytearray()
    index = []
    for entry in entries:
        label, payload = _encode_label(entry.label), _encode_payload(entry)
        index.append(_INDEX_ENTRY.pack(label, len(records) + CHUNK_HEADER.size, len(payload)))
        records += encode_chunk(label, payload)
    records += END
    footer = _FOOTER.pack(_FOOTER_TAG, len(records), len(index))
    return b"".join([records, *reversed(index), footer])


def _encode_label(label: str) -> bytes:
    encoded = label.encode("cp437", "ignore")
    if len(label) != 4 or len(encoded) != 4 or encoded == END:
        raise HudError(f"{brief(label)} cannot be an RTX label. Use four ASCII characters.")
    return encoded


def _encode_payload(entry: RtxEntry) -> bytes:
    name, speech = f"Record {brief(entry.label)}", entry.speech
    header = encode_record(_TEXT_HEADER, f"{name}'s text", speech is not None, len(entry.text))
    if speech is None:
        return header + entry.text
    if speech.bits not in (8, 16):
        raise HudError(f"{name} has {brief(speech.bits)}-bit speech. Use 8 or 16 bits.")
    wide = speech.bits == 16
    fields = (wide, wide, speech.rate, _FULL_VOLUME_NO_LOOP, len(speech.pcm))
    clip_header = encode_record(_SPEECH_HEADER, f"{name}'s sample rate", *fields)
    return header + entry.text + clip_header + speech.pcm
