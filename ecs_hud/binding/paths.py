"""Dotted paths, such as `player.items.0.name`, and how they differ from expressions."""

import keyword
import re
import sys

from ecs_hud.errors import HudError, brief

_EXPRESSION_MARK = re.compile(r"""[\s()\[\]{}'"]""")
_OPERATOR = re.compile(r"""[\s()\[\]{}'"+*/%<>=!&|^]|^-|^[\d.]+$""")


def check_path(path: str) -> list[str]:
    """Split a path into its steps, or raise a HudError. Nothing private can be reached."""
    steps = path.split(".") if isinstance(path, str) else [""]
    if not all(steps) or path.startswith("_") or "._" in path:
        raise HudError(
            f"{brief(path)} is not a binding path. Write names joined by dots, such as "
            "'player.health'; none may begin with an underscore."
        )
    # Python looks an attribute up several times faster by an interned name.
    return list(map(sys.intern, steps))


def is_path(binding: str) -> bool:
    """Whether a binding is read as a path: it has no space, bracket or quote."""
    return not isinstance(binding, str) or not _EXPRESSION_MARK.search(binding)


def looks_like_expression(path: str) -> bool:
    """Whether a path, such as `hp/2`, was probably meant to be computed."""
    return bool(_OPERATOR.search(path))


def migrate_path(path: str) -> str:
    """The binding that reads what a path of format version 1 read: `bag['magic sword']`."""
    if is_path(path):
        return path
    root, *steps = check_path(path)
    start = root if _is_name(root) and root != "self" else f"source({root!r})"
    return start + "".join(f".{step}" if _is_name(step) else f"[{step!r}]" for step in steps)


def _is_name(step: str) -> bool:
    # Python would normalise the letters of a name that is not ASCII.
    return step.isascii() and step.isidentifier() and not keyword.iskeyword(step)
