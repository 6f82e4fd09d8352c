"""Parents and their ordered children, indexed from the components that name a parent."""

from collections.abc import Collection
from operator import attrgetter

from ecs_hud.ecs.world import Entity, World

_NO_CHILDREN: Collection[Entity] = ()


class Tree:
    """Who is whose child. A parent is known by its name, so it may come after its children.

    Args:
        link: the component whose `parent` field holds that name.
    """

    def __init__(self, world: World, link: type) -> None:
        self._changes = world.track(link, only=("parent",))
        self._parents: dict[Entity, str] = {}
        self._children: dict[str, dict[Entity, None]] = {}

    def children(self, entity: Entity) -> Collection[Entity]:
        """The elements that name this one, in spawn order. Copy it before you delete any."""
        self.catch_up()
        return self._children.get(entity.name, _NO_CHILDREN)

    def subtree(self, entity: Entity) -> list[Entity]:
        """An element and all that lies under it, parents first."""
        found = [entity]
        for parent in found:
            found += (child for child in self.children(parent) if child is not entity)
        return found

    def catch_up(self) -> None:
        changes = self._changes
        if not (changes.added or changes.changed or changes.removed):
            return
        for entity in (*changes.removed, *changes.changed):
            if (name := self._parents.pop(entity, None)) is not None:
                del self._children[name][entity]
                if not self._children[name]:
                    del self._children[name]
        unsorted = set()
        for entity, link in (changes.added | changes.changed).items():
            if isinstance(name := link.parent, str):
                self._parents[entity] = name
                siblings = self._children.setdefault(name, {})
                if siblings and next(reversed(siblings)).sequence > entity.sequence:
                    unsorted.add(name)
                siblings[entity] = None
        changes.clear()
        for siblings in map(self._children.__getitem__, unsorted):
            in_order = dict.fromkeys(sorted(siblings, key=attrgetter("sequence")))
            siblings.clear()
            siblings.update(in_order)
