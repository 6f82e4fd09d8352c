"""A HUD in a Panda3D window."""

from typing import Any

import numpy as np
from panda3d import core

from ecs_hud.errors import HudError, brief
from ecs_hud.hosts.gl import GlLayer
from ecs_hud.hosts.panda3d_input import PandaInput
from ecs_hud.hosts.relay import viewport_of
from ecs_hud.hud import Hud

__all__ = ["PandaLayer"]

# ShowBase reads its devices at -50, hands out their events at 0 and renders at 50.
_INPUT_SORT, _CARD_SORT = -49, 49
# Between render2d, at 10, and render2dp, which is for cursors and consoles.
_REGION_SORT = 15


class PandaLayer:
    """Shows a HUD over a ShowBase's window, and gives it that window's input.

    The HUD sees each input first. One that is the HUD's alone throws none of your events.
    """

    def __init__(self, hud: Hud, base: Any) -> None:
        if getattr(base, "win", None) is None:
            raise HudError(f"PandaLayer takes a ShowBase with an open window, not {brief(base)}.")
        self._hud, self._base = hud, base
        self._input = PandaInput(hud, base)
        self._tasks = [base.task_mgr.add(self._input.poll, "hud input", sort=_INPUT_SORT)]
        self._region = base.win.make_mono_display_region()
        self._region.sort = _REGION_SORT
        self._layer: GlLayer | None = None
        self._scene = core.NodePath("hud")
        self._region.camera = self._scene.attach_new_node(core.Camera("hud", _flat_lens()))
        hud.resize(viewport_of(hud, tuple(base.win.size))[0])
        if _has_gl_3_3(base.win.gsg):
            self._region.set_draw_callback(self._draw)
        else:
            card = _Card(hud, base.win, self._region, self._scene)
            self._tasks.append(base.task_mgr.add(card.refresh, "hud card", sort=_CARD_SORT))

    def add_pad(self, device: Any) -> int:
        """Listen to a pad that `base` has attached. Returns its number in `controls.devices`."""
        return self._input.add_pad(device)

    def release(self) -> None:
        """Take the HUD out of the window, stop listening, and free what is on the GPU."""
        self._base.task_mgr.remove(self._tasks)
        self._input.release()
        self._base.win.remove_display_region(self._region)
        self._region.clear_draw_callback()
        if self._layer is not None:
            self._layer.release()

    def _draw(self, _data: Any) -> None:
        # Only in here is the window's context sure to be the current one.
        self._layer = self._layer or GlLayer(self._hud)
        self._layer.draw(*viewport_of(self._hud, tuple(self._base.win.size)))


class _Card:
    """Shows `overlay()` as a texture, where Panda3D offers no OpenGL 3.3 on the HUD's thread."""

    def __init__(self, hud: Hud, window: Any, region: Any, scene: Any) -> None:
        self._hud, self._window, self._region = hud, window, region
        self._overlay = hud.output().track_overlay(
            premultiplied=True, bottom_up=True, byte_order="BGRA"
        )
        self._texture = texture = core.Texture("hud")
        texture.set_auto_texture_scale(core.ATS_none)
        texture.minfilter = texture.magfilter = core.SamplerState.FT_nearest
        maker = core.CardMaker("hud")
        maker.set_frame_fullscreen_quad()
        card = scene.attach_new_node(maker.generate())
        card.set_texture(texture)
        card.set_transparency(core.TransparencyAttrib.M_premultiplied_alpha)
        card.set_depth_test(False)
        card.set_depth_write(False)

    def refresh(self, task: Any) -> Any:
        width, height = (max(1, side) for side in self._window.size)
        (wide, high), (x, y) = viewport_of(self._hud, (width, height))
        self._region.set_dimensions(x / width, (x + wide) / width, y / height, (y + high) / height)
        self._hud.resize((wide, high))
        texture = self._texture
        overlay = self._overlay()
        if (texture.x_size, texture.y_size) != overlay.size:
            texture.setup_2d_texture(*overlay.size, texture.T_unsigned_byte, texture.F_rgba8)
        for rect in overlay.changed:
            image = np.frombuffer(texture.modify_ram_image(), np.uint8)
            image.reshape(overlay.pixels.shape)[rect.slices] = overlay.pixels[rect.slices]
        return task.cont


def _flat_lens() -> Any:
    lens = core.OrthographicLens()
    lens.set_film_size(2, 2)
    lens.set_near_far(-1, 1)
    return lens


def _has_gl_3_3(gsg: Any) -> bool:
    """On macOS, Panda3D asks for OpenGL 2.1 unless its settings have `gl-version 3 2`."""
    version = gsg.driver_version_major, gsg.driver_version_minor
    is_one_thread = gsg.get_engine().threading_model.is_single_threaded()
    return gsg.pipe.interface_name == "OpenGL" and version >= (3, 3) and bool(is_one_thread)
