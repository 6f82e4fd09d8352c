"""Data only: the common components. Each kit keeps its own in a folder here."""

from ecs_hud.components.binding import Bind, Repeat
from ecs_hud.components.drawables import Canvas, Scene, Shape, Sprite, Text, Tile
from ecs_hud.components.placement import Anchor, Clip, Copy, Hidden, Layer, Visibility
from ecs_hud.components.timing import Animation, Clock, Fade, Timer, Tween
from ecs_hud.components.widgets import Bar, Gauge, IconRow, Number, Panel, Toasts
from ecs_hud.draw.figures import Arc, Box, Circle, Line, Polygon
from ecs_hud.ecs.fields import TRANSIENT, between

__all__ = [
    "TRANSIENT",
    "Anchor",
    "Animation",
    "Arc",
    "Bar",
    "Bind",
    "Box",
    "Canvas",
    "Circle",
    "Clip",
    "Clock",
    "Copy",
    "Fade",
    "Gauge",
    "Hidden",
    "IconRow",
    "Layer",
    "Line",
    "Number",
    "Panel",
    "Polygon",
    "Repeat",
    "Scene",
    "Shape",
    "Sprite",
    "Text",
    "Tile",
    "Timer",
    "Toasts",
    "Tween",
    "Visibility",
    "between",
]
