"""GXA: a set of indexed bitmaps that share a palette."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ecs_hud.errors import HudError
from ecs_hud.formats.files import PathLike, read_bytes
from ecs_hud.formats.redguard.chunks import (
    CHUNK_HEADER,
    END,
    Cursor,
    damaged,
    encode_chunk,
    encode_record,
    require_start,
)
from ecs_hud.formats.redguard.lzhuf import decode_lzhuf
from ecs_hud.formats.redguard.palette import (
    encode_palette,
    encode_pixels,
    parse_palette,
    pixel_rows,
)
from ecs_hud.formats.redguard.rle import decode_rle, encode_rle
from ecs_hud.limits import MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE

RAW, RLE, LZHUF = range(3)
MAX_FRAMES = 4096
MAX_LZHUF_PIXELS = 1 << 20  # Slow to decode; the game has one such 640x480 frame a file.
MAX_RLE_BYTES = 4 << 20  # It is decoded a run at a time.

_HEADER = struct.Struct("<32sH")
_FRAME = struct.Struct("<6h6x")  # The first field's meaning is unknown.
_SIZE = struct.Struct("<I")


@dataclass(frozen=True, slots=True, eq=False)
class GxaFrame:
    """One bitmap: (height, width) palette indices, drawn `offset` from its anchor."""

    pixels: NDArray[np.uint8]
    offset: tuple[int, int] = (0, 0)
    compression: int = RAW


@dataclass(frozen=True, slots=True, eq=False)
class Gxa:
    """A bitmap set. The palette is (256, 3), in the file's six bits a channel."""

    palette: NDArray[np.uint8]
    frames: Sequence[GxaFrame]


@dataclass(frozen=True, slots=True)
class _PackedFrame:
    place: str
    width: int
    height: int
    offset: tuple[int, int]
    compression: int
    stream: bytes

    def decode(self) -> GxaFrame:
        data = self.stream
        if self.compression != RAW:
            decode = decode_rle if self.compression == RLE else decode_lzhuf
            data = decode(data, self.width * self.height, self.place)
        return GxaFrame(pixel_rows(data, self.width, self.height), self.offset, self.compression)


def read_gxa(path: PathLike) -> Gxa:
    """Read a GXA file, or raise a HudError."""
    return parse_gxa(read_bytes(path), str(path))


def parse_gxa(data: bytes, source: str) -> Gxa:
    """Decode a GXA file, or raise a HudError that begins with `source`."""
    require_start(data, source, b"BMHD", "a GXA bitmap set")
    file = Cursor.over(data, source)
    _enter_chunk(file, b"BMHD")
    _, count = file.unpack(_HEADER, "the header")
    if count > MAX_FRAMES:
        raise file.fault(f"the header counts {count:,} frames; the limit is {MAX_FRAMES:,}")
    _enter_chunk(file, b"BPAL")
    palette = parse_palette(file)
    _enter_chunk(file, b"BBMP")
    # Every size is checked before any frame is unpacked, so that a bomb costs nothing.
    packed = [_read_frame(file, f"frame {index} of {count}") for index in range(count)]
    _check_total(source, packed, MAX_IMAGE_PIXELS, "frames")
    lzhuf = [frame for frame in packed if frame.compression == LZHUF]
    _check_total(source, lzhuf, MAX_LZHUF_PIXELS, "LZHUF frames")
    runs = sum(len(frame.stream) for frame in packed if frame.compression == RLE)
    if runs > MAX_RLE_BYTES:
        raise HudError(
            f"{source}: its RLE frames take {runs:,} bytes; the limit is {MAX_RLE_BYTES:,}. "
            "Store them raw."
        )
    return Gxa(palette, tuple(frame.decode() for frame in packed))


def _enter_chunk(file: Cursor, tag: bytes) -> None:
    """Step over a chunk's header. Its length is ignored: retail files get BBMP's wrong."""
    start = file.offset
    if file.unpack(CHUNK_HEADER, f"the {tag.decode()} chunk")[0] != tag:
        raise damaged(file.source, start, f"the {tag.decode()} chunk is missing")


def _read_frame(file: Cursor, name: str) -> _PackedFrame:
    start = file.offset
    _, width, height, x, y, compression = file.unpack(_FRAME, name)
    if not (0 <= width <= MAX_IMAGE_SIDE and 0 <= height <= MAX_IMAGE_SIDE):
        fault = f"{name} is {width}x{height}; a side is from 0 to {MAX_IMAGE_SIDE:,}"
        raise damaged(file.source, start, fault)
    if compression not in (RAW, RLE, LZHUF):
        raise damaged(file.source, start, f"{name} has the unknown compression {compression}")
    size = width * height if compression == RAW else file.unpack(_SIZE, name)[0]
    if compression == LZHUF and (unpacked := file.unpack(_SIZE, name)[0]) != width * height:
        fault = f"{name} is {width}x{height}, but unpacks to {unpacked:,} pixels"
        raise damaged(file.source, start, fault)
    place = f"{file.source}, byte {start:,}, {name}"
    return _PackedFrame(place, width, height, (x, y), compression, file.take(size, name))


def _check_total(source: str, frames: list[_PackedFrame], limit: int, kind: str) -> None:
    pixels = sum(frame.width * frame.height for frame in frames)
    if pixels > limit:
        raise HudError(
            f"{source}: its {kind} hold {pixels:,} pixels; the limit is {limit:,}. "
            "Use fewer or smaller frames."
        )


def encode_gxa(gxa: Gxa) -> bytes:
    """Encode a bitmap set, or raise a HudError. LZHUF, and too much RLE, are written raw."""
    header = encode_record(_HEADER, "The frame count", b"GXlib image conversion", len(gxa.frames))
    frames: list[bytes] = []
    room = MAX_RLE_BYTES
    for index, frame in enumerate(gxa.frames):
        frames.append(_encode_frame(frame, f"Frame {index}", room))
        room -= len(frames[-1]) if frame.compression == RLE else 0
    return (
        encode_chunk(b"BMHD", header)
        + encode_chunk(b"BPAL", encode_palette(gxa.palette))
        + encode_chunk(b"BBMP", b"".join(frames))
        + END
    )


def _encode_frame(frame: GxaFrame, name: str, room_for_rle: int) -> bytes:
    data = encode_pixels(frame.pixels, name)
    compression = RAW
    if frame.compression == RLE and len(stream := encode_rle(data)) <= room_for_rle:
        compression, data = RLE, _SIZE.pack(len(stream)) + stream
    height, width = frame.pixels.shape
    what = f"{name}'s size or offset"
    return encode_record(_FRAME, what, 1, width, height, *frame.offset, compression) + data
