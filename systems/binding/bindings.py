"""Bindings: holding each bound field to the host's value, at a cost of reading it."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from ecs_hud.binding.context import Context
from ecs_hud.binding.expressions import compile_binding
from ecs_hud.binding.paths import is_path, looks_like_expression
from ecs_hud.binding.values import BindingError, NoValueError
from ecs_hud.components.binding import NO_VALUE, Bind
from ecs_hud.components.controls import Tooltip
from ecs_hud.components.drawables import Text
from ecs_hud.components.placement import Copy
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import HudError, brief, warn
from ecs_hud.systems.binding import states
from ecs_hud.systems.binding.batches import Batches
from ecs_hud.systems.binding.links import Link, MarkupLink, MessageLink, link_class
from ecs_hud.systems.controls.own_state import OwnState
from ecs_hud.systems.targets import bindable_among

#: For each name of a copy's own, the mapping that holds its value.
Scope = Mapping[str, Mapping[str, Any]]

_MOST_WARNINGS = 1000


def apply_bindings(world: World, frame: Frame) -> None:
    """Set each bound field that differs from its binding's value."""
    if Bind in world.component_types or Copy in world.component_types:
        world.resource(Binder).apply(frame)


class Binder:
    """Keeps a link for each binding. Most run in batches; one with no value runs on its own."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._entities = world.track()
        self._edits = world.track(Bind, Text, Tooltip, Copy, only=("paths", "markup", "leaving"))
        self._context: Context | None = None
        self._links: dict[Entity, tuple[Link, ...]] = {}
        self._scopes: dict[Entity, Scope] = {}
        self._unlinked: dict[Entity, None] = {}
        self._batches = Batches()
        self._singles: dict[Link, None] = {}
        #: By element's name, since a load may replace the entity.
        self._messages: dict[str, MessageLink] = {}
        self._warned: set[tuple[str, str]] = set()

    def context(self, frame: Frame) -> Context:
        """What this HUD's expressions run in."""
        if self._context is None or self._context.sources is not frame.sources:
            self._context = Context(frame.sources, frame.assets)
            self._unlinked.update(dict.fromkeys(self._links))
        return self._context

    def set_scope(self, entity: Entity, scope: Scope) -> None:
        """Give an element's bindings the names of its copy."""
        self._scopes[entity] = scope
        self._unlinked[entity] = None

    def scope_of(self, entity: Entity) -> Scope:
        """The names of the copies that an element is part of."""
        if entity in self._scopes:
            return self._scopes[entity]
        copy = entity.parts.get(Copy)
        return dict.fromkeys(copy.values, copy.values) if copy else {}

    def resolve(self, frame: Frame, entity: Entity, name: str) -> Mapping[str, Any]:
        """The mapping in which an element finds a name."""
        if name.startswith(states.PREFIX):
            return states.OwnNames(OwnState(self._world, entity), frame.sources.roots)
        return self.scope_of(entity).get(name, frame.sources.roots)

    def apply(self, frame: Frame) -> None:
        context, sources, entities = self.context(frame), frame.sources, self._entities
        is_restructured = entities.added or entities.changed or entities.removed
        if is_restructured or self._edits.changed or self._unlinked:
            self._catch_up(frame)
        if not self._links:
            singles = []
        elif sources.log is None and sources.replayed is None:
            singles = self._batches.run(context)
            singles += self._singles
        else:
            singles = [link for links in self._links.values() for link in links]
        for link in singles:
            self._apply_single(link, context)
        context.work = 0

    def report(self, entity: Entity, binding: str, failure: NoValueError) -> str:
        """Warn once of a failure that is not ordinary. Returns what `explain` says of it."""
        if not isinstance(failure, BindingError):
            return NO_VALUE
        if (binding, failure.why) not in self._warned and len(self._warned) < _MOST_WARNINGS:
            self._warned.add((binding, failure.why))
            is_cramped = is_path(binding) and looks_like_expression(binding)
            hint = " It is read as a path; an expression needs a space." if is_cramped else ""
            warn(f"Element {brief(entity.name)}: the binding {brief(binding)} {failure}{hint}")
        return NO_VALUE if failure.why == "leads nowhere" else failure.why

    def _apply_single(self, link: Link, context: Context) -> None:
        try:
            is_simple, why = link.apply(context), None
        except NoValueError as failure:
            is_simple, why = False, self.report(link.entity, link.expression.text, failure)
        if is_simple == (link.group is self._singles):
            self._batches.discard(link)
            if is_simple:
                self._batches.add(link)
            else:
                self._singles[link], link.group = None, self._singles
        if why != link.why or (why and link.entity[Bind].missing is None):  # As after a load.
            link.why = why
            self._note_gaps(link.entity)

    def _note_gaps(self, entity: Entity) -> None:
        gap = next((link for link in self._links[entity] if link.why), None)
        bind = entity[Bind]
        bind.missing = gap.expression.text if gap else None
        bind.why = gap.why if gap and gap.why else NO_VALUE

    def _catch_up(self, frame: Frame) -> None:
        entities, unlinked = self._entities, self._unlinked
        for entity in entities.removed:
            self._unlink(entity)
            self._scopes.pop(entity, None)
            if entity.name in self._messages and entity.name not in self._world:
                del self._messages[entity.name]
        for entity in (*entities.added, *entities.changed, *self._edits.changed):
            if (Bind in entity.parts or entity in self._links) and not self._is_linked(entity):
                unlinked[entity] = None
        entities.clear()
        self._edits.clear()
        # A wrong binding raises, and stays here to raise again until it is mended.
        for entity in list(unlinked):
            self._link(entity, frame)
            del unlinked[entity]
        unlinked.clear()  # Walking an emptied dict costs as much as it did when it was full.

    def _is_linked(self, entity: Entity) -> bool:
        """Whether its links still fit it, as they do when it has only moved in the order."""
        bind, links = _live_bind(entity), self._links.get(entity)
        if bind is None or links is None:
            return False
        return bind.paths == {link.target: link.expression.text for link in links} and all(
            entity.parts.get(type(link.component)) is link.component
            and type(link) is link_class(entity, link.component, link.field.name)
            for link in links
        )

    def _link(self, entity: Entity, frame: Frame) -> None:
        self._unlink(entity)
        if not entity.parts:  # It came and went between two frames.
            self._scopes.pop(entity, None)
        if (bind := _live_bind(entity)) is None:
            return
        links = [self.new_link(entity, frame, *pair) for pair in bind.paths.items()]
        self._links[entity] = tuple(links)
        for link in links:
            if type(link) in (Link, MarkupLink) and link.field.is_stock:
                self._batches.add(link)
            else:
                self._singles[link], link.group = None, self._singles
        if bind.missing is not None:
            self._note_gaps(entity)

    def new_link(self, entity: Entity, frame: Frame, target: str, text: str) -> Link:
        """A link for one of an element's bindings, or a HudError."""
        where = f"Element {entity.name!r:.80}"
        component, field = bindable_among(entity.parts.values(), target, where)
        try:
            expression = compile_binding(text)
        except HudError as error:
            raise HudError(f"{where}, {target}: {error}") from None
        arguments = expression.arguments(partial(self.resolve, frame, entity))
        kind = link_class(entity, component, field)
        link = kind(entity, target, (component, field), expression, arguments)
        if isinstance(link, MessageLink):
            earlier = self._messages.get(entity.name)
            link.last = earlier.last if earlier else ()
            self._messages[entity.name] = link
        return link

    def _unlink(self, entity: Entity) -> None:
        for link in self._links.pop(entity, ()):
            self._batches.discard(link)


def _live_bind(entity: Entity) -> Bind | None:
    copy = entity.parts.get(Copy)
    return None if copy is not None and copy.leaving else entity.parts.get(Bind)
