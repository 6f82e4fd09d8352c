"""Bindings, compiled once: a path, or an expression in a safe subset of Python."""

import ast
import functools
import re
import warnings
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from ecs_hud.binding import operators, values
from ecs_hud.binding.access import OPEN_TYPES, step
from ecs_hud.binding.context import Context
from ecs_hud.binding.functions import FUNCTIONS
from ecs_hud.binding.paths import check_path, is_path
from ecs_hud.binding.translation import MAX_DEPTH, SPECIAL_FUNCTIONS, RefusedError, Translation
from ecs_hud.binding.values import BindingError, Markup, NoValueError
from ecs_hud.errors import MISSHAPEN, HudError, brief, unknown

MAX_EXPRESSION_LENGTH = 1000
STOCK_FUNCTIONS = (*FUNCTIONS, *SPECIAL_FUNCTIONS)

#: Gives the mapping that holds a name: the sources, or a copy's own names.
Resolver = Callable[[str], Mapping[str, Any]]


def _attempt(read: Callable[[], Any]) -> Any:
    try:
        return read()
    except BindingError:
        raise
    except NoValueError:
        return None


#: All that generated code can name.
_GLOBALS: dict[str, Any] = {
    "__builtins__": {one.__name__: one for one in (type, getattr, list, dict, Exception)},
    "ATOMS": values.ATOMS,
    "NUMBERS": operators.NUMBERS,
    "OPEN_TYPES": OPEN_TYPES,
    "attempt": _attempt,
    "as_markup": operators.as_markup,
    **{
        one.__name__: one for one in (step, operators.sliced, operators.formatted, operators.joined)
    },
    **{one.__name__: one for one in (values.plain, values.truth, values.as_number, values.as_text)},
    **operators.OPERATORS,
    **{f"call_{name}": function for name, function in FUNCTIONS.items()},
}


class _Form(NamedTuple):
    """What bindings of one shape share. See `Translation`."""

    code: str
    scopes: tuple[int, ...]
    literals: tuple[int, ...]
    offered: tuple[tuple[str, ast.AST], ...]
    is_live: bool


_form = functools.lru_cache(maxsize=1024)(_Form)


class Expression:
    """A checked binding. Make one with `compile_binding`."""

    __slots__ = ("_arguments", "_careful", "_form", "code", "text")

    def __init__(self, text: str) -> None:
        self.text, found = text, Translation(quick=True)
        code, offered = self._translate(found), tuple(found.offered.items())
        self._form = _form(code, tuple(found.scopes), tuple(found.literals), offered, found.is_live)
        #: Python code for its value, in terms of a context `c` and its parameters.
        self.code = self._form.code
        self._arguments = tuple(found.arguments)
        self._careful: Callable[..., Any] | None = None

    @property
    def parameters(self) -> str:
        return "".join(f"k{place}, " for place in range(len(self._arguments)))

    @property
    def names(self) -> list[str]:
        """The sources, and names of a copy's own, that it reads."""
        return [self._arguments[place + 1] for place in self._form.scopes]

    def reads_only(self, names: Collection[str]) -> bool:
        """Whether its value depends on nothing but these names."""
        return not self._form.is_live and all(name in names for name in self.names)

    def check_functions(self, offered: Collection[str] | None) -> None:
        """Raise a HudError if it calls a function that is not offered. None admits any."""
        for name, node in self._form.offered:
            if offered is not None and name not in offered:
                nearest = unknown("function", name, [*offered, *STOCK_FUNCTIONS])
                hint = "If it is yours, pass it to hud.offer first, or give the command a sample."
                raise _refusal(self.text, node, f"{nearest} {hint}")

    def arguments(self, resolve: Resolver) -> list[Any]:
        """The values of its parameters for one element."""
        arguments = [*self._arguments]
        for place in self._form.scopes:
            arguments[place] = resolve(arguments[place + 1])
        return arguments

    def marked(self, arguments: Sequence[Any]) -> list[Any]:
        """The same, with its own texts as `Markup`."""
        literals = self._form.literals
        return [Markup(one) if place in literals else one for place, one in enumerate(arguments)]

    def evaluate(self, context: Context, arguments: Sequence[Any], markup: bool = False) -> Any:
        """Its value now, or a NoValueError. With `markup`, give it arguments that are `marked`."""
        if self._careful is None:
            code = self._translate(Translation(quick=False))
            self._careful = define(f"def run(c, {self.parameters}): return {code}")
        context.markup = markup
        try:
            return self._careful(context, *arguments)
        except NoValueError:
            raise
        except Exception as error:  # A host's `__len__` or `__str__` may raise anything.
            raise failure_of(error) from error
        finally:
            context.markup = False

    def _translate(self, translation: Translation) -> str:
        if is_path(self.text):
            root, *steps = _path_steps(self.text)
            return translation.path(root, steps)
        try:
            return translation.code(_parse(self.text))
        except RefusedError as error:
            raise _refusal(self.text, error.node, str(error)) from None


def compile_binding(text: str) -> Expression:
    """A path or an expression, or a HudError that says where it is wrong."""
    if not isinstance(text, str):
        raise HudError(f'A binding is text, such as "player.health", not {brief(text)}.')
    return _compile(text)


_compile = functools.lru_cache(maxsize=4096)(Expression)


def check_function(name: str, function: object) -> None:
    """Raise a HudError unless a program can offer this function under this name."""
    if not (isinstance(name, str) and name.isidentifier()) or name.startswith("_"):
        raise HudError(f"{brief(name)} cannot name a function. Use letters, digits and '_'.")
    if name in STOCK_FUNCTIONS:
        raise HudError(f"Expressions have a function {brief(name)} already. Choose another name.")
    if not callable(function):
        raise HudError(f"{brief(function)} cannot be called. To offer a value, use hud.bind.")


@functools.lru_cache(maxsize=4096)
def define(source: str) -> Callable[..., Any]:
    """The function `run` of some generated code."""
    defined: dict[str, Callable[..., Any]] = {}
    exec(compile(source, "<binding>", "exec"), _GLOBALS, defined)
    return defined["run"]


def failure_of(error: Exception) -> BindingError:
    """What an unforeseen exception means for a binding."""
    if isinstance(error, ZeroDivisionError):
        return BindingError("divides by zero")
    detail = str(error)[:200] if isinstance(error, (*MISSHAPEN, HudError)) else ""
    return BindingError(f"failed with {type(error).__name__}", detail)


def _path_steps(path: str) -> list[str]:
    steps = check_path(path)
    if len(steps) > MAX_DEPTH:
        raise HudError(f"{brief(path)} has more than {MAX_DEPTH} steps. Bind a nearer source.")
    return steps


def _parse(text: str) -> ast.AST:
    if len(text) > MAX_EXPRESSION_LENGTH:
        raise HudError(
            f"{brief(text)} passes the limit of {MAX_EXPRESSION_LENGTH:,} characters for an "
            "expression. Make it shorter."
        )
    try:
        with warnings.catch_warnings(action="ignore"):  # Of escapes such as "\d".
            return ast.parse(_on_one_line(text), mode="eval").body
    except SyntaxError as error:
        hint = " In an expression an index is written a[0]." if re.search(r"\w\.\d", text) else ""
        column = min((error.offset or 0) + _indent(text), len(text)) or len(text)
        raise HudError(f"{brief(text)}, at character {column}: {error.msg}.{hint}") from None
    except (ValueError, RecursionError, MemoryError):
        raise HudError(f"{brief(text)} cannot be read as an expression. Make it simpler.") from None


def _on_one_line(text: str) -> str:
    """An expression may run over several lines. Within quotes, a line break is kept."""
    quoted = r"""('(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*")|[\r\n]"""

    def mend(found: re.Match[str]) -> str:
        return re.sub(r"\r\n?|\n", r"\\n", found[1]) if found[1] else " "

    return re.sub(quoted, mend, text.strip())


def _indent(text: str) -> int:
    return len(text) - len(text.lstrip())


def _refusal(text: str, node: ast.AST, reason: str) -> HudError:
    before = _on_one_line(text).encode()[: getattr(node, "col_offset", 0)]
    column = len(before.decode(errors="ignore")) + _indent(text) + 1
    return HudError(f"{brief(text)}, at character {column}: {reason}")
