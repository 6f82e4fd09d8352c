"""Whole frames of `GlLayer` by the wall clock, until the graphics card has drawn them."""

import sys
import time
from collections.abc import Iterator

import moderngl

from ecs_hud.hosts.gl import GlLayer
from tools.bench.harness import FRAME_SECONDS, Options, Row, cost, new_screen, race
from tools.bench.rpg import Fight, update_hud
from tools.bench.scenes import SCENES, Scene


def run(options: Options) -> Iterator[Row]:
    size, font = options.sizes[0], options.fonts[0]
    new_screen(size)
    backend = {"backend": "egl"} if sys.platform == "linux" else {}
    context = moderngl.create_context(standalone=True, **backend)
    context.simple_framebuffer(size).use()
    for name in "idle", "busy", "crowd", "plates", "damage", "log", "fade":
        yield _row(name, SCENES[name](size, font), None, context, options)
    yield _row("the RPG", SCENES["plates"](size, font), Fight(size), context, options)


def _row(
    name: str, scene: Scene, fight: Fight | None, context: moderngl.Context, options: Options
) -> Row:
    size, screen = scene.size, new_screen(scene.size)
    layer = GlLayer(fight.hud if fight else scene.hud, context)

    def host(number: int) -> None:
        scene.host(number)
        if fight:
            fight.host(number)
        context.fbo.clear()
        context.finish()

    def ours(number: int) -> None:
        if fight:
            update_hud(fight.hud, fight.game, FRAME_SECONDS)
        else:
            scene.tell(number)
            scene.hud.update(FRAME_SECONDS)
        layer.draw(size)
        context.finish()

    contenders = {"ours": ours, "theirs": lambda number: scene.by_hand(screen, number)}
    warm_up = 120 if fight else scene.warm_up
    timings = race(contenders, options.seconds, None, warm_up, host, 480, time.perf_counter_ns)
    layer.release()
    card = context.info["GL_RENDERER"]
    return cost(name, f"the careful loop, whole frames on {card}", *timings.values(), None)
