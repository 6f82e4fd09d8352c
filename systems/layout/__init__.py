"""The last steps of a frame: link, measure, arrange, and patch each output's draw list.

Each step visits only what has changed, and none writes to a component other than `Computed`.
"""

import ecs_hud.systems.painters  # noqa: F401  (registers the stock painters)
from ecs_hud.components.binding import Bind
from ecs_hud.components.drawables import Text
from ecs_hud.components.placement import Copy
from ecs_hud.components.widgets import Toasts
from ecs_hud.draw.paintings import BAD_FIELD
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import Entity, World
from ecs_hud.errors import warn
from ecs_hud.systems.layout.announcing import announce
from ecs_hud.systems.layout.arrange import arrange
from ecs_hud.systems.layout.effects import follow_fades
from ecs_hud.systems.layout.link import link
from ecs_hud.systems.layout.measure import follow_assets, measure
from ecs_hud.systems.layout.state import Layout


def sort_layers(world: World, frame: Frame) -> None:
    """Measure, place and order the elements that changed, and announce new messages."""
    layout = refresh(world)
    if layout.unannounced:
        announce(layout, frame.emit)


def refresh(world: World, lenient: bool = False, quiet: bool = False) -> Layout:
    """Bring every `Computed` and draw list up to date with the components.

    Args:
        lenient: warn once of each element that cannot be drawn now, and never raise for it.
        quiet: leave such elements to a later call, since a binding may yet mend them.

    Raises:
        HudError: an element cannot be drawn. It stays hidden until it changes again.
    """
    layout = world.resource(Layout)
    assets = world.assets
    for prepare in layout.preparers:
        prepare()
    if layout.revisions != (assets.revision, assets.strings.revision):
        follow_assets(layout)
    while any(layout.pending):  # A second round closes the gap that a faulty element leaves.
        layout.revision += 1
        link(layout)
        if layout.faded.changed:
            follow_fades(layout)
        measure(layout)
        arrange(layout)
        for draw_list in layout.draw_lists.values():
            if draw_list.changed:
                draw_list.publish()
    if lenient:
        _excuse(layout)
    if layout.faults and not quiet:
        _report_faults(layout)
    return layout


def _excuse(layout: Layout) -> None:
    """Note the elements that cannot be drawn now, even those that will only be shown later."""
    paintings = layout.paintings
    layout.excused = {entity: False for entity, _ in layout.faults}
    for entity, node in layout.nodes.items():
        for item in node.items if node.hidden else ():
            try:
                paintings.get(item.drawable, paintings.unbounded)
            except BAD_FIELD:
                layout.excused[entity] = False


def _report_faults(layout: Layout) -> None:
    standing = {entity for entity, node in layout.nodes.items() if node.fault}
    faults, layout.faults = [one for one in layout.faults if one[0] in standing], []
    for entity, fault in faults:
        if layout.excused.get(entity) is False:
            layout.excused[entity] = True
            warn(str(fault))
        elif entity not in layout.excused and _follows_data(layout, entity):
            warn(str(fault))
    for entity, fault in faults:
        if entity not in layout.excused and not _follows_data(layout, entity):
            raise fault


def _follows_data(layout: Layout, entity: Entity) -> bool:
    """Whether its art or size may come from a binding, a message or a translation."""
    if (parent := layout.nodes[entity].parent) is not None and Toasts in parent.entity:
        return True
    if Text in entity and entity[Text].label is not None:
        return True
    targets = entity[Bind].paths if Bind in entity else ()
    return Copy in entity or not all(target.endswith(".value") for target in targets)


__all__ = ["Layout", "refresh", "sort_layers"]
