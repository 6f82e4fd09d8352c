"""The game's INI dialect: any letter case, comments after values, and the first repeat wins."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from ecs_hud.errors import HudError, brief
from ecs_hud.formats.files import PathLike, read_bytes, write_atomically
from ecs_hud.formats.text import decode_text

MAX_INI_BYTES = 1 << 20

_Default = TypeVar("_Default")

_LINE = re.compile(r"(?=.)([^\r\n;]*)[^\r\n]*(\r\n?|\n)?", re.DOTALL)
_INDEXED_KEY = re.compile(r"([^\[]*)\[([0-9]{1,9})\]")
_INTEGER = re.compile(r"[+-]?[0-9]{1,18}")
_WORDS = {"yes": 1, "on": 1, "true": 1, "no": 0, "off": 0, "false": 0}
_ENCODINGS = ("utf-8", "cp437", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
_DOS_END_MARK = "\x1a"


class _Line(NamedTuple):
    """A section's header, where `key` is None, or a setting. Positions index the file's text."""

    number: int
    section: str
    key: str | None
    value: str
    value_start: int
    end: int  # Before the line end.


@dataclass(frozen=True, slots=True)
class Ini:
    """The settings of one file. An empty value is the same as an absent key."""

    source: str
    _sections: dict[str, dict[str, _Line]]

    @property
    def is_blank(self) -> bool:
        """Whether it has no section at all, as when it was cut before its first."""
        return not any(self._sections)

    def has_section(self, section: str) -> bool:
        """Whether the file has this section's header."""
        return section.lower() in self._sections

    def where(self, section: str, key: str) -> str:
        """Name a setting's file, line and key, to begin a message."""
        line = self._line(section, key)
        number = f", line {line.number}" if line else ""
        return f"{self.source}{number}, [{section}] {key}"

    def text(self, section: str, key: str, default: _Default) -> str | _Default:
        """A value as written, or `default`."""
        line = self._line(section, key)
        return line.value if line and line.value else default

    def integer(self, section: str, key: str, default: _Default) -> int | _Default:
        """A whole number, or a word such as `yes`, or `default`. Any other is a HudError."""
        value = self.text(section, key, None)
        return default if value is None else self._number(value, section, key)

    def integers(self, section: str, key: str, default: _Default) -> tuple[int, ...] | _Default:
        """A list of whole numbers with commas between, or `default`. See `integer`."""
        parts = filter(None, map(str.strip, self.text(section, key, "").split(",")))
        return tuple(self._number(part, section, key) for part in parts) or default

    def indexed(self, section: str, name: str) -> dict[int, str]:
        """The values of `name[0]`, `name[1]` and so on, in rising order, which can have gaps."""
        return {index: self.text(section, key, "") for index, key in self._keys(section, name)}

    def indexed_integer(self, section: str, name: str) -> dict[int, int]:
        """Like `indexed`, with each value read by `integer`."""
        return {index: self.integer(section, key, 0) for index, key in self._keys(section, name)}

    def indexed_lists(self, section: str, name: str) -> dict[int, tuple[int, ...]]:
        """Like `indexed`, with each value read by `integers`."""
        return {index: self.integers(section, key, ()) for index, key in self._keys(section, name)}

    def _line(self, section: str, key: str) -> _Line | None:
        return self._sections.get(section.lower(), {}).get(key.lower())

    def _keys(self, section: str, name: str) -> list[tuple[int, str]]:
        prefix = f"{name.lower()}["
        keys: dict[int, str] = {}
        for key, line in self._sections.get(section.lower(), {}).items():
            if line.value and key.startswith(prefix) and (match := _INDEXED_KEY.fullmatch(key)):
                keys.setdefault(int(match[2]), key)
        return sorted(keys.items())

    def _number(self, text: str, section: str, key: str) -> int:
        if _INTEGER.fullmatch(text):
            return int(text)
        if text.lower() in _WORDS:
            return _WORDS[text.lower()]
        raise HudError(
            f"{self.where(section, key)}: {brief(text)} is not a whole number. "
            "Write one of up to 18 digits, such as 12 or -3, or yes or no."
        )


def read_ini(path: PathLike) -> Ini:
    """Read an INI file, or raise a HudError."""
    return parse_ini(read_bytes(path, MAX_INI_BYTES), str(path))


def parse_ini(data: bytes, source: str) -> Ini:
    """Decode an INI file, in CP437 or Unicode. Lines that mean nothing are skipped."""
    sections: dict[str, dict[str, _Line]] = {}
    for line in _lines(decode_text(data, source, "cp437")):
        settings = sections.setdefault(line.section, {})
        if line.key is not None:
            settings.setdefault(line.key, line)
    return Ini(source, sections)


def _lines(text: str) -> Iterator[_Line]:
    section = ""
    for number, match in enumerate(_LINE.finditer(text.rstrip(_DOS_END_MARK)), 1):
        content = match[1].strip()
        end = match.start(2) if match[2] else match.end()
        if content.startswith("[") and "]" in content:
            section = content[1 : content.index("]")].strip().lower()
            yield _Line(number, section, None, "", end, end)
        elif "=" in content and not content.startswith("#"):
            key, _, value = match[1].partition("=")
            value_start = match.end(1) - len(value.lstrip())
            yield _Line(number, section, key.strip().lower(), value.strip(), value_start, end)


def write_setting(path: PathLike, section: str, key: str, value: int | str) -> None:
    """Change one value atomically, keeping every other byte. An absent key or section is added.

    Raises:
        HudError: the file cannot be read or written, or would not read back with this value.
    """
    data = read_bytes(path, MAX_INI_BYTES)
    text = decode_text(data, str(path), "cp437")
    encoding = next(one for one in _ENCODINGS if data.endswith(text.encode(one, "replace")))
    mark = data.removesuffix(text.encode(encoding))
    written = str(int(value)) if isinstance(value, int) else value
    refusal = HudError(
        f"{path}: {brief(f'[{section}] {key} = {written}')} cannot be stored in this file. "
        "Use plain ASCII on one line, with no semicolon."
    )
    try:
        changed = mark + _with_setting(text, section, key, written).encode(encoding)
    except UnicodeEncodeError as error:
        raise refusal from error
    if parse_ini(changed, str(path)).text(section, key, "") != written:
        raise refusal
    if changed != data:
        write_atomically(path, changed)


def _with_setting(text: str, section: str, key: str, value: str) -> str:
    lines = [line for line in _lines(text) if line.section == section.lower()]
    for line in lines:
        if line.key == key.lower():
            return text[: line.value_start] + value + text[line.value_start + len(line.value) :]
    newline = match[0] if (match := re.search(r"\r\n?|\n", text)) else "\r\n"
    if lines:
        at, added = lines[-1].end, f"{newline}{key} = {value}"
    else:
        at, added = len(text.rstrip(_DOS_END_MARK)), f"[{section}]{newline}{key} = {value}{newline}"
        if at and text[at - 1] not in "\r\n":
            added = newline + added
    return text[:at] + added + text[at:]
