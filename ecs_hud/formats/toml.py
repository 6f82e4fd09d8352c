"""TOML files, with errors that name the file and the line."""

import re
import tomllib
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

import tomli_w

from ecs_hud.errors import HudError
from ecs_hud.formats.files import PathLike, write_atomically
from ecs_hud.formats.text import composed, read_text
from ecs_hud.limits import MAX_FILE_BYTES, MAX_NESTING, MAX_TEXT_FILE_BYTES, MAX_TOML_PARTS

# tomllib takes quadratic time and memory on a key with very many dots.
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(
    rf"(?:^|[{{,])[ \t]*+\[{{0,2}}[ \t]*+(?:{_KEY_PART}[ \t]*+\.[ \t]*+){{{MAX_NESTING}}}",
    re.MULTILINE,
)
# Each of these signs, outside strings and comments, costs tomllib up to a kilobyte.
_SIGNS = "=,[{."
_UP_TO_A_SIGN = re.compile(
    r"""(?:[^=,\[{."'#]++|\#[^\n]*+
        |"{3}(?:[^"\\]++|\\.?|"(?!""))*+"{0,5}|'{3}(?:[^']++|'(?!''))*+'{0,5}
        |"(?:[^"\\\n]++|\\.?)*+"?|'[^'\n]*+'?
    )*+(?:(.)|\Z)""",
    re.DOTALL | re.VERBOSE,
)
# tomllib quotes a key in full, however long, between the fault and its line.
_LONG_MIDDLE = re.compile(r"(?<=^.{100}).{10,}(?=.{60}$)")
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]+")
_PLACE = re.compile(r"line (\d+), column (\d+)\)$")


def parse_toml(text: str, source: str) -> dict[str, Any]:
    """Parse TOML, or raise a HudError that begins with `source`."""
    _check_parts(text, source)
    too_deep = HudError(f"{source} nests more than {MAX_NESTING} deep. Flatten it.")
    if _DEEP_KEY.search(text):
        raise too_deep
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        reason = _LONG_MIDDLE.sub(" ... ", str(error))
        raise HudError(f"{source} is not valid TOML: {reason}. {_remedy(text, reason)}") from error
    if _nests_too_deep(data):
        raise too_deep
    return data


def _remedy(text: str, reason: str) -> str:
    """Name the character at fault if it only looks right, as a no-break space or a curly quote."""
    if place := _PLACE.search(reason):
        line, column = map(int, place.groups())
        char = text.split("\n", line)[line - 1][column - 1 : column]
        if not char.isascii():
            return f"Retype the {unicodedata.name(char, 'character').lower()} there."
    return "Mend that line."


def _check_parts(text: str, source: str) -> None:
    if sum(map(text.count, _SIGNS)) > MAX_TOML_PARTS:
        beyond = next(islice(_UP_TO_A_SIGN.finditer(text), MAX_TOML_PARTS, None), None)
        if beyond and beyond[1]:
            raise HudError(
                f"{source} passes the limit of {MAX_TOML_PARTS:,} keys, values and tables. "
                "Split it, or keep long lists of numbers in numpy arrays."
            )


def _nests_too_deep(data: dict[str, Any]) -> bool:
    level: list[Any] = [data]
    for _ in range(MAX_NESTING + 1):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, dict | list)
        ]
    return bool(level)


def read_toml(
    path: PathLike, limit: int = MAX_TEXT_FILE_BYTES, *, exact: bool = False
) -> dict[str, Any]:
    """Read a TOML file in any Unicode encoding, or raise a HudError.

    Args:
        exact: leaves accents as they are, not composed, for a file that a program wrote.
    """
    text = read_text(path, limit=limit)
    return parse_toml(text if exact else composed(text), str(path))


def write_toml(path: PathLike, data: Mapping[str, Any]) -> None:
    """Write a TOML file atomically, or raise a HudError. One too large to read is not written."""
    if _nests_too_deep(dict(data)):
        raise HudError(f"{path} cannot be written as TOML: it nests over {MAX_NESTING} deep.")
    try:
        text = "".join(_lines(data))
        encoded = text.encode()
    except (TypeError, ValueError) as error:
        raise HudError(f"{path} cannot be written as TOML: {error}.") from error
    _check_parts(text, str(path))
    if len(encoded) > MAX_FILE_BYTES:
        raise HudError(
            f"{path} would have {len(encoded):,} bytes; the limit is {MAX_FILE_BYTES:,}. Save less."
        )
    write_atomically(path, encoded)


def _lines(data: Mapping[str, Any]) -> Iterator[str]:
    """A line for each value of a section or of its tables. tomli_w gives each number its own."""
    sections: list[tuple[str, Mapping[str, Any]]] = []
    for key, value in data.items():
        if isinstance(value, dict):
            sections.append((f"[{_key(key)}]", value))
        elif value and isinstance(value, list) and all(isinstance(row, dict) for row in value):
            sections += ((f"[[{_key(key)}]]", row) for row in value)
        else:
            yield f"{_key(key)} = {_inline(value)}\n"
    for heading, table in sections:
        yield f"\n{heading}\n"
        for key, value in table.items():
            if value and isinstance(value, dict):
                yield from (f"{_key(key)}.{_key(k)} = {_inline(v)}\n" for k, v in value.items())
            else:
                yield f"{_key(key)} = {_inline(value)}\n"


def _key(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else _inline(key)


def _inline(value: object) -> str:
    if type(value) in (int, float):
        return repr(value)
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_key(key)} = {_inline(one)}" for key, one in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    text = tomli_w.dumps({"": value}).removeprefix('"" = ').removesuffix("\n")
    # Text with very many dots could pass for a key that is too deep to read.
    return text.replace(".", r"\u002e") if _DEEP_KEY.search(text) else text
