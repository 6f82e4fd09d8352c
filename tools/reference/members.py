"""The signatures of functions, and the members of classes."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from tools.reference.definitions import Definition

_PUBLIC = re.compile(r"[a-z]\w*|__(init|getitem|contains|iter|call)__")
_EMPTY = {"list": "[]", "dict": "{}", "set": "set()"}


class Member(NamedTuple):
    """One row of a class's table."""

    definition: Definition
    signature: str
    annotations: tuple[ast.expr | None, ...]


def members_of(owner: Definition) -> dict[str, Member]:
    """A class's own fields, attributes and methods that have public names, in source order."""
    members: dict[str, Member] = {}
    for name, node in _statements(owner.node):
        if not _PUBLIC.fullmatch(name):
            continue
        definition = Definition(owner.module, name, node)
        if not isinstance(node, ast.FunctionDef):
            members.setdefault(name, _field(definition))
        elif f"{name}.setter" in _decorators(node):
            members[name] = members[name]._replace(
                signature=f"{members[name].signature} (settable)"
            )
        elif "overload" not in _decorators(node):
            members[name] = function_of(definition, owner.name)
    return members


def function_of(definition: Definition, owner: str = "") -> Member:
    """A function, a method or a property."""
    node = definition.node
    returns = definition.spell(node.returns) if node.returns else "None"
    if "property" in _decorators(node):
        return Member(definition, f"{node.name}: {returns}", (node.returns,))
    name = owner if node.name == "__init__" else node.name
    if "classmethod" in _decorators(node):
        name = f"{owner}.{name}"
    signature = f"{name}({', '.join(_parameters(definition))})"
    hints = [one.annotation for one in ast.walk(node.args) if isinstance(one, ast.arg)]
    arrow = "" if returns == "None" else f" -> {returns}"
    return Member(definition, signature + arrow, (*hints, node.returns))


def _statements(owner: ast.ClassDef) -> Iterator[tuple[str, ast.stmt]]:
    """What a class's body defines, and what its constructor assigns to `self`."""
    for node in owner.body:
        if isinstance(node, ast.FunctionDef):
            yield node.name, node
            statements = node.body if node.name == "__init__" else []
            assigned = ((name, one) for one in statements for name in _targets(one))
            yield from ((name[5:], one) for name, one in assigned if name.startswith("self."))
        else:
            yield from ((name, node) for name in _targets(node))


def _targets(node: ast.stmt) -> list[str]:
    match node:
        case ast.Assign(targets=[ast.Tuple(several), *_]):
            return list(map(ast.unparse, several))
        case ast.Assign(targets=[target, *_]) | ast.AnnAssign(target):
            return [ast.unparse(target)]
    return []


def _decorators(node: ast.FunctionDef) -> list[str]:
    return list(map(ast.unparse, node.decorator_list))


def _field(definition: Definition) -> Member:
    name, spell = definition.name, definition.spell
    match definition.node:
        case ast.AnnAssign(ast.Name(), hint, value) if value is not None:
            return Member(definition, f"{name}: {spell(hint)} = {_default(definition)}", (hint,))
        case ast.AnnAssign(annotation=hint) | ast.Assign(value=ast.Call(ast.Name() as hint)):
            is_type = not spell(hint).islower() or isinstance(definition.node, ast.AnnAssign)
            return Member(definition, f"{name}: {spell(hint)}" if is_type else name, (hint,))
        case ast.Assign(value=ast.Call(ast.Subscript(slice=hint))):  # A typed descriptor.
            return Member(definition, f"{name}: {spell(hint)} (settable)", (hint,))
    return Member(definition, name, ())


def _default(definition: Definition) -> str:
    value = definition.node.value
    if not (isinstance(value, ast.Call) and ast.unparse(value.func) == "field"):
        return definition.spell(value)
    given = {keyword.arg: definition.spell(keyword.value) for keyword in value.keywords}
    return given.get("default") or _EMPTY.get(given.get("default_factory"), "...")


def _parameters(definition: Definition) -> Iterator[str]:
    def spelt(argument: ast.arg, default: ast.expr | None = None) -> str:
        text = f"{argument.arg}: {definition.spell(argument.annotation)}"
        return text if default is None else f"{text} = {definition.spell(default)}"

    arguments = definition.node.args
    positional = [*arguments.posonlyargs, *arguments.args]
    defaults = [None] * (len(positional) - len(arguments.defaults)) + arguments.defaults
    for argument, default in zip(positional, defaults, strict=True):
        if argument.arg not in ("self", "cls"):
            yield spelt(argument, default)
        if [argument] == arguments.posonlyargs[-1:]:
            yield "/"
    if arguments.vararg or arguments.kwonlyargs:
        yield f"*{spelt(arguments.vararg)}" if arguments.vararg else "*"
    yield from map(spelt, arguments.kwonlyargs, arguments.kw_defaults)
    if arguments.kwarg:
        yield f"**{spelt(arguments.kwarg)}"
