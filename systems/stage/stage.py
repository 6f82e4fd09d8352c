"""Keeps the nodes in step with the world, visiting only what changed."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from numbers import Real

from ecs_hud.components.drawables import Text
from ecs_hud.components.placement import Anchor, Hidden, Visibility
from ecs_hud.components.widgets import Toasts
from ecs_hud.draw.primitives import Picture
from ecs_hud.ecs.world import MAIN_OUTPUT, Entity, World
from ecs_hud.errors import MISSHAPEN, HudError, brief, unknown
from ecs_hud.limits import MAX_NESTING
from ecs_hud.systems.looks import SKETCHERS
from ecs_hud.systems.looks.library import LookLibrary
from ecs_hud.systems.stage.node import Changes, Node, Nodes
from ecs_hud.systems.stage.shortcuts import settle_moves, settle_new_looks, settle_new_values

#: What a field of the wrong type or size raises on its way to being drawn.
BAD_FIELD = (HudError, *MISSHAPEN)


class Stage:
    """A world's nodes. It is derived from the components, and never saved."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.library = LookLibrary(world.assets)
        self.nodes: dict[Entity, list[Node]] = {}
        #: Each output's nodes, back to front. A new list stands for a new order.
        self.order: dict[str, list[Node]] = {}
        #: Sets that collect each node whose look or place may have changed.
        self.audiences: list[Nodes] = []
        self.changed_texts: set[Node] = set()
        self._restructured = world.track()
        self._changes = Changes({}, {}, {}, {}, {})
        self._changed = self._changes.other
        self._needs_order = True
        self._art_revision = world.assets.revision
        self._strings_revision = world.assets.strings.revision

    def refresh(self) -> None:
        """Catch up with the components.

        Raises:
            HudError: an element cannot be drawn. It stays hidden until it changes again.
        """
        assets = self.world.assets
        if (
            assets.revision != self._art_revision
            or assets.strings.revision != self._strings_revision
        ):
            self._follow_assets()
        if self._restructured:
            self._follow_structure()
        revalued, redrawn, moved, relayered, other = changes = self._changes
        if redrawn:
            settle_new_looks(changes)
            self._tell_audiences(redrawn)
        if revalued:
            settle_new_values(changes, self.library)
            self._tell_audiences(revalued)
        if moved:
            settle_moves(changes)
            self._tell_audiences(moved)
        if other or relayered or self._needs_order:
            self._settle_changed()

    def reorder(self) -> None:
        """Link and sort the nodes again, as when an output has been added."""
        self._needs_order = True

    def check(self, elements: Mapping[str, Mapping[type, object]]) -> None:
        """Raise a HudError if one of these components, not yet in the world, cannot be drawn."""
        for name, components in elements.items():
            visibility = components.get(Visibility)
            if isinstance(visibility, Visibility) and not visibility.shown:
                continue
            for kind in components.keys() & SKETCHERS.keys():
                try:
                    self.library.look(components[kind])
                except BAD_FIELD as error:
                    raise HudError(f"element {brief(name)} cannot be drawn: {error}") from error

    def reject(self, node: Node, error: Exception) -> HudError:
        """Hide a node until it changes again. Returns the error that tells the host why."""
        node.hide(f"it cannot be drawn: {error}")
        for audience in self.audiences:
            audience[node] = None
        fault = HudError(f"Element {brief(node.entity.name)} cannot be drawn: {error}")
        fault.__cause__ = error
        return fault

    def rehearse(self, node: Node) -> Iterator[Picture]:
        """Each picture that a sprite can show, with the node placed for it while it is yielded."""
        sprite = node.drawable
        self._changed[node] = None
        for frame in range(len(self.world.assets.sheets.get(sprite.sheet, ()))):
            look = self.library.look(replace(sprite, frame=frame))
            if look.picture is not None and node.try_place(look):
                yield look.picture

    def _follow_assets(self) -> None:
        assets = self.world.assets
        if assets.revision != self._art_revision:
            self.library.forget()
            self._changed |= dict.fromkeys(self._all_nodes())
        else:
            self.library.memos[Text].clear()
            self._changed |= {node: None for node in self._all_nodes() if node.is_text}
        self._art_revision, self._strings_revision = assets.revision, assets.strings.revision

    def _follow_structure(self) -> None:
        for entity in {
            **self._restructured.removed,
            **self._restructured.added,
            **self._restructured.changed,
        }:
            old = self.nodes.pop(entity, [])
            new = self._make_nodes(entity) if self.world.entity_exists(entity) else []
            for node in old:
                node.stop_listening(self._changes)
                self.changed_texts.discard(node)
                for waiting in (*self._changes, *self.audiences):
                    waiting.pop(node, None)
            for node in new:
                node.listen(self._changes)
                node.announced = next((one.announced for one in old if one.is_text), None)
            if new:
                self.nodes[entity] = new
                self._changed |= dict.fromkeys(new)
            self._needs_order |= bool(old or new)
        self._restructured.clear()

    def _make_nodes(self, entity: Entity) -> list[Node]:
        parts = {type(part): part for part in self.world.components_for_entity(entity)}
        drawables = [part for kind, part in parts.items() if kind in SKETCHERS]
        if not drawables and not parts.keys().isdisjoint((Anchor, Visibility, Toasts)):
            drawables = [None]
        return [Node(entity, drawable, parts, self.library) for drawable in drawables]

    def _settle_changed(self) -> None:
        changed = self._changed
        if (
            self._needs_order
            or self._changes.relayered
            or any(node.anchor.parent != node.parent_name for node in changed)
        ):
            self._link_and_sort()
        settled: Nodes = {}
        faults: list[HudError] = []
        try:
            while changed:
                self._settle(changed.popitem()[0], settled, faults)
        finally:
            self._tell_audiences(settled)
        if faults:
            raise faults[0]

    def _tell_audiences(self, settled: Nodes) -> None:
        for audience in self.audiences:
            audience |= settled
        settled.clear()

    def _settle(self, node: Node, settled: Nodes, faults: list[HudError]) -> None:
        settled[node] = None
        if node.is_text:
            self.changed_texts.add(node)
        try:
            node.settle()
        except BAD_FIELD as error:
            faults.append(self.reject(node, error))
        for child in node.children:
            self._changed.pop(child, None)
            self._settle(child, settled, faults)

    def _link_and_sort(self) -> None:
        """Join children to parents, then order each output by layer and spawn order."""
        entities = sorted(self.nodes, key=lambda entity: entity.sequence)
        nodes = [node for entity in entities for node in self.nodes[entity]]
        children: dict[Node, list[Node]] = {}
        self.order = {output: [] for output in self.world.screens}
        for node in nodes:
            before = node.parent, node.stranded, node.screen
            self._link(node)
            if (node.parent, node.stranded, node.screen) != before:
                self._changed[node] = None
            if node.parent is not None:
                children.setdefault(node.parent, []).append(node)
            if node.drawable is not None and node.output in self.order:
                self.order[node.output].append(node)
        for node in nodes:
            node.children = tuple(children.get(node, ()))
            if node.children:
                node.origin = None
        for drawn in self.order.values():
            drawn.sort(key=lambda node: node.order)
        self._changes.relayered.clear()
        self._needs_order = False

    def _link(self, node: Node) -> None:
        node.parent_name = node.anchor.parent
        ancestors, node.stranded = self._ancestors(node)
        node.parent = ancestors[0] if ancestors and not node.stranded else None
        layer = node.layer or next((one.layer for one in ancestors if one.layer), None)
        node.order, node.output = (0, MAIN_OUTPUT) if layer is None else (layer.order, layer.output)
        if not isinstance(node.output, str):
            node.output = brief(node.output)
        if node.output not in self.world.screens:
            node.stranded = f"it is on an {unknown('output', node.output, self.world.screens)}"
        if not isinstance(node.order, (int, float, Real)) or node.order != node.order:
            node.order, node.stranded = 0, f"its layer {brief(node.order)} is not a number"
        if (hidden := self.world.try_component(node.entity, Hidden)) is not None:
            node.stranded = hidden.reason
        node.screen = self.world.screens.get(node.output, (0, 0))

    def _ancestors(self, node: Node) -> tuple[list[Node], str]:
        """A node's parents, nearest first, and what is wrong with them, if anything."""
        ancestors: list[Node] = []
        name = node.anchor.parent
        while name is not None:
            if not isinstance(name, str):
                return ancestors, f"its parent {brief(name)} is not an element's name"
            found = self.nodes.get(self.world[name]) if name in self.world else None
            if found is None:
                return ancestors, f"its parent {brief(name)} is not an element with a place"
            if len(ancestors) == MAX_NESTING:
                return ancestors, f"its parents form a loop, or nest over {MAX_NESTING} deep"
            ancestors.append(found[0])
            name = found[0].anchor.parent
        return ancestors, ""

    def _all_nodes(self) -> Iterable[Node]:
        return (node for nodes in self.nodes.values() for node in nodes)
