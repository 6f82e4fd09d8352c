"""Any order of calls, with saves, loads and resizes mixed in."""

import json

import pygame
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from ecs_hud.kits.redguard import RedguardHud, Topic
from ecs_hud.testing import shown

ITEMS = st.integers(0, 29)
LABELS = st.sampled_from(["door", "talk", "void", "bell", "log1", "cafe"])
ACTIONS = st.sampled_from([
    "use", "prev_item", "next_item", "candle_mode", "walk_mode", "auto_defend", "inventory",
    "logbook", "up", "down", "left", "right", "view", "confirm", "cancel", "erase", "modifier",
    "home", "page_up", "skip",
])  # fmt: skip
NUMBERS = st.sampled_from([0, 0, 1, 2, 50.5, -1, 2**40])
ATTRIBUTES = st.one_of(
    st.tuples(st.sampled_from(["health", "heading", "world", "lockout", "player_type"]), NUMBERS),
    st.tuples(st.sampled_from(["sword_drawn", "holding_weapon", "on_ledge"]), st.booleans()),
)
CALLS = st.one_of(
    st.tuples(st.sampled_from(["add_item", "drop_item"]), ITEMS, NUMBERS),
    st.tuples(st.sampled_from(["select_item", "use_item"]), ITEMS),
    st.tuples(st.sampled_from(["activate", "add_log", "say"]), LABELS),
    st.tuples(st.sampled_from(["deactivate", "new_game", "stop_saying", "close_topics"])),
    st.tuples(st.just("show_bitmap"), st.integers(0, 1), st.integers(0, 1)),
    st.tuples(st.just("open_topics"), st.lists(st.builds(Topic, LABELS), min_size=1, max_size=3)),
    st.tuples(st.just("type_text"), st.sampled_from(["a note", "ß剣\n\0", "x " * 99])),
    st.tuples(st.sampled_from(["press", "release"]), ACTIONS),
)


class Session(RuleBasedStateMachine):
    def __init__(self, folder):
        super().__init__()
        self.hud, self.idle = RedguardHud(folder), RedguardHud(folder)
        self.saved = self.hud.snapshot()

    @rule(
        calls=st.lists(CALLS, max_size=3), attribute=ATTRIBUTES, ticks=st.sampled_from([0, 1, 99])
    )
    def play(self, calls, attribute, ticks):
        setattr(self.hud.player, *attribute)
        for name, *arguments in calls:
            getattr(self.hud, name)(*arguments)
        self.hud.step(ticks)

    @rule(action=ACTIONS, dt=st.sampled_from([0, 1 / 240, 1 / 60, 9]))
    def tap(self, action, dt):
        self.hud.press(action)
        self.hud.release(action)
        self.hud.update(dt)

    @rule(screen=st.sampled_from([None, "inventory", "logbook"]), paused=st.booleans())
    def interrupt(self, screen, paused):
        self.hud.screen, self.hud.paused = screen, paused
        self.hud.step()

    @rule(size=st.sampled_from([(0, 0), (1, 1), (161, 97), (320, 200)]))
    def draw(self, size):
        before = self.hud.snapshot(), self.hud.display_list
        self.hud.draw(pygame.Surface(size))
        assert (self.hud.snapshot(), self.hud.display_list) == before

    @rule()
    def save(self):
        self.saved = json.loads(json.dumps(self.hud.snapshot()))

    @rule()
    def load_gives_what_it_gives_a_hud_that_has_not_played(self):
        self.idle.settings.candle_mode = self.hud.settings.candle_mode
        for hud in self.idle, self.hud:
            hud.controls.release_all()
            hud.controls.end_frame()
            hud.restore(self.saved)
            hud.paused = False
            hud.step()
        assert self.hud.display_list == self.idle.display_list

    @invariant()
    def the_display_is_coherent(self):
        names = set(shown(self.hud))
        assert len(names & {"prompt", "item", "item_name"}) <= 1
        assert "candle" in names or "health" not in names
        assert not {"logbook_paper_1", "candle"} <= names
        assert all(0 <= self.hud.item_count(item) <= 500 for item in range(30))


def test_any_sequence_of_calls_keeps_the_hud_whole(shipped_folder):
    options = settings(
        max_examples=8, stateful_step_count=40, derandomize=True, deadline=None, database=None
    )
    run_state_machine_as_test(lambda: Session(shipped_folder), settings=options)
