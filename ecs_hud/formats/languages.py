"""A language's file: a string table in TOML, or gettext's `.po` or `.mo`."""

import contextlib
import re
import struct
from pathlib import Path
from typing import Any

from ecs_hud.assets.translation import ENGLISH_PLURAL, Entry, Language, checked_entry
from ecs_hud.errors import MISSHAPEN, HudError, blamed_on, brief, unknown
from ecs_hud.formats.files import PathLike, as_path, read_bytes
from ecs_hud.formats.text import composed, decode_text, plain_lines
from ecs_hud.formats.toml import read_toml
from ecs_hud.limits import MAX_TEXT_FILE_BYTES

MAX_STRINGS = 200_000

_TABLE_KEYS = "version", "plural", "strings"
_CHARSET = re.compile(rb"Content-Type:[^\n]{0,40}?charset=([\w-]{1,40})")
_PLURAL = re.compile(r"\bplural\s*=([^;]*)")
_MSGID = re.compile(r"^(?:#~)?[ \t]*msgid\b", re.MULTILINE)
_PO_LINE = re.compile(r'|#.*|(?:[\w\[\]]+\s*)?"(?:[^"\\]|\\.)*+"')


class _Lines(str):
    """Only a line feed ends a line of a `.po`, where Python ends one at U+2028 too."""

    def splitlines(self, keepends: bool = False) -> list[str]:
        return self.split("\n")


def read_language(file: PathLike) -> Language:
    """Read a language, or raise a HudError that names the file and the place."""
    path = as_path(file)
    reader = {".po": _read_po, ".pot": _read_po, ".mo": _read_mo}.get(path.suffix.lower())
    entries, plural = (reader or _read_table)(path)
    with blamed_on(path):
        return Language(entries, plural)


def _check_count(count: int, path: Path) -> None:
    if count > MAX_STRINGS:
        raise HudError(f"{path} has {count:,} strings; the limit is {MAX_STRINGS:,}. Split it.")


def add_string(entries: dict[str, Entry], label: str, text: object, where: str) -> None:
    """Take in one line of a `[strings]` table, under its lower-case label."""
    with blamed_on(where):
        entry = checked_entry(text)
        if entries.setdefault(label.lower(), entry) != entry:
            raise HudError("labels ignore letter case, so this is given twice. Keep one.")


def _read_table(path: Path) -> tuple[dict[str, Entry], str]:
    data = read_toml(path)
    for key in data:
        if key not in _TABLE_KEYS:
            raise HudError(
                f"{unknown('key', key, _TABLE_KEYS, str(path))} "
                "A language holds only texts: fonts and elements go in a layout."
            )
    strings, plural = data.get("strings"), data.get("plural", ENGLISH_PLURAL)
    if not isinstance(strings, dict) or not isinstance(plural, str):
        raise HudError(f"{path}: expected a [strings] table, and text for any 'plural'.")
    _check_count(len(strings), path)
    entries: dict[str, Entry] = {}
    for label, text in strings.items():
        key = label if label.isidentifier() else brief(label)
        add_string(entries, label, text, f"{path}: strings.{key}")
    return entries, plural


def _read_po(path: Path) -> tuple[dict[str, Entry], str]:
    import polib  # type: ignore[import-untyped]

    data = read_bytes(path, MAX_TEXT_FILE_BYTES)
    text = plain_lines(decode_text(data, str(path), _charset(data)))
    _check_count(len(_MSGID.findall(text)), path)
    for number, line in enumerate(text.split("\n"), 1):
        # polib takes any first and last characters for the quotes.
        if not _PO_LINE.fullmatch(line.strip()):
            raise HudError(
                f"{path}, line {number}: {brief(line)} is not a keyword and a text between two "
                "quotes. Mend it."
            )
    try:
        # polib would open a text that is a file's name: the line feeds prevent that.
        catalog = polib.pofile(_Lines(text + "\n\n"), encoding="utf-8")
    except (OSError, *MISSHAPEN) as error:
        raise HudError(f"{path} is not a gettext file: {str(error)[:200]}. Mend it.") from None
    return _entries(catalog, path)


def _read_mo(path: Path) -> tuple[dict[str, Entry], str]:
    import polib

    data = read_bytes(path, MAX_TEXT_FILE_BYTES)
    try:
        _check_count(_mo_count(data), path)
        catalog = polib.mofile(data, encoding=_charset(data) or "utf-8")
    except (OSError, struct.error, *MISSHAPEN) as error:
        raise HudError(
            f"{path} is not a compiled gettext file: {str(error)[:200]}. Run msgfmt again."
        ) from None
    return _entries(catalog, path)


def _charset(data: bytes) -> str | None:
    """The encoding that a gettext file declares. A fresh template says only "CHARSET"."""
    if declared := _CHARSET.search(data):
        with contextlib.suppress(LookupError, UnicodeError):
            "".encode(name := declared[1].decode())
            return name
    return None


def _mo_count(data: bytes) -> int:
    """How many texts it has. Damaged ones can overlap, and decode to far more than it holds."""
    order = "<" if data.startswith(b"\xde") else ">"
    count, *tables = struct.unpack_from(f"{order}3I", data, 8)
    for start in tables:
        if sum(struct.unpack_from(f"{order}{2 * count}I", data, start)[::2]) > len(data):
            raise ValueError("its texts are longer than the file")
    return int(count)


def _entries(catalog: Any, path: Path) -> tuple[dict[str, Entry], str]:
    entries: dict[str, Entry] = {}
    for message in catalog.translated_entries():
        label = f"{message.msgctxt}|{message.msgid}" if message.msgctxt else message.msgid
        forms = [composed(form) for _, form in sorted(message.msgstr_plural.items())]
        try:
            entry = checked_entry(forms or composed(message.msgstr))
            if entries.setdefault(composed(label), entry) != entry:
                raise HudError("it is translated twice. Keep one.")
        except HudError as error:
            raise HudError(f"{path}: msgid {brief(label)}: {error}") from None
    rule = _PLURAL.search(catalog.metadata.get("Plural-Forms", ""))
    return entries, rule[1].strip() if rule and "EXPRESSION" not in rule[1] else ENGLISH_PLURAL
