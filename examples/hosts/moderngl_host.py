"""An OpenGL host: the HUD is a texture, uploaded only where it changed."""

import sys

import moderngl
import pygame
from pilot import OFFSCREEN_FRAMES, SKY, WINDOW, Pilot, make_hud, picture_path

from ecs_hud import Hud

# One triangle that covers the screen.
VERTEX_SHADER = """#version 330
void main() { gl_Position = vec4(gl_VertexID % 2 * 4 - 1, gl_VertexID / 2 * 4 - 1, 0, 1); }
"""
FRAGMENT_SHADER = """#version 330
uniform sampler2D hud;
out vec4 color;
void main() { color = texelFetch(hud, ivec2(gl_FragCoord.xy), 0); }
"""


class HudLayer:
    """Draws a HUD over the current framebuffer. Copy this into your engine."""

    def __init__(self, context: moderngl.Context, hud: Hud) -> None:
        self.context, self.hud = context, hud
        self.texture = context.texture((1, 1), 4)
        program = context.program(vertex_shader=VERTEX_SHADER, fragment_shader=FRAGMENT_SHADER)
        self.triangle = context.vertex_array(program, [])

    def draw(self, size: tuple[int, int]) -> None:
        self.hud.resize(size)
        overlay = self.hud.overlay(premultiplied=True, bottom_up=True)
        if self.texture.size != overlay.size:
            self.texture.release()
            self.texture = self.context.texture(overlay.size, 4)
        for rect in overlay.changed:  # All of it after a resize; none of it on most frames.
            self.texture.write(overlay.region(rect), viewport=rect)
        self.context.viewport = (0, 0, *size)
        self.context.enable_only(moderngl.BLEND)
        self.context.blend_func = moderngl.ONE, moderngl.ONE_MINUS_SRC_ALPHA
        self.texture.use()
        self.triangle.render(vertices=3)


pilot = Pilot()
hud = make_hud(pilot)


def run_frame(layer: HudLayer, size: tuple[int, int], dt: float, boosting: bool) -> None:
    pilot.fly(dt, boosting)
    hud.update(dt)
    layer.context.clear(*(channel / 255 for channel in SKY))
    layer.draw(size)


def run_in_window() -> None:
    pygame.display.init()
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, 3)
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, 3)
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE)
    pygame.display.set_mode(WINDOW, pygame.OPENGL | pygame.DOUBLEBUF | pygame.RESIZABLE)
    layer, clock = HudLayer(moderngl.create_context(), hud), pygame.time.Clock()
    while not any(event.type == pygame.QUIT for event in pygame.event.get()):
        boosting = pygame.key.get_pressed()[pygame.K_SPACE]
        run_frame(layer, pygame.display.get_window_size(), clock.tick(60) / 1000, boosting)
        pygame.display.flip()


def offscreen_context() -> moderngl.Context:
    # EGL needs no X server.
    options = {"backend": "egl"} if sys.platform == "linux" else {}
    return moderngl.create_context(standalone=True, **options)


def run_offscreen(path: str) -> None:
    layer = HudLayer(offscreen_context(), hud)
    framebuffer = layer.context.simple_framebuffer(WINDOW)
    framebuffer.use()
    for _ in range(OFFSCREEN_FRAMES):
        run_frame(layer, WINDOW, 1 / 60, boosting=True)
    pygame.image.save(pygame.image.frombytes(framebuffer.read(), WINDOW, "RGB", True), path)


if __name__ == "__main__":
    if path := picture_path():
        run_offscreen(path)
    else:
        run_in_window()
