"""Finds where a name of the library is defined, and words its definition for the reference."""

import ast
import copy
import functools
import importlib
import inspect
import re
from collections.abc import Iterator
from typing import NamedTuple

_LONGEST_SPELT_OUT = 24
#: A constant's name, or an enum member's value; or arithmetic that begins with one.
_CONSTANT = re.compile(r"(_?[A-Z][A-Z_]+|\w+\.[A-Z_]+\.value)( [-+|] \w+)*")


class Definition(NamedTuple):
    """A top-level statement, or a member of a class, with the module that it stands in."""

    module: str
    name: str
    node: ast.stmt

    @property
    def description(self) -> str:
        """Its docstring, with Args and Raises as lists; or else the `#:` comment above it."""
        if not isinstance(self.node, ast.ClassDef | ast.FunctionDef):
            return _comment_above(self.node, _source_of(self.module).splitlines())
        text = ast.get_docstring(self.node) or ""
        text = re.sub(r"^Args:\n", "", text, flags=re.MULTILINE)
        text = re.sub(r"^Returns:\n    (.)", _returns, text, flags=re.MULTILINE)
        text = re.sub(r"^Raises:\n(?:    .*\n?)+", _raises, text, flags=re.MULTILINE)
        return re.sub(r"^    (\w+): ", r"- `\1`: ", text, flags=re.MULTILINE)

    def spell(self, expression: ast.expr) -> str:
        """An annotation or a default, with the values of simple constants in place of names."""
        namespace = vars(importlib.import_module(self.module))
        return ast.unparse(_Spelling(namespace).visit(copy.deepcopy(expression)))

    def mentioned(self, *expressions: ast.expr | None) -> Iterator["Definition"]:
        """The library's own classes and type aliases that these annotations name."""
        for expression in filter(None, expressions):
            for name in re.findall(r"(?<![\w.'])_?[A-Z]\w*[a-z]\w*", self.spell(expression)):
                found = find(self.module, name)
                if found and not ast.unparse(found.node).startswith(f"{name} = TypeVar"):
                    yield found


@functools.cache
def find(module: str, name: str) -> Definition | None:
    """Follow a module's name through its imports. None if it is not the library's, or a module."""
    body = ast.parse(_source_of(module)).body
    for node in body:
        match node:
            case ast.If(ast.Name("TYPE_CHECKING")):
                body += node.body
            case ast.ClassDef(name=own) | ast.FunctionDef(name=own) if own == name:
                return Definition(module, name, node)
            case ast.Assign(targets=[ast.Name(own)]) | ast.AnnAssign(ast.Name(own)) if own == name:
                return Definition(module, name, node)
            case ast.ImportFrom(source, names) if source.startswith("ecs_hud"):
                if name in [alias.name for alias in names]:
                    return find(source, name)
    return None


@functools.cache
def _source_of(module: str) -> str:
    return inspect.getsource(importlib.import_module(module))


def _comment_above(node: ast.stmt, source: list[str]) -> str:
    lines: list[str] = []
    while (line := source[node.lineno - 2 - len(lines)].strip()).startswith("#:"):
        lines.insert(0, line.removeprefix("#:").strip())
    return " ".join(lines)


def _returns(section: re.Match[str]) -> str:
    return f"Returns {section[1].lower()}"


def _raises(section: re.Match[str]) -> str:
    entries = section[0].removeprefix("Raises:\n")
    return re.sub(r"^    (\w+): ", r"Raises `\1` if ", entries, flags=re.MULTILINE)


class _Spelling(ast.NodeTransformer):
    def __init__(self, namespace: dict[str, object]) -> None:
        self._namespace = namespace

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        is_quoted_type = isinstance(node.value, str) and node.value.split(" ")[0] in self._namespace
        return ast.Name(node.value) if is_quoted_type and node.value[0].isupper() else node

    def visit(self, node: ast.AST) -> ast.AST:
        code = ast.unparse(node)
        if _CONSTANT.fullmatch(code):
            value = eval(code, dict(self._namespace))
            if isinstance(value, int | str | tuple) and len(repr(value)) <= _LONGEST_SPELT_OUT:
                return ast.Constant(value)
        return super().visit(node)
