"""What `ecs-hud check` has to say of a layout's bindings."""

from collections.abc import Iterator
from pathlib import Path

from ecs_hud.binding.expressions import compile_binding
from ecs_hud.binding.paths import is_path, looks_like_expression
from ecs_hud.errors import HudError, brief
from ecs_hud.formats.toml import read_toml
from ecs_hud.persist.codec.decoding import inside

_UPGRADE = "begin the file with version = 2"


def paths_like_expressions(file: Path) -> Iterator[str]:
    """A note for each binding that is read as a path, but was probably meant to be computed."""
    data = read_toml(file)
    for where, binding in _bindings_in(data, f"{file}:", False):
        if is_path(binding) and looks_like_expression(binding):
            remedy = "put a space in it" + (", and " + _UPGRADE if data["version"] == 1 else "")
        elif data["version"] == 1 and not is_path(binding) and _parses(binding):
            remedy = _UPGRADE
        else:
            continue
        yield (
            f"{where}: {brief(binding)} looks like an expression, but is read as a path. "
            f"If it is one, {remedy}."
        )


def _bindings_in(value: object, where: str, is_bound: bool) -> Iterator[tuple[str, str]]:
    if isinstance(value, str) and is_bound:
        yield where, value
    for key, inner in value.items() if isinstance(value, dict) else ():
        holds_bindings = isinstance(inner, dict) and key == "bind" and "." in where.split(": ")[-1]
        yield from _bindings_in(inner, inside(where, key), is_bound or holds_bindings)


def _parses(binding: str) -> bool:
    try:
        compile_binding(binding)
    except HudError:
        return False
    return True
