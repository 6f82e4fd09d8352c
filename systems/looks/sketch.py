"""The result of looking at one drawable."""

from collections.abc import Sequence
from typing import NamedTuple

from ecs_hud.draw.primitives import Primitive
from ecs_hud.geometry import Point, Size


class Sketch(NamedTuple):
    """A drawable's size and primitives, with the facts that the display list reports."""

    #: The box that anchors refer to. Marks may reach outside it.
    size: Size
    primitives: Sequence[Primitive] = ()
    #: How far the drawn box lies from the anchored one.
    offset: Point = (0, 0)
    frame: int | None = None
    text: str | None = None
    #: Its primitives do not say what it shows: the renderer reads the component itself.
    live: bool = False
    #: It is live, and its pixels are not one for each virtual one.
    stretched: bool = False
