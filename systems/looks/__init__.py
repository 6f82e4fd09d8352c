"""What each drawable component looks like: pure functions from its fields to marks."""

from collections.abc import Callable
from typing import Any

from ecs_hud.assets.catalog import Assets
from ecs_hud.components.drawables import Canvas, Scene, Shape, Sprite, Text
from ecs_hud.components.widgets import Bar, Gauge, IconRow, Number, Panel
from ecs_hud.systems.looks import art, meters, text
from ecs_hud.systems.looks.sketch import Sketch

SKETCHERS: dict[type, Callable[[Any, Assets], Sketch]] = {
    Sprite: art.sketch_sprite,
    Panel: art.sketch_panel,
    Shape: art.sketch_shape,
    Canvas: art.sketch_canvas,
    Scene: art.sketch_scene,
    Text: text.sketch_text,
    Number: text.sketch_number,
    Bar: meters.sketch_bar,
    Gauge: meters.sketch_gauge,
    IconRow: meters.sketch_icon_row,
}
