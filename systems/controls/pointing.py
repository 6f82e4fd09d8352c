"""What the pointer is on."""

from ecs_hud.components.computed import Computed
from ecs_hud.components.controls import ClickThrough
from ecs_hud.components.placement import Layer
from ecs_hud.ecs.frame import Frame
from ecs_hud.ecs.world import MAIN_OUTPUT, Entity, World
from ecs_hud.geometry import Point, Rect
from ecs_hud.systems.controls.state import Roster, find, lineage, peek
from ecs_hud.systems.layout import refresh
from ecs_hud.systems.layout.measure import LETTERING
from ecs_hud.systems.layout.picking import element_box, elements_at, holds, output_rect


def pointed_at(world: World, frame: Frame) -> Entity | None:
    """The topmost element under the pointer, as the elements stand now.

    A text that belongs to no control does not hide what is under it.
    """
    return element_at(world, frame.input.output_pointer)


def element_at(world: World, pixel: Point | None, under: type = ClickThrough) -> Entity | None:
    """The same for any output pixel, looking under the elements that have a component."""
    return None if pixel is None else world.resource(Picker).at(pixel, under)


def element_among(world: World, kind: type, position: Point | None) -> Entity | None:
    """The topmost element that has this component at a virtual position, whatever covers it."""
    if position is None:
        return None
    refresh(world, quiet=True)
    nodes = (one.parts.get(Computed) for one, _ in world.get_component(kind))
    found = [node for node in nodes if node and not node.hidden and _is_at(node, position)]
    return max(found, key=lambda node: node.order).entity if found else None


def aim_of(world: World, kind: type, pointer: Point | None) -> Point | None:
    """The pointer; or the middle of the focus, if that moved last and has this component."""
    state = peek(world)
    focused = None if state.by_pointer else find(world, state.focus)
    is_aiming = focused and kind in focused.parts and Computed in focused.parts
    return virtual_middle(focused) if focused and is_aiming else pointer


def _is_at(node: Computed, position: Point) -> bool:
    effects, (width, height) = node.effects, node.size
    if effects.transform is None and effects.clip is None:
        return 0 <= position[0] - node.x < width and 0 <= position[1] - node.y < height
    x, y, _, _ = node.draw_list.projection.to_output(Rect(*position, 0, 0), node.origin)
    return holds(node, node.box, (x, y))


def virtual_middle(element: Entity) -> Point:
    return middle_of(element[Computed].box)


def screen_box(element: Entity, clipped: bool = False) -> Rect:
    """An element's box in output pixels."""
    node = element[Computed]
    return output_rect(node, element_box(node) or node.box, clipped)


def output_of(element: Entity) -> str:
    """The name of the output that an element is drawn on."""
    layers = (one[Layer] for one in lineage(element) if Layer in one.parts)
    return next(layers, Layer()).output


def middle_of(box: Rect) -> Point:
    return box.x + box.width // 2, box.y + box.height // 2


class Picker:
    """Looks again only once the pointer or the layout has moved."""

    def __init__(self, world: World) -> None:
        #: The further elements whose whole box counts, as their bindings ask about the pointer.
        self.listeners: dict[Entity, None] = {}
        self._world, self._roster = world, world.resource(Roster)
        self._asked: object = None
        self._found: Entity | None = None

    def at(self, pixel: Point, under: type) -> Entity | None:
        self._roster.catch_up()
        layout = refresh(self._world, quiet=True)
        question = pixel, under, layout.revision, self._roster.revision, len(self.listeners)
        if question != self._asked:
            self.listeners = {one: None for one in self.listeners if one.parts}
            self._asked, self._found = question, self._look(pixel, under)
        return self._found

    def _look(self, pixel: Point, under: type) -> Entity | None:
        draw_list = refresh(self._world, quiet=True).draw_lists[MAIN_OUTPUT]
        answering = self._roster.elements | self.listeners
        row_of = draw_list.projection.down.to_virtual
        boxes = (
            node
            for one in answering
            if (node := one.parts.get(Computed)) and not node.hidden
            if node.effects.transform
            or 0 <= row_of(pixel[1] - node.origin[1]) - node.y < node.size[1]
        )
        text = None
        for node in elements_at(draw_list, pixel, boxes):
            line = list(lineage(node.entity))
            if any(ClickThrough in one.parts or under in one.parts for one in line):
                continue
            is_text = all(isinstance(item.drawable, LETTERING) for item in node.items)
            if not is_text or any(one in answering for one in line):
                return node.entity
            text = text or node.entity
        return text
