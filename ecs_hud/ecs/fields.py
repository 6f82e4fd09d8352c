"""How a dataclass tells the codec about itself: its saved name, limits and transient fields."""

import dataclasses
import functools
import re
import typing
from collections.abc import Callable
from typing import Any, NamedTuple

from ecs_hud.errors import HudError, brief

#: Marks a field that saves leave out and loading resets: `field(default=0, metadata=TRANSIENT)`.
TRANSIENT = {"ecs_hud.transient": True}


def between(low: float, high: float) -> Callable[[Any], None]:
    """A range for saves and files to keep to: `Annotated[int, between(0, 100)]`.

    It holds for each number of a tuple.
    """

    def check(value: Any) -> None:
        if not all(low <= one <= high for one in (value if type(value) is tuple else (value,))):
            raise HudError(f"{brief(value)} is out of range. Use {low:,} to {high:,}.")

    return check


class FieldInfo(NamedTuple):
    """One field, with its annotation resolved."""

    hint: Any
    transient: bool
    #: Makes its default; None if it has none.
    default: Callable[[], Any] | None


def saved_name(kind: type) -> str:
    """A class's name in saves and layouts: its `save_name`, else its own in snake case."""
    name: str | None = vars(kind).get("save_name")
    return name if isinstance(name, str) else _snake_case(kind.__name__)


@functools.lru_cache(maxsize=1024)
def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def is_record(kind: object) -> bool:
    """Whether this is a dataclass or a NamedTuple class."""
    return isinstance(kind, type) and (
        dataclasses.is_dataclass(kind) or (issubclass(kind, tuple) and hasattr(kind, "_fields"))
    )


def fields_of(kind: Any) -> dict[str, FieldInfo]:
    """The fields of a dataclass or a NamedTuple, by name."""
    return _fields_of(kind)


@functools.lru_cache(maxsize=1024)
def _fields_of(kind: Any) -> dict[str, FieldInfo]:
    hints = _hints_of(kind)
    if not dataclasses.is_dataclass(kind):
        defaults = {name: _constant(value) for name, value in kind._field_defaults.items()}
        return {
            name: FieldInfo(hints.get(name, Any), False, defaults.get(name))
            for name in kind._fields
        }
    return {
        field.name: FieldInfo(
            hints.get(field.name, Any), TRANSIENT.keys() <= field.metadata.keys(), _default(field)
        )
        for field in dataclasses.fields(kind)
    }


def _hints_of(kind: Any) -> dict[str, Any]:
    """Resolve annotations. A name that only a function or a type checker can see means `Any`."""
    unseen: dict[str, Any] = {}
    while True:
        try:
            return typing.get_type_hints(kind, localns=unseen or None, include_extras=True)
        except NameError as error:
            if error.name is None or error.name in unseen:
                return {}
            unseen[error.name] = Any
        except (TypeError, AttributeError):
            return {}


def _default(field: "dataclasses.Field[Any]") -> Callable[[], Any] | None:
    if field.default_factory is not dataclasses.MISSING:
        return field.default_factory
    return None if field.default is dataclasses.MISSING else _constant(field.default)


def _constant(value: object) -> Callable[[], Any]:
    return lambda: value
