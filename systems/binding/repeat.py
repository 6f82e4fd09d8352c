"""Lists: a copy of a template for each item of one of the host's collections."""

import dataclasses
from functools import partial

from ecs_hud.binding.context import Context
from ecs_hud.binding.sources import MISSING
from ecs_hud.binding.values import BindingError
from ecs_hud.components.binding import Repeat
from ecs_hud.components.placement import Copy
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import blamed_on, brief, unknown
from ecs_hud.systems.binding.bindings import Binder
from ecs_hud.systems.binding.copies import Copies
from ecs_hud.systems.binding.listing import Key, Listing
from ecs_hud.systems.binding.templates import Stamp, Stamps, Template, check_repeat
from ecs_hud.systems.hierarchy import remove

#: How deep lists may lie within lists.
MAX_DEPTH = 8


def repeat_templates(world: World, frame: Frame) -> None:
    """Make, order and delete the copies of each `Repeat`, to follow its collection."""
    if Repeat in world.component_types:
        world.resource(Repeater).run(frame)


class _List:
    """One `Repeat` at work."""

    copies: Copies
    template: Template | None
    #: Whether it is fixed, and its copies are made.
    is_done: bool

    def __init__(self, world: World, frame: Frame, container: Entity, depth: int) -> None:
        binder, repeat = world.resource(Binder), container[Repeat]
        with blamed_on(f"Element {brief(container.name)}, repeat"):
            check_repeat(repeat, None)
        self.container, self.depth, self.made_for = container, depth, dataclasses.replace(repeat)
        self._world, self._templates = world, frame.assets.templates
        self._report = partial(binder.report, container)
        self._listing = Listing(repeat, partial(binder.resolve, frame, container), self._report)
        self.is_fixed = self._listing.is_fixed
        self._log_key = f"{container.name} -> repeat"
        self._keys: tuple[Key, ...] | None = None
        self._take_template()

    def adopt(self) -> None:
        self.copies.adopt()
        self._listing.forget()
        self._keys, self.is_done = None, False

    def run(self, frame: Frame, context: Context) -> None:
        if self._templates.get(self.made_for.template) is not self.template:
            self._follow_template()
        mark, sources = self.container.parts.get(Copy), frame.sources
        if not self._is_usable or (mark is not None and mark.leaving):
            return
        self.copies.sweep()
        if self.is_fixed:
            if (rows := self._listing.read(context)) is not None:
                self.copies.follow(rows)
                self.copies.settle(frame)
            self.is_done = True
            return
        if sources.replayed is None:
            rows = self._listing.read(context)
        else:
            keys = sources.replayed.get(self._log_key, MISSING)
            keys = () if keys is MISSING else tuple(keys)
            rows = None if keys == self._keys else [(key, None, key) for key in keys]
        if rows is not None:
            self._keys = tuple(self.copies.follow(rows))
        if sources.log is not None:
            sources.log[self._log_key] = self._keys

    def _follow_template(self) -> None:
        name = self.made_for.template
        if name in self._templates and self.copies.restamp(self._world.resource(Stamps)[name]):
            self.template = self._templates[name]
        else:
            self.copies.clear()
            self._take_template()

    def _take_template(self) -> None:
        name = self.made_for.template
        self.template = self._templates.get(name)
        self._is_usable = self.template is not None and self.depth < MAX_DEPTH
        stamp = self._world.resource(Stamps)[name] if self.template else Stamp(name, {})
        self.copies = Copies(self._world, self.container, stamp, self._report)
        self.adopt()
        if self.template is None:
            why = BindingError("has no template", str(unknown("template", name, self._templates)))
            self._report(self.made_for.over, why)
        elif not self._is_usable:
            self._report(self.made_for.over, BindingError(f"nests lists over {MAX_DEPTH} deep"))


class Repeater:
    """Runs the lists, outer ones first."""

    def __init__(self, world: World) -> None:
        self._world, self._binder = world, world.resource(Binder)
        self._repeats = world.track(Repeat)
        self._marks = world.track(Copy, only=())
        self._lists: dict[Entity, _List] = {}
        self._levels: list[dict[Entity, _List]] = []
        self._new: dict[Entity, None] = {}
        self._replayed: object = None

    def clear(self) -> None:
        """Before a load, delete the copies that follow the host. No save holds them."""
        for one in self._lists.values():
            if not one.is_fixed:
                one.copies.clear()
                one.adopt()
        for entity, mark in list(self._world.get_component(Copy)):
            if entity.saved is False and mark.template and mark.repeat is None:
                remove(self._world, entity)

    def run(self, frame: Frame) -> None:
        context = self._binder.context(frame)
        context.work = 0
        if frame.sources.replayed is not self._replayed:
            self._start_afresh(frame.sources.replayed)
        marks, templates = self._marks, frame.assets.templates
        if marks.added or marks.removed:
            self._notice_others()
        depth, repeats = 0, self._repeats
        while True:
            if repeats.added or repeats.changed or repeats.removed or self._new:
                self._catch_up(frame)
            if depth >= len(self._levels):
                break
            for one in self._levels[depth].values():
                if not one.is_done or templates.get(one.made_for.template) is not one.template:
                    one.run(frame, context)
            depth += 1
        if marks.added or marks.removed:
            marks.clear()

    def _start_afresh(self, replayed: object) -> None:
        """A replay brings its own templates, and copies that it is to carry on with."""
        self._replayed = replayed
        for container in list(self._lists):
            self._drop(container).copies.release()
            self._new[container] = None

    def _notice_others(self) -> None:
        """Follow the copies that something else has made or deleted."""
        marks = *self._marks.added.values(), *self._marks.removed.values()
        for name in dict.fromkeys(mark.repeat for mark in marks):
            if name in self._world and (one := self._lists.get(self._world[name])):
                one.adopt()

    def _catch_up(self, frame: Frame) -> None:
        while self._repeats:  # Deleting copies may delete the lists in them.
            added, changed, removed = self._repeats.take()
            for container in (*removed, *changed, *added):
                one = self._lists.get(container)
                if one is not None and container.parts.get(Repeat) != one.made_for:
                    self._drop(container).copies.clear()
                if container not in self._lists:
                    self._new[container] = None
        # A wrong one raises, and stays here to raise again until it is mended.
        for depth, container in sorted((self._depth(one), one) for one in self._new):
            if Repeat in container:
                self._lists[container] = _List(self._world, frame, container, depth)
                self._levels += ({} for _ in range(len(self._levels), depth + 1))
                self._levels[depth][container] = self._lists[container]
            del self._new[container]

    def _drop(self, container: Entity) -> _List:
        one = self._lists.pop(container)
        del self._levels[one.depth][container]
        return one

    def _depth(self, container: Entity) -> int:
        for depth in range(MAX_DEPTH):
            mark = container.parts.get(Copy)
            if mark is None or mark.repeat not in self._world:
                return depth
            container = self._world[mark.repeat]
        return MAX_DEPTH
