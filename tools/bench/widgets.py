"""Thousands of bound widgets, each a sprite, a bar and a number."""

import functools
import gc
import random
import statistics
import time
import tracemalloc
from dataclasses import dataclass

import numpy as np
import pygame
import pygame_gui

from ecs_hud import Hud
from ecs_hud.components import Anchor, Bar, Bind, Number, Sprite
from tools.bench import rivals
from tools.bench.harness import Contender, Row, cost, race, speed_up
from tools.bench.rivals import SIZES, VIRTUAL, Blit, Size

_VALUES = 1000
_BAR_SIZE, _BAR_AT, _NUMBER_AT = (20, 3), (0, 9), (9, 0)
_GUI_GROUP = 100  # pygame_gui's building is quadratic in the size of a container.
_TARGETS = {0.01: (2, 10), 1.0: (4, 20)}


@dataclass(slots=True)
class Unit:
    """The host's own object."""

    x: int
    y: int
    health: int


def new_units(count: int) -> list[Unit]:
    rng = random.Random(1)
    return [
        Unit(rng.randrange(610), rng.randrange(465), rng.randrange(_VALUES)) for _ in range(count)
    ]


def change(units: list[Unit], share: float, number: int) -> list[int]:
    """Give a share of the units a new value. Returns which."""
    rng = random.Random(number)
    chosen = rng.sample(range(len(units)), round(len(units) * share))
    for index in chosen:
        units[index].health = (units[index].health + rng.randrange(1, _VALUES)) % _VALUES
    return chosen


def icon(side: int = 8) -> np.ndarray:
    y, x = np.mgrid[:side, :side] - (side - 1) / 2
    return (np.hypot(x, y) < side * 0.45)[..., np.newaxis] * np.array([240, 200, 60, 255], np.uint8)


def _bar(value: int = 0) -> Bar:
    return Bar(value, _VALUES - 1, size=_BAR_SIZE, color="#40d040", track="#202020")


def build(units: list[Unit]) -> Hud:
    hud = Hud(mode="stretch")
    hud.assets.add_sheet("icon", [icon()])
    hud.bind("units", units)
    for index, unit in enumerate(units):
        path = f"units.{index}.health"
        bar_at = Anchor(unit.x + _BAR_AT[0], unit.y + _BAR_AT[1])
        number_at = Anchor(unit.x + _NUMBER_AT[0], unit.y + _NUMBER_AT[1])
        hud.spawn(f"icon {index}", Anchor(unit.x, unit.y), Sprite("icon"))
        hud.spawn(f"bar {index}", bar_at, _bar(), Bind({"bar.value": path}))
        hud.spawn(f"number {index}", number_at, Number(font="pixel"), Bind({"number.value": path}))
    hud.update(0)
    return hud


def run() -> list[Row]:
    _check_pictures()
    rows = [row for count in (1000, 10_000) for row in _contest(count, "1080p")]
    rows += [row for name in ("1366x768", "1437x811") for row in _contest(1000, name)]
    return rows + _growth()


class _Field:
    """Every contender on one screen, each with units of its own."""

    def __init__(self, count: int, size: Size) -> None:
        self.screen = screen = rivals.new_screen(size)
        art = _Art(size)
        #: The contenders that are handed finished pictures.
        self._arts = {"floor": art, "LayeredDirty": art, "hand-written": _Art(VIRTUAL)}
        self._units = {name: new_units(count) for name in ("ours", "pygame_gui", *self._arts)}
        self._hud = build(self._units["ours"])
        self._lists = lists = {
            name: [blit for unit in self._units[name] for blit in own.of(unit)]
            for name, own in self._arts.items()
        }
        self.contenders: dict[str, Contender] = {
            "ours": self._ours,
            "floor": rivals.floor(screen, lambda _: lists["floor"]),
            "LayeredDirty": rivals.layered_dirty(screen, lambda _: lists["LayeredDirty"]),
            "hand-written": rivals.hand_written(screen, lambda _: lists["hand-written"]),
            "pygame_gui": _gui(screen, self._units["pygame_gui"], art),
        }

    def play(self, name: str, share: float, number: int) -> None:
        """The host's part of a contender's frame."""
        units = self._units[name]
        for index in change(units, share, number):
            if name in self._lists:
                self._lists[name][3 * index : 3 * index + 3] = self._arts[name].of(units[index])

    def _ours(self, _number: int) -> None:
        self._hud.update(1 / 60)
        self._hud.draw(self.screen)


def _check_pictures() -> None:
    """At 640x480, where no scaling phase differs. pygame_gui's labels have their own font."""
    field = _Field(100, VIRTUAL)
    del field.contenders["pygame_gui"]
    for name in field.contenders:
        field.play(name, 1.0, 0)
    rivals.require_same_picture(field.screen, field.contenders, 0)


def _contest(count: int, size_name: str) -> list[Row]:
    field = _Field(count, SIZES[size_name])
    contenders = field.contenders
    # Let every value be met at every scaling phase, as it is in a long session.
    for number in range(150_000 // count):
        for name in contenders:
            field.play(name, 1.0, -number)
        contenders["ours"](number)
    rows = []
    for share, targets in _TARGETS.items():
        floor_target, gui_target = targets if size_name == "1080p" else (None, None)
        hosts = {name: functools.partial(field.play, name, share) for name in contenders}
        times = race(contenders, field.screen, 5, 8 if count == 1000 else 2, 2, hosts)
        work, mine = f"{count:,} widgets, {share:.0%} changing, {size_name}", times["ours"]
        rows += [
            cost(work, "the floor", mine, times["floor"], floor_target),
            speed_up(work, "pygame_gui", mine, times["pygame_gui"], gui_target),
            speed_up(work, "LayeredDirty", mine, times["LayeredDirty"], None),
            speed_up(work, "hand-written", mine, times["hand-written"], None),
        ]
    return rows


class _Art:
    """The rivals' pre-scaled pictures: one for each look, whatever its scaling phase."""

    def __init__(self, size: Size) -> None:
        self.size = size
        self.icon = self._bake(Sprite("icon"), (8, 8))
        lengths = [round(_BAR_SIZE[0] * value / (_VALUES - 1)) for value in range(_VALUES)]
        bars = {length: self._bake(_bar(value), _BAR_SIZE) for value, length in enumerate(lengths)}
        self.bars = [bars[length] for length in lengths]
        self.numbers = [
            self._bake(Number(value, "pixel"), (6 * len(str(value)), 8)) for value in range(_VALUES)
        ]

    def of(self, unit: Unit) -> list[Blit]:
        return [
            (self.icon, self.at(unit, (0, 0))),
            (self.bars[unit.health], self.at(unit, _BAR_AT)),
            (self.numbers[unit.health], self.at(unit, _NUMBER_AT)),
        ]

    def at(self, unit: Unit, offset: tuple[int, int]) -> tuple[int, int]:
        x, y = unit.x + offset[0], unit.y + offset[1]
        return x * self.size[0] // VIRTUAL[0], y * self.size[1] // VIRTUAL[1]

    def _bake(self, drawable: object, size: Size) -> pygame.Surface:
        hud, art = Hud(size), pygame.Surface(size, pygame.SRCALPHA, 32)
        hud.assets.add_sheet("icon", [icon()])
        hud.spawn("it", drawable)
        hud.draw(art)
        return rivals.run_length(rivals.scaled(art, (0, 0), self.size)[0])


def _gui(screen: pygame.Surface, units: list[Unit], art: _Art) -> Contender:
    """Images for the sprite and the bar, and a label for the number, set only when it changes."""
    manager, parts = pygame_gui.UIManager(screen.get_size()), []
    plain = functools.cache(lambda surface: _without_run_length(surface).premul_alpha())
    for index, unit in enumerate(units):
        if index % _GUI_GROUP == 0:
            group = pygame_gui.core.UIContainer(screen.get_rect(), manager)
        *images, (_, label_at) = art.of(unit)
        _, bar = (
            pygame_gui.elements.UIImage(
                image.get_rect(topleft=at), plain(image), manager, container=group
            )
            for image, at in images
        )
        label = pygame_gui.elements.UILabel(pygame.Rect(label_at, (54, 22)), "", manager, group)
        parts.append((unit, bar, label))
    shown = [-1] * len(units)

    def frame(_number: int) -> None:
        for index, (unit, bar, label) in enumerate(parts):
            if unit.health != shown[index]:
                shown[index], bar.image = unit.health, plain(art.bars[unit.health])
                label.set_text(str(unit.health))
        manager.update(1 / 60)
        manager.draw_ui(screen)

    return frame


def _without_run_length(surface: pygame.Surface) -> pygame.Surface:
    plain = pygame.Surface(surface.get_size(), pygame.SRCALPHA, 32)
    plain.blit(surface.copy())
    return plain


def _growth() -> list[Row]:
    """What ten times the widgets costs, blits apart."""
    counts = 1000, 10_000
    seconds: dict[int, list[float]] = {count: [] for count in counts}
    for count in counts * 5:
        units = new_units(count)
        gc.collect()
        start = time.thread_time()
        build(units)
        seconds[count].append(time.thread_time() - start)
    few, many = (statistics.median(seconds[count]) for count in counts)
    work = "Ten times the widgets"
    rows = [
        Row(
            work,
            "build time",
            many / few,
            12,
            detail=f"{many * 1000:,.0f} ms against {few * 1000:,.0f}",
        )
    ]

    few, many = (_megabytes(count) for count in counts)
    rows.append(Row(work, "memory", many / few, 12, detail=f"{many:.1f} MB against {few:.1f}"))

    units_of = {str(count): new_units(count) for count in counts}
    huds = {name: build(units) for name, units in units_of.items()}
    for name, hud in huds.items():
        for number in range(20_000 // int(name)):
            change(units_of[name], 1.0, -number)
            hud.update(1 / 60)
    updates = {name: lambda _, hud=hud: hud.update(1 / 60) for name, hud in huds.items()}
    for share in _TARGETS:
        hosts = {name: functools.partial(change, units, share) for name, units in units_of.items()}
        small, large = race(updates, None, 7, 8, 8, hosts).values()
        measure, detail = f"update time, {share:.0%} changing", f"{large} µs against {small}"
        rows.append(Row(work, measure, large.median / small.median, 12, detail=detail))
    return rows


def _megabytes(count: int) -> float:
    units = new_units(count)
    gc.collect()
    tracemalloc.start()
    hud = build(units)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    del hud
    return held / 1e6
