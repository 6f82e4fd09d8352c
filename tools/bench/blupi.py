"""Scrolling one of Planet Blupi's densest screens, against blitting the same surfaces."""

import pygame

from ecs_hud.base.geometry import Size
from ecs_hud.components import Scene
from ecs_hud.components.blupi.layout import MAP, SCREEN, VIEWPORT
from ecs_hud.kits.blupi import BlupiHud
from ecs_hud.kits.blupi.install import find_game
from ecs_hud.render.scene import SceneView
from tools.bench.harness import Row, cost, race

Blits = list[tuple[pygame.Surface, tuple[int, int]]]

TARGET = 2.5
#: Round a square about (97, 112), one cell a frame.
CORNERS = [
    *((93 + step, 108) for step in range(8)),
    *((101, 108 + step) for step in range(8)),
    *((101 - step, 116) for step in range(8)),
    *((93, 116 - step) for step in range(8)),
]


def run() -> list[Row]:
    folder = find_game(".cache/planetblupi")
    if folder is None:
        raise SystemExit("This benchmark needs Planet Blupi's data: run .ci/get-blupi-data.")
    sizes = SCREEN, (1366, 768), (1920, 1080)
    return [_scrolling(lambda: BlupiHud(folder, "data/world123.blp"), size) for size in sizes]


def _scrolling(open_hud, size: Size) -> Row:
    hud, output = open_hud(), pygame.Surface(size, 0, 32)
    virtual = output if size == SCREEN else pygame.Surface(SCREEN, 0, 32)
    # As much of the output as the HUD fills, and no more.
    filled = output.subsurface(virtual.get_rect().fit(output.get_rect()))
    model = open_hud()
    hud.fog = model.fog = False
    frames = [_blits_of(model, number) for number in range(len(CORNERS))]

    def ours(number: int) -> None:
        _scroll(hud, number)
        hud.draw(output)

    def floor(number: int) -> None:
        virtual.fblits(frames[number % len(frames)])
        if virtual is not output:
            pygame.transform.scale(virtual, filled.get_size(), filled)

    timings = race({"ours": ours, "floor": floor}, output)
    against = "one fblits" if virtual is output else "one fblits and one scale"
    work = f"Blupi, scrolling, {size[0]}x{size[1]}"
    return cost(work, against, timings["ours"], timings["floor"], TARGET)


def _scroll(hud: BlupiHud, number: int) -> None:
    hud.corner = CORNERS[number % len(CORNERS)]
    hud.step(1)


def _blits_of(hud: BlupiHud, number: int) -> Blits:
    """The renderer's own surfaces for a frame, with the map's tiles in the map's place."""
    _scroll(hud, number)
    target = pygame.Surface(SCREEN, 0, 32)
    renderer = hud.output()._renderer_for(target)
    drawn = renderer.sync(hud.output()._projected())
    view = next(one for one in renderer._views.values() if isinstance(one, SceneView))
    viewport, blits = pygame.Rect(VIEWPORT), []
    for surface, position in drawn:
        if surface is not view.surface:
            blits.append((surface, position))
            continue
        for tile, (x, y) in hud[MAP][Scene].tiles:
            art, at = view._tiles.surfaces[tile], (x + viewport.x, y + viewport.y)
            blits += [(art, at)] if viewport.colliderect(at, art.get_size()) else []
    return blits
