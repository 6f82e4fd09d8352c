"""The tokens of a gauge config, read on demand: a skipped keyword's arguments need not be any."""

import re
from typing import NamedTuple

from ecs_hud.errors import HudError, brief

MAX_WORD_LENGTH = 128

_NAME = "[A-Za-z_][A-Za-z0-9_]*+"
_BLANK = re.compile(r"(?:\s++|#[^\n]*+)*+")
_TOKEN = re.compile(
    rf"(?P<path>{_NAME}/{_NAME})|(?P<name>{_NAME})"
    r"|(?P<number>-?(?:0[xX][0-9a-fA-F]++|[0-9]++(?:\.[0-9]++)?+)(?![\w.]))"
    r'|(?P<string>"[^"\n]*+")|(?P<sign>[{}(),;=|])|(?P<end>\Z)|(?P<stray>[\w.-]++|.)'
)
_SKIPPED = re.compile(r'"[^"\n]*+"|#[^\n]*+|[()]')


class Token(NamedTuple):
    """A word of the config. A sign's kind is the sign itself."""

    kind: str
    text: str
    line: int

    def __str__(self) -> str:
        if self.text == '"':
            return "a string that is not closed on its line"
        return "the end of the file" if self.kind == "end" else brief(self.text)


class Scanner:
    """Steps through a config. `next` is the token that has not been taken yet."""

    def __init__(self, text: str, source: str) -> None:
        self._text, self._source = text, source
        self._end, self._line = 0, 1
        self.next = self._scan()

    def error(self, line: int, message: object) -> HudError:
        return HudError(f"{self._source}, line {line}: {message}")

    def take(self) -> Token:
        token, self.next = self.next, self._scan()
        return token

    def accept(self, kind: str) -> bool:
        """Take the next token if it is of this kind."""
        return self.next.kind == kind and bool(self.take())

    def expect(self, kind: str, wanted: str) -> Token:
        """Take the next token, or raise a HudError that says what was `wanted`."""
        if self.next.kind != kind:
            raise self.unexpected(wanted)
        return self.take()

    def unexpected(self, wanted: str) -> HudError:
        return self.error(self.next.line, f"expected {wanted}, not {self.next}.")

    def skip_brackets(self) -> None:
        """Pass over the `(` that is next, and everything up to its `)`."""
        depth = 1
        for match in _SKIPPED.finditer(self._text, self._end):
            depth += {"(": 1, ")": -1}.get(match[0], 0)
            if not depth:
                self._move_to(match.end())
                self.next = self._scan()
                return
        raise self.error(self.next.line, "this '(' is never closed. Add its ')'.")

    def _scan(self) -> Token:
        blank = _BLANK.match(self._text, self._end)
        match = _TOKEN.match(self._text, blank.end()) if blank else None
        assert match is not None
        self._move_to(match.end())
        kind = match[0] if match.lastgroup == "sign" else str(match.lastgroup)
        if kind in ("name", "path") and len(match[0]) > MAX_WORD_LENGTH:
            raise self.error(
                self._line, f"{brief(match[0])} is too long. Use up to {MAX_WORD_LENGTH} letters."
            )
        return Token(kind, match[0], self._line)

    def _move_to(self, end: int) -> None:
        self._line += self._text.count("\n", self._end, end)
        self._end = end
