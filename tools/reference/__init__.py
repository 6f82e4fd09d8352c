"""Writes docs/reference.md from the source: python -m tools.reference

A test compares the page with this, so that any change to the public API shows in review.
"""

import ast
import importlib
import inspect
from pathlib import Path
from types import ModuleType

from tools.reference.definitions import Definition, find
from tools.reference.members import Member, function_of, members_of
from tools.reference.surface import MODULES, PLUMBING, REACHED

PAGE = Path(__file__).resolve().parents[2] / "docs" / "reference.md"

_INTRODUCTION = """# API reference

Everything on this page keeps working in later releases. Anything else, whatever its name, is
internal. Each part ends with the type names that its signatures are the first to use; those are
described, and need no import. `python -m tools.reference` writes the page from the source.
"""


class Reference:
    """The page's `text`, and its `gaps`: whatever is public, but is not described."""

    def __init__(self) -> None:
        self.gaps: list[str] = []
        self._reached = [find(*f"ecs_hud.{path}".rsplit(".", 1)) for path in REACHED]
        exported = [find(name, one) for name in MODULES for one in _exports(name)]
        self._public = {*exported, *self._reached}
        self._aliases: dict[Definition, None] = {}
        links = " · ".join(f"[{name}](#{name.replace('.', '')})" for name in MODULES)
        self._lines = [_INTRODUCTION, links, ""]
        for name in MODULES:
            self._add_part(name, [(name, one) for one in _exports(name)])
        self._add_part("Reached through attributes", [one[:2] for one in self._reached])
        self.text = "\n".join(self._lines).rstrip() + "\n"

    def _add_part(self, title: str, names: list[tuple[str, str]]) -> None:
        earlier = len(self._aliases)
        self._lines += [f"## {title}", ""]
        for module, name in names:
            self._lines += [f"### `{name}`", ""]
            value = getattr(importlib.import_module(module), name)
            if inspect.ismodule(value):
                self._add_module(value)
            else:
                self._add_entry(find(module, name))
        if aliases := list(self._aliases)[earlier:]:
            rows = [(f"`{one.name}`", f"`{one.spell(one.node.value)}`") for one in aliases]
            self._lines += ["### Type names", ""]
            self._add_table("Name | Stands for", sorted(rows))

    def _add_module(self, module: ModuleType) -> None:
        self._lines += [inspect.getdoc(module), ""]
        names = [find(module.__name__, name) for name in module.__all__]
        self._add_table("Name |", [(f"`{one.name}`", self._describe(one)) for one in names])

    def _add_entry(self, definition: Definition) -> None:
        if isinstance(definition.node, ast.ClassDef):
            self._add_class(definition)
            return
        if isinstance(definition.node, ast.FunctionDef):
            self._lines += [self._signature(function_of(definition)), ""]
        self._lines += [self._describe(definition), ""]

    def _add_class(self, owner: Definition) -> None:
        bases = [find(owner.module, ast.unparse(base)) for base in owner.node.bases]
        named = [
            ast.unparse(node).partition("[")[0]
            for node, base in zip(owner.node.bases, bases, strict=True)
            if base is None or base in self._public
        ]
        heading = f"class {owner.name}" + (f"({', '.join(named)})" if named else "")
        self._lines += [f"`{heading}`", "", self._describe(owner), ""]
        if any("kw_only=True" in ast.unparse(one) for one in owner.node.decorator_list):
            self._lines += ["Give its fields by keyword only.", ""]
        members, inherited = _public_members(owner), {}
        for base in filter(None, bases):
            if base in self._public:
                inherited[base.name] = [name for name in _public_members(base) if name[0] != "_"]
            else:
                members = _public_members(base) | members
        if constructor := members.pop("__init__", None):
            self._lines += [self._signature(constructor), ""]
        overrides = {name for names in inherited.values() for name in names}
        rows = [
            (self._signature(member), self._describe(member.definition, owner.name))
            for name, member in members.items()
            if name not in overrides or member.definition.description
        ]
        self._add_table("Member |", rows)
        for base_name, names in inherited.items():
            if names:
                listed = ", ".join(f"`{name}`" for name in names)
                self._lines += [f"From [`{base_name}`](#{base_name.lower()}): {listed}.", ""]

    def _add_table(self, heads: str, rows: list[tuple[str, str]]) -> None:
        if rows:
            cells = [[" ".join(cell.split()).replace("|", r"\|") for cell in row] for row in rows]
            lines = [f"| {first} | {second} |" for first, second in cells]
            self._lines += [f"| {heads} |", "|---|---|", *lines, ""]

    def _signature(self, member: Member) -> str:
        self._note_types(member.definition, *member.annotations)
        return f"`{member.signature}`"

    def _note_types(self, user: Definition, *annotations: ast.expr | None) -> None:
        for kind in user.mentioned(*annotations):
            if kind in self._public or kind in self._aliases:
                continue
            if isinstance(kind.node, ast.ClassDef):
                self.gaps.append(f"{user.module}: {user.name} names {kind.name}, which is internal")
            else:
                self._aliases[kind] = None
                self._note_types(kind, kind.node.value)

    def _describe(self, definition: Definition, owner: str = "") -> str:
        if not definition.description:
            self.gaps.append(f"{definition.module}: {owner}.{definition.name} has no description")
        return definition.description


def _exports(module: str) -> list[str]:
    return importlib.import_module(module).__all__


def _public_members(owner: Definition) -> dict[str, Member]:
    hidden = {"saved", *PLUMBING.get(owner.name, ())}
    return {name: one for name, one in members_of(owner).items() if name not in hidden}
