"""A pyglet host. No pygame display is opened."""

import sys

import pyglet
from pilot import OFFSCREEN_FRAMES, SKY, WINDOW, Pilot, make_hud, picture_path

path = picture_path()
pyglet.options.headless = bool(path) and sys.platform == "linux"  # It needs no X server.

from ecs_hud.hosts.pyglet import PygletLayer  # noqa: E402

pilot = Pilot()
hud = make_hud(pilot)

colors = pyglet.gl.Config(red_size=8, green_size=8, blue_size=8, double_buffer=True)
window = pyglet.window.Window(*WINDOW, resizable=True, visible=not path, config=colors)
window.push_handlers(keys := pyglet.window.key.KeyStateHandler())
pyglet.gl.glClearColor(*(channel / 255 for channel in SKY), 1)
layer = PygletLayer(hud, window)


def update(dt: float) -> None:
    pilot.fly(dt, boosting=bool(path) or keys[pyglet.window.key.SPACE])
    hud.update(dt)


@window.event
def on_draw() -> None:
    window.clear()
    layer.draw()


if path:
    for _ in range(OFFSCREEN_FRAMES):
        update(1 / 60)
        on_draw()
    pyglet.image.get_buffer_manager().get_color_buffer().save(path)
else:
    pyglet.clock.schedule_interval(update, 1 / 60)
    pyglet.app.run()
