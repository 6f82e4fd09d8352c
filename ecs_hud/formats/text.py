"""Text files as people save them: with any byte order mark, UTF-16, and any line end."""

import codecs
import contextlib
import re
import unicodedata
from dataclasses import dataclass

from ecs_hud.errors import HudError
from ecs_hud.formats.files import PathLike, read_bytes
from ecs_hud.limits import MAX_TEXT_FILE_BYTES

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_SNIFFED_BYTES = 200
# Python takes quadratic time to compose a long run of accents, so it is given pieces.
_PIECE, _MOST_ACCENTS = 128, 32


@dataclass(frozen=True, slots=True)
class TextFile:
    """A file's text with its line ends untouched, and how to write it back the same way."""

    text: str
    encoding: str
    mark: bytes = b""

    def encode(self, text: str) -> bytes:
        """Encode `text` as this file was encoded."""
        return self.mark + text.encode(self.encoding)


def decode_text(data: bytes, source: str, legacy: str | None = None) -> TextFile:
    """Decode by the byte order mark, else as UTF-8, else in the `legacy` code page.

    Raises:
        HudError: the bytes fit none of these. `source` names the file in the message.
    """
    mark, encoding = next(
        (pair for pair in _MARKS if data.startswith(pair[0])), (b"", _unmarked_encoding(data))
    )
    body = data[len(mark) :]
    try:
        return TextFile(body.decode(encoding), encoding, mark)
    except UnicodeDecodeError as error:
        if legacy is not None and encoding == "utf-8":
            with contextlib.suppress(UnicodeDecodeError):  # CP1252, for one, has gaps.
                return TextFile(body.decode(legacy), legacy, mark)
        line = plain_lines(body[: error.start].decode(encoding)).count("\n") + 1
        raise HudError(
            f"{source}, line {line}: this is not {encoding.upper()} text. Save the file as UTF-8."
        ) from error


def _unmarked_encoding(data: bytes) -> str:
    """Tell UTF-16 with no mark by the zero in every other byte of its ASCII characters."""
    head = data[:_SNIFFED_BYTES]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) * 4 > len(head) and min(even, odd) * 8 < len(head):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def plain_lines(text: str) -> str:
    """Turn every line end into a line feed, and drop the end mark that DOS editors add."""
    return re.sub(r"\r\n?", "\n", text.rstrip("\x1a"))


def composed(text: str) -> str:
    """Join letters and their accents (NFC), since fonts draw one character at a time."""
    if text.isascii():
        return text
    pieces, start = [], 0
    while start < len(text):
        end = start + _PIECE
        while end < min(len(text), start + _PIECE + _MOST_ACCENTS) and _may_join(text[end]):
            end += 1
        pieces.append(unicodedata.normalize("NFC", text[start:end]))
        start = end
    return "".join(pieces)


def _may_join(character: str) -> bool:
    is_hangul_vowel_or_final = "\u1160" <= character <= "\u11ff"
    return is_hangul_vowel_or_final or unicodedata.category(character).startswith("M")


def read_text(path: PathLike, legacy: str | None = None, limit: int = MAX_TEXT_FILE_BYTES) -> str:
    """Read a text file, with line feeds for line ends. See `decode_text`."""
    return plain_lines(decode_text(read_bytes(path, limit), str(path), legacy).text)
