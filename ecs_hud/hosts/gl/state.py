"""Borrowing a host's OpenGL context, and handing it back as it was.

moderngl can read hardly any state, and its setters keep copies that the host relies on, so
this calls OpenGL itself.
"""

import contextlib
import ctypes
from collections.abc import Callable, Iterator
from typing import Any

import _moderngl
import moderngl

from ecs_hud.errors import HudError, brief

BLEND = 0x0BE2
#: Whatever would drop or alter the HUD's pixels. With FRAMEBUFFER_SRGB off, colours are stored and
#: blended as they are given, as on a pygame surface.
DISABLED = {
    "CULL_FACE": 0x0B44, "DEPTH_TEST": 0x0B71, "STENCIL_TEST": 0x0B90, "SCISSOR_TEST": 0x0C11,
    "COLOR_LOGIC_OP": 0x0BF2, "SAMPLE_ALPHA_TO_COVERAGE": 0x809E, "RASTERIZER_DISCARD": 0x8C89,
    "FRAMEBUFFER_SRGB": 0x8DB9, "CLIP_DISTANCE0": 0x3000, "POLYGON_SMOOTH": 0x0B41,
}.values()  # fmt: skip
#: moderngl turns these on when it adopts a context.
TEXTURE_CUBE_MAP_SEAMLESS, PRIMITIVE_RESTART = 0x884F, 0x8F9D
PRIMITIVE_RESTART_INDEX = 0x8F9E

VIEWPORT, POLYGON_MODE, COLOR_WRITEMASK = 0x0BA2, 0x0B40, 0x0C23
#: In the order in which glBlendFuncSeparate and glBlendEquationSeparate take them.
BLEND_FACTORS, BLEND_EQUATIONS = (0x80C9, 0x80C8, 0x80CB, 0x80CA), (0x8009, 0x883D)
CURRENT_PROGRAM, VERTEX_ARRAY_BINDING = 0x8B8D, 0x85B5
ARRAY_BUFFER, ARRAY_BUFFER_BINDING = 0x8892, 0x8894
PIXEL_UNPACK_BUFFER, PIXEL_UNPACK_BUFFER_BINDING = 0x88EC, 0x88EF
READ_FRAMEBUFFER, READ_FRAMEBUFFER_BINDING = 0x8CA8, 0x8CAA
ACTIVE_TEXTURE, TEXTURE0, SAMPLER_BINDING = 0x84E0, 0x84C0, 0x8919
TEXTURE_2D, TEXTURE_BINDING_2D = 0x0DE1, 0x8069
#: UNPACK_SWAP_BYTES, _ROW_LENGTH, _SKIP_ROWS and _SKIP_PIXELS, then the two that moderngl sets.
UNPACKING, ALIGNMENTS = (0x0CF0, 0x0CF2, 0x0CF3, 0x0CF4), (0x0CF5, 0x0D05)
FRONT_AND_BACK, FILL = 0x0408, 0x1B02
PREMULTIPLIED, ADD = [1, 0x0303, 1, 0x0303], [0x8006, 0x8006]

_FUNCTION = getattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE)

#: A function, with the arguments that put one thing back.
Undo = list[tuple[Callable[..., Any], tuple[int, ...] | list[int]]]


class Gl:
    """OpenGL's functions without their prefix. They take only integers and arrays."""

    def __init__(self, loader: Any) -> None:
        self._load = loader.load_opengl_function
        self._numbers = (ctypes.c_int * 4)()

    def __getattr__(self, name: str) -> Any:
        returns = ctypes.c_bool if name == "IsEnabled" else None
        function = _FUNCTION(returns)(self._load(f"gl{name}"))
        function.argtypes = None  # ctypes converts three times as fast when it has none to check.
        setattr(self, name, function)
        return function

    def get(self, name: int) -> int:
        self.GetIntegerv(name, self._numbers)
        return self._numbers[0]

    def get_four(self, name: int) -> list[int]:
        self.GetIntegerv(name, self._numbers)
        return self._numbers[:]


def open_context(context: Any) -> tuple[Any, Gl]:
    """A host's moderngl context, or for None one of our own around whichever is current."""
    if context is None:
        return _adopt_current()
    if not isinstance(context, moderngl.Context):
        raise HudError(
            f"GlLayer takes a moderngl context, not {brief(context)}. "
            "Give none, to use whichever OpenGL context is current."
        )
    if isinstance(context.mglo, moderngl.InvalidObject):
        raise HudError("That moderngl context has been released. Give the one that is in use.")
    return context, Gl(context.mglo._context)


def _adopt_current() -> tuple[Any, Gl]:
    """`moderngl.get_context` would give the last that moderngl saw, which may be long gone."""
    try:
        loader = _moderngl.DefaultLoader()
    except RuntimeError as error:
        raise HudError("No OpenGL context is current. Open the window first.") from error
    gl, hosts = Gl(loader), moderngl._store.default_context
    undo: Undo = [
        (gl.BlendFuncSeparate, [gl.get(name) for name in BLEND_FACTORS]),
        (gl.PrimitiveRestartIndex, [gl.get(PRIMITIVE_RESTART_INDEX)]),
        (gl.BindFramebuffer, [READ_FRAMEBUFFER, gl.get(READ_FRAMEBUFFER_BINDING)]),
        *(
            (gl.Enable if gl.IsEnabled(switch) else gl.Disable, [switch])
            for switch in (TEXTURE_CUBE_MAP_SEAMLESS, PRIMITIVE_RESTART)
        ),
    ]
    try:
        moderngl.init_context(loader)
        return moderngl.get_context(), gl
    finally:
        moderngl._store.default_context = hosts
        restore(undo)


def set_for_drawing(gl: Gl, unit: int, viewport: list[int]) -> Undo:
    """Set all that a draw call depends on, and note what moderngl is about to bind."""
    get, is_enabled = gl.get, gl.IsEnabled
    undo: Undo = [
        (gl.ActiveTexture, (get(ACTIVE_TEXTURE),)),
        (gl.UseProgram, (get(CURRENT_PROGRAM),)),
        (gl.BindVertexArray, (get(VERTEX_ARRAY_BINDING),)),
        (gl.BindBuffer, (ARRAY_BUFFER, get(ARRAY_BUFFER_BINDING))),
    ]
    gl.ActiveTexture(TEXTURE0 + unit)
    undo.append((gl.BindTexture, (TEXTURE_2D, get(TEXTURE_BINDING_2D))))
    for switch in filter(is_enabled, DISABLED):
        gl.Disable(switch)
        undo.append((gl.Enable, (switch,)))
    if not is_enabled(BLEND):
        gl.Enable(BLEND)
        undo.append((gl.Disable, (BLEND,)))
    for function, was, wanted in (
        (gl.Viewport, gl.get_four(VIEWPORT), viewport),
        (gl.ColorMask, gl.get_four(COLOR_WRITEMASK), [1, 1, 1, 1]),
        (gl.BlendFuncSeparate, list(map(get, BLEND_FACTORS)), PREMULTIPLIED),
        (gl.BlendEquationSeparate, list(map(get, BLEND_EQUATIONS)), ADD),
        (gl.PolygonMode, [FRONT_AND_BACK, get(POLYGON_MODE)], [FRONT_AND_BACK, FILL]),
        (gl.BindSampler, [unit, get(SAMPLER_BINDING)], [unit, 0]),
    ):
        if was != wanted:
            function(*wanted)
            undo.append((function, was))
    return undo


@contextlib.contextmanager
def uploading(gl: Gl) -> Iterator[None]:
    """Have textures read plain rows from memory."""
    undo: Undo = [(gl.PixelStorei, (name, gl.get(name))) for name in UNPACKING + ALIGNMENTS]
    undo.append((gl.BindBuffer, (PIXEL_UNPACK_BUFFER, gl.get(PIXEL_UNPACK_BUFFER_BINDING))))
    gl.BindBuffer(PIXEL_UNPACK_BUFFER, 0)
    for name in UNPACKING:
        gl.PixelStorei(name, 0)
    try:
        yield
    finally:
        restore(undo)


def restore(undo: Undo) -> None:
    for function, arguments in reversed(undo):
        function(*arguments)
