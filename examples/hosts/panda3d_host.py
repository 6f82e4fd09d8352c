"""A Panda3D host: the HUD is a card over the window, and no pygame display is opened."""

import sys

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d import core
from pilot import OFFSCREEN_FRAMES, SKY, WINDOW, Pilot, make_hud, picture_path

from ecs_hud import Hud


class HudLayer:
    """Shows a HUD over a ShowBase's window. Copy this into your engine."""

    def __init__(self, base: ShowBase, hud: Hud) -> None:
        self.base, self.hud = base, hud
        self.texture = core.Texture("hud")
        self.texture.set_auto_texture_scale(core.ATS_none)
        self.texture.minfilter = self.texture.magfilter = core.SamplerState.FT_nearest
        maker = core.CardMaker("hud")
        maker.set_frame_fullscreen_quad()
        card = base.render2d.attach_new_node(maker.generate())
        card.set_texture(self.texture)
        card.set_transparency(core.TransparencyAttrib.M_premultiplied_alpha)

    def refresh(self) -> None:
        self.hud.resize(self.base.win.size)
        overlay = self.hud.overlay(premultiplied=True, bottom_up=True, byte_order="BGRA")
        if not overlay.changed:
            return
        if (self.texture.x_size, self.texture.y_size) != overlay.size:
            formats = core.Texture.T_unsigned_byte, core.Texture.F_rgba8
            self.texture.setup_2d_texture(*overlay.size, *formats)
        image = np.frombuffer(self.texture.modify_ram_image(), np.uint8)
        for rect in overlay.changed:
            image.reshape(overlay.pixels.shape)[rect.slices] = overlay.pixels[rect.slices]


pilot = Pilot()
hud = make_hud(pilot)


def open_window(offscreen: bool) -> ShowBase:
    settings = [f"win-size {WINDOW[0]} {WINDOW[1]}", "audio-library-name null"]
    if offscreen and sys.platform == "linux":
        settings.append("load-display p3headlessgl")  # It needs no X server.
    core.load_prc_file_data("", "\n".join(settings))
    base = ShowBase(windowType="offscreen" if offscreen else "onscreen")
    base.set_background_color(*(channel / 255 for channel in SKY))
    return base


def run_frame(layer: HudLayer, dt: float, boosting: bool) -> None:
    pilot.fly(dt, boosting)
    hud.update(dt)
    layer.refresh()
    layer.base.task_mgr.step()


def run_in_window() -> None:
    base = open_window(offscreen=False)
    layer = HudLayer(base, hud)
    while True:  # Closing the window ends the program.
        boosting = base.mouseWatcherNode.is_button_down(core.KeyboardButton.space())
        run_frame(layer, core.ClockObject.get_global_clock().dt, boosting)


def run_offscreen(path: str) -> None:
    layer = HudLayer(open_window(offscreen=True), hud)
    for _ in range(OFFSCREEN_FRAMES):
        run_frame(layer, 1 / 60, boosting=True)
    layer.base.graphics_engine.render_frame()
    layer.base.win.save_screenshot(core.Filename.from_os_specific(path))


if __name__ == "__main__":
    if path := picture_path():
        run_offscreen(path)
    else:
        run_in_window()
