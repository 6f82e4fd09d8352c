"""A window of each engine with a HUD in it, run as `python engines.py ENGINE` by test_windows.py.

It answers each line of its input, after some frames, with all that it has heard.
"""

import json
import sys
import time

import pygame

from ecs_hud import ControlEvent, Hud, ValueChanged
from ecs_hud.components import Anchor, Button, Extent, Panel, Slider, TextField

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
    window.set_handler("on_key_press", lambda key, _: hear(key_name(key)))
    window.set_handler("on_mouse_press", lambda *_: hear("click"))
    window.set_handler("on_text_motion", lambda _: hear("motion"))
    return pyglet_frames(window, layer)


def open_arcade(hud, hear):
    import arcade

    from ecs_hud.hosts.pyglet import PygletLayer

    class Game(arcade.View):
        def on_key_press(self, key, _modifiers):
            hear(key_name(key))

        def on_mouse_press(self, *_):
            hear("click")

    window = arcade.Window(*SIZE, TITLE, resizable=True)
    layer = PygletLayer(hud, window)
    window.show_view(Game())
    return pyglet_frames(window, layer)


def key_name(symbol):
    from pyglet.window import key

    return key.symbol_string(symbol).lower().replace("lshift", "left shift")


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
    for name in "m", "j", "shift-j", "backspace", "enter", "tab", "mouse1", "mouse3":
        base.accept(name, hear, ["click" if "mouse" in name else name])
    return base.task_mgr.step


def main(engine):
    hud, by_hud, by_host, typed, events = Hud(SIZE), [], [], [], []
    hud.spawn("box", Anchor(-10, -20, "bottom_right"), Panel((40, 30), color="#f00"))
    field = hud.spawn("name", Anchor(10, 10), TextField(), Extent(100, 20))[TextField]
    slider = hud.spawn("volume", Anchor(10, 40), Slider(0, 0, 10, 1), Extent(100, 20))[Slider]
    hud.spawn("go", Anchor(10, 70), Button(), Extent(100, 20))
    for action, control in ("map", "m"), ("aim", "mouse_right"), ("zoom", "wheel_down"):
        hud.controls.bind(action, control, owned=True)
    hud.controls.bind("jump", "j", "3")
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
        told = [one for one in hud.take_events() if isinstance(one, ControlEvent)]
        events += [type(one).__name__ for one in told if not isinstance(one, ValueChanged)]
        report = {
            "hud": by_hud,
            "host": [name for name in by_host if "shift" not in name.split()],
            "typed": "".join(typed),
            "held": sorted(state.held),
            "pointer": state.output_pointer,
            "focus": hud.focus,
            "name": field.text,
            "volume": slider.value,
            "events": events,
            "size": hud.output().size,
            "pygame": pygame.display.get_init(),
        }
        print(json.dumps(report), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
