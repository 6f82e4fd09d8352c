"""The tree that `Anchor.parent` makes."""

from ecs_hud.components.placement import Anchor
from ecs_hud.ecs.tree import Tree
from ecs_hud.ecs.world import Entity, World


def tree_of(world: World) -> Tree:
    """The world's parents and children, which follow every change."""
    return world.resource(_anchor_tree)


def remove(world: World, element: Entity) -> None:
    """Delete an element, with its children and theirs."""
    if world.entity_exists(element):
        for entity in tree_of(world).subtree(element):
            world.delete_entity(entity)


def _anchor_tree(world: World) -> Tree:
    return Tree(world, Anchor)
