"""FNT: a bitmap font whose glyphs are palette art, one for each code from the first."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ecs_hud.formats.files import PathLike, read_bytes
from ecs_hud.formats.redguard.chunks import (
    END,
    Cursor,
    damaged,
    encode_chunk,
    encode_record,
    require_start,
    split_chunks,
)
from ecs_hud.formats.redguard.palette import (
    encode_palette,
    encode_pixels,
    parse_palette,
    pixel_rows,
)
from ecs_hud.limits import MAX_IMAGE_SIDE

MAX_GLYPHS = 256  # The game ignores any more.

_HEADER = struct.Struct("<42x4H4xH")
_GLYPH = struct.Struct("<HhhHH")


@dataclass(frozen=True, slots=True, eq=False)
class FntGlyph:
    """(height, width) palette indices, drawn `left` of the pen and `top` below the line's top."""

    enabled: bool
    left: int
    top: int
    pixels: NDArray[np.uint8]


@dataclass(frozen=True, slots=True, eq=False)
class Fnt:
    """A font. The palette is (256, 3), in the file's six bits a channel."""

    palette: NDArray[np.uint8]
    line_height: int
    first_code: int
    glyphs: Sequence[FntGlyph]


def read_fnt(path: PathLike) -> Fnt:
    """Read an FNT file, or raise a HudError."""
    return parse_fnt(read_bytes(path), str(path))


def parse_fnt(data: bytes, source: str) -> Fnt:
    """Decode an FNT file, or raise a HudError that begins with `source`."""
    require_start(data, source, b"FNHD", "an FNT font")
    chunks = split_chunks(data, source, needed=(b"FNHD", b"FBMP"))
    _, line_height, first_code, count, _ = chunks[b"FNHD"].unpack(_HEADER, "the header")
    palette = chunks.get(b"BPAL") or chunks.get(b"FPAL")
    if palette is None:
        raise chunks[b"FNHD"].fault("no BPAL or FPAL chunk follows the header")
    codes = range(first_code, first_code + min(count, MAX_GLYPHS))
    glyphs = tuple(_read_glyph(chunks[b"FBMP"], f"glyph {code}") for code in codes)
    return Fnt(parse_palette(palette), line_height, first_code, glyphs)


def _read_glyph(payload: Cursor, name: str) -> FntGlyph:
    start = payload.offset
    enabled, left, top, width, height = payload.unpack(_GLYPH, name)
    if max(width, height) > MAX_IMAGE_SIDE:
        fault = f"{name} is {width}x{height}; the limit is {MAX_IMAGE_SIDE:,} a side"
        raise damaged(payload.source, start, fault)
    pixels = pixel_rows(payload.take(width * height, name), width, height)
    return FntGlyph(bool(enabled), left, top, pixels)


def encode_fnt(fnt: Fnt) -> bytes:
    """Encode a font, or raise a HudError."""
    glyphs = [
        _encode_glyph(glyph, f"Glyph {code}")
        for code, glyph in enumerate(fnt.glyphs, fnt.first_code)
    ]
    widest = max((glyph.pixels.shape[1] for glyph in fnt.glyphs), default=0)
    fields = (widest, fnt.line_height, fnt.first_code, len(glyphs), True)
    return (
        encode_chunk(b"FNHD", encode_record(_HEADER, "The line height or first code", *fields))
        + encode_chunk(b"BPAL", encode_palette(fnt.palette))
        + encode_chunk(b"FBMP", b"".join(glyphs))
        + END
    )


def _encode_glyph(glyph: FntGlyph, name: str) -> bytes:
    data = encode_pixels(glyph.pixels, name)
    height, width = glyph.pixels.shape
    fields = (bool(glyph.enabled), glyph.left, glyph.top, width, height)
    return encode_record(_GLYPH, f"{name}'s size or offset", *fields) + data
