"""After any sequence of patches, moves and overlays, the buffers equal a redraw from scratch."""

import json

import numpy as np
import pygame
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from ecs_hud.components import Canvas
from ecs_hud.kits.adventure import AdventureHud, ColorCycle, Figure, Zone
from ecs_hud.testing import tap
from tests.kits.adventure.games import game_of
from tests.kits.adventure.oracle import redraw

_chance = np.random.default_rng(8)


def noise(width, height, top=32):
    """A third of it is index 0."""
    return (
        _chance.integers(0, top, (height, width)) * (_chance.random((height, width)) > 0.3)
    ).astype(np.uint8)


#: They overlap each other and the screen's edge, all above y = 90.
ZONES = {
    "safe": Zone((20, 10, 80, 70), "door", "safe", "safe"),
    "key": Zone((40, 30, 70, 60), "get", "key", "thing"),
    "hatch": Zone((55, 25, 110, 80), "door", "hatch", "safe"),
    "sword": Zone((60, 45, 95, 75), "get", "sword", "thing", text="Sharp.", detail="close_up"),
    "coin": Zone((305, 0, 319, 30), "get", "coin", "thing"),
}
FIGURES = ["ann", "bob", "cy"]
GAME = game_of(
    background=noise(320, 200),
    depth=noise(320, 200, 4),
    layers=(100, 140, 180),
    cycles=(ColorCycle(4, 9, 3000),),
    zones=ZONES,
    figures={name: Figure("walker", 50, 50, label=name) for name in FIGURES},
    sheets={
        "safe": [noise(50, 50), noise(40, 60)],
        "thing": [noise(30, 30)],
        "walker": [noise(30, 60), noise(44, 50)],
    },
)

zones, figures = st.sampled_from(list(ZONES)), st.sampled_from(FIGURES)
points = st.tuples(st.integers(-50, 330), st.integers(-70, 210))
crowded = st.tuples(st.integers(30, 100), st.sampled_from([40, 50, 80, 90]))


class Play(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.hud, self.puts, self.order = AdventureHud(GAME), [], list(FIGURES)
        self.surface = pygame.Surface((320, 200), 0, 32)

    @rule(zone=zones, removed=st.booleans(), is_open=st.booleans())
    def patch(self, zone, removed, is_open):
        self.hud.set_zone(zone, removed=removed, open=is_open)

    @rule(zone=zones)
    def use(self, zone):
        (self.hud.take if ZONES[zone].kind == "get" else self.hud.use_door)(zone)

    @rule(name=figures, x=st.integers(-20, 310), y=st.integers(90, 199), masked=st.booleans())
    def put(self, name, x, y, masked):
        self.hud.put(name, (x, y), masked=masked)
        picture = GAME.locations["hall"].sheets["walker"][self.hud.figure(name).frame]
        self.puts.append((picture, x, y, masked))

    @rule(
        moves=st.dictionaries(figures, st.tuples(points | crowded, st.integers(0, 1)), min_size=1)
    )
    def move_figure(self, moves):
        for name, (corner, frame) in moves.items():
            self.hud.move_figure(name, corner, frame)

    @rule(
        name=figures, z=st.sampled_from([None, 0, 110]), masked=st.booleans(), shown=st.booleans()
    )
    def restage(self, name, z, masked, shown):
        figure = self.hud.figure(name)
        figure.z, figure.masked, figure.shown = z, masked, shown

    @rule(position=st.none() | points | crowded)
    def hover(self, position):
        self.hud.hover(position)

    @rule(is_down=st.booleans())
    def right_button(self, is_down):
        (self.hud.press if is_down else self.hud.release)("inventory")

    @rule()
    def click(self):
        tap(self.hud, "click")

    @rule(which=st.integers(0, 4))
    def overlay(self, which):
        hud = self.hud
        [
            lambda: hud.say("Halt, and say what you want here", "guard", 17),
            lambda: hud.ask(["Yes", "No, never in my life, not for all the tea"], [1, 2]),
            lambda: hud.examine("sword"),
            lambda: hud.comment("A hall."),
            lambda: hud.show_slide("menu"),
        ][which]()

    @rule()
    def dismiss(self):
        self.hud.dismiss()

    @rule()
    def enter_again(self):
        self.hud.enter("hall")
        self.puts, self.order = [], list(FIGURES)

    @rule(is_fresh=st.booleans())
    def save_and_load(self, is_fresh):
        data, front = json.loads(json.dumps(self.hud.snapshot())), self.hud.front.copy()
        self.hud = AdventureHud(GAME) if is_fresh else self.hud
        self.hud.restore(data)
        assert np.array_equal(self.hud.front, front)

    @rule(scale=st.integers(1, 2))
    def resize(self, scale):
        self.surface = pygame.Surface((320 * scale, 200 * scale), 0, 32)

    @invariant()
    def equals_a_full_redraw(self):
        hud = self.hud
        hud.pointer_drawn = False
        hud.step(1)
        self.order.sort(key=self.z_of)
        aux, back, front = redraw(hud, self.puts, self.order)
        assert np.array_equal(hud.aux, aux)
        assert np.array_equal(hud.back, back)
        assert np.array_equal(hud.front, front)
        hud.draw(self.surface)
        scale = self.surface.get_width() // 320
        screen = pygame.surfarray.array3d(self.surface)[::scale, ::scale].swapaxes(0, 1)
        assert np.array_equal(screen, hud["front"][Canvas].palette.take(front, axis=0))

    def z_of(self, name):
        figure = self.hud.figure(name)
        return figure.y + (60, 50)[figure.frame] if figure.z is None else figure.z


TestPlay = Play.TestCase
TestPlay.settings = settings(
    derandomize=True, deadline=None, database=None, max_examples=20, stateful_step_count=25
)
