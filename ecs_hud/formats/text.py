"""Text files as people save them: in UTF-8, 16 or 32, and with any line end."""

import codecs
import contextlib
import json
import re
import unicodedata

from ecs_hud.errors import HudError
from ecs_hud.formats.files import PathLike, read_bytes
from ecs_hud.limits import MAX_TEXT_FILE_BYTES

# Python takes quadratic time to compose a run of accents, and no language has one so long.
_HEAP_OF_ACCENTS = r"\p{M}{64}"


def decode_text(data: bytes, source: str, legacy: str | None = None) -> str:
    """Decode Unicode; or else the `legacy` code page, for a format that has one.

    Raises:
        HudError: the bytes are neither. `source` names the file in the message.
    """
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if legacy is not None and error.encoding == "utf-8":
            with contextlib.suppress(UnicodeDecodeError):  # CP1252, for one, has gaps.
                return data.removeprefix(codecs.BOM_UTF8).decode(legacy)
        line = plain_lines(error.object[: error.start].decode(error.encoding)).count("\n") + 1
        raise HudError(
            f"{source}, line {line}: this is not {error.encoding.upper()} text. "
            "Save the file as UTF-8."
        ) from error


def plain_lines(text: str) -> str:
    """Turn every line end into a line feed, and drop the end mark that DOS editors add."""
    return re.sub(r"\r\n?", "\n", text.rstrip("\x1a"))


def composed(text: str) -> str:
    """Join letters and their accents (NFC), so that names which look alike are equal."""
    if unicodedata.is_normalized("NFC", text):
        return text
    import regex  # type: ignore[import-untyped]

    return text if regex.search(_HEAP_OF_ACCENTS, text) else unicodedata.normalize("NFC", text)


def read_text(path: PathLike, legacy: str | None = None, limit: int = MAX_TEXT_FILE_BYTES) -> str:
    """Read a text file, with line feeds for line ends. See `decode_text`."""
    return plain_lines(decode_text(read_bytes(path, limit), str(path), legacy))
