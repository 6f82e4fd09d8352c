"""What the steps of the layout share: the changes that wait, and the work that they cause."""

from collections.abc import Callable, Hashable

from ecs_hud.components.binding import Bind, Repeat
from ecs_hud.components.boxes import Extent, Scroll, Stack
from ecs_hud.components.computed import Computed, PaintedItem
from ecs_hud.components.placement import (
    Anchor,
    Camera,
    Clip,
    Copy,
    Hidden,
    Layer,
    Marker,
    Transform,
    Visibility,
)
from ecs_hud.components.timing import Fade
from ecs_hud.components.widgets import Toasts
from ecs_hud.draw.draw_list import DrawList
from ecs_hud.draw.painters import Drawable
from ecs_hud.draw.paintings import Paintings
from ecs_hud.draw.projection import Projection, Viewport
from ecs_hud.ecs.world import MAIN_OUTPUT, Entity, World
from ecs_hud.errors import HudError, brief

#: An element with any of these has a place, and can be a parent.
PLACED = (Drawable, Anchor, Visibility, Toasts, Repeat, Stack, Extent, Scroll, Marker, Transform)

# `Computed.freedom`: what can change with nothing else to work out again.
#: Its x and y.
ANY_PLACE = 1
#: Its origin, with that of its parent.
ANY_ORIGIN = 2
#: Its origin, as a marker.
ANY_SPOT = 4
#: The size of its one drawable.
ANY_SIZE = 8
#: A new place may give it another origin.
ROAMS = 16

_POSITION = ("x", "y", "z")
_OPACITY = ("opacity", "level")

#: A set that keeps its order, so that the same input gives the same work.
Nodes = dict[Computed, None]
#: Gives a marker's place on the output, and whether that is in front of its camera. A place behind
#: it is given on the side to which the player must turn.
Lens = Callable[[Marker], tuple[float, float, bool]]


class Layout:
    """One world's layout. All of it follows from the components."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.paintings = Paintings(world.assets)
        self.nodes: dict[Entity, Computed] = {}
        size = world.screens[MAIN_OUTPUT]
        self.draw_lists = {MAIN_OUTPUT: DrawList(Projection(Viewport(), size, size))}

        others = Layer, Copy, Hidden, Clip, Fade, Bind, Camera
        self.restructured = world.track(*PLACED, *others, only=("parent", "order", "output"))
        self.revalued = world.track(Drawable, only=("value",))
        self.restyled = world.track(Drawable, ignore=("value",))
        self.resized = world.track(Stack, Extent)
        self.moved = world.track(Anchor, only=_POSITION)
        self.marked = world.track(Marker, only=_POSITION)
        self.anchored = world.track(Anchor, Marker, ignore=_POSITION)
        self.dressed = world.track(Visibility, Fade, Bind, Clip, Transform, Scroll, ignore=_OPACITY)
        self.faded = world.track(Visibility, Fade, only=_OPACITY)
        self.cameras = world.track(Camera)
        self.field_trackers = (
            self.revalued, self.restyled, self.resized, self.moved, self.marked, self.anchored,
            self.dressed, self.faded, self.cameras,
        )  # fmt: skip
        self.revisions = world.assets.revision, world.assets.strings.revision

        #: Those whose parent, layer or output must be looked up again.
        self.unlinked: Nodes = {}
        #: Those whose size may matter to a container, and may have changed.
        self.unmeasured: Nodes = {}
        #: Those that must be arranged again.
        self.dirty: Nodes = {}
        #: Texts that may have something new to say, and what each said last.
        self.unannounced: Nodes = {}
        self.announced: dict[Computed, str] = {}
        #: The items that show strings of the table, with those strings.
        self.labelled: dict[PaintedItem, Hashable] = {}
        self.faults: list[tuple[Entity, HudError]] = []
        #: Elements that a load left undrawable, and whether the host has been warned of each.
        self.excused: dict[Entity, bool] = {}
        #: What derives drawables from other components. Each is called before every refresh.
        self.preparers: list[Callable[[], None]] = []
        #: How each camera sees on each output, until a camera or an output changes.
        self.lenses: dict[tuple[str | None, DrawList], Lens] = {}
        #: Grows whenever anything may have moved.
        self.revision = 0
        #: All of these are empty when there is nothing to do.
        self.pending = (
            self.restructured.added, self.restructured.changed, self.restructured.removed,
            *(tracker.changed for tracker in self.field_trackers), self.unlinked, self.unmeasured,
            self.dirty,
        )  # fmt: skip

    def project(self, output: str, projection: Projection) -> DrawList:
        """Give an output, which may be new, another size or viewport."""
        if (draw_list := self.draw_lists.get(output)) is None:
            draw_list = self.draw_lists[output] = DrawList(projection)
            self.unlinked |= dict.fromkeys(self.nodes.values())
        draw_list.project(projection)
        self.lenses.clear()
        for node in self.nodes.values():
            if node.draw_list is draw_list:
                self.dirty[node] = None
        return draw_list

    def invalidate(self, node: Computed) -> None:
        """Have an element worked out again, as one of its own components has changed."""
        node.fault = ""
        self.dirty[node] = None
        if node.container or (node.parent and node.parent.container):
            self.unmeasured[node] = None

    def reflow(self, node: Computed | None) -> None:
        """Have a container lay its children out again. Anything else is left alone."""
        if node is not None and node.container is not None:
            node.container.flow = None
            self.dirty[node] = self.unmeasured[node] = None

    def reject(self, node: Computed, error: Exception) -> str:
        """Hide an element until it changes again, and have the host told why."""
        node.fault = f"it cannot be drawn: {error}"
        fault = HudError(f"Element {brief(node.entity.name)} cannot be drawn: {error}")
        fault.__cause__ = error
        self.faults.append((node.entity, fault))
        return node.fault
