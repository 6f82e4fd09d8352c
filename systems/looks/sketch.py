"""The result of looking at one drawable."""

from collections.abc import Sequence
from typing import NamedTuple

from ecs_hud.base.geometry import Point, Size
from ecs_hud.base.pictures import Mark


class Sketch(NamedTuple):
    """A drawable's size and marks, with the facts that the display list reports."""

    #: The box that anchors refer to. Marks may reach outside it.
    size: Size
    marks: Sequence[Mark] = ()
    #: How far the drawn box lies from the anchored one.
    offset: Point = (0, 0)
    frame: int | None = None
    text: str | None = None
    #: Its marks do not say what it shows: the renderer reads the component itself.
    live: bool = False
    #: It is live, and its pixels are not one for each virtual one.
    stretched: bool = False
