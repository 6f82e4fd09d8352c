"""From an expression's syntax tree to Python code that calls only our own operators.

No text of the expression enters the code. Its names and literals are the arguments `k0`, `k1`
and so on, so that a thousand paths of one shape share one function.
"""

import ast
import inspect
import sys
from collections.abc import Iterable
from typing import Any

from ecs_hud.binding.functions import FUNCTIONS
from ecs_hud.binding.operators import MAX_INTEGER_BITS, OPERATORS, is_format
from ecs_hud.binding.values import ATOMS
from ecs_hud.errors import HudError

MAX_DEPTH = 50
#: Compiled as forms of their own, since neither takes its argument's value.
SPECIAL_FUNCTIONS = ("source", "default")

_PURE = ast.Constant, ast.BinOp, ast.JoinedStr, ast.FormattedValue, ast.Dict
#: The operators whose result on two plain numbers needs no check.
_IN_LINE = {
    "Add": "+", "Sub": "-", "Div": "/", "FloorDiv": "//", "Mod": "%",
    "Lt": "<", "LtE": "<=", "Gt": ">", "GtE": ">=",
}  # fmt: skip
# Each takes several brackets, of which Python nests only 200.
_DEEPEST_IN_LINE = 10
_ALLOWED = (
    "Use literals, names, arithmetic, comparisons, and, or, not, in, if, subscripts, f-strings "
    "and named functions."
)


class RefusedError(HudError):
    """A part of an expression that is not admitted."""

    def __init__(self, node: ast.AST, reason: str) -> None:
        super().__init__(reason)
        self.node = node


class Translation:
    """Collects the arguments of the code that it writes.

    Args:
        quick: take the common steps in line. Such code raises whatever Python does, so on any
            failure the other form is run to say what is wrong.
    """

    def __init__(self, quick: bool) -> None:
        self._quick, self._depth = quick, 0
        self.arguments: list[Any] = []
        #: The places of the arguments that stand for the mapping in which the next is a name.
        self.scopes: list[int] = []
        #: The places of the texts that the author wrote.
        self.literals: list[int] = []
        #: The calls of functions that the program must offer.
        self.offered: dict[str, ast.AST] = {}
        #: Whether its value can change while its names' values do not.
        self.is_live = False
        #: Within a part that is remembered, the code for each value that it depends on.
        self._inputs: list[str] | None = None
        self._variables = 0
        #: Within `default`, a missing key must raise what `step` does.
        self._may_miss = False

    def path(self, root: str, steps: list[str]) -> str:
        if root == "self" and steps:
            root, steps = f"self.{steps[0]}", steps[1:]
        code = self._name(root)
        for key in steps:
            code = self._step(code, key)
        return code

    def code(self, node: ast.AST) -> str:
        if self._inputs is None:
            return self._remembered(node) if _is_dear(node) else self._own_code(node)
        return self._own_code(node) if _is_pure(node) else self._input(node, self._inputs)

    def _remembered(self, node: ast.AST) -> str:
        """Code that works a text out again only when one of its inputs is new."""
        site, inputs = self._argument(object()), list[str]()
        self._inputs = inputs
        code, self._inputs = self._own_code(node), None
        if not self._quick:
            return code
        return f"(c.recall({site}, {', '.join(inputs)}) or c.remember({code}))"

    def _input(self, node: ast.AST, inputs: list[str]) -> str:
        self._inputs = None
        code, self._inputs = self.code(node), inputs
        if not self._quick:
            return code
        inputs.append(f"{(name := self._variable())} := {code}")
        return name

    def _own_code(self, node: ast.AST) -> str:
        method = getattr(self, f"_on_{type(node).__name__.lower()}", None)
        if method is None:
            raise RefusedError(node, f"this is not part of an expression. {_ALLOWED}")
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise RefusedError(node, f"it nests more than {MAX_DEPTH} deep. Make it simpler.")
        code: str = method(node)
        self._depth -= 1
        return code

    def _codes(self, nodes: Iterable[ast.AST]) -> str:
        return "".join(f"{self.code(node)}, " for node in nodes)

    def _argument(self, value: object) -> str:
        self.arguments.append(value)
        return f"k{len(self.arguments) - 1}"

    def _name(self, name: str) -> str:
        self.scopes.append(len(self.arguments))
        scope, key = self._argument(None), self._argument(sys.intern(name))
        return f"{scope}[{key}]" if self._quick else f"c.look_up({scope}, {key})"

    def _step(self, holder: str, name: str) -> str:
        key = self._argument(sys.intern(name))
        index = self._argument(int(name)) if name.isdecimal() and len(name) < 20 else None
        if not self._quick or (index and self._may_miss):
            return f"step(c.roots, {holder}, {key})"
        otherwise = f"step(c.roots, h, {key})"
        if index:
            return f"(h[{index}] if type(h := {holder}) is list else {otherwise})"
        by_key = otherwise if self._may_miss else f"h[{key}] if type(h) is dict else {otherwise}"
        return f"(getattr(h, {key}) if type(h := {holder}) in OPEN_TYPES else {by_key})"

    def _on_constant(self, node: ast.Constant) -> str:
        value = node.value
        if type(value) not in ATOMS:
            raise RefusedError(node, "a literal is a number, a text, True, False or None.")
        if isinstance(value, int) and value.bit_length() > MAX_INTEGER_BITS:
            raise RefusedError(node, f"the number passes the limit of {MAX_INTEGER_BITS} bits.")
        if isinstance(value, str):
            if value.encode(errors="replace").decode() != value:
                raise RefusedError(node, "the text holds half of a surrogate pair. Remove it.")
            self.literals.append(len(self.arguments))
        return self._argument(value)

    def _on_name(self, node: ast.Name) -> str:
        if node.id in ("true", "false"):
            raise RefusedError(node, f"write {node.id.title()}, as Python does.")
        return self._name(_public(node, node.id))

    def _on_attribute(self, node: ast.Attribute) -> str:
        name = _public(node, node.attr)
        if isinstance(node.value, ast.Name) and node.value.id == "self":
            return self._name(f"self.{name}")
        return self._step(self.code(node.value), name)

    def _on_subscript(self, node: ast.Subscript) -> str:
        holder, key = self.code(node.value), node.slice
        if isinstance(key, ast.Slice):
            ends = (end or ast.Constant(None) for end in (key.lower, key.upper, key.step))
            return f"sliced(c, {holder}, {self._codes(ends)})"
        if isinstance(key, ast.Constant) and isinstance(key.value, str):
            return self._step(holder, _public(key, key.value))
        return f"step(c.roots, {holder}, {self.code(key)})"

    def _on_list(self, node: ast.List | ast.Tuple | ast.Set) -> str:
        return f"({self._codes(node.elts)})"

    _on_tuple = _on_set = _on_list

    def _on_dict(self, node: ast.Dict) -> str:
        pairs = []
        for key, value in zip(node.keys, node.values, strict=True):
            if key is None:
                raise RefusedError(value, "** is not part of an expression.")
            pairs.append(f"plain({self.code(key)}): {self.code(value)}")
        return f"{{{', '.join(pairs)}}}"

    def _on_unaryop(self, node: ast.UnaryOp) -> str:
        operand = self.code(node.operand)
        if isinstance(node.op, ast.Not):
            return f"(not {_truth(operand)})"
        sign = {ast.USub: "-", ast.UAdd: "+", ast.Invert: "~"}[type(node.op)]
        return f"({sign}as_number({operand}))"

    def _on_binop(self, node: ast.BinOp) -> str:
        if (name := type(node.op).__name__) not in OPERATORS:
            raise RefusedError(node, "@ is not part of an expression.")
        return self._operation(name, self.code(node.left), self.code(node.right))

    def _operation(self, name: str, left: str, right: str) -> str:
        if not (self._quick and name in _IN_LINE and self._depth <= _DEEPEST_IN_LINE):
            return f"{name}(c, {left}, {right})"
        a, b = self._variable(), self._variable()
        are_numbers = f"(type({a} := {left}) in NUMBERS) & (type({b} := {right}) in NUMBERS)"
        return f"({a} {_IN_LINE[name]} {b} if {are_numbers} else {name}(c, {a}, {b}))"

    def _variable(self) -> str:
        self._variables += 1
        return f"v{self._variables}"

    def _on_boolop(self, node: ast.BoolOp) -> str:
        sense = "" if isinstance(node.op, ast.Or) else "not "
        *early, last = map(self.code, node.values)
        return f"({''.join(f'h if {sense}{_truth(code)} else ' for code in early)}{last})"

    def _on_compare(self, node: ast.Compare) -> str:
        left, tests = self.code(node.left), []
        for operator, right in zip(node.ops, node.comparators, strict=True):
            is_singleton = isinstance(right, ast.Constant) and isinstance(right.value, bool | None)
            if isinstance(operator, ast.Is | ast.IsNot) and not is_singleton:
                raise RefusedError(right, "`is` takes None, True or False. Use ==.")
            name = type(operator).__name__
            tests.append(self._operation(name, left, f"(h := {self.code(right)})"))
            left = "h"
        return f"({' and '.join(tests)})"

    def _on_ifexp(self, node: ast.IfExp) -> str:
        body, test, otherwise = map(self.code, (node.body, node.test, node.orelse))
        return f"({body} if {_truth(test)} else {otherwise})"

    def _on_joinedstr(self, node: ast.JoinedStr) -> str:
        return f"joined(c, {self._codes(node.values)})"

    def _on_formattedvalue(self, node: ast.FormattedValue) -> str:
        if node.conversion not in (-1, ord("s")):
            raise RefusedError(node, "!r, !a and = show a repr, which may be private. Remove it.")
        value, spec = self.code(node.value), node.format_spec
        if not isinstance(spec, ast.JoinedStr):
            return value
        if node.conversion != -1:
            value = f"as_text({value})"
        match spec.values:
            case [ast.Constant(str(text))]:
                _check_format(node, text)
                return f"formatted({value}, {self._argument(text)})"
        return f"formatted({value}, {self.code(spec)})"

    def _on_call(self, node: ast.Call) -> str:
        if not isinstance(node.func, ast.Name):
            raise RefusedError(node, "methods are never called. Use a named function.")
        name, keywords = _public(node, node.func.id), {}
        if name in SPECIAL_FUNCTIONS:
            return self._special(name, node)
        for keyword in node.keywords:
            if keyword.arg is None or keyword.arg in keywords:
                raise RefusedError(node, "give each keyword once, by its name.")
            keywords[_public(node, keyword.arg)] = keyword.value
        if name in FUNCTIONS:
            try:
                inspect.signature(FUNCTIONS[name]).bind(None, *node.args, **keywords)
            except TypeError as error:
                raise RefusedError(node, f"{name} cannot be called so: {error}.") from None
            start = f"call_{name}(c, "
        else:
            self.offered.setdefault(name, node)
            start = f"c.call({self._argument(name)}, "
        self.is_live |= name == "tr" or name not in FUNCTIONS
        start += self._codes(node.args)
        named = [f"{self._argument(key)}: {self.code(one)}" for key, one in keywords.items()]
        return f"{start}**{{{', '.join(named)}}})" if named else f"{start})"

    def _special(self, name: str, node: ast.Call) -> str:
        match name, node.args, node.keywords:
            case "source", [ast.Constant(str(root))], []:
                return self._name(_public(node, root))
            case "default", [value, fallback], []:
                was, self._may_miss = self._may_miss, True
                code, self._may_miss = self.code(value), was
                return (
                    f"(h if (h := attempt(lambda: {code})) is not None else {self.code(fallback)})"
                )
        raise RefusedError(node, "write source('a name'), or default(value, fallback).")


def _truth(code: str) -> str:
    """Code for a test, which leaves the value in `h`."""
    return f"(h if type(h := {code}) in ATOMS else truth(h))"


def _is_pure(node: ast.AST) -> bool:
    """Whether it evaluates all of its operands, and depends on only them and the strings."""
    match node:
        case ast.Call(ast.Name(name)):
            return name in FUNCTIONS
        case ast.Subscript(ast.Dict()):
            return True
    return isinstance(node, _PURE)


def _is_dear(node: ast.AST) -> bool:
    """Whether it is pure down to a translation, or to a look-up in a table that it writes out."""
    parts = [node]
    for part in filter(_is_pure, parts):
        match part:
            case ast.Call(ast.Name("tr")) | ast.Subscript():
                return True
        parts += ast.iter_child_nodes(part)
    return False


def _public(node: ast.AST, name: str) -> str:
    if name.startswith("_"):
        raise RefusedError(node, "no name or key may begin with an underscore.")
    return name


def _check_format(node: ast.AST, spec: str) -> None:
    if not is_format(spec):
        raise RefusedError(node, "the format is too long, too wide, or of type c.")
    for sample in (0, 0.0, ""):
        try:
            format(sample, spec)
        except ValueError:
            continue
        return
    if "%" not in spec:  # A date's format.
        raise RefusedError(node, f"{spec!r} is not a format. Write one such as '.1f' or '03'.")
