"""The run-length coding of GXA frames."""

import re

from ecs_hud.errors import HudError
from ecs_hud.formats.redguard.chunks import RESTORE

_LONGEST = 128
# A pair costs as much as a run as it does among literals, so runs start at three.
_RUN = re.compile(rb"(.)\1{2,127}", re.DOTALL)


def decode_rle(stream: bytes, size: int, source: str = "RLE data") -> bytes:
    """Unpack `size` bytes, cutting a last run that overshoots, or raise a HudError."""
    out = bytearray()
    at, end = 0, len(stream)
    while len(out) < size:
        if at >= end:
            raise HudError(
                f"{source}: the RLE stream ends after {len(out):,} of {size:,} pixels. {RESTORE}"
            )
        control = stream[at]
        if control >= _LONGEST:
            out += stream[at + 1 : at + 2] * (control - _LONGEST + 1)
            at += 2
        else:
            out += stream[at + 1 : at + control + 2]
            at += control + 2
    return bytes(out[:size])


def encode_rle(data: bytes) -> bytes:
    """Pack bytes as runs and literals."""
    out = bytearray()
    done = 0
    for run in _RUN.finditer(data):
        out += _literals(data[done : run.start()])
        out += bytes((_LONGEST + len(run[0]) - 1, run[0][0]))
        done = run.end()
    return bytes(out + _literals(data[done:]))


def _literals(data: bytes) -> bytes:
    pieces = (data[at : at + _LONGEST] for at in range(0, len(data), _LONGEST))
    return b"".join(bytes((len(piece) - 1,)) + piece for piece in pieces)
