"""The host's state that its systems reach by themselves: through closures, globals or `self`.

A recording cannot hold that state, only checksums of it. A replay runs the systems for as long as
its own checksums agree. Names in capitals are constants, and private values are left out.
"""

import contextlib
import dis
import enum
import functools
import inspect
import random
import sys
import types
import zlib
from collections.abc import Collection, Iterator, Mapping
from itertools import islice
from typing import Any

import numpy as np

from ecs_hud.binding.access import is_private
from ecs_hud.ecs.schedule import SystemList
from ecs_hud.persist.codec.fingerprint import ATOMS
from ecs_hud.persist.codec.registry import is_hosts

_MOST_VALUES = 2000


def checksums(systems: SystemList) -> dict[str, int | None]:
    """By system and variable. None stands for more state than can be compared in each frame."""
    return {
        f"{name}.{variable}": _checksum(value, variable)
        for name in systems
        if is_hosts(system := systems[name]) or isinstance(system, functools.partial)
        for variable, value in _variables(system, set())
        if not variable.isupper()
    }


def agree(recorded: Mapping[str, int | None], own: Mapping[str, int | None]) -> bool:
    """A variable that only one side has is part of a fix."""
    return all(own[key] is not None and own[key] == recorded[key] for key in own.keys() & recorded)


def _variables(system: Any, seen: set[object]) -> Iterator[tuple[str, object]]:
    if isinstance(system, functools.partial):
        yield "arguments", (system.args, system.keywords)
        yield from _variables(system.func, seen)
    elif inspect.ismethod(system):
        yield "self", system.__self__
        yield from _variables(system.__func__, seen)
    elif not inspect.isfunction(system):
        method = system.process if hasattr(system, "process") else system.__call__
        yield from _variables(method, seen) if inspect.ismethod(method) else ()
    elif system not in seen:
        seen.add(system)
        for name, value in _named_by(system).items():
            if inspect.isfunction(value) and value.__globals__ is system.__globals__:
                yield from _variables(value, seen)
            else:
                yield name, getattr(value, "__self__", value) if inspect.isroutine(value) else value


def _named_by(function: types.FunctionType) -> dict[str, object]:
    code, scope = function.__code__, function.__globals__
    found = {name: scope[name] for name in _loaded(code, "LOAD_GLOBAL") & scope.keys()}
    for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
        with contextlib.suppress(ValueError):  # It is not assigned yet.
            found[name] = cell.cell_contents
    for module in [one for one in found.values() if inspect.ismodule(one)]:
        names = _loaded(code, "LOAD_ATTR", "LOAD_METHOD") & vars(module).keys()
        found = {name: vars(module)[name] for name in names} | found
    defaults = function.__defaults__, function.__kwdefaults__
    return found | ({f"{function.__name__} defaults": defaults} if any(defaults) else {})


@functools.lru_cache(maxsize=1024)
def _loaded(code: types.CodeType, *operations: str) -> set[str]:
    """The names that some code loads in these ways, with its comprehensions and inner functions."""
    names = {one.argval for one in dis.get_instructions(code) if one.opname in operations}
    return names.union(*(_loaded(c, *operations) for c in code.co_consts if inspect.iscode(c)))


def _checksum(root: object, name: str) -> int | None:
    checksum, seen = 0, set()
    values: list[tuple[object, Any]] = [(name, root)]
    for key, value in values:
        if len(values) > _MOST_VALUES:
            return None
        if type(value) in ATOMS or isinstance(value, np.ndarray | np.generic):
            if not is_private(key):
                data = value.tobytes() if hasattr(value, "tobytes") else ascii(value).encode()
                checksum = zlib.crc32(data, checksum + 1)
        elif id(value) not in seen:
            seen.add(id(value))
            with contextlib.suppress(Exception):  # The host's objects may raise anything.
                values += islice(_inside(key, value), _MOST_VALUES)
    return checksum


def _inside(key: object, value: Any) -> Iterator[tuple[object, Any]]:
    """Its items and attributes. The HUD's own objects are recorded, and code is not state."""
    kind = type(value)
    package = kind.__module__.partition(".")[0]
    if not is_hosts(kind) or inspect.isroutine(value) or isinstance(value, type | types.ModuleType):
        return
    if isinstance(value, enum.Enum | random.Random):
        yield key, value.name if isinstance(value, enum.Enum) else hash(value.getstate()[1])
    elif isinstance(value, dict):
        for name, item in value.items():
            yield from ((key, name), (key if is_private(key) else name, item))
    elif isinstance(value, set | frozenset):
        yield key, ascii(sorted(ascii(one) if type(one) in ATOMS else "" for one in value))
    elif isinstance(value, Collection) or (package == "pygame" and hasattr(kind, "__getitem__")):
        yield from ((key, item) for item in value)
    # A logger's or a lock's attributes are not the game's state.
    if kind is not types.SimpleNamespace and package in sys.stdlib_module_names:
        return
    slots = (name for base in kind.__mro__ for name in vars(base).get("__slots__", ()))
    yield from getattr(value, "__dict__", {}).items()
    yield from ((name, getattr(value, name, None)) for name in slots if name[:2] != "__")
