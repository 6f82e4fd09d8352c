"""The window, and the world's picture in it where OpenGL draws."""

from typing import Any

import pygame

_VERTEX = """#version 330
out vec2 place;
void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(place.x * 2 - 1, 1 - place.y * 2, 0, 1);
}"""
_FRAGMENT = """#version 330
uniform sampler2D world;
in vec2 place;
out vec4 color;
void main() { color = vec4(texture(world, place).bgr, 1); }"""


def open_window(size: tuple[int, int], opengl: bool) -> Any:
    """Returns its moderngl context, if it has one."""
    pygame.display.set_caption("Emberfall")
    if not opengl:
        pygame.display.set_mode(size, pygame.RESIZABLE)
        return None
    try:
        import moderngl
    except ModuleNotFoundError:
        raise SystemExit("--gl needs moderngl: python -m pip install moderngl") from None
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, 3)
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, 3)
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE)
    pygame.display.set_mode(size, pygame.RESIZABLE | pygame.OPENGL | pygame.DOUBLEBUF)
    return moderngl.create_context()


class Backdrop:
    """Stretches the world's picture over a moderngl context's framebuffer."""

    def __init__(self, context: Any) -> None:
        self._context = context
        program = context.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._quad = context.vertex_array(program, [], mode=context.TRIANGLE_STRIP)

    def draw(self, world: pygame.Surface, size: tuple[int, int]) -> None:
        texture = self._context.texture(world.size, 4, world.get_buffer().raw)
        texture.filter = self._context.NEAREST, self._context.NEAREST
        texture.use()
        self._context.viewport = 0, 0, *size
        self._quad.render(vertices=4)
        texture.release()
