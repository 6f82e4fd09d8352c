"""The stage as hosts and tests read it."""

from dataclasses import dataclass

from ecs_hud.draw.figures import Figure
from ecs_hud.draw.primitives import Contour
from ecs_hud.ecs.fields import saved_name
from ecs_hud.ecs.world import MAIN_OUTPUT
from ecs_hud.geometry import Rect
from ecs_hud.systems.stage.node import OPAQUE, Node
from ecs_hud.systems.stage.stage import Stage


@dataclass(frozen=True, slots=True, kw_only=True)
class DisplayEntry:
    """One thing that is shown, in virtual pixels. It may gain fields."""

    #: Its element's.
    name: str
    #: The drawable's name in layouts: "sprite", "text", "bar" and so on.
    kind: str
    #: Its left edge.
    x: int
    #: Its top edge.
    y: int
    #: Of its box, before any clip.
    width: int
    #: Likewise.
    height: int
    #: The sheet that it is drawn from, if any.
    sheet: str | None = None
    #: The frame that a sprite or a panel shows.
    frame: int | None = None
    #: What a text or a number says.
    text: str | None = None
    #: What a bar, gauge, icon row or number stands for.
    value: float | None = None
    #: A shape's.
    figures: tuple[Figure, ...] = ()
    #: With its fade and its parents' multiplied in.
    opacity: float = 1.0
    #: The part of the screen that it is held to, if any.
    clip: Rect | None = None

    @property
    def rect(self) -> Rect:
        """Its position and size together."""
        return Rect(self.x, self.y, self.width, self.height)


def display_list(stage: Stage, output: str = MAIN_OUTPUT) -> list[DisplayEntry]:
    """What one output shows, back to front."""
    stage.refresh()
    return [_entry(node) for node in stage.order[output] if _is_listed(node)]


def explain(stage: Stage, name: str) -> str:
    """Say that an element is shown, or which rule hides it."""
    entity = stage.world[name]
    stage.refresh()
    nodes = stage.nodes.get(entity)
    if not nodes:
        return "hidden: it holds state, and has nothing to draw"
    node = next(filter(_is_listed, nodes), nodes[0])
    if node.hidden:
        return f"hidden: {node.hidden}"
    if node.drawable is not None and not _is_listed(node):
        return "hidden: it is blank"
    if node.picture is not None:
        drawn = node.picture.box.moved(node.x, node.y)
        if drawn.clipped(Rect(0, 0, *node.screen)).empty:
            return "shown, but outside the virtual screen"
        if node.clip is not None and drawn.clipped(node.clip).empty:
            return "shown, but outside its clip"
    return "shown"


def _is_listed(node: Node) -> bool:
    look = node.look
    return not node.hidden and (
        look.picture is not None or look.text is not None or look.frame is not None
    )


def _entry(node: Node) -> DisplayEntry:
    x, y, width, height = node.rect
    primitives = () if node.picture is None else node.picture.primitives
    return DisplayEntry(
        name=node.entity.name,
        kind=saved_name(type(node.drawable)),
        x=x,
        y=y,
        width=width,
        height=height,
        sheet=getattr(node.drawable, "sheet", None),
        frame=node.look.frame,
        text=node.look.text,
        value=getattr(node.drawable, "value", None),
        figures=tuple(
            primitive.figure for primitive in primitives if isinstance(primitive, Contour)
        ),
        opacity=node.opacity / OPAQUE,
        clip=node.clip,
    )
