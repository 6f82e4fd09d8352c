"""The full Redguard HUD against the floor, pygame_gui, LayeredDirty and the hand-written way."""

import functools
import time
from collections.abc import Callable

import pygame

from ecs_hud import DisplayEntry, Hud
from ecs_hud.components import Anchor, Sprite, Timer
from ecs_hud.components.redguard import LogbookIcon
from ecs_hud.kits.redguard import RedguardHud
from ecs_hud.systems.redguard.tables import BRIGHT
from ecs_hud.systems.redguard.text import hud_text
from tools.bench import rivals
from tools.bench.harness import BACKGROUND, Row, cost, race, speed_up, summarize
from tools.bench.rivals import SIZES, VIRTUAL, Blit, Script, Size

_WARM_UP, _ROUNDS, _FRAMES = 640, 21, 32
_FLOOR_TARGETS = {"1080p": 2, "4K": 1.5}
_GUI_TARGETS = {"640x480": 1, "1080p": 2, "4K": 2}
_HAND_TARGETS = {"1080p": 15, "4K": 15}


def full_hud() -> RedguardHud:
    """Six sprites and four texts."""
    hud = RedguardHud()
    hud.add_item(0)
    hud.use_item(0)
    hud.select_item(2)
    hud.show_bitmap(0, 0)
    hud.show_bitmap(1, 1)
    return hud


def play(hud: RedguardHud, number: int) -> None:
    """The candle and the scroll change in every frame, the compass in one of 4, health in 32."""
    hud.player.heading = number * 16
    hud.player.health = 100 - number // 32 % 20 * 4
    hud["logbook"][LogbookIcon].next_frame = number % 32
    hud["walk_notice"][Timer].left = hud["defend_notice"][Timer].left = 24


def run() -> list[Row]:
    twin, lists = full_hud(), []
    for number in range(_WARM_UP + _ROUNDS * _FRAMES + 1):
        play(twin, number)
        twin.update(1 / 60)
        lists.append(twin.display_list)
    rows = [row for name in SIZES for row in _at_size(name, twin, lists)]
    return [*rows, _after_resize(preload=True), _after_resize(preload=False)]


def _at_size(name: str, twin: RedguardHud, lists: list[list[DisplayEntry]]) -> list[Row]:
    size, hud = SIZES[name], full_hud()
    screen = rivals.new_screen(size)

    def ours(_number: int) -> None:
        hud.update(1 / 60)
        hud.draw(screen)

    def script(at: Size, prepare: Callable[[pygame.Surface], pygame.Surface]) -> Script:
        @functools.cache
        def blit(entry: DisplayEntry) -> Blit:
            art, position = rivals.scaled(_alone(twin, entry), (entry.x, entry.y), at)
            return prepare(art), position

        return [[blit(entry) for entry in entries] for entries in lists].__getitem__

    contenders = {
        "ours": ours,
        "floor": rivals.floor(screen, script(size, rivals.run_length)),
        "pygame_gui": rivals.gui_images(screen, script(size, pygame.Surface.premul_alpha)),
        "LayeredDirty": rivals.layered_dirty(screen, script(size, rivals.run_length)),
        "hand-written": rivals.hand_written(screen, script(VIRTUAL, pygame.Surface.copy)),
    }
    host = {"ours": functools.partial(play, hud)}
    times = race(contenders, screen, _ROUNDS, _FRAMES, _WARM_UP, host)
    play(hud, len(lists) - 1)
    rivals.require_same_picture(screen, contenders, len(lists) - 1)
    work, mine = f"Redguard HUD, {name}", times["ours"]
    return [
        cost(work, "the floor", mine, times["floor"], _FLOOR_TARGETS.get(name)),
        speed_up(work, "pygame_gui", mine, times["pygame_gui"], _GUI_TARGETS.get(name)),
        speed_up(work, "LayeredDirty", mine, times["LayeredDirty"], None),
        speed_up(work, "hand-written", mine, times["hand-written"], _HAND_TARGETS.get(name)),
    ]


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
    tries = []
    for _ in range(5):
        hud, screen = full_hud(), rivals.new_screen(SIZES["4K"])
        play(hud, 0)
        hud.step()
        hud.draw(pygame.Surface(SIZES["1080p"]))
        if preload:
            hud.preload(screen)
        microseconds = []
        for number in range(600):
            play(hud, number)
            hud.player.health = 1 + abs(number % 198 - 99)
            screen.fill(BACKGROUND)
            start = time.thread_time_ns()
            hud.update(1 / 60)
            hud.draw(screen)
            microseconds.append((time.thread_time_ns() - start) / 1000)
        tries.append(summarize(microseconds))
    timing = sorted(tries, key=lambda one: one.worst / one.median)[2]
    return Row(
        f"After a resize to 4K, {'with' if preload else 'without'} a preload",
        "worst frame against the median",
        timing.worst / timing.median,
        5 if preload else None,
        detail=f"{timing.worst:,.0f} µs against {timing.median:,.0f}",
    )
