"""Links of one shape, run by one generated loop: a frame's reading with no call for a value."""

from collections.abc import Callable, Hashable
from typing import Any

from ecs_hud.binding.context import Context
from ecs_hud.binding.expressions import define
from ecs_hud.ecs.changes import slot_setter
from ecs_hud.systems.binding.links import Link

_LOOP = """
def run(c, rows, store, as_is, strays):
    c.markup = {is_markup}
    for link, (component, {parameters}) in rows:
        try:
            value = {code}
            if value is not (old := component.{field}):
                if type(value) in as_is:
                    if value != old or type(value) is not type(old):
                        {write}
                elif not link.put(c, value):
                    strays.append(link)
        except Exception:
            strays.append(link)
"""
#: What `writer_of` does, without the call.
_WRITE_SLOT = """store(component, value)
                        for log in component._logs["{field}"]:
                            log[component._entity] = component"""
_WRITE = "component.{field} = value"

Call = tuple[Callable[..., None], Any, Callable[[Any, Any], None] | None, frozenset[type]]


class Batches:
    """Does what `Link.apply` does for as long as nothing is amiss. Joining and leaving are O(1)."""

    def __init__(self) -> None:
        self._rows: dict[Hashable, dict[Link, Any]] = {}
        self._calls: dict[Hashable, Call] = {}

    def add(self, link: Link) -> None:
        expression, field, key = link.expression, link.field, _shape(link)
        rows = self._rows.get(key)
        if rows is None:
            rows = self._rows[key] = {}
            names = {"parameters": expression.parameters, "field": field.name}
            store = slot_setter(type(link.component), field.name)
            write = (_WRITE_SLOT if store else _WRITE).format(**names)
            code = f"as_markup({expression.code})" if link.is_markup else expression.code
            run = define(_LOOP.format(code=code, write=write, is_markup=link.is_markup, **names))
            self._calls[key] = run, rows.items(), store, field.as_is
        rows[link] = link.row
        link.group = rows

    def discard(self, link: Link) -> None:
        """Take a link out of the batch, or the other group, that it is in."""
        link.group.pop(link, None)
        if not link.group and self._rows.get(key := _shape(link)) is link.group:
            del self._rows[key], self._calls[key]

    def run(self, context: Context) -> list[Link]:
        """Apply them all. Returns the links that need more care."""
        strays: list[Link] = []
        for run, rows, store, as_is in self._calls.values():
            run(context, rows, store, as_is, strays)
        context.markup = False
        return strays


def _shape(link: Link) -> Hashable:
    return link.expression.code, link.field, link.is_markup
