"""Scrolling one of Planet Blupi's densest screens, against blitting the same tiles."""

import functools
from collections.abc import Iterator

import pygame

from ecs_hud import Hud
from ecs_hud.components import Scene, Tile
from ecs_hud.components.blupi.layout import MAP, SCREEN, VIEWPORT
from tools.bench.by_hand import Blits
from tools.bench.harness import Options, Row, Size, cost, race
from tools.bench.workloads import BLUPI_CORNERS, blupi


def run(options: Options) -> Iterator[Row]:
    frames = _finished_frames()
    for size in (SCREEN, (1366, 768), (1920, 1080)):
        yield _scrolling(frames, size, options.seconds)


def _scrolling(frames: list[Blits], size: Size, seconds: float) -> Row:
    (hud, host), output = blupi(), pygame.Surface(size, 0, 32)
    virtual = output if size == SCREEN else pygame.Surface(SCREEN, 0, 32)
    # As much of the output as the HUD fills, and no more.
    filled = output.subsurface(virtual.get_rect().fit(output.get_rect()))

    def ours(_number: int) -> None:
        hud.step(1)
        hud.draw(output)

    def floor(number: int) -> None:
        virtual.fblits(frames[number % len(frames)])
        if virtual is not output:
            pygame.transform.scale(virtual, filled.get_size(), filled)

    mine, theirs = race({"ours": ours, "floor": floor}, seconds, output, host=host).values()
    against = "one fblits" if size == SCREEN else "one fblits and one scale"
    return cost(f"Blupi, scrolling, {size[0]}x{size[1]}", against, mine, theirs, 2.5)


def _finished_frames() -> list[Blits]:
    """For each corner, the map's tiles, and over them the panel as one picture."""
    hud, host = blupi()

    @functools.cache
    def art(tile: Tile) -> pygame.Surface:
        alone = Hud(hud.assets.image(tile.sheet, tile.frame).size)
        alone.assets.sheets = hud.assets.sheets
        alone.spawn("it", Scene(alone.size, ((tile, (0, 0)),), background=None))
        surface = pygame.Surface(alone.size, pygame.SRCALPHA, 32)
        alone.draw(surface)
        surface.set_alpha(255, pygame.RLEACCEL)
        return surface

    panel, viewport, frames = pygame.Surface(SCREEN, pygame.SRCALPHA, 32), pygame.Rect(VIEWPORT), []
    for number in range(len(BLUPI_CORNERS)):
        host(number)
        hud.step(1)
        tiles = [(art(tile), viewport.move(at).topleft) for tile, at in hud[MAP][Scene].tiles]
        seen = [(tile, at) for tile, at in tiles if viewport.colliderect(at, tile.get_size())]
        frames.append([*seen, (panel, (0, 0))])
    hud.draw(panel)
    panel.fill(0, viewport)
    panel.set_alpha(255, pygame.RLEACCEL)
    return frames
