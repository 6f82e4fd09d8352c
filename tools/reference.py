"""Writes docs/reference.md from the source: python -m tools.reference

A test compares the page with this, so that any change to the public API shows in review.
"""

import ast
import functools
import importlib
import inspect
import re
import sys
from collections.abc import Iterator
from pathlib import Path

PAGE = Path(__file__).resolve().parent.parent / "docs" / "reference.md"

KITS = ("redguard", "blupi", "cockpit", "adventure", "explore")
MODULES = (
    "ecs_hud",
    "ecs_hud.components",
    "ecs_hud.systems",
    "ecs_hud.testing",
    *(f"ecs_hud.kits.{kit}" for kit in KITS),
)

#: Classes that users meet as attributes and results, and never import.
REACHED = (
    "schedule.Schedule",
    "schedule.SystemList",
    "input.Controls",
    "base.frame.Input",
    "base.frame.Stroke",
    "base.strings.Strings",
    "base.sources.Sources",
    "base.fonts.FontChain",
    "render.cache.BakeCache",
)

#: Members that the library's own layers call on each other.
PLUMBING = {
    "Assets": {"revision"},
    "BakeCache": {"__init__", "art", "other", "shelves", "put", "clear"},
    "Controls": {"__init__", "handle", "end_frame", "is_owned", "press", "release", "type_text"},
    "Entity": {"sequence"},
    "FontChain": {"__init__", "fonts"},
    "Image": {"cut", "high_resolution"},
    "Output": {"__init__"},
    "Recording": {"__init__"},
    "Schedule": {"__init__", "run", "functions"},
    "Sources": {"__init__", "roots", "log", "replayed", "walk"},
    "Strings": {"__init__", "revision", "overrides"},
    "TrueTypeFont": {"coverage", "data"},
    "World": {"component_types", "reorder", "watch_structure"},
}

_INTRODUCTION = """# API reference

Everything on this page keeps working in later releases. Anything else, whatever its name, is
internal. `python -m tools.reference` writes the page from the source.
"""

Definition = ast.ClassDef | ast.FunctionDef


def reference() -> str:
    lines = [
        _INTRODUCTION,
        " · ".join(f"[{name}](#{name.replace('.', '')})" for name in MODULES),
        "",
    ]
    for name in MODULES:
        module = importlib.import_module(name)
        lines += [f"## {name}", ""]
        for public in module.__all__:
            lines += _entry(public, getattr(module, public))
    lines += ["## Reached through attributes", ""]
    for module_name, _, name in (path.rpartition(".") for path in REACHED):
        lines += _entry(name, getattr(importlib.import_module(f"ecs_hud.{module_name}"), name))
    return "\n".join(lines).rstrip() + "\n"


def _entry(name: str, value: object) -> list[str]:
    if not (inspect.isclass(value) or inspect.isfunction(value)):
        return [f"### `{name}`", "", "A constant.", ""]
    source, definitions = _parsed(value.__module__)
    node = definitions[value.__name__]
    if isinstance(node, ast.FunctionDef):
        heading, members = _signature(node), []
    else:
        heading, members = _class_heading(node), list(_members(node, source))
    table = ["| Member | |", "|---|---|", *members, ""] if members else []
    return [f"### `{name}`", "", f"`{heading}`", "", *_paragraphs(node), *table]


@functools.cache
def _parsed(module: str) -> tuple[list[str], dict[str, Definition]]:
    source = inspect.getsource(sys.modules[module])
    nodes = ast.parse(source).body
    return source.splitlines(), {node.name: node for node in nodes if isinstance(node, Definition)}


def _class_heading(node: ast.ClassDef) -> str:
    bases = [name for base in node.bases if (name := ast.unparse(base)) != "Watched"]
    return f"class {node.name}" + (f"({', '.join(bases)})" if bases else "")


def _members(node: ast.ClassDef, source: list[str]) -> Iterator[str]:
    rows: dict[str, tuple[str, str]] = {}
    for member in node.body:
        if isinstance(member, ast.AnnAssign):
            rows[ast.unparse(member.target)] = _field(member), _comment_above(member, source)
        elif isinstance(member, ast.FunctionDef):
            decorators = " ".join(map(ast.unparse, member.decorator_list))
            if ".setter" in decorators:
                rows[member.name] = rows[member.name][0] + " (settable)", rows[member.name][1]
            elif "overload" not in decorators:
                summary = " ".join(" ".join(_paragraphs(member)).split())
                rows[member.name] = _signature(member, "property" in decorators, node.name), summary
            if member.name == "__init__":
                rows |= dict(_attributes(member, source))
    for name, (signature, summary) in rows.items():
        is_private = name.startswith("_") and not re.fullmatch(
            r"__(init|getitem|contains|iter|call)__", name
        )
        if not is_private and name not in PLUMBING.get(node.name, ()):
            yield (
                "| "
                + " | ".join(cell.replace("|", r"\|") for cell in (f"`{signature}`", summary))
                + " |"
            )


def _attributes(init: ast.FunctionDef, source: list[str]) -> Iterator[tuple[str, tuple[str, str]]]:
    for statement in init.body:
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            target = (
                statement.target if isinstance(statement, ast.AnnAssign) else statement.targets[0]
            )
            for one in target.elts if isinstance(target, ast.Tuple) else [target]:
                if isinstance(one, ast.Attribute) and ast.unparse(one.value) == "self":
                    yield one.attr, (one.attr, _comment_above(statement, source))


def _field(node: ast.AnnAssign) -> str:
    text = f"{ast.unparse(node.target)}: {ast.unparse(node.annotation)}"
    default = node.value and ast.unparse(node.value)
    return text if not default else f"{text} = {'...' if default.startswith('field(') else default}"


def _signature(node: ast.FunctionDef, is_property: bool = False, owner: str = "") -> str:
    returns = ast.unparse(node.returns) if node.returns else "None"
    if is_property:
        return f"{node.name}: {returns}"
    arguments = re.sub(r"^(self|cls)(, |$)", "", ast.unparse(node.args))
    arguments = re.sub(r"(: [^=,]+(?:\[.*?\])?[^=,]*)=", r"\1 = ", arguments)
    name = owner if node.name == "__init__" else node.name
    return f"{name}({arguments})" + ("" if returns == "None" else f" -> {returns}")


def _paragraphs(node: Definition) -> list[str]:
    """The docstring, with its Args and Raises sections as lists."""
    text = ast.get_docstring(node) or ""
    text = re.sub(r"^Args:\n", "", text, flags=re.MULTILINE)
    text = re.sub(r"^Raises:\n    (\w+): ", r"Raises `\1` if ", text, flags=re.MULTILINE)
    text = re.sub(r"^    (\w+): ", r"- `\1`: ", text, flags=re.MULTILINE)
    return [text, ""] if text else []


def _comment_above(node: ast.stmt, source: list[str]) -> str:
    lines: list[str] = []
    while (line := source[node.lineno - 2 - len(lines)].strip()).startswith("#:"):
        lines.insert(0, line.removeprefix("#:").strip())
    return " ".join(lines)


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
