"""A save slot's LOGBOOK.TXT: one record a line, each with an optional style."""

import re
from dataclasses import dataclass

from ecs_hud.errors import HudError, warn
from ecs_hud.formats.files import PathLike, read_bytes
from ecs_hud.formats.text import composed, decode_text, plain_lines
from ecs_hud.limits import MAX_TEXT_LENGTH

DEFAULT_STYLE = 7
NOTE_STYLE = 9
MAX_LOGBOOK_BYTES = 1 << 20
MAX_RECORDS = 10_000

_STYLE_PREFIX = re.compile(rb"(?:([0-9])|.),")


@dataclass(frozen=True, slots=True)
class LogRecord:
    """One entry: the digit that picks its font and colour, and one byte a glyph."""

    style: int
    text: bytes


def read_logbook(path: PathLike) -> tuple[LogRecord, ...]:
    """Read a LOGBOOK.TXT, or raise a HudError."""
    return parse_logbook(read_bytes(path, MAX_LOGBOOK_BYTES), str(path))


def parse_logbook(data: bytes, source: str) -> tuple[LogRecord, ...]:
    """Decode the records, skipping blank lines. A file saved as Unicode returns to CP437."""
    records: list[LogRecord] = []
    for number, line in enumerate(_game_bytes(data, source).split(b"\n"), 1):
        if not line.strip(b" \t\0"):
            continue
        prefix = _STYLE_PREFIX.match(line)
        style = int(prefix[1]) if prefix and prefix[1] else DEFAULT_STYLE
        text = line[prefix.end() :] if prefix else line
        if len(text) > MAX_TEXT_LENGTH or len(records) == MAX_RECORDS:
            raise HudError(
                f"{source}, line {number}: a logbook holds {MAX_RECORDS:,} records of "
                f"{MAX_TEXT_LENGTH:,} bytes at most. Shorten it."
            )
        records.append(LogRecord(style, text))
    return tuple(records)


def _game_bytes(data: bytes, source: str) -> bytes:
    decoded = decode_text(data, source, legacy="cp437")
    text = plain_lines(decoded)
    if decoded.encode("cp437", "replace") == data:
        return text.encode("cp437")
    typed = composed(text).replace("\N{NO-BREAK SPACE}", " ")  # CP437's is beyond every font.
    try:
        return typed.encode("cp437")
    except UnicodeEncodeError as error:
        line = typed.count("\n", 0, error.start) + 1
        if decoded.encode() == data:  # They may be the game's own bytes, UTF-8 by chance.
            warn(
                f"{source}, line {line}: each byte is read as a glyph, though this looks like "
                "UTF-8 with characters outside CP437. If you typed them, replace them."
            )
            return text.encode()
        warn(f"{source}, line {line}: characters outside CP437 are shown as '?'. Replace them.")
        return typed.encode("cp437", "replace")
