"""Two ways to put the world's picture in a window: a pygame surface, and OpenGL."""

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


def open_window(size: tuple[int, int], opengl: bool) -> None:
    pygame.display.set_caption("Emberfall")
    if opengl:
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, 3)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, 3)
        pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE)
    pygame.display.set_mode(size, pygame.RESIZABLE | opengl * (pygame.OPENGL | pygame.DOUBLEBUF))


def show_on_surface(world: pygame.Surface, size: tuple[int, int]) -> None:
    pygame.transform.scale(world, size, pygame.display.get_surface())


class Backdrop:
    """Stretches the world's picture over the window of the current OpenGL context."""

    def __init__(self) -> None:
        import moderngl

        self._context = context = moderngl.create_context()
        program = context.program(vertex_shader=_VERTEX, fragment_shader=_FRAGMENT)
        self._quad = context.vertex_array(program, [], mode=context.TRIANGLE_STRIP)

    def __call__(self, world: pygame.Surface, size: tuple[int, int]) -> None:
        texture = self._context.texture(world.size, 4, world.get_buffer().raw)
        texture.filter = self._context.NEAREST, self._context.NEAREST
        texture.use()
        self._context.viewport = 0, 0, *size
        self._quad.render(vertices=4)
        texture.release()
