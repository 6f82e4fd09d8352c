"""Scrolling one of Planet Blupi's densest screens, against blitting the same surfaces."""

from pathlib import Path

import pygame

from ecs_hud.components import Scene
from ecs_hud.components.blupi.layout import MAP, SCREEN, VIEWPORT
from ecs_hud.geometry import Size
from ecs_hud.kits.blupi import BlupiHud
from ecs_hud.kits.blupi.install import find_game
from ecs_hud.render.scene import SceneView
from tools.bench.harness import Contender, Row, cost, race

Blits = list[tuple[pygame.Surface, tuple[int, int]]]

TARGET = 2.5
SIZES = SCREEN, (1366, 768), (1920, 1080)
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
    return [row for size in SIZES for row in _scrolling(folder, size)]


def _scrolling(folder: Path, size: Size) -> list[Row]:
    hud, model = (BlupiHud(folder, "data/world123.blp") for _ in range(2))
    hud.fog = model.fog = False
    frames = [_blits_of(model, number) for number in range(len(CORNERS))]
    output = pygame.Surface(size, 0, 32)

    def ours(number: int) -> None:
        _scroll(hud, number)
        hud.draw(output)

    floors = {"same": _floor(frames, output), "plain": _floor(_without_rle(frames), output)}
    timings = race({"ours": ours, **floors}, output, rounds=181)
    work = f"Blupi, scrolling, {size[0]}x{size[1]}"
    against = "one fblits" if size == SCREEN else "one fblits and one scale"
    return [
        cost(work, against, timings["ours"], timings["same"], TARGET),
        cost(work, f"{against}, without RLE", timings["ours"], timings["plain"], None),
    ]


def _floor(frames: list[Blits], output: pygame.Surface) -> Contender:
    virtual = output if output.get_size() == SCREEN else pygame.Surface(SCREEN, 0, 32)
    # As much of the output as the HUD fills, and no more.
    filled = output.subsurface(virtual.get_rect().fit(output.get_rect()))

    def floor(number: int) -> None:
        virtual.fblits(frames[number % len(frames)])
        if virtual is not output:
            pygame.transform.scale(virtual, filled.get_size(), filled)

    return floor


def _without_rle(frames: list[Blits]) -> list[Blits]:
    """The same art in the plain alpha surfaces that a hand-written renderer would load."""
    plain = {}
    for art in {art for blits in frames for art, _ in blits}:
        plain[art] = pygame.Surface(art.get_size(), pygame.SRCALPHA, 32)
        plain[art].blit(art, (0, 0))
    return [[(plain[art], at) for art, at in blits] for blits in frames]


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
