"""`GlLayer` against the careful loop, pyglet's batches and Dear ImGui, with nothing rasterised."""

import os
import sys
from collections.abc import Iterator
from dataclasses import replace

from tools.bench.harness import FRAME_SECONDS, Options, Row, cost, new_screen, race
from tools.bench.scenes import SCENES

#: The most that ours may cost: against the careful loop, and against each peer.
TARGETS = {
    "idle": (None, None),
    "busy": (None, None),
    "crowd": (0.5, 1),
    "plates": (0.5, 1),
    "damage": (1, None),
    "log": (0.5, None),
}


def run(options: Options) -> Iterator[Row]:
    if sys.platform != "linux":
        raise SystemExit("The gl case needs Mesa, which can leave out rasterising.")
    # A thread of Mesa's own would hide the driver's time, and crashes under pyglet.
    os.environ.update(GALLIUM_NOOP="1", GALLIUM_THREAD="0")
    import pyglet

    pyglet.options.headless, pyglet.options.debug_gl = True, False
    size = options.sizes[0]
    window = pyglet.window.Window(*size)
    for name in TARGETS:
        yield from _rows(name, options)
    window.close()


def _rows(name: str, options: Options) -> Iterator[Row]:
    from ecs_hud.hosts.gl import GlLayer
    from tools.bench.gl_peers import IMGUI, PYGLET

    size = options.sizes[0]
    screen, scene = new_screen(size), SCENES[name](size, options.fonts[0])
    layer = GlLayer(scene.hud)

    def ours(number: int) -> None:
        scene.tell(number)
        scene.hud.update(FRAME_SECONDS)
        layer.draw(size)

    rivals = {
        "the careful loop": lambda number: scene.by_hand(screen, number),
        "pyglet's batch": PYGLET[name](scene),
        "Dear ImGui": IMGUI[name](scene),
    }
    # The screen is not repainted: that would empty the processor's caches, as no GL host does.
    timings = race({"ours": ours, **rivals}, options.seconds, None, scene.warm_up, scene.host, 480)
    layer.release()
    loop_target, peer_target = TARGETS[name]
    for rival, target in zip(rivals, (loop_target, peer_target, peer_target), strict=True):
        row = cost(name, rival, timings["ours"], timings[rival], target)
        yield replace(row, measure=f"`GlLayer`'s cost at {size[1]}p, against", column=rival)
