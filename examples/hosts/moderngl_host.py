"""An OpenGL host, with a window and input from pygame."""

import sys

import moderngl
import pygame
from pilot import OFFSCREEN_FRAMES, SKY, WINDOW, Pilot, make_hud, picture_path

from ecs_hud.hosts.gl import GlLayer

pilot = Pilot()
hud = make_hud(pilot)


def run_frame(context: moderngl.Context, dt: float, boosting: bool) -> None:
    pilot.fly(dt, boosting)
    hud.update(dt)
    context.clear(*(channel / 255 for channel in SKY))


def run_in_window() -> None:
    pygame.display.init()
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MAJOR_VERSION, 3)
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_MINOR_VERSION, 3)
    pygame.display.gl_set_attribute(pygame.GL_CONTEXT_PROFILE_MASK, pygame.GL_CONTEXT_PROFILE_CORE)
    pygame.display.set_mode(WINDOW, pygame.OPENGL | pygame.DOUBLEBUF | pygame.RESIZABLE)
    context, clock = moderngl.create_context(), pygame.time.Clock()
    layer = GlLayer(hud, context)
    while True:
        for event in pygame.event.get():
            if not hud.handle_event(event) and event.type == pygame.QUIT:
                return
        run_frame(context, clock.tick(60) / 1000, pygame.key.get_pressed()[pygame.K_SPACE])
        layer.draw(pygame.display.get_window_size())
        pygame.display.flip()


def offscreen_context() -> moderngl.Context:
    # EGL needs no X server.
    options = {"backend": "egl"} if sys.platform == "linux" else {}
    return moderngl.create_context(standalone=True, **options)


def run_offscreen(path: str) -> None:
    context = offscreen_context()
    framebuffer, layer = context.simple_framebuffer(WINDOW), GlLayer(hud, context)
    framebuffer.use()
    for _ in range(OFFSCREEN_FRAMES):
        run_frame(context, 1 / 60, boosting=True)
        layer.draw(WINDOW)
    pygame.image.save(pygame.image.frombytes(framebuffer.read(), WINDOW, "RGB", True), path)


if __name__ == "__main__":
    if path := picture_path():
        run_offscreen(path)
    else:
        run_in_window()
