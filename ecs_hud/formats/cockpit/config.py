"""Parses a gauge config into plain statements. It knows keywords only by their signatures."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from ecs_hud.components.cockpit.panel import EVERY_MODE, EVERY_TICK, VEHICLE, Binding
from ecs_hud.errors import HudError, brief, unknown
from ecs_hud.formats.cockpit.scanner import Scanner, Token
from ecs_hud.formats.files import PathLike
from ecs_hud.formats.text import composed, read_text

MAX_CONFIG_BYTES = 256 << 10
MAX_ARGUMENTS = 64
MAX_NUMBER_LENGTH = 24
#: Follows a model's name in that of the procedure that builds its gauges.
ENTRY = "Init"

#: What an argument may be. "live" is a number or a binding.
Form = Literal["integer", "number", "string", "name", "binding", "live"]

_WANTED: dict[Form, str] = {
    "integer": "a whole number",
    "number": "a number",
    "string": "a string in double quotes",
    "name": "a name",
    "binding": "a binding such as Sensor/Contacts",
    "live": "a number, or a binding such as HeatSink/CurrentTemperature",
}
_PREDEFINED = {
    "every": EVERY_TICK, "half": 0x5555, "quarter": 0x1111, "slow": 0x0001, "always": EVERY_MODE
}  # fmt: skip


class Signature(NamedTuple):
    """The arguments that a keyword or a setting takes, by name."""

    name: str
    forms: Mapping[str, Form]
    #: Whether the last may be given more than once.
    repeats: bool = False

    def __str__(self) -> str:
        marked = ["@" * (form in ("live", "binding")) + name for name, form in self.forms.items()]
        return f"{self.name}({', '.join(marked + ['...'] * self.repeats)})"


CONFIGURE = Signature(
    "configure", {"name": "name", "surface": "integer", "mask": "integer", "palette": "string"}
)
_SETTINGS: dict[str, Mapping[str, Form]] = {
    "port": {"name": "name"},
    "offset": {"x": "integer", "y": "integer"},
    "rate": {"mask": "integer"},
    "mode": {"mask": "integer"},
    "font": {"file": "string"},
}


class Statement(NamedTuple):
    """One step of a procedure. A "skip" is a keyword that no table has."""

    kind: Literal["call", "setting", "configure", "gauge", "skip"]
    name: str
    line: int
    arguments: tuple[Any, ...] = ()


class Procedure(NamedTuple):
    name: str
    line: int
    statements: tuple[Statement, ...]


@dataclass(frozen=True, slots=True)
class Config:
    """A parsed file. Both tables are keyed by lower-case name."""

    source: str
    defines: dict[str, float]
    procedures: dict[str, Procedure]

    @property
    def models(self) -> list[str]:
        """The model of each procedure that is named `<model>Init` and that no other calls."""
        called = {
            statement.name.lower()
            for key, procedure in self.procedures.items()
            for statement in procedure.statements
            if statement.kind == "call" and statement.name.lower() != key
        }
        entries = (one.name for key, one in self.procedures.items() if key not in called)
        return [name[: -len(ENTRY)] for name in entries if name.lower().endswith(ENTRY.lower())]


def read_config(path: PathLike, keywords: Mapping[str, Signature]) -> Config:
    """Read a config, given the keywords by lower-case name, or raise a HudError."""
    text = composed(read_text(path, "latin-1", MAX_CONFIG_BYTES))
    return parse_config(text, str(path), keywords)


def parse_config(text: str, source: str, keywords: Mapping[str, Signature]) -> Config:
    """Like `read_config`, for text. `source` names it in errors."""
    return _Parser(text, source, keywords).parse()


class _Parser:
    def __init__(self, text: str, source: str, keywords: Mapping[str, Signature]) -> None:
        self._tokens = Scanner(text, source)
        self._keywords = keywords
        self._config = Config(source, {}, {})
        self._constants: dict[str, float] = dict(_PREDEFINED)

    def parse(self) -> Config:
        while self._tokens.next.kind != "end":
            name = self._tokens.expect("name", "a procedure's name or 'define'")
            if name.text.lower() == "define":
                self._define()
            else:
                self._procedure(name)
        return self._config

    def _define(self) -> None:
        name = self._tokens.expect("name", "a name after 'define'")
        key = name.text.lower()
        if key in self._constants:
            raise self._tokens.error(name.line, f"{name} is defined already. Choose another name.")
        self._tokens.expect("=", f"'=' after {name}")
        self._constants[key] = self._config.defines[key] = self._number("a number")
        self._end_statement(name)

    def _procedure(self, name: Token) -> None:
        tokens, procedures = self._tokens, self._config.procedures
        if first := procedures.get(name.text.lower()):
            raise tokens.error(
                name.line, f"the procedure {name} is on line {first.line} already. Rename one."
            )
        tokens.expect("{", f"'{{' after {name}")
        statements = []
        while not tokens.accept("}"):
            word = tokens.expect("name", f"a statement, or the '}}' of {name} (line {name.line})")
            statements.append(self._statement(word))
            self._end_statement(word)
        procedures[name.text.lower()] = Procedure(name.text, name.line, tuple(statements))

    def _end_statement(self, first: Token) -> None:
        if not self._tokens.accept(";"):
            found = self._tokens.next
            raise self._tokens.error(first.line, f"expected ';' to end {first}, not {found}.")

    def _statement(self, word: Token) -> Statement:
        tokens, key = self._tokens, word.text.lower()
        if tokens.accept("="):
            if key not in _SETTINGS:
                raise tokens.error(word.line, unknown("setting", word.text, _SETTINGS))
            usage = f"{key} = {', '.join(_SETTINGS[key])}"
            values = self._arguments(Signature(key, _SETTINGS[key]), usage)
            return Statement("setting", key, word.line, values)
        if tokens.next.kind != "(":
            return Statement("call", word.text, word.line)
        signature = CONFIGURE if key == CONFIGURE.name else self._keywords.get(key)
        if signature is None:
            tokens.skip_brackets()
            return Statement("skip", word.text, word.line)
        tokens.take()
        values = self._arguments(signature, str(signature))
        tokens.expect(")", f"the ')' of {signature}")
        kind: Literal["configure", "gauge"] = "configure" if signature is CONFIGURE else "gauge"
        return Statement(kind, signature.name, word.line, values)

    def _arguments(self, signature: Signature, usage: str) -> tuple[Any, ...]:
        tokens = self._tokens
        values: list[Any] = []
        for name, form in signature.forms.items():
            if tokens.next.kind in (")", ";"):
                raise self._wrong_count("few", usage)
            if values:
                tokens.expect(",", f"',' before {name} in {usage}")
            values.append(self._argument(form, f"{_WANTED[form]} for {name} in {usage}"))
        while signature.repeats and tokens.accept(","):
            if len(values) >= MAX_ARGUMENTS:
                raise tokens.error(
                    tokens.next.line, f"{usage} has over {MAX_ARGUMENTS} arguments. Give fewer."
                )
            values.append(self._argument(form, f"{_WANTED[form]} in {usage}"))
        if tokens.next.kind == ",":
            raise self._wrong_count("many", usage)
        return tuple(values)

    def _wrong_count(self, how: str, usage: str) -> HudError:
        return self._tokens.error(self._tokens.next.line, f"too {how} arguments. Write {usage};")

    def _argument(self, form: Form, wanted: str) -> Any:
        tokens, token = self._tokens, self._tokens.next
        if form == "string":
            return tokens.expect("string", wanted).text[1:-1]
        if form == "name":
            return tokens.expect("name", wanted).text
        if form in ("binding", "live") and tokens.accept("path"):
            return Binding(*token.text.split("/"))
        is_attribute = token.kind == "name" and token.text.lower() not in self._constants
        if form == "binding" or (form == "live" and is_attribute):
            return Binding(VEHICLE, tokens.expect("name", wanted).text)
        number = self._number(wanted)
        if form == "integer" and not isinstance(number, int):
            raise tokens.error(token.line, f"expected {wanted}, not {brief(number)}.")
        return number

    def _number(self, wanted: str) -> float:
        line, number = self._tokens.next.line, self._atom(wanted)
        while self._tokens.accept("|"):
            other = self._atom("a whole number after '|'")
            if not (isinstance(number, int) and isinstance(other, int)):
                raise self._tokens.error(line, "'|' joins whole numbers only. Drop the decimals.")
            number |= other
        return number

    def _atom(self, wanted: str) -> float:
        tokens, token = self._tokens, self._tokens.next
        text = token.text.lower()
        if tokens.accept("name"):
            if text not in self._constants:
                error = unknown("constant", text, self._constants)
                raise tokens.error(token.line, f"{error} A define must come before its use.")
            return self._constants[text]
        tokens.expect("number", wanted)
        if len(text) > MAX_NUMBER_LENGTH:
            raise tokens.error(
                token.line, f"{token} is too long. A number has up to {MAX_NUMBER_LENGTH} figures."
            )
        return float(text) if "." in text else int(text, 16 if "x" in text else 10)
