"""The chained tables in which a config's keywords are looked up."""

import inspect
import re
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from ecs_hud.errors import HudError, brief
from ecs_hud.formats.cockpit.config import CONFIGURE, Signature
from ecs_hud.systems.cockpit.params import PLAIN_TYPES, Parameter, Site

Draw = TypeVar("Draw", bound=Callable[..., None])


@dataclass(frozen=True, slots=True)
class Keyword:
    """A kind of gauge: how it is written, and the function that draws it."""

    signature: Signature
    parameters: Mapping[str, Parameter]
    draw: Callable[..., None]

    def prepare(self, written: Sequence[object], site: Site) -> list[Parameter]:
        """Check a gauge's arguments into `site`. Returns the parameter of each."""
        named, remaining = list(self.parameters.items()), iter(written)
        named += named[-1:] * (len(written) - len(self.signature.forms))
        for name, parameter in named:
            try:
                argument = parameter.prepare(next(remaining) if parameter.form else None, site)
            except HudError as error:
                raise HudError(f"{name} in {self.signature}: {error}") from error
            site.arguments.append(argument)
            site.extent = max(site.extent, parameter.extent(argument, site))
        return [parameter for _, parameter in named]


class Keywords(Mapping[str, Keyword]):
    """A table of keywords. What it lacks is looked up in `parent`."""

    def __init__(self, parent: "Keywords | None" = None) -> None:
        self._own: dict[str, Keyword] = {}
        self._chain: ChainMap[str, Keyword] = (
            ChainMap(self._own) if parent is None else parent._chain.new_child(self._own)
        )

    def add(self, name: str) -> Callable[[Draw], Draw]:
        """Register the decorated `function(pen, ...)`, whose annotations are from `params`."""
        if not isinstance(name, str) or not re.fullmatch("[A-Za-z_][A-Za-z0-9_]*", name):
            raise HudError(f'{brief(name)} is not a name for a keyword. Write @table.add("lamp").')
        if name.lower() in (*self._own, CONFIGURE.name):
            raise HudError(
                f"The keyword {name!r} is taken. To replace one, add it to Keywords(this_table)."
            )

        def register(draw: Draw) -> Draw:
            self._own[name.lower()] = _keyword_of(name, draw)
            return draw

        return register

    @property
    def signatures(self) -> dict[str, Signature]:
        """All that the parser needs to know, by lower-case name."""
        return {name: keyword.signature for name, keyword in self.items()}

    def copy(self) -> "Keywords":
        """One table of all that the chain has now."""
        table = Keywords()
        table._own.update(self)
        return table

    def __getitem__(self, name: str) -> Keyword:
        return self._chain[name.lower()]

    def __iter__(self) -> Iterator[str]:
        """The keywords' names, in lower case."""
        return iter(self._chain)

    def __len__(self) -> int:
        return len(self._chain)


def _keyword_of(name: str, draw: Callable[..., None]) -> Keyword:
    declared = list(inspect.signature(draw, eval_str=True).parameters.values())[1:]
    parameters = {one.name: _parameter_of(name, one) for one in declared}
    forms = {key: parameter.form for key, parameter in parameters.items() if parameter.form}
    repeats = any(one.kind is one.VAR_POSITIONAL for one in declared)
    return Keyword(Signature(name, forms, repeats), parameters, draw)


def _parameter_of(keyword: str, declared: inspect.Parameter) -> Parameter:
    hint: Any = declared.annotation
    marks = [*getattr(hint, "__metadata__", ()), PLAIN_TYPES.get(hint)]
    found = next((mark for mark in marks if isinstance(mark, Parameter)), None)
    if found is None or declared.kind in (declared.KEYWORD_ONLY, declared.VAR_KEYWORD):
        raise HudError(
            f"The keyword {keyword!r} cannot take {declared.name!r}. Make it positional, "
            "and annotate it with int, float, str or a type from `params`."
        )
    return found
