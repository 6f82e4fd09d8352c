"""A small host: it walks the characters, fells and builds, and changes level."""

import pygame

from ecs_hud.components.blupi.world import FRIENDS
from ecs_hud.demos.blupi.walking import Walker
from ecs_hud.demos.demo import LONGEST_STEP_SECONDS, TOUR_RATE, Demo, Frames, wait
from ecs_hud.errors import HudError, warn
from ecs_hud.geometry import Point
from ecs_hud.kits.blupi import (
    ActionChosen,
    AnimationFinished,
    BlupiHud,
    ButtonClicked,
    CellClicked,
)
from ecs_hud.systems.blupi.terrain import is_valid

_TREES, _ROCKS, _PLAIN_FLOORS = range(6, 12), range(37, 44), (1, *range(15, 49))
#: What each job leaves on its tile.
_PRODUCTS = {"fell_tree": 36, "cut_rock": 44, "shed": 61}
_NOTICE_SECONDS = 2.0


class BlupiDemo(Demo):
    hud: BlupiHud
    title = "ecs_hud: Planet Blupi"
    keys = (
        ("Click, drag", "select"),
        ("Click", "orders"),
        ("Right click", "walk"),
        ("Arrows, minimap", "scroll"),
        ("Space", "outlines"),
        ("F", "fog"),
        ("P", "pause"),
        ("N, B", "next level, back"),
    )

    def __init__(self, hud: BlupiHud) -> None:
        self.hud = hud
        hud.disabled_buttons = ("settings", "save")
        self._level = 0
        self._walkers: dict[int, Walker] = {}
        self._jobs: dict[Point, int] = {}
        self._notice_seconds = 0.0

    def handle_event(self, event: pygame.event.Event) -> None:
        if self.hud.handle_event(event) or event.type != pygame.KEYDOWN:
            return
        if event.key == pygame.K_f:
            self.hud.fog = not self.hud.fog
        elif event.key == pygame.K_p:
            self.hud.paused = not self.hud.paused
        elif event.key in (pygame.K_n, pygame.K_b):
            self._change_level(1 if event.key == pygame.K_n else -1)

    def update(self, seconds: float) -> None:
        if not self.hud.paused:
            for walker in self._walkers.values():
                walker.walk(min(seconds, LONGEST_STEP_SECONDS))
        if 0 < self._notice_seconds <= seconds:
            self._notify("")
        self._notice_seconds -= seconds
        self.hud.update(seconds)
        for event in self.hud.take_events():
            self._answer(event)

    def _answer(self, event: object) -> None:
        match event:
            case CellClicked(cell, direct=True) | ActionChosen("go", cell):
                self._send(cell)
            case CellClicked(cell, position) if self.hud.selected and is_valid(cell):
                self.hud.open_menu(["go", "stop", *self._jobs_at(cell)], position)
            case ActionChosen("stop") | ButtonClicked("stop"):
                for record in self._walkers.keys() & self.hud.selected:
                    self._walkers[record].stop()
            case ActionChosen(job, cell):
                self._send(cell)
                self._jobs[cell] = _PRODUCTS[job]
                rise = 300 if job == "shed" else -300
                self.hud.animate(cell, icon=_PRODUCTS[job], rise=rise, steps=40)
            case AnimationFinished(cell) if cell in self._jobs:
                self.hud.stop_animation(cell)
                self.hud.set_tile(cell, object=self._jobs.pop(cell))
            case ButtonClicked("briefing"):
                self._notify("Send your people out to lift the fog")

    def _jobs_at(self, cell: Point) -> list[str]:
        tile = self.hud.tile(cell)
        is_bare = tile["object"] < 0 and tile["floor"] in _PLAIN_FLOORS and not tile["fire"]
        offers = tile["object"] in _TREES, tile["object"] in _ROCKS, is_bare
        return [job for job, is_offered in zip(_PRODUCTS, offers, strict=True) if is_offered]

    def _send(self, cell: Point) -> None:
        hud = self.hud
        for record in hud.selected:
            walker = self._walkers.setdefault(record, Walker(hud, record))
            taken = {
                self._walkers[other].goal if other in self._walkers else character.cell
                for other, character in hud.characters.items()
                if other != record
            }
            walker.head_for(cell, taken)

    def _change_level(self, by: int) -> None:
        worlds = self.hud.worlds()
        self._level = (self._level + by) % len(worlds)
        try:
            self.hud.load_world(worlds[self._level])
        except HudError as error:
            warn(str(error))
            return
        self._walkers.clear()
        self._jobs.clear()
        self._notify(f"Level {self._level + 1} of {len(worlds)}")

    def _notify(self, text: str) -> None:
        self.hud.write("notice", text, (384, 440), centered=True)
        self._notice_seconds = _NOTICE_SECONDS if text else 0.0

    def tour(self) -> Frames:
        hud = self.hud
        hud.cursor = "auto"
        hud.hover((560, 420))
        friends = (one.cell for one in hud.characters.values() if one.kind in FRIENDS)
        x, y = next(friends, hud.cell_at((384, 240)))
        yield from self._click((x, y))
        yield from self._click((x + 5, y + 1))
        yield from wait(0.6)
        yield True
        yield from self._press("cancel")
        yield from self._point_at((x - 2, y - 3))
        hud.press("point")
        yield from self._point_at((x + 5, y + 5), 1.0)
        hud.release("point")
        for _ in range(2):
            yield from self._click((x + 6, y - 5), "order")
            yield from self._press("scroll_right", 0.4)
            yield from wait(1.2)
            x, y = x + 6, y - 5
        yield from self._press("outlines")
        yield from wait(1)
        yield from self._press("outlines")
        for _ in range(2):
            self._change_level(1)
            yield from wait(1.5)

    def _point_at(self, cell: Point, seconds: float = 0.5) -> Frames:
        start = pygame.Vector2(self.hud.frame.input.pointer or (0, 0))
        end = pygame.Vector2(self.hud.position_of(cell)) + pygame.Vector2(30, 15)
        frames = round(seconds * TOUR_RATE)
        for number in range(1, frames + 1):
            x, y = start.smoothstep(end, number / frames)
            self.hud.hover((round(x), round(y)))
            yield False

    def _click(self, cell: Point, action: str = "point") -> Frames:
        yield from self._point_at(cell)
        yield from self._press(action)

    def _press(self, action: str, seconds: float = 0.1) -> Frames:
        self.hud.press(action)
        yield from wait(seconds)
        self.hud.release(action)
        yield from wait(0.2)
