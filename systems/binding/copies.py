"""The copies of one `Repeat`: making, ordering, fading out and deleting them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ecs_hud.binding.values import BindingError
from ecs_hud.components.binding import Repeat
from ecs_hud.components.placement import Anchor, Copy, Visibility
from ecs_hud.components.timing import Fade, Timer
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import brief
from ecs_hud.systems.binding.bindings import Binder
from ecs_hud.systems.binding.listing import Key, Report, Row, item_names
from ecs_hud.systems.binding.settling import settle
from ecs_hud.systems.binding.templates import MAX_COPIED_PARTS, Stamp
from ecs_hud.systems.hierarchy import remove, tree_of


class Load:
    """How much of `MAX_COPIED_PARTS` a world's copies take."""

    def __init__(self, _world: World) -> None:
        self.weight = 0


@dataclass(slots=True, eq=False)
class _Copy:
    #: The root first.
    parts: list[Entity]
    #: Those that are the container's own children.
    tops: list[Entity]
    #: The values of its bindings' own names. Links hold this very dict.
    names: dict[str, Any]


class Copies:
    """By their keys as text, in order. Those that are fading out keep their places."""

    def __init__(self, world: World, container: Entity, stamp: Stamp, report: Report) -> None:
        self._world, self._container, self._stamp, self._report = world, container, stamp, report
        self._repeat, self._load = container[Repeat], world.resource(Load)
        self._copies: dict[str, _Copy] = {}
        self._leaving: dict[str, _Copy] = {}
        #: The keys whose copies something else has deleted, as a timer may. They stay away.
        self._spent: set[str] = set()

    def adopt(self) -> None:
        """Take stock of the world, in which a replay or the program has made or deleted some."""
        known = {copy.parts[0]: copy for copy in self._copies.values()}
        self._spent.update(text for text, copy in self._copies.items() if not copy.parts[0].parts)
        self.release()
        tree, name = tree_of(self._world), self._container.name
        found: dict[str, list[Entity]] = {}
        for child in tree.children(self._container):
            if _repeat_of(child) == name:
                parts = (one for one in tree.subtree(child) if _repeat_of(one) == name)
                found.setdefault(str(child[Copy].key), []).extend(parts)
        for text, own in found.items():
            if text in self._spent:
                continue
            self._copies[text] = copy = known.pop(own[0], None) or self._scoped(own)
            self._load.weight += self._stamp.weight
            if own[0][Copy].leaving:
                self._leaving[text] = copy
        for copy in known.values():
            self._delete_parts(copy)

    def release(self) -> None:
        """Forget the copies, and leave them in the world."""
        self._load.weight -= self._stamp.weight * len(self._copies)
        self._copies, self._leaving = {}, {}

    def clear(self) -> None:
        for copy in self._copies.values():
            self._delete_parts(copy)
        self.release()
        self._spent.clear()

    def follow(self, rows: list[Row]) -> list[Key]:
        """Have one copy for each row, in the rows' order. Returns the keys that have one."""
        wanted, each = self._distinct(rows), self._repeat.each
        self._spent.intersection_update(wanted)
        if self._leaving or list(wanted) != list(self._copies):
            self._restructure(wanted)
        for index, (text, (_, item, place)) in enumerate(wanted.items()):
            if (copy := self._copies.get(text)) is not None:
                copy.names.update(item_names(each, item, index, place))
        return [row[0] for text, row in wanted.items() if text in self._copies]

    def settle(self, frame: Frame) -> None:
        """For a fixed list, whose items never change."""
        for copy in self._copies.values():
            for part in copy.parts:
                settle(self._world, frame, part, copy.names)

    def restamp(self, stamp: Stamp) -> bool:
        """Set what differs in a template's new version, if that is all it takes."""
        edits = stamp.edits_since(self._stamp)
        if edits is None:
            return False
        for part in (part for copy in self._copies.values() for part in copy.parts if Copy in part):
            for (kind, name), value in edits[part[Copy].part].items():
                if kind in part:
                    setattr(part[kind], name, value)
        self._stamp = stamp
        return True

    def sweep(self) -> None:
        """Delete the copies that have faded out."""
        for text, copy in list(self._leaving.items()) if self._leaving else ():
            if not _is_fading(copy.parts[0]):
                self._delete(text)

    def _distinct(self, rows: list[Row]) -> dict[str, Row]:
        """Of items with one key, the later ones have "~2", "~3" and so on added."""
        wanted = {str(row[0]): row for row in rows}
        if len(wanted) == len(rows):
            return wanted
        self._complain("gives two items the same key", "Choose one that tells them apart.")
        wanted, counts = {}, dict[str, int]()
        for key, item, place in rows:
            text = first = str(key)
            while text in wanted:
                counts[first] = counts.get(first, 1) + 1
                key = text = f"{first}~{counts[first]}"
            wanted[text] = key, item, place
        return wanted

    def _restructure(self, wanted: dict[str, Row]) -> None:
        # Each leaving copy stays behind the one that it followed.
        followers: dict[str | None, list[str]] = {}
        leader = None
        for text, copy in list(self._copies.items()):
            if text in wanted:
                leader = text
                if self._leaving.pop(text, None):
                    self._set_leaving(copy, False)
            elif text in self._leaving or _is_fading(copy.parts[0]):
                self._set_leaving(self._leaving.setdefault(text, copy), True)
                followers.setdefault(leader, []).append(text)
            else:
                self._delete(text)
        order = followers.get(None, [])
        for text, row in wanted.items():
            if text in self._copies or (text not in self._spent and self._make(text, row[0])):
                order += text, *followers.get(text, ())
        self._copies = {text: self._copies[text] for text in order}
        self._world.reorder(top for copy in self._copies.values() for top in copy.tops)

    def _make(self, text: str, key: Key) -> bool:
        world, stamp, container = self._world, self._stamp, self._container
        if self._load.weight + stamp.weight > MAX_COPIED_PARTS:
            return self._complain(f"passes the limit of {MAX_COPIED_PARTS:,} parts of copies")
        names = stamp.names(self._repeat.names, container.name, key)
        if len(set(names.values())) < len(names) or any(name in world for name in names.values()):
            detail = f"Change the key or the names that give {brief(list(names.values()))}."
            return self._complain("would give two elements one name", detail)
        self._copies[text] = self._scoped(stamp.spawn(world, names, key, container.name))
        self._load.weight += stamp.weight
        return True

    def _scoped(self, parts: Iterable[Entity]) -> _Copy:
        binder = self._world.resource(Binder)
        parts, name = list(parts), self._container.name
        tops = [part for part in parts if Anchor in part and part[Anchor].parent == name]
        copy = _Copy(parts, tops, item_names(self._repeat.each, None, 0, 0))
        scope = {**binder.scope_of(self._container), **dict.fromkeys(copy.names, copy.names)}
        for part in copy.parts:
            part.saved = False
            binder.set_scope(part, scope)
        return copy

    def _set_leaving(self, copy: _Copy, leaving: bool) -> None:
        if copy.parts[0][Copy].leaving == leaving:
            return
        for part in copy.parts:
            if Copy in part:
                part[Copy].leaving = leaving
        for top in copy.tops:
            if Copy not in top:  # The program has deleted it.
                continue
            if Visibility not in top:
                self._world.add_component(top, Visibility())
            top[Visibility].shown = not leaving
            top[Visibility].reason = "its item has left the list" if leaving else ""
            if Timer in top:  # A running timer would show it again.
                declared = self._stamp.template.get(top[Copy].part, ())
                hides = all(one.hides for one in declared if isinstance(one, Timer))
                top[Timer].hides = hides and not leaving

    def _delete(self, text: str) -> None:
        self._delete_parts(self._copies.pop(text))
        self._leaving.pop(text, None)
        self._load.weight -= self._stamp.weight

    def _delete_parts(self, copy: _Copy) -> None:
        for part in copy.parts:
            remove(self._world, part)

    def _complain(self, why: str, detail: str = "") -> bool:
        self._report(self._repeat.key or self._repeat.over, BindingError(why, detail))
        return False


def _repeat_of(entity: Entity) -> str | None:
    mark: Copy | None = entity.parts.get(Copy)
    return mark.repeat if mark else None


def _is_fading(root: Entity) -> bool:
    fade = root.parts.get(Fade)
    return fade is not None and fade.level > 0 and fade.out_seconds > 0
