"""Edits that keep a text file's syntax, so that they reach the rules behind the parser."""

import re
from random import Random

_NUMBERS = (
    "0 -1 1 2 3 7 255 256 -300 4096 32768 65536 1000000 2147483648 -9223372036854775809 "
    f"{10**40} 0.5 -0.0 0.000001 1e-320 1e308 -1e308 nan inf -inf NaN"
).split()
_OTHERS = [
    *("true", "false", "null", "[]", "{}", "[0, 0]", "[-5, 9000]", "[[1]]", "1979-05-27"),
    *('""', '" "', '"x"', '"."', '"../x"', r'"\u0000"', r'"a\nb"', '"Žluť 剣"', f'"{"w" * 300}"'),
]
_VALUE = re.compile(rb'"[^"\n]{0,200}"|(?<![\w"])-?[0-9][0-9a-fA-Fx.]*|true|false|null')
_WORD = re.compile(rb"[A-Za-z_$]\w*")
_LIST = re.compile(rb"\[[^\[\]]{0,400}\]|\{[^{}]{0,400}\}")


def edit_text(data: bytes, random: Random) -> bytes:
    """Change one value, word, list or line, to an odd one or to another from the same file."""
    choice = random.random()
    if choice < 0.15:
        return _edit_line(data, random)
    pattern = _VALUE if choice < 0.8 else _WORD if choice < 0.9 else _LIST
    matches = list(pattern.finditer(data))
    if not matches:
        return data
    match = random.choice(matches)
    is_number = match[0][-1:].isdigit()
    if pattern is _VALUE and is_number and random.random() < 0.85:
        new = random.choice(_NUMBERS).encode()
    elif pattern is _WORD or random.random() < 0.6:
        new = random.choice(matches)[0]
    else:
        new = random.choice(_OTHERS).encode()
    return data[: match.start()] + new + data[match.end() :]


def _edit_line(data: bytes, random: Random) -> bytes:
    lines = data.split(b"\n")
    at = random.randrange(len(lines))
    lines[at : at + 1] = random.choice([[], [lines[at], random.choice(lines)]])
    return b"\n".join(lines)
