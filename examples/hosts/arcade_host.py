"""An arcade host. No pygame display is opened."""

import os
import sys

from pilot import OFFSCREEN_FRAMES, SKY, WINDOW, Pilot, make_hud, picture_path

path = picture_path()
if path and sys.platform == "linux":
    os.environ["ARCADE_HEADLESS"] = "True"  # It needs no X server.

import arcade  # noqa: E402

from ecs_hud.hosts.pyglet import PygletLayer  # noqa: E402


class Flight(arcade.Window):
    def __init__(self) -> None:
        super().__init__(*WINDOW, resizable=True, visible=not path)
        self.background_color = SKY
        self.pilot, self.boosting = Pilot(), bool(path)
        self.hud = make_hud(self.pilot)
        self.layer = PygletLayer(self.hud, self)

    def on_key_press(self, symbol: int, _modifiers: int) -> None:
        self.boosting |= symbol == arcade.key.SPACE

    def on_key_release(self, symbol: int, _modifiers: int) -> None:
        self.boosting &= symbol != arcade.key.SPACE

    def on_update(self, dt: float) -> None:
        self.pilot.fly(dt, self.boosting)
        self.hud.update(dt)

    def on_draw(self) -> None:
        self.clear()
        self.layer.draw()


window = Flight()
if path:
    for _ in range(OFFSCREEN_FRAMES):
        window.on_update(1 / 60)
        window.on_draw()
    arcade.get_image().save(path)
else:
    arcade.run()
