"""The full Redguard HUD against its blits alone, pygame_gui and LayeredDirty."""

import functools
from collections.abc import Callable, Iterator

import pygame

from ecs_hud import DisplayEntry, Hud
from ecs_hud.components import Anchor, Sprite
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.systems.redguard.tables import BRIGHT
from ecs_hud.systems.redguard.text import hud_text
from tools.bench import rivals
from tools.bench.harness import (
    BACKGROUND,
    FRAME_SECONDS,
    Options,
    Row,
    Size,
    Timing,
    cost,
    new_screen,
    race,
    speed_up,
    summarize,
    timed,
)
from tools.bench.rivals import Blit, Script
from tools.bench.workloads import redguard

_WARM_UP, _FRAMES = 640, 672
#: For each size, the most against the floor and the least against pygame_gui.
_TARGETS = {(640, 480): (None, 1), (1920, 1080): (2, 2), (3840, 2160): (1.5, 2)}


def run(options: Options) -> Iterator[Row]:
    (twin, host), lists = redguard(), []
    for number in range(_WARM_UP + _FRAMES + 1):
        host(number)
        twin.update(FRAME_SECONDS)
        lists.append(twin.display_list)
    for size in _TARGETS:
        yield from _at_size(size, twin, lists, options.seconds)
    yield from map(_after_resize, (True, False))


def _at_size(
    size: Size, twin: RedguardHud, lists: list[list[DisplayEntry]], seconds: float
) -> Iterator[Row]:
    (hud, host), screen = redguard(), new_screen(size)

    def ours(_number: int) -> None:
        hud.update(FRAME_SECONDS)
        hud.draw(screen)

    def script(prepare: Callable[[pygame.Surface], pygame.Surface]) -> Script:
        @functools.cache
        def blit(entry: DisplayEntry) -> Blit:
            art, position = rivals.scaled(_alone(twin, entry), (entry.x, entry.y), size)
            return prepare(art), position

        return [[blit(entry) for entry in entries] for entries in lists].__getitem__

    contenders = {
        "ours": ours,
        "floor": rivals.floor(screen, script(rivals.run_length)),
        "pygame_gui": rivals.gui_images(screen, script(pygame.Surface.premul_alpha)),
        "LayeredDirty": rivals.layered_dirty(screen, script(rivals.run_length)),
    }
    mine, floor, gui, dirty = race(contenders, seconds, screen, _WARM_UP, host, _FRAMES).values()
    host(_WARM_UP + mine.frames)
    rivals.require_same_picture(screen, contenders, _WARM_UP + mine.frames)
    work = f"Redguard HUD, {size[0]}x{size[1]}"
    yield cost(work, "its blits alone", mine, floor, _TARGETS[size][0])
    yield speed_up(work, "pygame_gui", mine, gui, _TARGETS[size][1])
    yield speed_up(work, "LayeredDirty", mine, dirty, None)


def _alone(twin: RedguardHud, entry: DisplayEntry) -> pygame.Surface:
    """One entry's art at virtual size, for the rivals to use."""
    size = entry.width + 2, entry.height + 2
    hud = Hud(size)
    hud.assets.sheets, hud.assets.fonts = twin.assets.sheets, twin.assets.fonts
    text = hud_text(BRIGHT)
    text.text = entry.text or ""
    hud.spawn("it", Anchor(), text if entry.sheet is None else Sprite(entry.sheet, entry.frame))
    if entry.sheet is not None:
        size = entry.width, entry.height
    pixels = hud.overlay(byte_order="BGRA").pixels[: size[1], : size[0]]
    return pygame.image.frombytes(pixels.tobytes(), size, "BGRA")


def _after_resize(preload: bool) -> Row:
    """The worst of 600 frames after a resize, as the median of five tries."""

    def attempt() -> Timing:
        (hud, host), screen = redguard(), new_screen((3840, 2160))
        host(0)
        hud.step()
        hud.draw(pygame.Surface((1920, 1080)))
        if preload:
            hud.preload(screen)
        microseconds = []
        for number in range(600):
            host(number)
            hud.player.health = 1 + abs(number % 198 - 99)
            screen.fill(BACKGROUND)
            microseconds.append(timed(lambda _: (hud.update(FRAME_SECONDS), hud.draw(screen)), 0))
        return summarize(microseconds)

    timing = sorted((attempt() for _ in range(5)), key=lambda one: one.worst / one.median)[2]
    return Row(
        f"After a resize to 4K, {'with' if preload else 'without'} a preload",
        "worst frame against the median",
        timing.worst / timing.median,
        5 if preload else None,
        detail=f"{timing.worst:,.0f} µs against {timing.median:,.0f}",
    )
