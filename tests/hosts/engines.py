"""A window of each engine with a HUD in it, run as `python engines.py ENGINE` by test_windows.py.

It answers each line of its input, after some frames, with all that it has heard.
"""

import json
import sys
import time

import pygame

from ecs_hud import Hud
from ecs_hud.components import Anchor, Panel

TITLE, SIZE = "ecs_hud test", (320, 180)


def open_pygame(hud, hear):
    import moderngl

    from ecs_hud.hosts.gl import GlLayer

    pygame.display.set_mode(SIZE, pygame.OPENGL | pygame.DOUBLEBUF | pygame.RESIZABLE)
    context, layer = moderngl.create_context(), GlLayer(hud)

    def frame():
        for event in pygame.event.get():
            if hud.handle_event(event):
                continue
            if event.type == pygame.KEYDOWN:
                hear(pygame.key.name(event.key))
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= 3:
                hear("click")
        context.clear()
        layer.draw(pygame.display.get_window_size())
        pygame.display.flip()

    return frame


def open_pyglet(hud, hear):
    import pyglet

    from ecs_hud.hosts.pyglet import PygletLayer

    window = pyglet.window.Window(*SIZE, TITLE, resizable=True)
    layer = PygletLayer(hud, window)
    window.set_handler("on_key_press", lambda key, _: hear(chr(key)))
    window.set_handler("on_mouse_press", lambda *_: hear("click"))
    return pyglet_frames(window, layer)


def open_arcade(hud, hear):
    import arcade

    from ecs_hud.hosts.pyglet import PygletLayer

    class Game(arcade.View):
        def on_key_press(self, key, _modifiers):
            hear(chr(key))

        def on_mouse_press(self, *_):
            hear("click")

    window = arcade.Window(*SIZE, TITLE, resizable=True)
    layer = PygletLayer(hud, window)
    window.show_view(Game())
    return pyglet_frames(window, layer)


def pyglet_frames(window, layer):
    def frame():
        window.dispatch_events()
        window.clear()
        layer.draw()
        window.flip()

    return frame


def open_panda3d(hud, hear):
    from direct.showbase.ShowBase import ShowBase
    from panda3d import core

    from ecs_hud.hosts.panda3d import PandaLayer

    settings = f"window-title {TITLE}\nwin-size {SIZE[0]} {SIZE[1]}\naudio-library-name null"
    core.load_prc_file_data("", settings)
    base = ShowBase()
    base.set_background_color(0, 0, 0)
    PandaLayer(hud, base)
    for name, heard in ("m", "m"), ("j", "j"), ("mouse1", "click"), ("mouse3", "click"):
        base.accept(name, hear, [heard])
    return base.task_mgr.step


def main(engine):
    hud, by_hud, by_host, typed = Hud(SIZE), [], [], []
    hud.spawn("box", Anchor(-10, -20, "bottom_right"), Panel((40, 30), color="#f00"))
    for action, control in ("map", "m"), ("aim", "mouse_right"), ("zoom", "wheel_down"):
        hud.controls.bind(action, control, owned=True)
    hud.controls.bind("jump", "j")
    hud.controls.bind("fire", "mouse_left")

    def listen(_world, frame):
        by_hud.extend(stroke.action for stroke in frame.input.strokes if stroke.pressed)
        typed.append(frame.input.typed)

    hud.systems.add(listen)
    frame = globals()[f"open_{engine}"](hud, by_host.append)
    for _ in sys.stdin:
        for _ in range(4):
            time.sleep(0.01)
            frame()
            hud.update(1 / 60)
        state = hud.frame.input
        report = {
            "hud": by_hud,
            "host": by_host,
            "typed": "".join(typed),
            "held": sorted(state.held),
            "pointer": state.output_pointer,
            "size": hud.output().size,
            "pygame": pygame.display.get_init(),
        }
        print(json.dumps(report), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
