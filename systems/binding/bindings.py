"""Bindings: reading the host's values each frame, and writing only those that changed."""

from collections.abc import Mapping
from itertools import compress
from operator import is_not
from typing import Any, NamedTuple

from ecs_hud.binding.sources import MISSING, PathReader, Sources, check_path
from ecs_hud.components.binding import Bind
from ecs_hud.ecs.changes import Watched
from ecs_hud.ecs.fields import fields_of
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.hints import options_of
from ecs_hud.ecs.watched import Writer, touch, unwatch, watch, writer_of
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import unknown, warn
from ecs_hud.systems.targets import find_target

_IMMUTABLE = frozenset({int, float, bool, str})
_TEXT = frozenset({str})
_UNSEEN = object()


def apply_bindings(world: World, frame: Frame) -> None:
    """Copy each bound value that has changed into its fields."""
    if world.get_component(Bind):
        world.resource(Binder).apply(frame.sources)


class _Target(NamedTuple):
    component: Any
    field: str
    bind: Bind
    takes_none: bool
    is_text: bool


class Binder:
    """Keeps the paths of all `Bind` components in a form that is quick to read."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._restructured = world.track()
        self._edited: dict[Entity, None] = {}
        self._bound: dict[Entity, tuple[Bind, dict[str, str]]] = {}
        self._reader: PathReader | None = None
        self._paths: list[str] = []
        self._targets: list[list[_Target]] = []
        #: The same in plain tuples, which the loop over thousands unpacks faster.
        self._writes: list[tuple[tuple[Writer, Any], ...]] = []
        #: For each path, the types that can go into its fields as they are.
        self._plain: list[frozenset[type]] = []
        self._seen: list[Any] = []
        self._gaps: dict[int, set[str]] = {}
        self._warned: set[str] = set()

    def forget(self) -> None:
        """Write every field again in the next frame, as after a load."""
        self._reader = None

    def apply(self, sources: Sources) -> None:
        if self._restructured or self._edited:
            self._notice_changes()
        reader = self._reader or self._plan(sources)
        values, seen, writes, plain = reader.read(), self._seen, self._writes, self._plain
        # By identity: it is quick, and safe for any type that a host may hold.
        for index in compress(range(len(values)), map(is_not, values, seen)):
            value = values[index]
            if type(value) in plain[index] and not self._gaps:
                seen[index] = value
                for write, component in writes[index]:
                    write(component, value)
            else:
                self._apply_with_care(index, value, sources)

    def _apply_with_care(self, index: int, value: Any, sources: Sources) -> None:
        """Handle a value that is missing, was missing, may change in place, or must become text."""
        path = self._paths[index]
        is_stable = value is None or value is MISSING or type(value) in _IMMUTABLE
        self._seen[index] = value if is_stable else _UNSEEN
        for component, field, bind, takes_none, is_text in self._targets[index]:
            gaps = self._gaps.pop(id(bind), set())
            if value is MISSING or (value is None and not takes_none):
                gaps.add(path)
            else:
                gaps.discard(path)
                setattr(component, field, _as_text(value) if is_text else value)
                if type(value).__hash__ is None and isinstance(component, Watched):
                    touch(component)  # A pygame.Color or a vector may have changed in place.
            if gaps:
                self._gaps[id(bind)] = gaps
            bind.missing = min(gaps, default=None)
        if value is MISSING and path not in self._warned:
            self._warn_if_misspelt(path, sources)

    def _warn_if_misspelt(self, path: str, sources: Sources) -> None:
        """A missing key or a None on the way is ordinary; a missing attribute or root is not."""
        _, taken, holder = sources.walk(path)
        step = path.split(".")[len(taken)]
        ordinary = taken and (holder is None or isinstance(holder, Mapping) or step.isdecimal())
        if not ordinary and sources.replayed is None:
            self._warned.add(path)
            names = [name for name in dir(holder) if name[0] != "_"] if taken else sources.roots
            kind = "attribute" if taken else "source (see hud.bind)"
            warn(str(unknown(kind, step, names, f"The binding {path!r} leads nowhere")))

    def _notice_changes(self) -> None:
        bound = self._bound
        if any(
            entity in bound or Bind in entity for log in self._restructured.take() for entity in log
        ) or any(bound[entity][0].paths is not bound[entity][1] for entity in self._edited):
            self._reader = None
        self._restructured.clear()
        self._edited.clear()

    def _plan(self, sources: Sources) -> PathReader:
        for entity, (bind, _) in self._bound.items():
            unwatch(bind, entity)
        self._bound, self._gaps = {}, {}
        self._edited.clear()
        by_path: dict[str, list[_Target]] = {}
        for entity, bind in self._world.get_component(Bind):
            bind.missing = None
            for target, path in bind.paths.items():
                check_path(path)
                component, field = find_target(self._world, entity, target)
                hint = fields_of(type(component))[field].hint
                takes_none = hint is bool or any(arm.fits(None) for arm in options_of(hint))
                found = _Target(component, field, bind, takes_none, hint is str)
                by_path.setdefault(path, []).append(found)
            watch(bind, self._edited, entity)
            self._bound[entity] = bind, bind.paths
        self._paths, self._targets = list(by_path), list(by_path.values())
        self._writes = [
            tuple((writer_of(one.component, one.field), one.component) for one in targets)
            for targets in self._targets
        ]
        self._plain = [
            _TEXT if any(target.is_text for target in targets) else _IMMUTABLE
            for targets in self._targets
        ]
        self._seen = [_UNSEEN] * len(by_path)
        self._reader = PathReader(sources, self._paths)
        return self._reader


def _as_text(value: object) -> str:
    # A member of a str enum is its value, which `str` would turn into its name.
    return str.__str__(value) if isinstance(value, str) else str(value)
