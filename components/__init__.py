"""Data only: the common components. Each kit keeps its own in a folder here."""

from ecs_hud.components.binding import Bind, Repeat
from ecs_hud.components.boxes import Extent, Scroll, Stack
from ecs_hud.components.computed import Computed
from ecs_hud.components.controls import (
    Button,
    ClickThrough,
    Control,
    Draggable,
    DropTarget,
    Interaction,
    Modal,
    Slider,
    TextField,
    Toggle,
    Tooltip,
)
from ecs_hud.components.drawables import Canvas, Scene, Shape, Sprite, Text, Tile
from ecs_hud.components.placement import (
    Anchor,
    Camera,
    Clip,
    Copy,
    Hidden,
    Intended,
    Layer,
    Marker,
    Transform,
    Visibility,
)
from ecs_hud.components.timing import Animation, Clock, Fade, Timer, Tween, Typewriter
from ecs_hud.components.widgets import Bar, BarTrail, Gauge, IconRow, Number, Panel, Sweep, Toasts
from ecs_hud.draw.figures import Arc, Box, Circle, Line, Polygon
from ecs_hud.draw.painters import Drawable
from ecs_hud.ecs.changes import Watched
from ecs_hud.ecs.fields import TRANSIENT, between

__all__ = [
    "TRANSIENT",
    "Anchor",
    "Animation",
    "Arc",
    "Bar",
    "BarTrail",
    "Bind",
    "Box",
    "Button",
    "Camera",
    "Canvas",
    "Circle",
    "ClickThrough",
    "Clip",
    "Clock",
    "Computed",
    "Control",
    "Copy",
    "Draggable",
    "Drawable",
    "DropTarget",
    "Extent",
    "Fade",
    "Gauge",
    "Hidden",
    "IconRow",
    "Intended",
    "Interaction",
    "Layer",
    "Line",
    "Marker",
    "Modal",
    "Number",
    "Panel",
    "Polygon",
    "Repeat",
    "Scene",
    "Scroll",
    "Shape",
    "Slider",
    "Sprite",
    "Stack",
    "Sweep",
    "Text",
    "TextField",
    "Tile",
    "Timer",
    "Toasts",
    "Toggle",
    "Tooltip",
    "Transform",
    "Tween",
    "Typewriter",
    "Visibility",
    "Watched",
    "between",
]
