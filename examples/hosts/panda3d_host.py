"""A Panda3D host. No pygame display is opened."""

import sys

from direct.showbase.ShowBase import ShowBase
from panda3d import core
from pilot import OFFSCREEN_FRAMES, SKY, WINDOW, Pilot, make_hud, picture_path

from ecs_hud.hosts.panda3d import PandaLayer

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


def run_frame(base: ShowBase, dt: float, boosting: bool) -> None:
    pilot.fly(dt, boosting)
    hud.update(dt)
    base.task_mgr.step()


def run_in_window() -> None:
    base = open_window(offscreen=False)
    PandaLayer(hud, base)
    while True:  # Closing the window ends the program.
        boosting = base.mouseWatcherNode.is_button_down(core.KeyboardButton.space())
        run_frame(base, core.ClockObject.get_global_clock().dt, boosting)


def run_offscreen(path: str) -> None:
    base = open_window(offscreen=True)
    PandaLayer(hud, base)
    for _ in range(OFFSCREEN_FRAMES):
        run_frame(base, 1 / 60, boosting=True)
    base.graphics_engine.render_frame()
    base.win.save_screenshot(core.Filename.from_os_specific(path))


if __name__ == "__main__":
    if path := picture_path():
        run_offscreen(path)
    else:
        run_in_window()
