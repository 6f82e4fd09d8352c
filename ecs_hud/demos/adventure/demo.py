"""Two rooms, played with the mouse."""

import pygame

from ecs_hud.demos.adventure.story import Story
from ecs_hud.demos.adventure.walking import Script
from ecs_hud.demos.demo import LONGEST_STEP_SECONDS, Demo, Frames, wait
from ecs_hud.geometry import Point, Rect
from ecs_hud.kits.adventure import AdventureHud, AnswerChosen, SceneClicked

_GLIDE_FRAMES = 10


class AdventureDemo(Demo):
    """The host: it hears of clicks, and runs one script at a time."""

    hud: AdventureHud
    title = "ecs_hud: The Keeper's Key"
    size = (960, 600)
    keys = (
        ("Click", "walk, take, open, examine, talk"),
        ("Hold right button", "choose a verb or item"),
        ("Item on floor", "put it down"),
    )

    def __init__(self, hud: AdventureHud, is_bundled: bool) -> None:
        self.hud, self._is_bundled = hud, is_bundled
        self._story = Story(hud)
        self._script: Script | None = None
        self._pointer = (hud.size[0] // 2, hud.size[1] // 2)
        if "title" in hud.game.slides:
            hud.show_slide("title")

    def handle_event(self, event: pygame.event.Event) -> None:
        super().handle_event(event)
        if event.type == pygame.MOUSEMOTION and pygame.display.get_init():
            is_inside = Rect(0, 0, *self.hud.size).contains(self.hud.to_virtual(event.pos))
            pygame.mouse.set_visible(not is_inside)

    def update(self, seconds: float) -> None:
        for event in self.hud.take_events():
            if isinstance(event, SceneClicked):
                self._script = self._story.click(event)
                self._run_script(None)  # A generator that has not begun can be sent nothing else.
            elif isinstance(event, AnswerChosen):
                self._story.answer(event)
        if not self.hud.play_stopped:
            self._run_script(min(seconds, LONGEST_STEP_SECONDS))
        self.hud.busy = self._script is not None
        self.hud.update(seconds)

    def tour(self) -> Frames:
        if not self._is_bundled:
            while self.hud.play_stopped:
                yield from self._read(0.5)
            yield True
            return
        yield from self._read(0.9)  # The title.
        yield from self._read(1.0)  # The entry comment.
        yield from self._tour_parlour()
        yield from self._tour_observatory()

    def _tour_parlour(self) -> Frames:
        yield from self._use((58, 64))  # The ship in a bottle.
        yield from self._read(1.0)
        yield from self._use((176, 78))  # The geranium.
        yield from self._use((176, 136))  # The key.
        yield from self._use((227, 82))  # The parrot.
        yield from self._read(0.7)
        yield from self._point((186, 24), 0.3)
        yield True
        yield from self._use((196, 78))  # "Goodbye."
        yield from self._hold("key")
        yield from self._use((278, 96))  # The door.
        yield from self._use((278, 96))

    def _tour_observatory(self) -> Frames:
        yield from self._read(0.9)
        yield from self._hold("geranium")
        yield from self._use((186, 184))  # In front of the telescope.
        yield from self._use((170, 146))  # And behind it.
        yield from wait(0.5)

    def _run_script(self, seconds: float | None) -> None:
        try:
            if self._script is not None:
                self._script.send(seconds)
        except StopIteration:
            self._script = None

    def _point(self, goal: Point, seconds: float) -> Frames:
        (x, y), self._pointer = self._pointer, goal
        dx, dy = goal[0] - x, goal[1] - y
        for step in range(1, _GLIDE_FRAMES + 1):
            self.hud.hover((x + dx * step // _GLIDE_FRAMES, y + dy * step // _GLIDE_FRAMES))
            yield False
        yield from wait(seconds)

    def _read(self, seconds: float) -> Frames:
        """Wait, click, and let any fade or script end."""
        yield from wait(seconds)
        self.hud.press("click")
        self.hud.release("click")
        yield from wait(0.15)
        while self._script is not None:
            yield False

    def _use(self, position: Point) -> Frames:
        yield from self._point(position, 0)
        yield from self._read(0.2)

    def _hold(self, item: str) -> Frames:
        style = self.hud.game.style
        self.hud.press("inventory")
        yield from wait(0.2)
        panel = self.hud.area_of("inventory")
        assert panel is not None
        row, column = divmod(len(style.verbs) + self.hud.items.index(item), style.slots_per_row)
        x, y = (round((place + 0.5) * style.cell_size) for place in (column, row))
        yield from self._point((panel.x + x, panel.y + y), 0.3)
        self.hud.release("inventory")
        yield False
