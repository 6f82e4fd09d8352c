"""The stock drawables' painters, registered as a user's are."""

from ecs_hud.components.controls import ControlLook
from ecs_hud.components.drawables import Canvas, Scene, Shape, Sprite, Text
from ecs_hud.components.widgets import Bar, Gauge, IconRow, Number, Panel, Sweep
from ecs_hud.draw.painters import register_painter
from ecs_hud.systems.painters import art, controls, dials, meters, panels, text

register_painter(Sprite, art.measure_sprite, art.paint_sprite, describe=art.describe_frame)
register_painter(Panel, panels.measure_panel, panels.paint_panel, describe=art.describe_frame)
register_painter(Shape, art.measure_shape, art.paint_shape)
register_painter(Canvas, art.measure_canvas, art.paint_canvas, cached=False)
register_painter(Scene, art.measure_scene, art.paint_scene, cached=False)
register_painter(
    Text, text.measure_text, text.paint_text, describe=text.describe_text, strings=text.label_of
)
register_painter(
    Number, text.measure_text, text.paint_text, describe=text.describe_text, strings=text.label_of
)
register_painter(Bar, meters.measure_bar, meters.paint_bar)
register_painter(Gauge, dials.measure_gauge, dials.paint_gauge)
register_painter(Sweep, dials.measure_sweep, dials.paint_sweep)
register_painter(IconRow, meters.measure_icon_row, meters.paint_icon_row)
register_painter(
    ControlLook, controls.measure_look, controls.paint_look, describe=controls.describe_look
)
