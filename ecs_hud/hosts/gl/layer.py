"""Draws a HUD's draw list as instanced quads."""

from typing import Any

from ecs_hud.arguments import whole, whole_pair
from ecs_hud.errors import HudError, brief
from ecs_hud.geometry import Point, Size
from ecs_hud.hosts.gl import shaders, state
from ecs_hud.hosts.gl.atlas import Atlas
from ecs_hud.hosts.gl.instances import ROW, Instances
from ecs_hud.hud import Hud
from ecs_hud.limits import MAX_IMAGE_SIDE
from ecs_hud.output import Output


class GlLayer:
    """Draws a HUD with OpenGL 3.3, and leaves the context's state as it found it.

    Args:
        hud: a HUD, or one of its outputs.
        context: a moderngl context; by default, whichever OpenGL context is current.
        atlas_limit: the most bytes of pictures to keep on the GPU.

    Raises:
        HudError: there is no such context.
    """

    def __init__(self, hud: Hud | Output, context: Any = None, atlas_limit: int = 64 << 20) -> None:
        if not isinstance(hud, Hud | Output):
            raise HudError(f"GlLayer takes a HUD or one of its outputs, not {brief(hud)}.")
        self._output = output = hud if isinstance(hud, Output) else hud.output()
        self._atlas = Atlas(whole(atlas_limit, "atlas_limit", 1 << 16, 1 << 28))
        self._context, self._gl = state.open_context(context)
        if (version := self._context.version_code) < 330:
            raise HudError(
                f"GlLayer needs OpenGL 3.3, but this context has {version / 100:.1f}. "
                "Ask for a 3.3 core context when you open the window, or use hud.overlay()."
            )
        # moderngl binds to this unit whenever it writes a texture.
        self._unit = self._context.default_texture_unit
        self._instances: Instances | None = Instances(output.draw_list, self._atlas)
        self._quads: Any = None
        self._settings: object = None

    @property
    def atlas_bytes(self) -> int:
        """The size of its one texture."""
        return self._atlas.size

    def draw(self, size: Size, at: Point = (0, 0)) -> None:
        """Draw over the bound framebuffer. The context must be current.

        Args:
            size: the output's size in pixels.
            at: where its bottom left corner lies in the framebuffer, as in `glViewport`.
        """
        output, instances = self._output, self._instances
        if instances is None:
            raise HudError("This layer has been released. Make a new one.")
        if type(size) is not tuple or size != output.size:
            output.resize(size)
        if type(at) is not tuple or at != (0, 0):
            at = whole_pair(at, "A corner", -MAX_IMAGE_SIDE, MAX_IMAGE_SIDE)
        if output.draw_list.projection.bounds.empty:
            return
        undo = state.set_for_drawing(self._gl, self._unit, [*at, *output.size])
        try:
            for writes in instances.passes():
                self._render(instances, writes)
        finally:
            state.restore(undo)
        if fault := instances.fault:
            instances.fault = None
            raise HudError(f"A canvas or a scene cannot be drawn: {fault}") from fault

    def release(self) -> None:
        """Free what is on the GPU, while the context is current. It is safe to call twice."""
        if self._quads is not None:
            for owned in self._quads, self._rows, self._program:
                owned.release()
        self._atlas.release()
        self._quads = self._instances = None

    def _render(self, instances: Instances, writes: list[tuple[int, bytes]]) -> None:
        if self._quads is None:
            self._build()
        if (settings := (instances.scale, self._output.size)) != self._settings:
            self._settings = settings
            self._program["scale"], self._program["size"] = settings
        self._atlas.upload(self._context, self._gl)
        count = len(instances)
        for index, rows in writes:
            # A new store spares waiting for the GPU to finish with the last frame's.
            if rows and len(rows) == count * ROW.size:
                self._rows.orphan(len(rows))
            self._rows.write(rows, index * ROW.size)
        if count:
            self._atlas.texture.use(self._unit)
            self._quads.render(vertices=4, instances=count)

    def _build(self) -> None:
        context = self._context
        self._program = context.program(shaders.VERTEX, shaders.FRAGMENT)
        self._program["atlas"] = self._unit
        self._rows = context.buffer(reserve=ROW.size, dynamic=True)
        layout = self._rows, "2i i i/i", "addresses", "position", "origin"
        self._quads = context.vertex_array(self._program, [layout], mode=context.TRIANGLE_STRIP)
